/* The commands that hand out something to edit: init, template and language. */
#include "base/builtin.h"
#include "kinds/book/keys.h"
#include "support/shell.h"
#include "support/specs.h"

static Spec *load(const Shell *shell, const char *name)
{
    g_autofree char *path = shell_path(shell, name);
    g_autoptr(Report) report = report_new();
    Spec *spec = specs_read(NULL, path, NULL, report);
    g_autofree char *said = report_take(report);
    assert_string_equal(said, "");
    return spec;
}

static void every_template_starts_a_sound_spec(void **state)
{
    Shell *shell = *state;
    g_auto(GStrv) names = builtin_names("designs");
    uint64_t last_seed = 0;
    for (char **name = names; *name; name++) {
        shell_ok(shell, "suguru init %s > spec.ini", *name);
        g_autoptr(Spec) spec = load(shell, "spec.ini");
        assert_string_equal(spec->book.template, *name);
        assert_true(!spec->book.seed.automatic && spec->book.seed.value != last_seed);
        assert_int_equal(spec->kind == &book_kind_keys && book_keys(spec)->has_cover,
                         g_str_equal(*name, "paperback"));
        last_seed = spec->book.seed.value;
    }
}

static void the_first_spec_builds_and_its_settings_can_be_switched_on(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru init book.ini && suguru build book.ini --check");
    assert_contains(shell->err, "suguru build book.ini");
    /* All but those that name or need a file, contradict another or are for other formats. */
    shell_ok(shell, "sed -E '/= .*\\.(tsv|txt|png|jpg|svg|icc)$|"
                    "^;(only|shape|to =|title =|days|dpi|png|volume|play_url|background)/! s/^;//' "
                    "book.ini > on.ini");
    g_autoptr(Spec) spec = load(shell, "on.ini");
    assert_true(book_keys(spec)->has_cover && spec->book.author);
}

static void nothing_is_overwritten(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "mine.ini", "precious");
    assert_int_equal(shell_run(shell, "suguru init pocket mine.ini"), 1);
    assert_contains(shell->err, "mine.ini: this file exists already");
    assert_int_equal(shell_run(shell, "suguru template pocket mine.ini"), 1);
    assert_string_equal(shell_ok(shell, "cat mine.ini"), "precious");
    assert_int_equal(shell_run(shell, "suguru init papperback new.ini"), 2);
    assert_contains(shell->err, "did you mean \"paperback\"?");
    assert_int_equal(shell_run(shell, "suguru init new.ini pocket"), 2);
    assert_contains(shell->err, "suguru init pocket new.ini");
    assert_string_equal(shell_ok(shell, "ls"), "mine.ini\n");
}

/* Its samples are no record, so they neither make a table nor replace a book's. */
static void a_game_is_its_page_alone(void **state)
{
    Shell *shell = *state;
    assert_string_equal(shell_ok(shell, "printf '[book]\\ntemplate = game\\n[easy]\\ncount = 1\\n' "
                                        "> g.ini && suguru build g.ini 2>&1 && ls g"),
                        "Game     fresh puzzles: easy\nFiles    in g\n         play.html\n"
                        "play.html\n");
    shell_ok(shell, "suguru build g.ini --set play.endless=yes && cp g/puzzles.tsv kept && "
                    "suguru build g.ini && cmp kept g/puzzles.tsv");
}

static void a_copied_template_and_language_can_be_edited(void **state)
{
    Shell *shell = *state;
    assert_contains(shell_ok(shell, "suguru template"), "large-print ");
    assert_contains(shell_ok(shell, "suguru language"), "Nederlands");
    shell_ok(shell, "suguru template worksheet house.ini && mkdir jobs && "
                    "suguru language en | sed 's/^may = .*/may = bloeimaand/' > jobs/mine.ini && "
                    "suguru init house.ini jobs/spec.ini && "
                    "sed -i 's/^;language = en/language = mine.ini/' jobs/spec.ini");
    g_autoptr(Spec) spec = load(shell, "jobs/spec.ini");
    assert_string_equal(spec->kind->name, "worksheet");
    assert_string_equal(language_text(spec->language, "months.may"), "bloeimaand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_template_starts_a_sound_spec),
        shell_test(the_first_spec_builds_and_its_settings_can_be_switched_on),
        shell_test(nothing_is_overwritten),
        shell_test(a_game_is_its_page_alone),
        shell_test(a_copied_template_and_language_can_be_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
