#include <limits.h>

#include "engine/puzzle/symmetry.h"
#include "kinds/worksheet/class/places.h"
#include "support/supplied.h"

/* `text` starts on line 5, inside [class]. */
static Supplied make_class(const Shell *shell, const char *text, const char *table)
{
    g_autofree char *whole =
        g_strdup_printf("[book]\nkind = worksheet\nseed = %d\n[class]\n%s", table ? 99 : 5, text);
    return supplied_fill(shell, "class.ini", whole, (SupplyOptions){.table = table});
}

static const Sheet *sheet_at(const Supplied *class, guint index)
{
    assert_non_null(class->places);
    return worksheet_sheets(class->places)->pdata[index];
}

static const Place *place_at(const Supplied *class, guint sheet, guint position)
{
    return sheet_at(class, sheet)->places->pdata[position];
}

static void everyone_differs_and_efforts_match(void **state)
{
    enum { PUPILS = 28, COUNT = 2 };
    g_auto(Supplied) class = make_class(*state, "pupils = 28\n[medium]\ncount = 2\n", NULL);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    uint64_t prints[PUPILS * COUNT];
    int used = 0, below = 0;
    for (guint position = 0; position < COUNT; position++) {
        int least = INT_MAX, most = 0;
        for (guint pupil = 0; pupil < PUPILS; pupil++) {
            const Place *place = place_at(&class, pupil, position);
            least = MIN(least, place->graded.grade.effort);
            most = MAX(most, place->graded.grade.effort);
            assert_true(g_str_has_prefix(place->id, sheet_at(&class, pupil)->code));
            assert_true(g_hash_table_add(ids, (void *)place->id));
            prints[used] = puzzle_fingerprint(&place->graded.puzzle);
            for (int i = 0; i < used; i++)
                assert_true(prints[i] != prints[used]);
            used++;
        }
        assert_true(most - least <= MAX(1, most / 16));
        assert_true(least >= below);
        below = most;
    }
    assert_int_equal(class.places->list->len, PUPILS * COUNT);
    assert_string_equal(class.messages, "");
}

static void roster_levels_move_a_pupil(void **state)
{
    shell_write(*state, "r.csv", "name,level\nAda,\nBen,easier\nCleo,harder\nDev,hard\n");
    g_auto(Supplied) class =
        make_class(*state, "roster = r.csv\n[easy]\ncount = 1\n[medium]\ncount = 1\n", NULL);
    const Level expected[][2] = {{LEVEL_EASY, LEVEL_MEDIUM},
                                 {LEVEL_EASY, LEVEL_EASY},
                                 {LEVEL_MEDIUM, LEVEL_HARD},
                                 {LEVEL_HARD, LEVEL_HARD}};
    for (guint pupil = 0; pupil < G_N_ELEMENTS(expected); pupil++) {
        for (guint position = 0; position < 2; position++) {
            const GradedPuzzle *graded = &place_at(&class, pupil, position)->graded;
            assert_int_equal(graded->grade.level, expected[pupil][position]);
            assert_int_equal(graded->puzzle.width,
                             place_at(&class, 0, position)->graded.puzzle.width);
        }
    }
    assert_true(puzzle_given_count(&place_at(&class, 1, 0)->graded.puzzle) >
                puzzle_given_count(&place_at(&class, 0, 0)->graded.puzzle));
}

static void same_puzzles_are_shared_by_level(void **state)
{
    shell_write(*state, "r.csv", "name,level\nAda,\nBen,harder\nCleo,\n");
    g_auto(Supplied) class =
        make_class(*state, "roster = r.csv\nsame_puzzles = yes\n[easy]\ncount = 2\n", NULL);
    assert_ptr_equal(place_at(&class, 0, 1), place_at(&class, 2, 1));
    assert_string_equal(sheet_at(&class, 0)->code, sheet_at(&class, 2)->code);
    assert_string_not_equal(sheet_at(&class, 0)->code, sheet_at(&class, 1)->code);
    assert_int_equal(class.places->list->len, 4);
}

static void too_few_puzzles_are_shared_in_versions(void **state)
{
    static const char CHAPTER[] = "[easy]\ncount = 2\nsize = 4x4\nmax_cage = 4\n";
    g_autofree char *each = g_strconcat("pupils = 28\n", CHAPTER, NULL);
    g_auto(Supplied) refused = make_class(*state, each, NULL);
    assert_contains(refused.messages, "class.ini:6: [easy]: 28 sheets need 56 different");
    assert_contains(refused.messages, "versions = ");

    g_autofree char *shared = g_strconcat("pupils = 28\nversions = 3\n", CHAPTER, NULL);
    g_auto(Supplied) class = make_class(*state, shared, NULL);
    for (guint pupil = 3; pupil < 28; pupil++)
        assert_ptr_equal(place_at(&class, pupil, 0), place_at(&class, pupil % 3, 0));
    assert_int_equal(class.places->list->len, 6);
}

static void a_table_restores_the_sheets(void **state)
{
    static const char CHAPTERS[] = "[easy]\ncount = 2\n[chapter Mine]\nfile = own.txt\n"
                                   "[medium]\ncount = 1\n";
    shell_write(*state, "own.txt", "5x5:abbaaabbbaaaccabaccabbbbc:2.4......1.5......4.4.5..\n");
    g_autofree char *three = g_strconcat("pupils = 3\n", CHAPTERS, NULL);
    g_auto(Supplied) first = make_class(*state, three, NULL);
    assert_ptr_equal(place_at(&first, 0, 2), place_at(&first, 2, 2));
    g_autofree char *table = places_table(first.places);
    shell_write(*state, "t.tsv", table);
    shell_ok(*state, "(head -1 t.tsv; tail -n +2 t.tsv | sort -r) > sorted.tsv");

    g_auto(Supplied) again = make_class(*state, three, "sorted.tsv");
    assert_string_equal(sheet_at(&again, 2)->code, sheet_at(&first, 2)->code);
    g_autofree char *table_again = places_table(again.places);
    assert_string_equal(table_again, table);

    g_autofree char *two = g_strconcat("pupils = 2\n", CHAPTERS, NULL);
    g_auto(Supplied) fewer = make_class(*state, two, "t.tsv");
    assert_contains(fewer.messages, "no sheet has a place for");
    g_autofree char *four = g_strconcat("pupils = 4\n", CHAPTERS, NULL);
    g_auto(Supplied) more = make_class(*state, four, "t.tsv");
    assert_contains(more.messages, "the table has no puzzle");
}

static void a_table_keeps_each_pupil_to_their_puzzles(void **state)
{
    static const char SPEC[] = "roster = r.csv\n[easy]\ncount = 1\n";
    shell_write(*state, "r.csv", "name,level\nAda,\nBne,\nCleo,harder\n");
    g_auto(Supplied) first = make_class(*state, SPEC, NULL);
    g_autofree char *table = places_table(first.places);
    shell_write(*state, "t.tsv", table);

    shell_write(*state, "r.csv", "name,level\nAda,\nBen,\nCleo,harder\n");
    g_auto(Supplied) mended = make_class(*state, SPEC, "t.tsv");
    assert_string_equal(mended.messages, "");
    shell_write(*state, "r.csv", "name,level\nBen,\nAda,\nCleo,harder\n");
    g_auto(Supplied) reordered = make_class(*state, SPEC, "t.tsv");
    assert_string_equal(sheet_at(&reordered, 0)->code, sheet_at(&first, 1)->code);
    assert_string_equal(sheet_at(&reordered, 1)->code, sheet_at(&first, 0)->code);
    shell_write(*state, "r.csv", "name,level\nAda,\nBen,\nCleo,\n");
    g_auto(Supplied) levelled = make_class(*state, SPEC, "t.tsv");
    assert_contains(levelled.messages, "is medium 5x5, but its place in [easy] asks for easy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(everyone_differs_and_efforts_match),
        shell_test(roster_levels_move_a_pupil),
        shell_test(same_puzzles_are_shared_by_level),
        shell_test(a_table_restores_the_sheets),
        shell_test(too_few_puzzles_are_shared_in_versions),
        shell_test(a_table_keeps_each_pupil_to_their_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
