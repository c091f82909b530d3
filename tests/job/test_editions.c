/* [edition NAME]: the same puzzles, set again with other keys. */
#include "support/memory_job.h"
#include "support/unit.h"

#define BOOK "[book]\nseed = 7\n[easy]\ncount = 4\n[chapter Warm-up]\nlevel = easy\ncount = 2\n"
#define PAPER                                                                                      \
    "[book]\nkind = newspaper\nseed = 7\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-05\n"         \
    "first_issue = 2027-01-04\n"
#define CLASS "[book]\nkind = worksheet\nseed = 7\n[class]\npupils = 3\n[easy]\ncount = 2\n"

static const JobSummary *build(MemoryJob *memory, const char *text)
{
    const JobSummary *summary = memory_job_build(memory, text);
    assert_string_equal(memory->messages, "");
    return summary;
}

static bool has_file(const MemoryJob *memory, const char *name)
{
    return g_hash_table_contains(memory->written, name);
}

/* Each file of `alone` is, byte for byte, among those of `memory` under `prefix`. */
static void assert_holds(const MemoryJob *memory, const char *prefix, const MemoryJob *alone)
{
    g_autoptr(GList) names = g_hash_table_get_keys(alone->written);
    for (const GList *name = names; name; name = name->next) {
        g_autofree char *path = g_strconcat(prefix, name->data, NULL);
        GBytes *file = g_hash_table_lookup(memory->written, path);
        if (!file || !g_bytes_equal(file, g_hash_table_lookup(alone->written, name->data)))
            fail_msg("%s is missing or differs", path);
    }
}

/* The edition must be what a spec of its own with the sections `plain` gives, at no more cost. */
static void check_edition(const char *spec, const char *lines, const char *plain)
{
    g_autoptr(MemoryJob) both = memory_job_new(NULL), first = memory_job_new(NULL),
                         second = memory_job_new(NULL);
    g_autofree char *text = g_strconcat(spec, "[edition Other]\n", lines, NULL);
    assert_int_equal(build(both, text)->made, build(first, spec)->made);
    build(second, plain);
    assert_holds(both, "", first);
    assert_holds(both, "Other/", second);
    assert_int_equal(g_hash_table_size(both->written),
                     g_hash_table_size(first->written) + g_hash_table_size(second->written));
    g_autofree char *table = job_table(both->job), *wanted = job_table(first->job);
    assert_string_equal(table, wanted);
}

static void a_book_in_large_print(void **state)
{
    (void)state;
    check_edition(BOOK,
                  "book.template = large-print\nbook.language = fr\neasy.per_page = 1\n"
                  "chapter Warm-up.title = Pour commencer\n",
                  "[book]\nseed = 7\ntemplate = large-print\nlanguage = fr\n[easy]\ncount = 4\n"
                  "per_page = 1\n[chapter Warm-up]\nlevel = easy\ncount = 2\n"
                  "title = Pour commencer\n");
}

static void worksheets_on_letter(void **state)
{
    (void)state;
    check_edition(CLASS, "page.size = letter\n", CLASS "[page]\nsize = letter\n");
}

static void a_client_paper(void **state)
{
    (void)state;
    check_edition(PAPER, "panel.width = 120mm\nbook.language = nl\n",
                  "[book]\nkind = newspaper\nseed = 7\nlanguage = nl\n[calendar]\n"
                  "from = 2027-01-04\nto = 2027-01-05\nfirst_issue = 2027-01-04\n"
                  "[panel]\nwidth = 120mm\n");
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, PAPER "[edition Herald]\nmonday.title = Gentle\n");
    g_autofree char *text = memory_job_text(memory);
    assert_contains(text, "Gentle");
}

static void a_drawn_seed_serves_all_and_any_page_can_be_drawn(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, "[easy]\ncount = 2\n[edition copy]\n[edition 5.5x8.5]\npage.size = 5.5x8.5in\n");
    assert_true(g_bytes_equal(g_hash_table_lookup(memory->written, "book.pdf"),
                              g_hash_table_lookup(memory->written, "copy/book.pdf")));
    const GPtrArray *documents = job_plan(memory->job)->documents;
    assert_null(((const Document *)documents->pdata[0])->edition);
    assert_string_equal(((const Document *)documents->pdata[documents->len - 1])->edition,
                        "5.5x8.5");
    g_autoptr(GBytes) svg = job_draw(memory->job, documents->len - 1, 0, "svg", 0, memory->report);
    g_autofree char *text = g_strndup(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg));
    assert_contains(text, "viewBox=\"0 0 396 612\"");
}

static void covers_and_booklets_come_and_go(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, BOOK "[edition a]\ncover.colour = red\n[edition b]\ncover = yes\n");
    assert_false(has_file(memory, "cover.pdf"));
    assert_true(has_file(memory, "a/cover.pdf") && has_file(memory, "b/cover.pdf"));
    build(memory, BOOK "[cover]\n[output]\nbooklet = long-edge\n"
                       "[edition a]\ncover = no\n[edition b]\noutput.booklet = no\n");
    assert_true(has_file(memory, "cover.pdf") && has_file(memory, "booklet.pdf"));
    assert_true(!has_file(memory, "a/cover.pdf") && has_file(memory, "a/booklet.pdf"));
    assert_true(has_file(memory, "b/cover.pdf") && !has_file(memory, "b/booklet.pdf"));
}

static void an_edition_is_the_top_layer(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "house.ini", "[edition 5.5]\nbook.title = House\nbook.author = A");
    const char *const settings[] = {"book.title=Flag", "book.subtitle=Flag",
                                    "edition 5.5.book.author=B",
                                    "edition 5.5.chapter Warm-up.per_page=2", NULL};
    JobInput input = {"spec.ini",
                      "[book]\ntemplate = house.ini\n[chapter Warm-up]\nlevel = easy\ncount = 1\n",
                      .settings = settings};
    assert_true(job_read(memory->job, &input, memory->report));
    const Spec *spec = job_spec(memory->job), *edition = spec->editions->pdata[0];
    assert_int_equal(spec->editions->len, 1);
    assert_string_equal(spec->book.title, "Flag");
    assert_string_equal(edition->book.title, "House");
    assert_string_equal(edition->book.subtitle, "Flag");
    assert_string_equal(edition->book.author, "B");
    assert_int_equal(spec_chapter(edition, 0)->per_page, 2);
}

static void warnings_come_once_and_are_true(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, BOOK "[output]\ndpi = 40\n[edition web]\noutput.formats = png\n");
    assert_true(memory_job_load(memory, "[book]\ntitle = A ; B\n[easy]\ncount = 1\n[edition a]\n"
                                        "output.dpi = 40\n"));
    g_auto(GStrv) lines = g_strsplit(memory_job_messages(memory), "\n", 0);
    assert_int_equal(g_strv_length(lines), 3);
    assert_contains(lines[0], "spec.ini:2: warning: title:");
    assert_contains(lines[1], "spec.ini:6: warning: [edition a]: this line has no effect");
}

static void note_task(void *made, const char *task, G_GNUC_UNUSED size_t done,
                      G_GNUC_UNUSED size_t total)
{
    *(bool *)made |= g_str_equal(task, "Making puzzles");
}

static void faults_are_refused_before_a_puzzle_is_made(void **state)
{
    (void)state;
#define X "[edition x]\n"
    static const char *const CASES[][2] = {
        {BOOK X "page.size = a0x", "spec.ini:9: [edition x]: size: "},
        {BOOK X "pge.size = a5", "spec.ini:9: [edition x]: there is no section [pge]"},
        {BOOK X "size = a5", "spec.ini:9: [edition x]: \"size\" does not say which section"},
        {BOOK X "cover = perhaps", "spec.ini:9: [edition x]: cover: write yes or no"},
        {CLASS X "cover = yes", "[edition x]: [cover] is for a book"},
        {BOOK X "book.seed = 8", "spec.ini:9: [edition x]: seed would change the puzzles"},
        {BOOK X "book.kind = worksheet", "kind would change the puzzles"},
        {BOOK X "book.exclude = a.tsv", "exclude would change the puzzles"},
        {BOOK X "book.keep = a.tsv", "keep would change the puzzles"},
        {BOOK X "easy.count = 8", "count would change the puzzles"},
        {BOOK X "easy.size = 6x6", "size would change the puzzles"},
        {BOOK X "easy.file = a.tsv", "file would change the puzzles"},
        {PAPER X "calendar.skip = 2027-01-05", "skip would change the puzzles"},
        {CLASS X "class.pupils = 4", "pupils would change the puzzles"},
        {BOOK X "hard.title = More", "spec.ini:9: [edition x]: the spec has no [hard]"},
        {BOOK X "edition y.page.size = a5", "an edition cannot change another"},
        {BOOK X "book.template = sized.ini", "spec.ini:9: [edition x]: this template gives other"},
        {BOOK X "book.template = class.ini", "spec.ini:9: [edition x]: this template makes a work"},
        {BOOK X "easy.per_page = 100", "spec.ini:9: [edition x]: "},
        {PAPER X "panel.width = 20mm", "spec.ini:9: [edition x]: "},
        {BOOK X "style.font = No Such Font", "spec.ini:9: [edition x]: "},
        {BOOK X "output.formats = gif", "spec.ini:9: [edition x]: "},
        {BOOK "[edition]", "spec.ini:8: an edition needs a name"},
        {BOOK "[edition ../up]", "cannot be the name of an edition's folder"},
        {BOOK "[edition a/b]", "cannot be the name of an edition's folder"},
        {BOOK "[edition puzzles.tsv]", "cannot be the name of an edition's folder"},
        {BOOK "[edition Nul]", "Windows allows no folder"},
        {BOOK X "[edition: X]", "spec.ini:9: [edition: X] has the folder of [edition x]"},
        {BOOK "[editon x]", "did you mean [edition x]?"},
        {BOOK "[edition Pages]\n[output]\nformats = png", "spec.ini:8: [edition Pages] cannot"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        bool made = false;
        memory->progress = (Progress){note_task, .context = &made};
        memory_job_add_file(memory, "sized.ini", "[easy]\nsize = 6x6\n");
        memory_job_add_file(memory, "class.ini", "[book]\nkind = worksheet\n[class]\npupils = 1\n");
        if (memory_job_load(memory, CASES[i][0]) || made)
            fail_msg("this was not refused in time:\n%s", CASES[i][0]);
        assert_contains(memory_job_messages(memory), CASES[i][1]);
    }
}

/* Only the puzzles themselves can show this. */
static void a_template_that_excludes_the_puzzles_is_refused(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, BOOK);
    g_autofree char *table = job_table(memory->job);
    memory_job_add_file(memory, "old.tsv", table);
    memory_job_add_file(memory, "next.ini", "[book]\nexclude = old.tsv\n");
    assert_false(memory_job_load(memory, BOOK "[edition x]\nbook.template = next.ini\n"));
    assert_contains(memory_job_messages(memory), "[edition x]: this template gives other puzzles");
}

static void a_replaced_puzzle_is_replaced_in_all(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    build(memory, BOOK);
    g_autofree char *before = job_table(memory->job);
    memory_job_add_file(memory, "old.tsv", before);
    JobInput input = {"spec.ini", BOOK "[edition x]\n", .keep = "old.tsv",
                      .replace = (const char *const[]){"2", NULL}};
    assert_true(job_read(memory->job, &input, memory->report) &&
                job_make(memory->job, (Progress){0}, memory->report) && memory_job_write(memory));
    g_autofree char *after = job_table(memory->job);
    assert_string_not_equal(before, after);
    assert_true(g_bytes_equal(g_hash_table_lookup(memory->written, "book.pdf"),
                              g_hash_table_lookup(memory->written, "x/book.pdf")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_in_large_print),
        cmocka_unit_test(worksheets_on_letter),
        cmocka_unit_test(a_client_paper),
        cmocka_unit_test(a_drawn_seed_serves_all_and_any_page_can_be_drawn),
        cmocka_unit_test(covers_and_booklets_come_and_go),
        cmocka_unit_test(an_edition_is_the_top_layer),
        cmocka_unit_test(warnings_come_once_and_are_true),
        cmocka_unit_test(faults_are_refused_before_a_puzzle_is_made),
        cmocka_unit_test(a_template_that_excludes_the_puzzles_is_refused),
        cmocka_unit_test(a_replaced_puzzle_is_replaced_in_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
