#include "base/builtin.h"
#include "language/language.h"
#include "spec/language_file.h"
#include "support/unit.h"

static Language *load(const char *code, const char *puzzle_name)
{
    g_autoptr(Report) report = report_new();
    Language *language = language_load(&disk_files, code, puzzle_name, NOWHERE, report);
    g_autofree char *said = report_take(report);
    assert_string_equal(said, "");
    return language;
}

/* A missing or unknown key, or a placeholder too few or too many, would be reported. */
static void every_language_has_the_english_keys_and_placeholders(void **state)
{
    (void)state;
    g_auto(GStrv) codes = builtin_names("languages");
    assert_true(g_strv_length(codes) >= 5);
    for (char **code = codes; *code; code++) {
        g_autoptr(Language) language = load(*code, NULL);
        assert_string_equal(language_text(language, "language.code"), *code);
    }
}

/* It lists only its differences, so a new English text can be forgotten. */
static void american_english_has_no_british_spelling(void **state)
{
    (void)state;
    g_autofree char *source = language_source("en-US");
    g_autoptr(GRegex) british =
        g_regex_new("^\\w+ = ([^{\n]|{\\w+})*(olour|eighbour|avour|centre|grey|practise|maths).*",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(british, source, 0, &match))
        fail_msg("add this to en-US: %s", g_match_info_fetch(match, 0));
    assert_contains(source, "\nlong = {month} {day}, {year}\n");
}

static void every_language_speaks_to_children(void **state)
{
    (void)state;
    g_auto(GStrv) codes = builtin_names("languages");
    for (char **code = codes; *code; code++) {
        g_autoptr(Language) language = load(*code, "Tectonic");
        g_autofree char *for_adults = g_strdup(language_text(language, "book.rules_opening"));
        g_autoptr(Report) report = report_new();
        language_address_children(language, *code, report);
        g_autofree char *said = report_take(report);
        assert_string_equal(said, "");
        assert_string_not_equal(language_text(language, "book.rules_opening"), for_adults);
        assert_contains(language_text(language, "book.rules_opening"), "Tectonic");
    }
}

static void a_file_without_words_for_children_keeps_its_own(void **state)
{
    (void)state;
    g_autofree char *source = language_source("nl");
    *strstr(source, "[ideas for children]") = '\0';
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_parse(source, "old.ini", NULL, report);
    g_autofree char *on_loading = report_take(report);
    assert_string_equal(on_loading, "");
    language_address_children(language, "old.ini", report);
    g_autofree char *said = report_take(report);
    assert_contains(said, "old.ini: warning: the words for adults are printed");
    assert_string_equal(language_text(language, "techniques.naked_pair"), "Tweeling");
    assert_contains(language_text(language, "ideas.only_place"), "Elk blok heeft");
}

static void no_built_in_text_is_cut_short_by_a_comment(void **state)
{
    (void)state;
    g_autoptr(GRegex) cut =
        g_regex_new("^\\w[^=\\n]*= *[^\" \\n].* (;|# ).*$", G_REGEX_MULTILINE, 0, NULL);
    assert_true(g_regex_match(cut, "rule = un ; deux", 0, NULL));
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (g_str_has_prefix(file->path, "languages/") && g_regex_match(cut, file->text, 0, NULL))
            fail_msg("%s has a plain space before a semicolon", file->path);
}

static void dates_and_lists_are_worded(void **state)
{
    (void)state;
    static const char *const CASES[][3] = {
        {"en", "Monday 1 March 2027", "a, {last} and c"},
        {"fr", "lundi 1er mars 2027", "a, {last} et c"},
        {"de", "Montag, 1. März 2027", "a, {last} und c"},
    };
    GDate date = {0};
    g_date_set_dmy(&date, 1, G_DATE_MARCH, 2027);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Language) language = load(CASES[i][0], NULL);
        g_autofree char *day = language_date(language, "date.full", &date);
        g_autofree char *list =
            language_list(language, "list.and", (const char *const[]){"a", "{last}", "c", NULL});
        assert_string_equal(day, CASES[i][1]);
        assert_string_equal(list, CASES[i][2]);
    }
}

static void an_incomplete_file_works_with_a_warning(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language =
        language_parse("[Months]\nMay = {name} maggio\njnue = giugno\n[list]\nand = {first} e\n"
                       "[book]\nhint = {technique}: riga {row}, colonna {column}",
                       "it.ini", "Tectonic", report);
    g_autofree char *said = report_take(report);
    assert_string_equal(language_text(language, "months.may"), "Tectonic maggio");
    assert_string_equal(language_text(language, "months.june"), "June");
    assert_contains(said, "it.ini: warning: English is printed for what is missing here");
    assert_contains(said, "it.ini:3: warning: \"jnue\" is not used; did you mean \"june\"?");
    assert_contains(said, "it.ini:5: warning: and leaves out {last}");
    assert_contains(said, "it.ini:7: warning: \"hint\" is no longer used");
}

static void an_older_copy_of_our_language_is_completed_from_it(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_parse(
        "[language]\ncode = de-CH\n[months]\nmay = Wonnemonat \"Mai\"", "ch.ini", NULL, report);
    g_autofree char *said = report_take(report);
    assert_string_equal(language_text(language, "months.may"), "Wonnemonat „Mai“");
    assert_string_equal(language_text(language, "months.june"), "Juni");
    assert_contains(said, "our own wording is printed for what is missing here");
    assert_contains(said, "`suguru language de` shows every key");
}

static void phrases_of_an_earlier_release_need_no_warning(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language =
        language_parse("[language]\ncode = it\n[newspaper]\nproof_facts = {level} {size} {score}\n"
                       "[worksheet]\ncage_rule = Quattro caselle: da 1 a 4.",
                       "f", "Suguru", report);
    assert_non_null(language);
    g_autofree char *said = report_take(report);
    assert_null(strstr(said, "f:4"));
    assert_null(strstr(said, "f:6"));
}

static void a_wrong_file_is_refused(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"[list]\nor = {frist} o {last}", "f:2: or has nothing to put in {frist}; did you mean"},
        {"[date]\nshort = {weekday} {giorno}", "f:2: short has nothing to put in {giorno}"},
        {"[language]\ncode = \"><b>\"", "f:2: \"><b>\" is not a language code"},
        {"[easy]\ncount = 3", "f: this is not a language file"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Report) report = report_new();
        assert_null(language_parse(CASES[i][0], "f", NULL, report));
        g_autofree char *said = report_take(report);
        assert_contains(said, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_has_the_english_keys_and_placeholders),
        cmocka_unit_test(american_english_has_no_british_spelling),
        cmocka_unit_test(every_language_speaks_to_children),
        cmocka_unit_test(a_file_without_words_for_children_keeps_its_own),
        cmocka_unit_test(no_built_in_text_is_cut_short_by_a_comment),
        cmocka_unit_test(dates_and_lists_are_worded),
        cmocka_unit_test(an_incomplete_file_works_with_a_warning),
        cmocka_unit_test(an_older_copy_of_our_language_is_completed_from_it),
        cmocka_unit_test(phrases_of_an_earlier_release_need_no_warning),
        cmocka_unit_test(a_wrong_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
