/* The dates of a book, and how its chapters or weekdays come by them. */
#include "spec/calendar.h"
#include "support/specs.h"
#include "support/unit.h"

#define FROM(date) "[calendar]\nfrom = " date "\n"
#define MONDAY "[monday]\nlevel = easy\n"

static Spec *read_sound(const char *text)
{
    g_autoptr(Report) report = report_new();
    Spec *spec = specs_read(text, "s", NULL, report);
    assert_non_null(spec);
    return spec;
}

static void the_last_date_follows_from_what_is_given(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {FROM("2027-01-01"), "2027-12-31"},
        {FROM("2027-03-01") MONDAY, "2028-02-29"},
        {FROM("2028-02-29") "[easy]\n", "2029-02-28"},
        {FROM("2028-02-01") "days = 30\n", "2028-03-01"},
        {FROM("2027-02-27") "skip = 2027-03-01 to 2027-03-05\n[easy]\ncount = 3\n", "2027-03-06"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Spec) spec = read_sound(CASES[i][0]);
        char last[DAY_TEXT_SIZE];
        assert_string_equal(day_text(spec->calendar.to, last), CASES[i][1]);
    }
}

static void chapters_with_no_count_share_a_leap_year(void **state)
{
    (void)state;
    g_autoptr(Spec) spec = read_sound(
        FROM("2028-01-01") "[easy]\n[medium]\ncount = 31\n[chapter Up]\nlevel = hard to master\n");
    assert_false(spec_has_week(spec));
    assert_int_equal(spec_chapter(spec, 0)->count, 168);
    assert_int_equal(spec_chapter(spec, 1)->count, 31);
    assert_int_equal(spec_chapter(spec, 2)->count, 167);
    assert_int_equal(lineup_index(&spec_chapter(spec, 2)->lineup, 166), 2);
}

static void dates_alone_bring_the_usual_week(void **state)
{
    (void)state;
    g_autoptr(Spec) spec = read_sound(FROM("2027-01-04"));
    assert_int_equal(spec_weekday(spec, spec->calendar.from)->recipe.level, LEVEL_EASY);
    assert_int_equal(spec_weekday(spec, spec->calendar.from + 6)->recipe.level, LEVEL_MASTER);
}

static void what_cannot_be_meant_is_refused(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"[easy]\ncount = 3\n[calendar]\n", "a calendar needs a first date"},
        {MONDAY, "s:1: [monday] needs dates"},
        {FROM("2027-01-01") MONDAY "[easy]\n", "s:5: [easy] cannot stand beside weekdays"},
        {FROM("2027-01-01") "[easy]\n" MONDAY, "s:4: [monday] cannot stand beside chapters"},
        {FROM("2027-01-01") MONDAY "count = 2\n", "s:5: [monday] cannot have count"},
        {FROM("2027-01-01") MONDAY "per_page = 2\n", "s:5: [monday] cannot have per_page"},
        {FROM("2027-01-01") "to = 2027-01-05\ndays = 5\n", "s:4: \"to\" and days both"},
        {FROM("2028-01-01") "to = 2028-12-31\n[easy]\ncount = 365\n",
         "s:3: the calendar has 366 dates, but the chapters have 365 puzzles"},
        {FROM("2027-01-01") "days = 5\n[easy]\ncount = 5\n[hard]\n", "need at least 6"},
        {FROM("2027-01-01") "[easy]\ncount = 5000\n", "the limit is 3660"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Report) report = report_new();
        assert_null(specs_read(CASES[i][0], "s", NULL, report));
        g_autofree char *text = report_take(report);
        assert_contains(text, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_date_follows_from_what_is_given),
        cmocka_unit_test(chapters_with_no_count_share_a_leap_year),
        cmocka_unit_test(dates_alone_bring_the_usual_week),
        cmocka_unit_test(what_cannot_be_meant_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
