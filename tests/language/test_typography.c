#include "language/typography.h"
#include "spec/language_file.h"
#include "support/unit.h"

#define NBSP "\u00a0"

static const struct {
    const char *code, *typed, *set;
} CASES[] = {
    {"en", "\"It's 'fine', isn't it?\"", "“It’s ‘fine’, isn’t it?”"},
    {"en", "Puzzlers' Press", "Puzzlers’ Press"},
    {"en", "rock 'n' roll in the '90s", "rock ’n’ roll in the ’90s"},
    {"en", "(\"one\") and \"two\"", "(“one”) and “two”"},
    {"en", "\"Volume 2\"", "“Volume 2”"},
    {"en", "a 6\" ruler", "a 6\" ruler"},
    {"en", "wait - no -- yes---well", "wait – no – yes—well"},
    {"en", "wait" NBSP "- no", "wait" NBSP "– no"},
    {"en", "ages 6-8, 2026-2027", "ages 6–8, 2026–2027"},
    {"en", "well-known 2027-01-02 978-0-00-000000-2 3-1", NULL},
    {"en", "(my--shop.com/a--b) yes--and/or no", "(my--shop.com/a--b) yes–and/or no"},
    {"en", "https://example.com/a--b it's", "https://example.com/a--b it’s"},
    {"en", "“as it was” – ‘set’", NULL},
    {"en", "\"\1one\1\" \2it\2's", "“\1one\1” \2it\2’s"},
    {"nl", "'s Morgens zegt ze \"auto's\"", "’s Morgens zegt ze “auto’s”"},
    {"de", "\"Sag 'ja'\" - geht's?", "„Sag ‚ja‘“ – geht’s?"},
    {"fr", "\"L'été\" ou \" l'hiver \" ?",
     "«" NBSP "L’été" NBSP "» ou «" NBSP "l’hiver" NBSP "»" NBSP "?"},
    {"es", "\"¿Qué es 'eso'?\"", "«¿Qué es “eso”?»"},
};

static void each_language_has_its_own_marks(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Language) language =
            language_load(&disk_files, CASES[i].code, NULL, NOWHERE, report);
        g_autofree char *set = typography_set(language, CASES[i].typed);
        assert_string_equal(set, CASES[i].set ? CASES[i].set : CASES[i].typed);
    }
}

/* Only marks and spaces change, whatever their order. */
static void no_letter_is_lost(void **state)
{
    (void)state;
    static const char *const PIECES[] = {"\"", "'", "-", " ", "\n", "é", "n", "9", "\1", "?", "@"};
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, "fr", NULL, NOWHERE, report);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GRegex) marks = g_regex_new("[^én9\\x01?@\\n]", 0, 0, NULL);
    for (int i = 0; i < 5000; i++) {
        g_autoptr(GString) typed = g_string_new(NULL);
        for (int left = g_rand_int_range(random, 0, 12); left > 0; left--)
            g_string_append(typed, PIECES[g_rand_int_range(random, 0, G_N_ELEMENTS(PIECES))]);
        g_autofree char *set = typography_set(language, typed->str);
        assert_true(g_utf8_validate(set, -1, NULL));
        g_autofree char *before = g_regex_replace(marks, typed->str, -1, 0, "", 0, NULL);
        g_autofree char *after = g_regex_replace(marks, set, -1, 0, "", 0, NULL);
        assert_string_equal(after, before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_has_its_own_marks),
        cmocka_unit_test(no_letter_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
