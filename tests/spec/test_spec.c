#include "base/builtin.h"
#include "base/limits.h"
#include "kinds/book/keys.h"
#include "support/shell.h"
#include "support/specs.h"

#define EASY "[easy]\ncount = 1\n"
#define PAPER "[book]\nkind = newspaper\n[calendar]\n"
#define WEEK PAPER "from = 2027-01-04\nto = 2027-01-10\n"
#define SHEET "[book]\nkind = worksheet\n[easy]\n[class]\n"
#define SETTINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

static Spec *read_at(const char *text, const char *path, const char *const *settings)
{
    g_autoptr(Report) report = report_new();
    Spec *spec = specs_read(text, path, settings, report);
    g_autofree char *said = report_take(report);
    assert_string_equal(said, "");
    assert_non_null(spec);
    return spec;
}

static void check_warned(const char *text, const char *const *settings, const char *message)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Spec) spec = specs_read(text, "s", settings, report);
    g_autofree char *said = report_take(report);
    assert_non_null(spec);
    assert_contains(said, message);
}

static void check_refused_at(const char *text, const char *path, const char *const *settings,
                             const char *message)
{
    g_autoptr(Report) report = report_new();
    assert_null(specs_read(text, path, settings, report));
    g_autofree char *said = report_take(report);
    assert_contains(said, message);
}

static void check_refused(const char *text, const char *message)
{
    check_refused_at(text, "s", NULL, message);
}

static const Chapter *chapter(const Spec *spec, unsigned index)
{
    assert_true(index < spec->chapters->len);
    return spec->chapters->pdata[index];
}

static void the_least_spec_gets_defaults(void **state)
{
    (void)state;
    g_autoptr(Spec) spec = read_at("[hard]\ncount = 20\n[chapter Tricks]\nneeds = naked-pair\n"
                                   "count = 2\nsize = 7x6\nramp = no",
                                   "s", NULL);
    assert_string_equal(spec->book.title, "Suguru");
    assert_false(!spec->book.seed.automatic || book_keys(spec)->has_cover);
    const Chapter *hard = chapter(spec, 0), *tricks = chapter(spec, 1);
    Recipe wanted = recipe_for_level(LEVEL_HARD);
    wanted.ramp = true;
    assert_true(recipe_hash(&hard->recipe) == recipe_hash(&wanted));
    assert_string_equal(hard->heading, "Hard");
    assert_string_equal(tricks->title, "Tricks");
    assert_int_equal(tricks->recipe.level, LEVEL_EXPERT);
    assert_true(tricks->recipe.size.width == 7 && !tricks->recipe.ramp);
    assert_int_equal(spec_origin(spec, &tricks->count).line, 5);
    assert_int_equal(spec_origin(spec, &tricks->per_page).line, 3);
}

static void texts_survive_quotes_and_comments(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"\"Tea ; Toast\" ; note", "Tea ; Toast"},
        {"“Tea # Toast”", "Tea # Toast"},
        {"Volume #2  # note", "Volume #2"},
        {"#1 Puzzles; more\t; note", "#1 Puzzles; more"},
        {"Volume # 2", "Volume # 2"},
        {"a = b: c", "a = b: c"},
        {"\"Easy\" and \"Hard\"", "\"Easy\" and \"Hard\""},
        {"\"The \"Big\" One\"", "The \"Big\" One"},
        {"'Tom's book'", "Tom's book"},
        {"'t Is feest", "'t Is feest"},
        {"\"One\n  two ; = 2\n\n\nThree\" # note", "One two ; = 2\n\nThree"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strdup_printf("[book]\ntitle = %s\n" EASY, CASES[i][0]);
        g_autoptr(Spec) spec = read_at(text, "s", NULL);
        assert_string_equal(spec->book.title, CASES[i][1]);
    }
}

static void a_comment_that_may_be_a_part_of_the_value_is_pointed_out(void **state)
{
    (void)state;
    check_warned(EASY "title = Tea ; Toast", NULL, "s:3: warning: title: \"; Toast\" is taken as");
    check_warned(EASY "title = The # 1 book", NULL, "put quotes around");
    check_warned(EASY "[book]\nexclude = Makefile ; 2/puzzles.tsv", NULL, "separate with commas");
    check_warned(EASY "[book]\nexclude = \"Makefile\" ; \"a.tsv\"", NULL, "separate with commas");
    check_warned(EASY "[output]\nformats = pdf ; png", NULL, "separate with commas");
    check_warned(EASY "size = 5x5; 6x6", NULL, "separate with commas");
    check_warned(WEEK "skip = 2027-01-05 ; 2027-01-06", NULL, "separate with commas");
    spec_free(read_at(WEEK "skip = 2027-01-05 ; a holiday\n[output]\nformats = pdf ; to print", "s",
                      NULL));
}

static void settings_that_may_surprise_are_pointed_out(void **state)
{
    (void)state;
    check_warned(EASY "[output]\ndpi = 600", NULL, "s:4: warning: this line has no effect");
    check_warned(EASY "[answers]\nplace = none\nper_page = 4", NULL, "s:5: warning: this line");
    check_warned(EASY, SETTINGS("hard.count=2"), "the spec has no [hard], so one is added");
}

static void what_plain_inih_misreads_is_read(void **state)
{
    (void)state;
    g_autofree char *word = g_strnfill(2000, 'x');
    g_autofree char *text = g_strdup_printf(
        "[Cover] ; note\n  Blurb: %sé\n\t[ Chapter %s 1 ]\n  LEVEL\u00a0=\u00a0Easy\n  count=1\n"
        "[chapter %s [2]]\nlevel = easy\n    Per Page: 4\ncount = 2",
        word, word, word);
    g_autoptr(Spec) spec = read_at(text, "s", NULL);
    assert_int_equal(g_utf8_strlen(book_keys(spec)->cover.blurb, -1), 2001);
    assert_true(g_str_has_suffix(chapter(spec, 1)->title, "x [2]"));
    assert_int_equal(chapter(spec, 1)->per_page, 4);
}

static void all_errors_come_at_once_in_order(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    assert_null(specs_read("seed = 1\n[hard]\ncuont = 3\n[book]\ntitle Mine\nlanguage = eng\n"
                           "dpi = 300\n[anwsers]\n[chapter A]\nlevel = hrad\ncount = 1\ncount = 2\n"
                           "[HARD]\n[easy]\n[page\n",
                           "s", NULL, report));
    g_autofree char *said = report_take(report);
    assert_string_equal(
        said, "s:1: \"seed\" is not in a section; put a heading such as [book] above it\n"
              "s:3: [hard] has no key \"cuont\"; did you mean \"count\"?\n"
              "s:5: cannot read \"title Mine\"; write key = value, or put ; before a comment\n"
              "s:6: there is no language \"eng\"; did you mean \"en\"?\n"
              "s:7: [book] has no key \"dpi\"; it belongs under [output]\n"
              "s:8: there is no section [anwsers]; did you mean [answers]?\n"
              "s:10: level: \"hrad\" is not one of the choices; did you mean \"hard\"?\n"
              "s:12: \"count\" is already set on line 11; remove one of the two\n"
              "s:13: [HARD] already starts on line 2; move these lines there, without this "
              "heading, or if they are two chapters, rename one\n"
              "s:14: [easy] is empty: it asks for no puzzles; add a line such as count = 10\n"
              "s:15: a heading must end with ] and have its line to itself, as in [easy]\n");
}

static void chapters_are_checked(void **state)
{
    (void)state;
    check_refused("", "s: this spec asks for no puzzles");
    check_refused("[book]\nhard = 20", "write [hard] on a line of its own");
    check_refused(EASY "puzzles = 20", "[easy] has no key \"puzzles\"; use ");
    check_refused(EASY ";[cover]\nblurb = Hi", "under [cover] (add that heading, or remove the ;");
    check_refused("[cover]\n" EASY "blurb = Hi", "it belongs under [cover]\n");
    check_refused("[Warm-up]\ncount = 1", "write [chapter Warm-up]");
    check_refused("[chaptre One]\ncount = 1", "did you mean [chapter One]?");
    check_refused("[chapter A]\ncount = 1", "s:1: [chapter A] has no level");
    check_refused(EASY "level = hard", "s:3: [easy] cannot have level = hard");
    check_refused(EASY "needs = chain", "s:1: ");
    check_refused(EASY "score = 10%", "s:3: a score is not a percentage");
    check_refused(EASY "shape = haert",
                  "s:3: there is no shape \"haert\"; did you mean \"heart\"?");
    check_refused(EASY "shape = heart\nsize = 3", "s:4: the shape is");
    check_refused(EASY "file = -", "s:3: there is no file \"./-\"");
    check_refused("[easy]\ncount = 30000\n[hard]\ncount = 30000", "s:4: this makes 60000 puzzles");
    check_refused("[book]\ntitle = \"Open\nauthor = \"Me\"\n" EASY, "s:2: the quotation mark");

    g_autoptr(GString) many = g_string_new(NULL);
    for (int i = 0; i <= LIMIT_CHAPTERS; i++)
        g_string_append_printf(many, "[chapter %d]\n", i);
    check_refused(many->str, "chapters at most");
    g_autofree char *lines = g_strnfill(LIMIT_SETTINGS_LINES + 1, '\n');
    check_refused(lines, "s: this file has more than the limit");
}

static void each_kind_has_its_own_sections(void **state)
{
    (void)state;
    check_refused(SHEET "pupils = 2\n[calendar]",
                  "s:6: [calendar] is for a book or newspaper, and this spec makes a worksheet");
    check_refused(SHEET "pupils = 2\n[output]\nformats = eps",
                  "s:7: a worksheet cannot be written as eps; choose from pdf, png, html or json");
    check_refused("[book]\nkind = newspapre", "s:2: kind: ");
    check_refused("[book]\nkind = book\ntemplate = worksheet\n" EASY, "s:3: the template");
    check_refused(WEEK EASY, "s:6: a newspaper has weekdays");
    check_refused(WEEK "[monday]\nper_page = 2", "s:7: per_page is for a book or worksheet");
    check_refused(PAPER "from = 2027-01-04", "s:4: a newspaper needs a last date");
    check_refused(PAPER "from = 2027-02-01\nto = 2027-01-01", "s:5: the dates are reversed");
    check_refused(PAPER "from = 2027-02-01\nto = 2127-01-01", "s:5: the calendar has");
    check_refused(SHEET, "worksheets need a class");
    check_refused(SHEET "pupils = 2\nroster = Makefile", "s:6: pupils and roster");

    g_autoptr(Spec) sheet = read_at(SHEET "pupils = 2", "s", NULL);
    assert_int_equal(chapter(sheet, 0)->count, 1);
    assert_false(chapter(sheet, 0)->recipe.ramp);
    spec_free(read_at(SHEET "pupils = 2000\nversions = 2", "s", SETTINGS("easy.count=30")));
    g_autoptr(Spec) week = read_at(WEEK, "s", SETTINGS("tuesday.level=expert"));
    assert_int_equal(chapter(week, 1)->recipe.level, LEVEL_EXPERT);
    assert_int_equal(chapter(week, 0)->recipe.level, LEVEL_EASY);
    assert_int_equal(chapter(week, 6)->recipe.level, LEVEL_MASTER);
    g_autoptr(Spec) days =
        read_at(WEEK "[Sunday]\nlevel = hard\n[friday]\nlevel = easy", "s", NULL);
    assert_int_equal(days->chapters->len, 2);
    assert_int_equal(chapter(days, 0)->weekday, G_DATE_FRIDAY - G_DATE_MONDAY);
}

static void layers_override_in_order(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "mkdir house && touch house/logo.png");
    shell_write(shell, "house/base.ini",
                "[book]\nauthor = Base\nsubtitle = Base\npublisher = Base\nlogo = logo.png\n"
                "[panel]\nwidth = 5cm\n[cover]\n[easy]\nsize = 4\n[hard]\ncount = 9");
    shell_write(shell, "house/style.ini", "[book]\ntemplate = base.ini\nauthor = Style\ntitle = S");
    g_autofree char *path = shell_path(shell, "spec.ini");
    g_autoptr(Spec) spec =
        read_at("[book]\ntemplate = house/style.ini\ntitle = Spec\nsubtitle =\nseed = 1\n" EASY,
                path, SETTINGS("book.seed=2", "book.seed=3", "Easy.count=5"));
    assert_string_equal(book_keys(spec)->publisher, "Base");
    assert_string_equal(spec->book.author, "Style");
    assert_string_equal(spec->book.title, "Spec");
    assert_null(spec->book.subtitle);
    assert_int_equal(spec->book.seed.value, 3);
    assert_contains(spec->book.logo, "house/logo.png");
    assert_false(book_keys(spec)->has_cover);
    assert_int_equal(spec->chapters->len, 1);
    assert_true(chapter(spec, 0)->count == 5 && chapter(spec, 0)->recipe.size.width == 4);
    assert_contains(spec_origin_named(spec, "book.author").file, "style.ini");
    assert_int_equal(spec_origin_named(spec, "book.author").line, 3);

    check_refused_at(EASY, "s", SETTINGS("count=3"), "--set: \"count=3\" must read SECTION.KEY");
    check_refused_at(EASY, "s", SETTINGS("easy.count=x"), "--set easy.count: \"x\" is not");
}

static void templates_cannot_nest_without_end(void **state)
{
    Shell *shell = *state;
    shell_ok(shell,
             "for n in $(seq 20); do printf '[book]\\ntemplate = %%d.ini' $((n + 1)) >$n.ini; "
             "done; printf '[book]\\ntemplate = ./19.ini' >20.ini");
    g_autofree char *path = shell_path(shell, "spec.ini");
    shell_write(shell, "empty.ini", "");
    check_refused_at(EASY, path, SETTINGS("book.template=empty.ini"), "has no sections");
    check_refused_at(EASY, path, SETTINGS("book.template=1.ini"), "8.ini:2: templates can build");
    check_refused_at(EASY, path, SETTINGS("book.template=19.ini"), "20.ini:2: \"./19.ini\" leads");
}

#define ON_A4 "[book]\ntemplate = paperback\n[output]\nprinter = lulu\n" EASY "[page]\nsize = a4\n"

static void an_automatic_value_adapts_and_a_plain_one_stands(void **state)
{
    (void)state;
    g_autoptr(Spec) plain = read_at(ON_A4 "margin = 9pt\n[style]\ntext_size = 9pt", "s", NULL);
    assert_true(plain->page.margin.value == 9 && plain->style.text_size.value == 9);
    g_autoptr(Spec) adapted =
        read_at(ON_A4 "margin = Auto 9pt\n[style]\ntext_size = auto 9 pt", "s", NULL);
    assert_true(adapted->page.margin.value == 0.5 * INCH);
    assert_true(adapted->style.text_size.value == 12);
    g_autoptr(Spec) again = read_at(ON_A4 "margin = 1in", "s", SETTINGS("page.margin=auto"));
    assert_true(again->page.margin.automatic && again->page.margin.value == INCH);
    check_refused(ON_A4 "margin = auto wide", "\"wide\" is not a length");
    check_refused("[book]\nseed = auto 5\n" EASY, "s:2: seed: auto takes no value after it");
    check_refused("[book]\ncopyright_page = auto yes\n" EASY, "auto takes no value after it");
}

static void a_copied_template_means_what_the_built_in_one_does(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "copy.ini", builtin_text("designs/paperback.ini"));
    g_autofree char *path = shell_path(shell, "s.ini");
    g_autoptr(Spec) built_in = read_at(ON_A4, path, NULL);
    g_autoptr(Spec) copied = read_at(ON_A4, path, SETTINGS("book.template=copy.ini"));
    assert_true(built_in->style.text_size.value == 12 && copied->style.text_size.value == 12);
    assert_true(copied->style.cage_line.automatic);
}

static void a_diagnostic_names_its_key(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    assert_null(specs_read("[Chapter One]\nlevel = easy\nCount = many\n[cover]\nPaper = pink\n",
                           "s", NULL, report));
    g_autoptr(GArray) said = report_take_diagnostics(report);
    const Diagnostic *first = &g_array_index(said, Diagnostic, 0);
    assert_int_equal(said->len, 2);
    assert_true(first->severity == SEVERITY_ERROR && first->origin.line == 3);
    assert_string_equal(first->origin.key, "Chapter One.count");
    assert_string_equal(first[1].origin.key, "cover.paper");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_spec_gets_defaults),
        cmocka_unit_test(texts_survive_quotes_and_comments),
        cmocka_unit_test(a_comment_that_may_be_a_part_of_the_value_is_pointed_out),
        cmocka_unit_test(settings_that_may_surprise_are_pointed_out),
        cmocka_unit_test(what_plain_inih_misreads_is_read),
        cmocka_unit_test(all_errors_come_at_once_in_order),
        cmocka_unit_test(chapters_are_checked),
        cmocka_unit_test(each_kind_has_its_own_sections),
        shell_test(layers_override_in_order),
        shell_test(templates_cannot_nest_without_end),
        cmocka_unit_test(an_automatic_value_adapts_and_a_plain_one_stands),
        shell_test(a_copied_template_means_what_the_built_in_one_does),
        cmocka_unit_test(a_diagnostic_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
