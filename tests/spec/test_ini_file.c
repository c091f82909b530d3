/* Mostly the files that inih by itself misreads without a word. */
#include "base/limits.h"
#include "base/text.h"
#include "spec/ini/file.h"
#include "support/unit.h"

#define CANNOT_READ(line, text)                                                                    \
    "s:" #line ": cannot read \"" text "\"; write key = value, or put ; before a comment\n"
#define BAD_HEADING(line)                                                                          \
    "s:" #line ": a heading must end with ] and have its line to itself, as in [easy]\n"

/* `wanted` has each section as 1[name], and each key as 2:name=<value>, with their lines. */
static void check(const char *text, const char *wanted, const char *messages)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GPtrArray) sections = ini_file_parse(text, "s", report);
    g_autoptr(GString) found = g_string_new(NULL);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        g_string_append_printf(found, "%s%d[%s]", i ? " " : "", section->origin.line,
                               section->name);
        for (unsigned j = 0; j < section->keys->len; j++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, j);
            g_string_append_printf(found, " %d:%s=<%s>", key->origin.line, key->name, key->value);
        }
    }
    g_autofree char *said = report_take(report);
    assert_string_equal(found->str, wanted);
    assert_string_equal(said, messages);
}

static void a_key_ends_at_the_first_equals_sign_or_colon(void **state)
{
    (void)state;
    check("; x = 1\n[ a ] ; note\n# y = 2\n\nb=1:2\nc : 3=4\n\"d\" =\ne = ~",
          "2[a] 5:b=<1:2> 6:c=<3=4> 7:d=<> 8:e=<~>", "");
}

/* Every length, so that the cut falls in a character, on a space and just past the end. */
static void long_lines_are_whole(void **state)
{
    (void)state;
    for (int length = 1; length < 450; length++) {
        g_autofree char *start = g_strnfill(length, 'x');
        g_autofree char *text = g_strdup_printf("[a]\nb = %sé  y=1\n; %s z=2\nc = 3", start, start);
        g_autofree char *wanted = g_strdup_printf("1[a] 2:b=<%sé  y=1> 4:c=<3>", start);
        check(text, wanted, "");
    }
}

static void long_section_names_stay_apart(void **state)
{
    (void)state;
    for (int length = 1; length < 250; length++) {
        g_autofree char *start = g_strnfill(length, 'x');
        g_autofree char *text =
            g_strdup_printf("[%sé]\na = 1\n[%sè] ; %s\na = 2", start, start, start);
        g_autofree char *wanted = g_strdup_printf("1[%sé] 2:a=<1> 3[%sè] 4:a=<2>", start, start);
        check(text, wanted, "");
    }
}

static void indentation_means_nothing(void **state)
{
    (void)state;
    check("[a]\nb = 1\n  c = 2\n\t[d]\n\u00a0e = 3", "1[a] 2:b=<1> 3:c=<2> 4[d] 5:e=<3>", "");
}

static void quotes_and_headings_keep_their_semicolons(void **state)
{
    (void)state;
    check("[Tea ; Toast]\na = \"Tea ; Toast\" ; note\nb = Tea; Toast\nc = Tea  ; note\n[x [1] y]",
          "1[Tea ; Toast] 2:a=<Tea ; Toast> 3:b=<Tea; Toast> 4:c=<Tea> 5[x [1] y]", "");
}

static void what_may_be_no_comment_is_marked(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    g_autoptr(GPtrArray) sections =
        ini_file_parse("[a]\nb = Tea ; Toast\nc = Tea  ; x", "s", report);
    assert_string_equal(ini_file_find_key(sections->pdata[0], "b")->value, "Tea");
    assert_string_equal(ini_file_find_key(sections->pdata[0], "b")->comment, " ; Toast");
    assert_true(ini_file_find_key(sections->pdata[0], "b")->comment_is_near);
    assert_false(ini_file_find_key(sections->pdata[0], "c")->comment_is_near);
}

static void a_hash_may_start_a_comment(void **state)
{
    (void)state;
    check("[a] # note\nb = 10 # note\nc = #1a2b3c\nd = Volume # 2",
          "1[a] 2:b=<10> 3:c=<#1a2b3c> 4:d=<Volume # 2>", "");
}

static void a_quotation_runs_on(void **state)
{
    (void)state;
    check("[a]\nb = \"one\n  x = two\n\n; three\"\nc = 1",
          "1[a] 2:b=<one x = two\n\n; three> 6:c=<1>", "");
    check("[a]\nb = \"In:\n• one\nmore\n- two\n3. three, in\n2027. End\"",
          "1[a] 2:b=<In:\n• one more\n- two\n3. three, in 2027. End>", "");
    check("[a]\nb = \"one\n[c]", "1[a] 3[c]",
          "s:2: the quotation mark that opens this value is not closed; add one at its end\n");
}

static void a_text_that_runs_on_too_far_gets_one_error(void **state)
{
    (void)state;
    static const char ERROR[] = "s:2: this text is longer than the limit of 200 lines and 10000 "
                                "characters; shorten it, or check its closing quotation mark\n";
    g_autofree char *blank = g_strnfill(LIMIT_QUOTED_LINES - 1, '\n');
    g_autofree char *most = g_strconcat("[a]\nb = \"x", blank, "y\"", NULL);
    check(most, "1[a] 2:b=<x\n\ny>", "");
    g_autofree char *tall = g_strconcat("[a]\nb = \"x", blank, "y\nz\nend\"\nc = 1", NULL);
    check(tall, "1[a] 204:c=<1>", ERROR);
    g_autofree char *line = g_strnfill(LIMIT_TEXT_CHARACTERS, 'x');
    g_autofree char *wide = g_strconcat("[a]\nb = \"", line, "\ny\nend\"\nc = 1", NULL);
    check(wide, "1[a] 5:c=<1>", ERROR);
}

static void empty_sections_are_kept(void **state)
{
    (void)state;
    check("[a]\n[]\n[b]", "1[a] 2[] 3[b]", "");
}

static void repeats_are_reported(void **state)
{
    (void)state;
    check("[a]\nmax_cage = 1\nMax Cage = 2\n[A]\nb = 3", "1[a] 2:max_cage=<1>",
          "s:3: \"Max Cage\" is already set on line 2; remove one of the two\n"
          "s:4: [A] already starts on line 1; move these lines there, without this heading, or if "
          "they are two chapters, rename one\n");
}

static void every_bad_line_is_reported(void **state)
{
    (void)state;
    check("[a]\nb\n= 1\nc ; d = 2\ne = 3", "1[a] 5:e=<3>",
          CANNOT_READ(2, "b") CANNOT_READ(3, "= 1") CANNOT_READ(4, "c ; d = 2"));
    check("[a]\n[b\nc = 1\n[d] e = 2", "1[a]", BAD_HEADING(2) BAD_HEADING(4));
    check("[a]\n\ufeff[b]", "1[a]", CANNOT_READ(2, "\ufeff[b]"));
    check("a = 1", "", "s:1: \"a\" is not in a section; put a heading such as [book] above it\n");
}

static void too_many_lines_are_refused(void **state)
{
    (void)state;
    g_autofree char *blank = g_strnfill(LIMIT_SETTINGS_LINES - 1, '\n');
    g_autofree char *text = g_strconcat(blank, "[a]\n[b]", NULL);
    check(text, "20000[a]",
          "s: this file has more than the limit of 20000 lines; check that it is the right one\n");
}

static void check_decoded(const char *bytes, size_t size)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *text = text_decode(bytes, size, "s", report);
    assert_non_null(text);
    check(text, "1[a] 2:b=<1>", "");
}

static void carriage_returns_and_utf16_are_read_once_decoded(void **state)
{
    (void)state;
    static const char MAC[] = "[a]\rb=1\r", WIDE[] = "\xff\xfe[\0a\0]\0\n\0b\0=\0001\0";
    check_decoded(MAC, sizeof MAC - 1);
    check_decoded(WIDE, sizeof WIDE - 1);
}

static void a_folder_is_no_empty_file(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    assert_null(text_load(&disk_files, "tests", LIMIT_FILE_BYTES, NOWHERE, report));
    g_autofree char *said = report_take(report);
    assert_contains(said, "folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_ends_at_the_first_equals_sign_or_colon),
        cmocka_unit_test(long_lines_are_whole),
        cmocka_unit_test(long_section_names_stay_apart),
        cmocka_unit_test(indentation_means_nothing),
        cmocka_unit_test(quotes_and_headings_keep_their_semicolons),
        cmocka_unit_test(what_may_be_no_comment_is_marked),
        cmocka_unit_test(a_hash_may_start_a_comment),
        cmocka_unit_test(a_quotation_runs_on),
        cmocka_unit_test(a_text_that_runs_on_too_far_gets_one_error),
        cmocka_unit_test(empty_sections_are_kept),
        cmocka_unit_test(repeats_are_reported),
        cmocka_unit_test(every_bad_line_is_reported),
        cmocka_unit_test(too_many_lines_are_refused),
        cmocka_unit_test(carriage_returns_and_utf16_are_read_once_decoded),
        cmocka_unit_test(a_folder_is_no_empty_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
