/* What stays when a class or its spec is edited, with a kept table and without. */
#include "engine/puzzle/line.h"
#include "kinds/worksheet/class/places.h"
#include "support/supplied.h"

#define CHAPTERS "[easy]\ncount = 2\n[medium]\ncount = 2\nsize = 5x5\n"
#define NAMED "roster = r.csv\n" CHAPTERS
#define SHARED "roster = r.csv\nversions = 2\n" CHAPTERS
#define REPLACE(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char ROSTER[] = "Ada,\nBen,\nChloé,harder\nDev,\nEve Ash,\n";

/* `text` starts on line 5, inside [class]. `roster` may be NULL for the last one. */
static Supplied build(const Shell *shell, const char *text, const char *roster,
                      SupplyOptions options)
{
    g_autofree char *spec =
        g_strconcat("[book]\nkind = worksheet\nseed = 1\n[class]\n", text, NULL);
    g_autofree char *rows = g_strconcat("name,level\n", roster, NULL);
    g_autofree char *keep = options.keep ? shell_path(shell, options.keep) : NULL;
    if (roster)
        shell_write(shell, "r.csv", rows);
    options.keep = keep;
    return supplied_fill(shell, "class.ini", spec, options);
}

static void record(const Shell *shell, const Supplied *class)
{
    if (!class->places)
        fail_msg("%s", class->messages);
    g_autofree char *table = places_table(class->places);
    shell_write(shell, "t.tsv", table);
}

/* Builds afresh, and writes t.tsv. */
static Supplied fresh(const Shell *shell, const char *text, const char *roster)
{
    Supplied class = build(shell, text, roster, (SupplyOptions){0});
    record(shell, &class);
    return class;
}

static Supplied kept(const Shell *shell, const char *text, const char *roster,
                     const char *const *replace)
{
    return build(shell, text, roster, (SupplyOptions){.keep = "t.tsv", .replace = replace});
}

static const Sheet *sheet_at(const Supplied *class, guint index)
{
    if (!class->places)
        fail_msg("%s", class->messages);
    return worksheet_sheets(class->places)->pdata[index];
}

static const GradedPuzzle *puzzle_at(const Supplied *class, guint sheet, guint position)
{
    return &((const Place *)sheet_at(class, sheet)->places->pdata[position])->graded;
}

static bool is_same(const GradedPuzzle *a, const GradedPuzzle *b)
{
    return puzzle_equal(&a->puzzle, &b->puzzle);
}

/* For each sheet of `after`, the index of the first of `before` with its code and puzzles; or "+"
 * if it has neither, "~" if it has only the code, and "?" if only some puzzles. */
static void check_sheets(const Supplied *before, const Supplied *after, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    sheet_at(after, 0);
    for (guint i = 0; i < worksheet_sheets(after->places)->len; i++) {
        char mark = '+';
        guint count = sheet_at(after, i)->places->len;
        for (guint k = worksheet_sheets(before->places)->len; k-- > 0;) {
            guint same = 0;
            for (guint position = 0; position < count; position++)
                same += is_same(puzzle_at(before, k, position), puzzle_at(after, i, position));
            if (g_str_equal(sheet_at(before, k)->code, sheet_at(after, i)->code))
                mark = same == count ? (char)('0' + k) : '~';
            else if (same)
                mark = '?';
        }
        g_string_append_c(found, mark);
    }
    assert_string_equal(found->str, expected);
}

static void check_one_message(const Supplied *class, const char *part)
{
    assert_contains(class->messages, part);
    assert_string_equal(strchr(class->messages, '\n'), "\n");
}

static void through_a_spreadsheet(Shell *shell)
{
    shell_ok(shell, "(head -1 t.tsv; tail -n +2 t.tsv | sort -k2) | "
                    "sed 's/\\t/\";\"/g; s/.*/\"&\"\\r/' > s && mv s t.tsv");
}

/* Both lie within 3% of one aim. */
static void assert_like(int effort, int other)
{
    assert_in_range(effort, other - other * 6 / 100, other + other * 6 / 100);
}

static void a_29th_pupil_changes_no_sheet(void **state)
{
    g_auto(Supplied) before = fresh(*state, "pupils = 28\n" CHAPTERS, NULL);
    g_auto(Supplied) after =
        build(*state, "pupils = 29\n" CHAPTERS, NULL, (SupplyOptions){.jobs = 3});
    g_autofree char *old = places_table(before.places), *new = places_table(after.places);
    assert_true(g_str_has_prefix(new, old));
    assert_string_equal(sheet_at(&after, 28)->code, "DJ29");
    for (guint position = 0; position < 4; position++) {
        int effort = puzzle_at(&after, 0, position)->grade.effort;
        for (guint sheet = 0; sheet < 29; sheet++)
            assert_like(puzzle_at(&after, sheet, position)->grade.effort, effort);
        assert_true(position == 0 || effort > puzzle_at(&after, 0, position - 1)->grade.effort);
    }
}

static void a_named_sheet_depends_on_no_other(void **state)
{
    static const char *const CASES[][2] = {
        {"Ada,\nBen,\nZed,master\nChloé,harder\nDev,\nEve Ash,\nAl,\n", "01+234+"},
        {"Ben,\nDev,\n", "13"},
        {"EVE  ASH,\nDev,\nChloe\u0301,harder\nBen,\nada,\n", "43210"},
        {"Ada,harder\nBen,\nChloé,harder\nDev,\nEve Ash,\n", "~1234"},
        {"Ada,\nChloe,harder\nAda,\n", "0++"},
    };
    g_auto(Supplied) before = fresh(*state, NAMED, ROSTER);
    assert_true(g_regex_match_simple("^DJ[1-9][0-9]{3}$", sheet_at(&before, 0)->code, 0, 0));
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Supplied) after = fresh(*state, NAMED, CASES[i][0]);
        check_sheets(&before, &after, CASES[i][1]);
    }
}

static void of_two_that_clash_the_later_moves_on(void **state)
{
    enum { PUPILS = 300, FEWER = 150 };
    static const char SPEC[] = "roster = r.csv\n[easy]\ncount = 1\nsize = 4x4\n";
    g_autoptr(GString) roster = g_string_new(NULL);
    g_autofree char *table = NULL;
    for (int i = 0; i < PUPILS; i++) {
        g_string_append_printf(roster, "Pupil %c%c,\n", 'a' + i / 26, 'a' + i % 26);
        if (i == FEWER) {
            g_auto(Supplied) before = fresh(*state, SPEC, roster->str);
            table = places_table(before.places);
        }
    }
    g_auto(Supplied) after = fresh(*state, SPEC, roster->str);
    g_autofree char *longer = places_table(after.places);
    assert_true(g_str_has_prefix(longer, table));
    shell_ok(*state, "test -z \"$(cut -f1 t.tsv | sort | uniq -d)\"");
}

static void versions_go_by_turns_in_the_whole_roster(void **state)
{
    g_auto(Supplied) before = fresh(*state, SHARED, ROSTER);
    check_sheets(&before, &before, "01210");
    g_auto(Supplied) after =
        fresh(*state, SHARED, "Ada,easier\nBen,\nChloé,harder\nDev,\nEve Ash,\nFay,\n");
    check_sheets(&before, &after, "+12101");
}

/* Release 1.0.0 made these for "Ada, Ben easier, Cy, Dev" with versions = 2. */
static void write_old_table(const Shell *shell)
{
    shell_write(shell, "t.tsv",
                "id\tpuzzle\tchapter\tseed\tpupil\n"
                "LR1-1\t5x5:aabcaaaccabadccbbdddabbda:...3..525.24.4.5..23..1.1\teasy\t3\tAda\n"
                "LR2-1\t5x5:abaabcbaaacbccccaaccccaaa:.21..4343.5152..434.1212.\teasy\t3\tBen\n"
                "LR3-1\t5x5:abbaaccbbaaccbaaacdaaaddd:.2.4.4..52.....4.31.21.23\teasy\t3\tCy\n");
}

static void a_table_of_release_1_0_keeps_its_codes_and_turns(void **state)
{
    static const char SPEC[] = "roster = r.csv\nversions = 2\n[easy]\ncount = 1\n";
    static const char *const CODES[] = {"LR1", "LR2", "LR3", "LR1"};
    write_old_table(*state);
    SupplyOptions again = {.table = "t.tsv"};
    g_auto(Supplied) same = build(*state, SPEC, "Ada,\nBen,easier\nCy,\nDev,\n", again);
    for (guint i = 0; i < G_N_ELEMENTS(CODES); i++)
        assert_string_equal(sheet_at(&same, i)->code, CODES[i]);
    g_auto(Supplied) moved = build(*state, SPEC, "Cy,\nBen,easier\nAda,\nDev,\n", again);
    assert_contains(moved.messages, "r.csv:2: Cy would get sheet LR1, which was made for Ada");

    g_auto(Supplied) grown = kept(*state, SPEC, "Ada,\nBen,easier\nCy,\nDev,\nEd,\n", NULL);
    check_sheets(&same, &grown, "01202");
    check_one_message(&grown, "does not say who shared a sheet");
    record(*state, &grown);
    g_auto(Supplied) sorted = kept(*state, SPEC, "Ed,\nDev,\nCy,\nBen,easier\nAda,\n", NULL);
    check_sheets(&same, &sorted, "20210");
    assert_string_equal(sorted.messages, "");
}

static void kept_sheets_follow_names(void **state)
{
    g_auto(Supplied) numbered = fresh(*state, "pupils = 4\n" CHAPTERS, NULL);
    through_a_spreadsheet(*state);
    g_auto(Supplied) named = kept(*state, NAMED, "Ada,\nBen,\nCy,\nDev,\n", NULL);
    check_sheets(&numbered, &named, "0123");
    record(*state, &named);
    through_a_spreadsheet(*state);

    g_auto(Supplied) fewer = kept(*state, NAMED, "DEV,\nAda,\n", NULL);
    check_sheets(&numbered, &fewer, "30");
    assert_string_equal(places_at(fewer.places, 0)->pupil, "DEV");
    g_auto(Supplied) more = kept(*state, NAMED, "Dev,\nCy,\nNew,\nBen,\nAda,\n", NULL);
    check_sheets(&numbered, &more, "32+10");
    assert_string_equal(more.messages, "");

    record(*state, &more);
    through_a_spreadsheet(*state);
    g_auto(Supplied) again = build(*state, NAMED, NULL, (SupplyOptions){.table = "t.tsv"});
    check_sheets(&more, &again, "01234");
}

static void namesakes_keep_their_own_sheets(void **state)
{
    g_auto(Supplied) before = fresh(*state, NAMED, "Ann,\nAnn,hard\nBo,\nAnn,\n");
    shell_ok(*state, "(head -1 t.tsv; tail -n +2 t.tsv | tac) > s && mv s t.tsv");
    g_auto(Supplied) after = kept(*state, NAMED, "Bo,\nAnn,\nAnn,hard\nAnn,\n", NULL);
    check_sheets(&before, &after, "2013");
}

static void a_newcomer_gets_no_code_of_the_table(void **state)
{
    g_auto(Supplied) before = fresh(*state, NAMED, "Ada,\nBen,\n");
    shell_ok(*state, "sed -i s/Ben/Bo/ t.tsv");
    g_auto(Supplied) after = kept(*state, NAMED, NULL, NULL);
    check_sheets(&before, &after, "0+");
    check_one_message(&after, "t.tsv:6: warning: the roster has lost Bo and gained Ben");
    assert_contains(after.messages, "mend it in this table too");
    g_auto(Supplied) mended = kept(*state, NAMED, "Ada,\nBo,\n", NULL);
    check_sheets(&before, &mended, "01");
}

static void sharers_follow_their_sheets(void **state)
{
    g_auto(Supplied) before = fresh(*state, SHARED, "Ada,\nBen,\nCy,\nDev,\nEve,\n");
    assert_string_equal(places_at(before.places, 0)->shared_with, "Cy; Eve");
    through_a_spreadsheet(*state);
    g_auto(Supplied) after = kept(*state, SHARED, "Eve,\nCy,\nDev,\nBen,\n", NULL);
    check_sheets(&before, &after, "0011");
    g_auto(Supplied) more = kept(*state, SHARED, "Ada,\nNew,\nBen,\nCy,\nDev,\nEve,\n", NULL);
    check_sheets(&before, &more, "011010");
    assert_string_equal(more.messages, "");

    g_auto(Supplied) refused = kept(*state, SHARED, "Ada,harder\nBen,\nCy,\nDev,\nEve,\n", NULL);
    assert_null(refused.places);
    check_one_message(&refused, "a new sheet with --replace \"Ada\"");
    g_auto(Supplied) replaced = kept(*state, SHARED, NULL, REPLACE("Ada", "dev"));
    check_sheets(&before, &replaced, "+10+0");
}

static void sheets_that_cannot_be_shared_are_spoken_of(void **state)
{
    g_auto(Supplied) before = fresh(*state, NAMED, ROSTER);
    g_auto(Supplied) after = kept(*state, SHARED, NULL, NULL);
    check_sheets(&before, &after, "01234");
    check_one_message(&after, "class.ini:6: warning: each pupil keeps a sheet of their own");
}

static void chapters_keep_their_puzzles(void **state)
{
    static const struct {
        const char *chapters, *positions, *message; /* each old position, or + */
    } CASES[] = {
        {"[easy]\ncount = 3\n[medium]\ncount = 1\nsize = 5\n", "01+2", ""},
        {"[medium]\ncount = 2\nsize = 5\n[hard]\ncount = 1\nsize = 5\n[easy]\ncount = 2\n", "23+01",
         ""},
        {"[chapter Start]\nlevel = easy\ncount = 2\n[medium]\ncount = 2\nsize = 5\n", "0123",
         "[chapter Start] is taken for the new name of [easy]"},
    };
    g_auto(Supplied) before = fresh(*state, NAMED, "Chloé,harder\nAda,\nBen,\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat("roster = r.csv\n", CASES[i].chapters, NULL);
        g_auto(Supplied) after = kept(*state, text, NULL, NULL);
        assert_contains(after.messages, CASES[i].message);
        for (guint sheet = 0; sheet < 3; sheet++) {
            assert_string_equal(sheet_at(&after, sheet)->code, sheet_at(&before, sheet)->code);
            for (guint now = 0; CASES[i].positions[now]; now++)
                for (guint old = 0; old < 4; old++)
                    assert_int_equal(
                        is_same(puzzle_at(&before, sheet, old), puzzle_at(&after, sheet, now)),
                        CASES[i].positions[now] == (char)('0' + old));
        }
    }
}

static void new_puzzles_match_the_kept_ones(void **state)
{
    g_auto(Supplied) before = fresh(*state, "pupils = 3\n[medium]\ncount = 1\neffort = 68\n", NULL);
    assert_non_null(before.places);
    g_auto(Supplied) after = kept(*state, "pupils = 4\n[medium]\ncount = 2\n", NULL, NULL);
    for (guint sheet = 0; sheet < 4; sheet++) {
        assert_like(puzzle_at(&after, sheet, 0)->grade.effort, 68);
        assert_true(puzzle_at(&after, sheet, 1)->grade.effort >= 66);
    }
}

static void a_loose_match_is_spoken(void **state)
{
    g_auto(Supplied) before = fresh(*state, "pupils = 1\n[medium]\ngivens = 50%\n", NULL);
    assert_non_null(before.places);
    g_auto(Supplied) after = kept(*state, "pupils = 2\n[medium]\neffort = 60-70\n", NULL, NULL);
    assert_non_null(after.places);
    assert_contains(after.messages, "class.ini:6: warning: [medium]: ");
    assert_contains(after.messages, "and another's 60");
}

static void what_no_longer_fits_is_refused_once(void **state)
{
    g_auto(Supplied) before = fresh(*state, NAMED, ROSTER);
    static const char LARGER[] =
        "roster = r.csv\n[easy]\ncount = 2\n[medium]\ncount = 2\nsize = 6\n";
    g_auto(Supplied) resized = kept(*state, LARGER, NULL, NULL);
    assert_null(resized.places);
    check_one_message(&resized, "on every sheet with --replace \"medium\"");
    g_auto(Supplied) larger = kept(*state, LARGER, NULL, REPLACE("medium"));
    assert_true(is_same(puzzle_at(&before, 4, 1), puzzle_at(&larger, 4, 1)));
    assert_int_equal(puzzle_at(&larger, 4, 2)->puzzle.width, 6);

    g_auto(Supplied) levelled =
        kept(*state, NAMED, "Ada,\nBen,harder\nChloé,harder\nDev,\nEve Ash,\n", NULL);
    assert_null(levelled.places);
    g_autofree char *choices =
        g_strdup_printf("--replace %s or --replace \"Ben\"", sheet_at(&before, 1)->code);
    check_one_message(&levelled, choices);
    assert_contains(levelled.messages, "r.csv:3: Ben is now to get medium puzzles");
    g_auto(Supplied) replaced = kept(*state, NAMED, NULL, REPLACE("Ben"));
    check_sheets(&before, &replaced, "0~234");
    assert_like(puzzle_at(&replaced, 1, 0)->grade.effort, puzzle_at(&before, 2, 0)->grade.effort);
}

static void a_new_level_for_a_chapter_is_refused_once(void **state)
{
    g_auto(Supplied) before =
        fresh(*state, "roster = r.csv\n[chapter A]\nlevel = easy\nsize = 5\ncount = 2\n", ROSTER);
    assert_non_null(before.places);
    g_auto(Supplied) after = kept(
        *state, "roster = r.csv\n[chapter A]\nlevel = hard\nsize = 5\ncount = 2\n", NULL, NULL);
    check_one_message(&after, "class.ini:6: [chapter A] now asks for hard 5x5");
}

static void easier_than_easy_is_not_passed_over(void **state)
{
    static const char SPEC[] = "roster = r.csv\n[easy]\ncount = 2\n";
    g_auto(Supplied) before = fresh(*state, SPEC, "Ada,\nBen,\n");
    assert_non_null(before.places);
    g_auto(Supplied) after = kept(*state, SPEC, "Ada,\nBen,easier\n", NULL);
    check_one_message(&after, "r.csv:3: warning: Ben keeps easy puzzles");
    g_auto(Supplied) replaced = kept(*state, SPEC, NULL, REPLACE("Ben"));
    assert_string_equal(replaced.messages, "");
    assert_true(puzzle_given_count(&puzzle_at(&replaced, 1, 0)->puzzle) >= 15);
}

static void replacing_changes_nothing_else(void **state)
{
    g_auto(Supplied) before = fresh(*state, NAMED, ROSTER);
    const char *names[] = {places_at(before.places, 4 * 4 + 2)->id, sheet_at(&before, 4)->code,
                           "eve ash"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_auto(Supplied) after = kept(*state, NAMED, NULL, REPLACE(names[i]));
        check_sheets(&before, &after, "0123~");
        for (guint position = 0; position < 4; position++)
            assert_int_equal(
                is_same(puzzle_at(&before, 4, position), puzzle_at(&after, 4, position)),
                i == 0 && position != 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_29th_pupil_changes_no_sheet),
        shell_test(a_named_sheet_depends_on_no_other),
        shell_test(of_two_that_clash_the_later_moves_on),
        shell_test(versions_go_by_turns_in_the_whole_roster),
        shell_test(a_table_of_release_1_0_keeps_its_codes_and_turns),
        shell_test(kept_sheets_follow_names),
        shell_test(namesakes_keep_their_own_sheets),
        shell_test(a_newcomer_gets_no_code_of_the_table),
        shell_test(sharers_follow_their_sheets),
        shell_test(sheets_that_cannot_be_shared_are_spoken_of),
        shell_test(chapters_keep_their_puzzles),
        shell_test(new_puzzles_match_the_kept_ones),
        shell_test(a_loose_match_is_spoken),
        shell_test(what_no_longer_fits_is_refused_once),
        shell_test(a_new_level_for_a_chapter_is_refused_once),
        shell_test(easier_than_easy_is_not_passed_over),
        shell_test(replacing_changes_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
