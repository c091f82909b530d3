#include "support/specs.h"
#include "support/unit.h"

typedef union {
    bool flag;
    int number;
    uint64_t seed;
    double length;
    Size page;
    Sequence sequence;
    Range range;
    Rating rating;
    Colour colour;
    AUTO(Colour) automatic;
    char *text, **paths;
    GArray *dates;
} Field;

/* `wanted` is the value as show() gives it, or after a "!" a part of the message. */
typedef struct {
    const char *text, *wanted;
} Case;

static void append_date(GString *out, unsigned day)
{
    GDate date = {0};
    g_date_set_julian(&date, day);
    g_string_append_printf(out, "%d-%d-%d", g_date_get_year(&date), g_date_get_month(&date),
                           g_date_get_day(&date));
}

static void show(GString *out, ValueType type, const Field *field)
{
    if (type == VALUE_FLAG) {
        g_string_printf(out, "%d", field->flag);
    } else if (type == VALUE_SEED) {
        g_string_printf(out, "%" G_GUINT64_FORMAT, field->seed);
    } else if (type == VALUE_LENGTH || type == VALUE_PERCENT) {
        g_string_printf(out, "%.4g", field->length);
    } else if (type == VALUE_PAGE_SIZE) {
        g_string_printf(out, "%.0fx%.0f", field->page.width, field->page.height);
    } else if (type == VALUE_LEVELS || type == VALUE_GRID_SIZES) {
        const Sequence *list = &field->sequence;
        for (int i = 0; i < list->count; i++) {
            g_string_append(out, !i ? "" : list->climbs ? "<" : ",");
            if (type == VALUE_LEVELS)
                g_string_append_printf(out, "%d", list->levels[i]);
            else
                g_string_append_printf(out, "%dx%d", list->sizes[i].width, list->sizes[i].height);
        }
    } else if (type == VALUE_RANGE) {
        g_string_printf(out, "%d-%d%s", field->range.min, field->range.max,
                        field->range.percent ? "%" : "");
    } else if (type == VALUE_RATING) {
        g_string_printf(out, "%d/%d", field->rating.filled, field->rating.total);
    } else if (type == VALUE_COLOUR) {
        g_string_printf(out, "%g %g %g", field->colour.red, field->colour.green,
                        field->colour.blue);
        for (int ink = 0; field->colour.source == INKS_WRITTEN && ink < INK_COUNT; ink++)
            g_string_append_printf(out, "/%d", field->colour.inks[ink]);
    } else if (type == VALUE_DATE) {
        append_date(out, (unsigned)field->number);
    } else if (type == VALUE_DATES) {
        for (unsigned i = 0; i < field->dates->len; i++) {
            DateRange range = g_array_index(field->dates, DateRange, i);
            append_date(out, range.from);
            g_string_append_printf(out, "+%u ", range.to - range.from);
        }
    } else if (type == VALUE_PATHS) {
        for (char **path = field->paths; *path; path++)
            g_string_append_printf(out, "%s|", *path);
    } else if (type == VALUE_TEXT || type == VALUE_NAME || type == VALUE_ISBN) {
        g_string_assign(out, field->text);
    } else {
        g_string_printf(out, "%d", field->number);
    }
}

static void check(const char *name, const Case *cases)
{
    const Key *key = g_str_has_prefix(name, "chapter.")
                         ? key_find(chapter_keys, strchr(name, '.') + 1, 0)
                         : schema_key(specs_schema(), name, 0);
    for (; cases->text; cases++) {
        Field field = {.colour = {0}};
        Error error;
        g_autoptr(GString) got = g_string_new(NULL);
        if (value_read(key, cases->text, "dir", &field, &error))
            show(got, key->type, &field);
        else
            g_string_printf(got, "!%s", error.text);
        value_clear(key, &field);
        if (*cases->wanted == '!' ? *got->str != '!' || !strstr(got->str, cases->wanted + 1)
                                  : !g_str_equal(got->str, cases->wanted))
            fail_msg("%s = %s gave %s, not %s", name, cases->text, got->str, cases->wanted);
    }
}

#define CHECK(name, ...) check(name, (const Case[]){__VA_ARGS__, {0}})

static void numbers(void **state)
{
    (void)state;
    CHECK("chapter.count", {"1,000", "1000"}, {"1.000", "1000"}, {"12\u00a0500", "12500"},
          {"007", "7"}, {"10.0", "10"}, {"10;ten", "10"}, {"10 #ten", "10"}, {"ten", "!whole"},
          {"1,5", "!whole"}, {"10.05", "!whole"}, {"1e3", "!whole"}, {"10 20", "!whole"},
          {"0", "!from 1 to"}, {"-3", "!from 1 to"}, {"18446744073709551617", "!from 1 to"});
    CHECK("book.seed", {"0", "0"}, {"18446744073709551615", "18446744073709551615"},
          {"18446744073709551616", "!19 digits"}, {"-1", "!whole"}, {"2.14E+24", "!whole"});
    CHECK("chapter.size", {"8", "8x8"}, {"8 X 8", "8x8"}, {"15×10", "15x10"}, {"2x8", "!3 to 20"},
          {"4294967304", "!3 to 20"}, {"8x", "!grid size"});
    CHECK("chapter.givens", {"8–12", "8-12"}, {"10%-15%", "10-15%"}, {"10 to 15 %", "10-15%"},
          {"9", "9-9"}, {"at most 8", "0-8"}, {"20%+", "20-100%"}, {"12-8", "!write 8-12"},
          {"101%", "!at most"}, {"8-", "!range"});
    CHECK("chapter.marks", {"3 of 9", "3/9"}, {"3/9", "3/9"}, {"0 out of 15", "0/15"},
          {"9 of 3", "!comes last"}, {"3 of 16", "!1 to 15"}, {"0 of 0", "!1 to 15"},
          {"3", "!3 of 9"});
}

static void lengths(void **state)
{
    (void)state;
    CHECK("panel.width", {"12,5 mm", "35.43"}, {"2.54CM", "72"}, {".5in", "36"}, {"1 1/2”", "108"},
          {"1½ inches", "108"}, {"20 picas", "240"}, {"20p6", "246"}, {"85", "!needs a unit"},
          {"85px", "!not a length"}, {"9000mm", "!must be from"}, {"-5mm", "!not a length"},
          {"1/0in", "!not a length"});
    CHECK("page.size", {"A4", "595x842"}, {"US Letter", "612x792"}, {"half letter", "396x612"},
          {"a5 landscape", "595x420"}, {"6 x 9 in", "432x648"}, {"6\"x9\"", "432x648"},
          {"8,5in × 279.4mm", "612x792"}, {"6x9", "!needs a unit"},
          {"leter", "!did you mean \"letter\""}, {"6x9mm", "!a page can be"});
    CHECK("style.cage_tint", {"12,5 %", "0.125"}, {"0", "0"}, {"0.2", "!percentage"},
          {"90%", "!must be from"});
}

static void choices(void **state)
{
    (void)state;
    CHECK("chapter.ramp", {"Yes", "1"}, {"TRUE", "1"}, {"on", "1"}, {"1", "1"}, {"Off", "0"},
          {"maybe", "!yes or no"});
    CHECK("chapter.level", {"HARD", "2"}, {"hard.", "2"}, {"hrad", "!did you mean \"hard\""},
          {"beyond", "!use easy, medium"});
    CHECK("chapter.needs", {"Shared Neighbor", "3"});
    CHECK("chapter.symmetry", {"off", "0"}, {"", "!missing"});
    CHECK("output.formats", {"PDF, png", "3"}, {"pdf and html", "17"}, {"pfd", "!\"pdf\"?"},
          {",", "!list"});
    CHECK("cover.colour", {"auto #F03", "1 0 0.2"}, {"auto #F03 #red", "1 0 0.2"});
    CHECK("style.line_colour", {"#F03", "1 0 0.2"}, {"ff0033", "1 0 0.2"}, {"White", "1 1 1"},
          {"#12345", "!colour code"}, {"blakc", "!\"black\"?"},
          {"cmyk(0, 0, 0, 40)", "0.6 0.6 0.6"}, {"CMYK 60/40/30/100", "0 0 0/60/40/30/100"},
          {"cmyk(0%,0%,100%,0%)", "1 0.94902 0/0/0/100/0"}, {"cmyk(0, 0.5, 1)", "!four whole"},
          {"cmyk(0, 101, 0, 0)", "!four whole"}, {"cmyk(1, 2, 3)", "!four whole"},
          {"cmyk(1, 2, 3, 4, 5)", "!four whole"});
}

static void dates(void **state)
{
    (void)state;
    CHECK("calendar.from", {"2027-01-04", "2027-1-4"}, {"2027/1/4", "2027-1-4"},
          {"20270104", "2027-1-4"}, {"4 January 2027", "2027-1-4"}, {"4-Jan-2027", "2027-1-4"},
          {"Monday, January 4th, 2027", "2027-1-4"}, {"1er février 2027", "2027-2-1"},
          {"4. März 2027", "2027-3-4"}, {"25/12/2027", "2027-12-25"}, {"2028-02-29", "2028-2-29"},
          {"03/04/2027", "!ambiguous"}, {"30 February 2027", "!days 1 to 28"},
          {"2027-13-01", "!no month 13"}, {"4 Jan 27", "!whole date"},
          {"4 jui 2027", "!whole date"}, {"Tue 4 Jan 2027", "!weekday"}, {"0001-01-01", "!year"},
          {"2027-01-04 x", "!one date"});
    CHECK("calendar.skip", {"2027-01-06, 2027-01-18 to 2027-01-20", "2027-1-6+0 2027-1-18+2 "},
          {"Jan 6, 2027 – Jan 8, 2027; 9 May 2027", "2027-1-6+2 2027-5-9+0 "},
          {"2027-01-06..2027-01-07", "2027-1-6+1 "}, {"2027-01-09 to 2027-01-06", "!backwards"},
          {"4-6 January 2027", "!whole date"});
}

static void texts_and_files(void **state)
{
    (void)state;
    CHECK("book.title", {"One\\nTwo", "One\nTwo"}, {"Cafe\u0301", "Café"});
    CHECK("book.template", {"Pocket", "Pocket"}, {"mine.ini", "dir/mine.ini"}, {"a\\b", "dir/a/b"},
          {"/a/b.ini", "/a/b.ini"});
    CHECK("book.exclude", {"a b.tsv, “c, d.tsv”;e.tsv,", "dir/a b.tsv|dir/c, d.tsv|dir/e.tsv|"});
    CHECK("book.isbn", {"ISBN 978-0-00-000000-2", "978-0-00-000000-2"},
          {"0-00-000006-x", "0-00-000006-X"}, {"978-0-00-000000-3", "!check digit"},
          {"978-0", "!13 digits"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers), cmocka_unit_test(lengths),         cmocka_unit_test(choices),
        cmocka_unit_test(dates),   cmocka_unit_test(texts_and_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
