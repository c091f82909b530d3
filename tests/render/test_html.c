/* What play.html holds. How it plays is tested in tests/browser. */
#include <stdio.h>

#include "engine/puzzle/line.h"
#include "render/formats/format.h"
#include "support/specs.h"
#include "support/unit.h"

#define BOOK "[easy]\ncount = 1\n"
#define NEWSPAPER "[book]\nkind = newspaper\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-04\n"
#define LINE "5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5.."
#define OTHER_LINE "5x5:abbaaabbbaaaccabaccabbbbc:214......1.5......4.4.5.."
#define ENGINE_START "type=\"text/plain\">"
#define DATA_START "type=\"application/json\">"

/* The page of an edition with one puzzle. `setting` may be NULL. The caller frees the result. */
static char *page_of(const char *spec_text, const char *line, const char *setting)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Spec) spec = specs_read(spec_text, "x.ini", (const char *[]){setting, NULL}, report);
    assert_non_null(spec);

    Place entry = {.id = "1", .chapter = spec->chapters->pdata[0], .day = spec->calendar.from};
    assert_true(line_read(line, &entry.graded.puzzle, NULL));
    assert_true(grade_puzzle(&entry.graded, NULL));
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    g_ptr_array_add(entries, &entry);
    FileRequest request = {.tools = &(DrawingTools){.spec = spec},
                           .places = &(Places){.list = entries, .seed = "7"},
                           .tally = &(PageTally){.total = 0}};
    g_autoptr(GBytes) page = format_named("html")->write(&request, NULL);
    assert_non_null(page);
    return g_strndup(g_bytes_get_data(page, NULL), g_bytes_get_size(page));
}

static void the_page_is_whole_and_always_the_same(void **state)
{
    (void)state;
    g_autofree char *page = page_of(BOOK, LINE, NULL);
    g_autofree char *again = page_of(BOOK, LINE, NULL);
    assert_string_equal(page, again);
    assert_contains(page, LINE);
    assert_contains(page, "default-src 'none'; script-src 'sha256-");
    assert_false(
        g_regex_match_simple("^(import|export) |\\{player\\.| src=|url\\(|href=\"(?!#|data:)", page,
                             G_REGEX_MULTILINE, 0));
}

static void users_text_stays_text(void **state)
{
    (void)state;
    g_autofree char *page = page_of(BOOK, LINE, "book.title=A </script> \"b\" & {script}");
    assert_contains(page, "<title>A &lt;/script&gt; &quot;b&quot; &amp; {script}</title>");
    assert_int_equal(count_of(page, "</script>"), 3);
}

static void a_languages_words_cannot_end_the_data(void **state)
{
    (void)state;
    g_autofree char *folder = g_dir_make_tmp("suguru-html-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "own.ini", NULL);
    assert_true(g_file_set_contents(path, "[player]\nundo = a </script> 6\" c\n", -1, NULL));
    g_autofree char *setting = g_strconcat("book.language=", path, NULL);
    g_autofree char *page = page_of(BOOK, LINE, setting);
    assert_int_equal(remove(path) | remove(folder), 0);
    assert_contains(page, "\"undo\":\"a \\u003c/script> 6\\\" c\"");
    assert_int_equal(count_of(page, "</script>"), 3);
}

static void hints_can_be_left_out(void **state)
{
    (void)state;
    g_autofree char *with = page_of(BOOK, LINE, NULL);
    g_autofree char *without = page_of(BOOK, LINE, "play.hints=no");
    assert_contains(with, ENGINE_START "AGFzbQ"); /* "\0asm" */
    assert_contains(with, "\"steps.wing\":");
    assert_contains(without, ENGINE_START "</script>");
    assert_contains(without, "\"hints\":false");
}

/* Players' saved games hang on these keys. Each is the start of what sha256sum prints for the text
 * beside it. */
static void the_keys_of_saved_games_never_change(void **state)
{
    (void)state;
    static const struct {
        const char *spec, *line, *setting, *key;
    } cases[] = {
        {BOOK, LINE, NULL, "bac0f17c2eb43208"}, /* "first " LINE */
        {BOOK, LINE, "book.title=Mended", "bac0f17c2eb43208"},
        {BOOK, OTHER_LINE, NULL, "3746280c7993724f"},       /* "first " OTHER_LINE */
        {BOOK, LINE, "play.id=series", "0c29fbff069b47aa"}, /* "id series" */
        {NEWSPAPER, LINE, NULL, "d1ce346a5a038ecc"},        /* "seed 7" */
        {NEWSPAPER, OTHER_LINE, "calendar.to=2027-12-31", "d1ce346a5a038ecc"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *page = page_of(cases[i].spec, cases[i].line, cases[i].setting);
        g_autofree char *start = g_strdup_printf(DATA_START "{\"key\":\"%s\"", cases[i].key);
        assert_contains(page, start);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_is_whole_and_always_the_same),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(a_languages_words_cannot_end_the_data),
        cmocka_unit_test(hints_can_be_left_out),
        cmocka_unit_test(the_keys_of_saved_games_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
