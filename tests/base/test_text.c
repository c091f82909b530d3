#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "support/unit.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void check_decodes(const char *bytes, size_t size, const char *wanted)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *text = text_decode(bytes, size, "f", report), *said = report_take(report);
    assert_string_equal(said, "");
    assert_string_equal(text, wanted);
}

static void check_reading(const char *bytes, size_t size, const char *encoding, const char *wanted,
                          const char *message)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(GBytes) file = g_bytes_new(bytes, size);
    g_autofree char *text = text_decode_as(file, encoding, "f", report);
    g_autofree char *said = report_take(report);
    assert_string_equal(said, message);
    assert_string_equal(text, wanted);
}

static void check_refused(const char *bytes, size_t size, const char *message)
{
    g_autoptr(Report) report = report_new();
    assert_null(text_decode(bytes, size, "f", report));
    g_autofree char *said = report_take(report);
    assert_contains(said, message);
}

static void unicode_is_read_whatever_encoding_is_named(void **state)
{
    (void)state;
    const char *text = "title = “Café”\nZoë €\n";
    const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *marked = g_strconcat("\ufeff", text, NULL);
        gsize size;
        g_autofree char *bytes = g_convert(marked, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        check_decodes(bytes, size, text);
        check_reading(bytes, size, "windows-1250", text, "");
    }
    check_reading(text, strlen(text), "windows-1250", text, "");
    check_decodes(BYTES(""), "");
}

static void other_text_is_quoted_unless_its_encoding_is_named(void **state)
{
    (void)state;
    check_reading(BYTES("name\r\n\xa3ukasz W\xb9s\r\nEwa"), "", "name\n£ukasz W¹s\nEwa",
                  "f:2: warning: this file is not in UTF-8, so it is read as Windows-1252, which "
                  "gives \"£ukasz W¹s\"; if that is wrong, save it as plain text in UTF-8, or name "
                  "its encoding under [book], such as encoding = windows-1250\n");
    check_reading(BYTES("\x93Z\xe9\x94"), NULL, "“Zé”",
                  "f:1: warning: this file is not in UTF-8, so it is read as Windows-1252, which "
                  "gives \"“Zé”\"; if that is wrong, save it as plain text in UTF-8\n");
    check_reading(BYTES("\xa3ukasz W\xb9s"), "windows-1250", "Łukasz Wąs", "");
    check_reading(BYTES("Zo\xeb"), "windows-1252", "Zoë", "");
    check_reading(BYTES("Zo\x91\r"), "macintosh", "Zoë\n", "");
    check_reading(BYTES("\xcd\xf5"), "gb18030", "王", "");
    check_reading(BYTES("Z\0o\0"), "utf-16le", "Zo", "");
    assert_true(text_knows_encoding("Windows-1250"));
    assert_false(text_knows_encoding("polish"));
    assert_false(text_knows_encoding("ascii//IGNORE"));
}

static void line_ends_and_invisible_marks_are_tidied(void **state)
{
    (void)state;
    check_decodes(BYTES("a\r\nb\rc\r\r\nd\u2028e\r\rf"), "a\nb\nc\nd\ne\n\nf");
    check_decodes(BYTES("a\n\ufeffco\u200bunt\x1a"), "a\ncount");
}

static void what_is_not_plain_text_is_named(void **state)
{
    (void)state;
    check_refused(BYTES("{\\rtf1\\ansi"), "f: this is rich text (RTF)");
    check_refused(BYTES("PK\3\4..."), "Word");
    check_refused(BYTES("\xd0\xcf\x11\xe0"), "Word");
    check_refused(BYTES("one\ntwo\nthree\0four"), "f:3: this is not plain text");
}

static void damage_is_refused_at_its_line(void **state)
{
    (void)state;
    check_refused(BYTES("\ufeffZoë\nL\xe9"
                        "a\n"),
                  "f:2: a character here is damaged");
    check_refused(BYTES("Anna\rRen\x8d"
                        "e\r"),
                  "f:2:");
    check_refused(BYTES("a\nb\n\x81"), "f:3:");
    check_refused(BYTES("\xff\xfe"
                        "a\0\n\0b"),
                  "f:2:");
}

static void limits_are_kept(void **state)
{
    (void)state;
    g_autofree char *line = g_strnfill(LIMIT_LINE_BYTES + 1, 'x');
    check_refused(line, LIMIT_LINE_BYTES + 1, "f:1: this line is longer");
    check_decodes(line + 1, LIMIT_LINE_BYTES, line + 1);

    g_autoptr(Report) report = report_new();
    assert_null(text_load(&disk_files, "/dev/zero", MEGABYTE, NOWHERE, report));
    assert_null(text_load(&disk_files, "tests", LIMIT_FILE_BYTES,
                          (Origin){.file = "spec.ini", .line = 3}, report));
    assert_null(text_load(&disk_files, "no-such-file", LIMIT_FILE_BYTES, NOWHERE, report));
    g_autofree char *said = report_take(report);
    assert_contains(said, "larger than the limit of 1 MB");
    assert_contains(said, "spec.ini:3: \"tests\" is a folder");
    assert_contains(said, "there is no file \"no-such-file\"");
}

static void a_report_is_sorted_and_says_things_once(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    report_error(report, (Origin){.file = "a", .line = 9}, "late");
    report_warning(report, (Origin){.file = "b"}, "odd \x1b[2J\ntext \xff");
    report_error(report, (Origin){.file = "a", .line = 2}, "early");
    report_error(report, (Origin){.file = "a", .line = 9}, "late");
    g_autofree char *said = report_take(report);
    assert_string_equal(said, "a:2: early\na:9: late\nb: warning: odd  [2J text \ufffd\n");

    for (int i = 0; i < LIMIT_MESSAGES + 7; i++)
        report_error(report, NOWHERE, "%d", i);
    g_autofree char *many = report_take(report);
    assert_contains(many, "\n... and 7 more");
}

static void warnings_do_not_hide_an_error_and_the_rest_stay_counted(void **state)
{
    (void)state;
    g_autoptr(Report) inner = report_new(), outer = report_new();
    for (int i = 0; i < LIMIT_MESSAGES + 7; i++)
        report_warning(inner, NOWHERE, "%d", i);
    report_error(inner, NOWHERE, "the cause");
    report_pass_on(inner, "here: ", outer);
    assert_int_equal(report_error_count(outer), 1);
    g_autofree char *said = report_take(outer);
    assert_contains(said, "\nhere: the cause\nwarning: ... and 8 more");
}

static void numbers_in_names_go_by_their_value(void **state)
{
    (void)state;
    const char *const names[] = {"A", "A0", "A009", "A9", "A9-2", "A9-10", "A10", "A011", "B1"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        assert_int_equal(words_compare(names[i], names[i]), 0);
        for (size_t k = 0; k < i; k++)
            assert_true(words_compare(names[k], names[i]) < 0 &&
                        words_compare(names[i], names[k]) > 0);
    }
}

static void slips_are_told_from_other_words(void **state)
{
    (void)state;
    const char *const names[] = {"count", "per_page", "accent_colour", "to", NULL};
    assert_int_equal(words_find("Per\u00a0Page", names), 1);
    assert_int_equal(words_find("ACCENT-COLOR", names), 2);
    assert_string_equal(words_nearest("cuont", names), "count");
    assert_string_equal(words_nearest("puzzles per page", names), "per_page");
    assert_null(words_nearest("banana", names));
    assert_null(words_nearest("x", names));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unicode_is_read_whatever_encoding_is_named),
        cmocka_unit_test(other_text_is_quoted_unless_its_encoding_is_named),
        cmocka_unit_test(line_ends_and_invisible_marks_are_tidied),
        cmocka_unit_test(what_is_not_plain_text_is_named),
        cmocka_unit_test(damage_is_refused_at_its_line),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(a_report_is_sorted_and_says_things_once),
        cmocka_unit_test(warnings_do_not_hide_an_error_and_the_rest_stay_counted),
        cmocka_unit_test(numbers_in_names_go_by_their_value),
        cmocka_unit_test(slips_are_told_from_other_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
