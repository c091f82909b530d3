#include "base/files.h"
#include "base/limits.h"
#include "base/xlsx.h"
#include "support/unit.h"
#include "support/workbook.h"

#define ONE_SHEET "<workbook><sheet name='A' id='a'/></workbook>"
#define DAMAGED "w: this workbook is damaged"
#define TOO_LARGE "w: this workbook holds more than the limit"

static const char RELATIONS[] =
    "<r><Relationship Id='a' Target='/xl/sheet.xml'/><Relationship Id='b' Target='gone.xml'/>"
    "<Relationship Id='s' Type='x/sharedStrings' Target='strings.xml'/></r>";

/* The sheet's name, its text and any message. The caller frees them. */
static char *read_file(GBytes *file)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *sheet = NULL;
    g_autofree char *text = xlsx_read(file, "w", &sheet, report), *said = report_take(report);
    assert_int_equal(text == NULL, *said != '\0');
    return g_strconcat(sheet ? sheet : "", text ? text : "", said, NULL);
}

static void check(const char *workbook, const char *strings, const char *sheet, const char *wanted)
{
    g_autoptr(GBytes) file =
        workbook_pack((const char *[]){workbook, RELATIONS, strings, sheet, NULL});
    g_autofree char *result = read_file(file);
    if (g_str_has_prefix(wanted, "w: "))
        assert_contains(result, wanted);
    else
        assert_string_equal(result, wanted);
}

static void libreoffice_is_read_row_for_row(void **state)
{
    (void)state;
    g_autoptr(GBytes) file = NULL;
    assert_int_equal(disk_files.read(NULL, "tests/base/libreoffice.xlsx", MEGABYTE, &file), 0);
    assert_true(xlsx_is_workbook(file));
    g_autofree char *text = read_file(file);
    assert_string_equal(text, "\"Class 4B\"\n\n\"No.\"\t\"Surname\"\t\"First name\"\t\"Level\"\n"
                              "\"1\"\t\"Wąs\"\t\"Łukasz\"\t\"harder\"\n"
                              "\"2\"\t\"O'Neil & Co\"\t\"Zoë\"\n\n"
                              "\"3\"\t\"Berg\"\t\"Daan\"\t\"easier\"\n\"3\"\t\"Total\"");
    g_autoptr(GBytes) half = g_bytes_new_from_bytes(file, 0, g_bytes_get_size(file) / 2);
    assert_false(xlsx_is_workbook(half));
}

static void cells_are_read_as_other_programs_write_them(void **state)
{
    (void)state;
    check(
        ONE_SHEET,
        "\ufeff<?xml version='1.0' encoding='utf-8'?>"
        "<sst><si/><si><r><t>A</t></r> <r><t> </t></r><r><t>\"B\"_x000D_\nC</t></r>"
        "<rPh><t>ay</t></rPh></si></sst>",
        "<x:s xmlns:x='x'><x:row><x:c r='B1' t='s'><x:v>1</x:v></x:c><x:c t='s'><x:v>0</x:v></x:c>"
        "<x:c t='inlineStr'><x:is><x:t>D</x:t></x:is></x:c></x:row>"
        "<x:row><x:c><x:f>A1</x:f></x:c><x:c t='str'><x:f>A1</x:f><x:v/></x:c></x:row>"
        "<x:row r='1048576'><x:c r='XFD1048576' s='1'/></x:row></x:s>",
        "\t\"A \"\"B\"\"  C\"\t\t\"D\"\n\"#N/A\"");
}

static void the_open_sheet_is_read_and_named(void **state)
{
    (void)state;
    const char *sheet = "<s><row><c><v>1</v></c></row></s>";
    check("<w xmlns:r='r'><workbookView activeTab='1'/><sheet name='4A' r:id='b'/>"
          "<sheet name='4B' r:id='a'/><sheet name='4C' r:id='b'/></w>",
          "<sst/>", sheet, "4B\"1\"");
    check("<w><sheet name='H' state='hidden' id='b'/><sheet name='4B' id='a'/></w>", "<sst/>",
          sheet, "\"1\"");
}

static void damage_is_refused(void **state)
{
    (void)state;
    check("<w/>", "<sst/>", "<s/>", DAMAGED);
    check(ONE_SHEET, "<sst/>", NULL, DAMAGED);
    check(ONE_SHEET, "<sst/>", "<s><row><c><v>1</v></c>", DAMAGED);
    check(ONE_SHEET, "<sst/>", "<s><row><c t='s'><v>0</v></c></row></s>", DAMAGED);
    check(ONE_SHEET, "<sst/>", "<s><row><c r='B1'><v>1</v></c><c r='A1'><v>1</v></c></row></s>",
          DAMAGED);
    check(ONE_SHEET, "<!DOCTYPE s [<!ENTITY a 'b'>]><s><si><t>&a;</t></si></s>", "<s/>", DAMAGED);
}

static void limits_are_kept(void **state)
{
    (void)state;
    check(ONE_SHEET, "<sst/>", "<s><row r='99999999999'><c><v>1</v></c></row></s>", TOO_LARGE);
    check(ONE_SHEET, "<sst/>", "<s><row><c r='ZZZZZZZZZZZZZZZZ1'><v>1</v></c></row></s>",
          TOO_LARGE);
    g_autoptr(GString) wide = g_string_new("<s"), text = g_string_new(NULL);
    for (int i = 0; i < 200; i++)
        g_string_append_printf(wide, " a%d=''", i);
    check(ONE_SHEET, "<sst/>", g_string_append(wide, "/>")->str, DAMAGED);
    while (text->len < MEGABYTE)
        g_string_append(text, "\U00020000");
    const char *words = text->str;
    g_autofree char *strings = g_strconcat("<sst><si><t>", words, "</t></si></sst>", NULL);
    g_autoptr(GString) repeats = g_string_new("<s>"), bulk = g_string_new("<s>");
    for (int i = 0; i < LIMIT_WORKBOOK_BYTES / MEGABYTE; i++) {
        g_string_append(repeats, "<row><c t='s'><v>0</v></c></row>");
        g_string_append_printf(bulk, "<a>%s</a>", words);
    }
    check(ONE_SHEET, strings, g_string_append(repeats, "</s>")->str, TOO_LARGE);
    check(ONE_SHEET, "<sst/>", g_string_append(bulk, "</s>")->str, TOO_LARGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(libreoffice_is_read_row_for_row),
        cmocka_unit_test(cells_are_read_as_other_programs_write_them),
        cmocka_unit_test(the_open_sheet_is_read_and_named),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(limits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
