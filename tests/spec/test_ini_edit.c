#include "spec/ini/edit.h"
#include "spec/ini/file.h"
#include "support/unit.h"

/* Makes one edit to a section of `before`, which must then read `after`. */
#define assert_edit(before, name, after, function, ...)                                            \
    do {                                                                                           \
        g_autoptr(GString) text = g_string_new(before);                                            \
        Error error;                                                                               \
        assert_true(function(&(IniEdit){text, name, .error = &error}, __VA_ARGS__));               \
        assert_string_equal(text->str, after);                                                     \
    } while (0)

static void a_value_changes_and_its_comment_and_spelling_stay(void **state)
{
    (void)state;
    assert_edit("[Page]\nPer page = 2\t; why\n", "page", "[Page]\nPer page = 4\t; why\n",
                ini_edit_set, "per_page", "4");
    assert_edit("[a]\nk = \"one\n\ntwo\"  # why\nz = 1", "a", "[a]\nk = x\\ny  # why\nz = 1\n",
                ini_edit_set, "k", "x\ny");
    assert_edit("[a]\nk = 1  ; why\n", "a", "[a]\n; why\n", ini_edit_set, "k", " ");
    assert_edit("[a]\nk = ; why\n", "a", "[a]\nk = \"Tea ; Toast\"  ; why\n", ini_edit_set, "k",
                "Tea ; Toast");
}

static void a_new_key_goes_below_its_explanation_or_else_below_the_last(void **state)
{
    (void)state;
    assert_edit("[a]\n# What k is.\n;k = 1\n\nz = 2\n", "a",
                "[a]\n# What k is.\n;k = 1\nk = 5\n\nz = 2\n", ini_edit_set, "k", "5");
    assert_edit("[a]\nz = 2\n\n;[b]\n;k = 1\n", "a", "[a]\nz = 2\nk = 5\n\n;[b]\n;k = 1\n",
                ini_edit_set, "k", "5");
    assert_edit("[a]\n\n;[b]\n;k = 1\n", "b", "[a]\n\n[b]\n;k = 1\nk = 5\n", ini_edit_set, "k",
                "5");
    assert_edit("", "b", "[b]\nk = 5\n", ini_edit_set, "k", "5");
}

static void a_section_that_is_switched_off_and_on_has_its_keys_again(void **state)
{
    (void)state;
    const char *on = "[a]\n\n[cover]\n# note\n;x = 0\nk = \"one\ntwo\"\n\n[b]\n";
    const char *off = "[a]\n\n;~ [cover]\n# note\n;x = 0\n;~ k = \"one\n;~ two\"\n\n[b]\n";
    assert_edit(on, "cover", off, ini_edit_switch, false);
    assert_edit(off, "cover", on, ini_edit_switch, true);
    assert_edit("[a]\n;[cover]\n;~ [cover]\n; [ask]\n;~ k = 1\n", "cover",
                "[a]\n;[cover]\n[cover]\n; [ask]\nk = 1\n", ini_edit_switch, true);
    assert_edit("[a]\n;~ [cover]\n;~ k = 1\nz = 2\n", "cover",
                "[a]\n;~ [cover]\n;~ k = 1\nz = 2\n[cover]\nk = 1\n", ini_edit_switch, true);
    assert_edit("[a]\n;~ [cover]\n;~ k = 1\n[b]\n", "a", ";~ [cover]\n;~ k = 1\n[b]\n\n[a]\n",
                ini_edit_move, "b", true);
    assert_edit("[a]\n;~ [cover]\n;~ k = 1\n[b]\n", "b", "[b]\n\n[a]\n;~ [cover]\n;~ k = 1\n",
                ini_edit_move, "a", false);
    /* In its place, the heading would take k from [a]. */
    assert_edit("[a]\n;[cover]\nk = 1\n", "cover", "[a]\n;[cover]\nk = 1\n\n[cover]\n",
                ini_edit_switch, true);
}

static void a_section_moves_with_the_comments_that_touch_it(void **state)
{
    (void)state;
    const char *before =
        "# All.\n[a]\nk = 1\n# About b.\n[b]\nk = 2\n; End of b.\n\n# Loose.\n\n[c]\n";
    assert_edit(before, "b",
                "# All.\n[a]\nk = 1\n# Loose.\n\n[c]\n\n# About b.\n[b]\nk = 2\n; End of b.\n",
                ini_edit_move, "c", true);
    assert_edit("[a]\n\n[b]\n", "b", "[b]\n\n[a]\n", ini_edit_move, "a", false);
    assert_edit("[a]\n\n[c]\n", "b", "[a]\n\n[b]\n\n[c]\n", ini_edit_add, "a", true);
    assert_edit("[easy]  ; [x]\n", "easy", "[chapter A]  ; [x]\n", ini_edit_rename, "chapter A");
}

static void what_cannot_be_written_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new("[a]\n[chapter B]\n");
    Error error;
    IniEdit edit = {text, "a", .error = &error};
    assert_false(ini_edit_rename(&edit, "Chapter  b"));
    assert_contains(error.text, "already");
    assert_false(ini_edit_rename(&edit, "x]\n[y"));
    assert_false(ini_edit_set(&edit, "k = 1\n[y]\nz", "1"));
    assert_false(ini_edit_move(&edit, "missing", true));
    assert_false(ini_edit_remove(&(IniEdit){text, "missing", .error = &error}));
    assert_string_equal(text->str, "[a]\n[chapter B]\n");
}

static void any_value_is_read_back_as_it_was_set_and_no_comment_is_lost(void **state)
{
    (void)state;
    static const char *const PIECES[] = {"a", " ", ";", " ; ", "# ", "\"",
                                         "'", "“", "”", "[",   "=",  "é"};
    enum { TURNS = 600, MOST_PIECES = 6 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("[a]\nk = 1  ; first\n# second\n[b]\nz = \"2\"\n");
    int written = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        g_autoptr(GString) value = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 1, MOST_PIECES); i > 0; i--)
            g_string_append(value, PIECES[g_rand_int_range(random, 0, G_N_ELEMENTS(PIECES))]);
        Error error;
        if (!*g_strstrip(value->str) ||
            !ini_edit_set(&(IniEdit){text, "a", .error = &error}, "k", value->str))
            continue;
        written++;
        g_autoptr(Report) report = report_new();
        g_autoptr(GPtrArray) sections = ini_file_parse(text->str, "s", report);
        assert_int_equal(report_error_count(report), 0);
        assert_string_equal(ini_file_find_key(sections->pdata[0], "k")->value, value->str);
        assert_contains(text->str, "; first\n");
        assert_true(g_str_has_suffix(text->str, "\n# second\n[b]\nz = \"2\"\n"));
    }
    assert_true(written > TURNS * 9 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_changes_and_its_comment_and_spelling_stay),
        cmocka_unit_test(a_new_key_goes_below_its_explanation_or_else_below_the_last),
        cmocka_unit_test(a_section_that_is_switched_off_and_on_has_its_keys_again),
        cmocka_unit_test(a_section_moves_with_the_comments_that_touch_it),
        cmocka_unit_test(what_cannot_be_written_is_refused_and_changes_nothing),
        cmocka_unit_test(any_value_is_read_back_as_it_was_set_and_no_comment_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
