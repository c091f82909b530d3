#include "engine/puzzle/symmetry.h"
#include "kinds/book/cover/spares.h"
#include "support/supplied.h"

#define BOOK "[book]\nseed = 5\n"
#define CLASS "[book]\nkind = worksheet\nseed = 5\n[class]\n"
#define PAPER "[book]\nkind = newspaper\nseed = 5\n[calendar]\nfrom = 2027-01-04\n"

static char *outcome(const Supplied *supplied)
{
    g_autofree char *table = supplied->places ? places_table(supplied->places) : NULL;
    return g_strconcat(supplied->messages, table, NULL);
}

/* Checks that the cache changes nothing, and returns how many puzzles were made beside it. */
G_GNUC_PRINTF(3, 4)
static size_t made(const Shell *shell, PuzzleCache *cache, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_auto(Supplied) fresh = supplied_fill(shell, "spec.ini", text, (SupplyOptions){0});
    g_auto(Supplied) cached =
        supplied_fill(shell, "spec.ini", text, (SupplyOptions){.cache = cache});
    g_autofree char *expected = outcome(&fresh), *got = outcome(&cached);
    assert_string_equal(got, expected);
    return cached.places ? cached.places->made : 0;
}

static void a_change_of_looks_makes_no_puzzle(void **state)
{
    static const char *const SPECS[] = {
        BOOK "[easy]\ncount = 20\nsize = 4\n[medium]\ncount = 4\nsize = 4\n",
        CLASS "roster = r.csv\n[easy]\ncount = 2\nsize = 4\n[medium]\ncount = 1\n",
        PAPER "to = 2027-03-31\n[monday]\nlevel = easy\n[tuesday]\nlevel = easy\n",
    };
    shell_write(*state, "r.csv", "name,level\nAda,\nBen,easy\nCleo,easier\nDev,\n");
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_autoptr(PuzzleCache) cache = puzzle_cache_new();
        assert_true(made(*state, cache, "%s", SPECS[i]) > 0);
        assert_int_equal(made(*state, cache, "%stitle = Other\n", SPECS[i]), 0);
        assert_int_equal(made(*state, cache, "%s[style]\naccent_colour = #336699\n", SPECS[i]), 0);
    }
}

static void spares_are_no_puzzles_of_the_book_and_outlive_an_edit(void **state)
{
    /* So small a grid has few puzzles, and a spare is likely to meet one that is taken. */
    static const char SPEC[] = BOOK "[easy]\ncount = 30\nsize = 3\n";
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    g_auto(Supplied) first =
        supplied_fill(*state, "spec.ini", SPEC, (SupplyOptions){.cache = cache});
    const GArray *spares = first.places->spares;
    assert_true(spares->len > 0 && first.places->spares_made >= spares->len);
    for (guint i = 0; i < spares->len; i++)
        for (guint k = 0; k < first.places->list->len; k++)
            assert_int_not_equal(puzzle_fingerprint(&g_array_index(spares, Spare, i).puzzle),
                                 puzzle_fingerprint(&places_at(first.places, k)->graded.puzzle));

    g_autofree char *table = places_table(first.places);
    shell_write(*state, "kept.tsv", table);
    g_autofree char *edited = g_strconcat(SPEC, "[cover]\nlayout = band\n", NULL);
    const SupplyOptions ways[] = {{.cache = cache}, {.table = "kept.tsv"}};
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        g_auto(Supplied) again = supplied_fill(*state, "spec.ini", edited, ways[way]);
        g_autofree char *same = places_table(again.places);
        assert_string_equal(same, table);
        assert_true(!ways[way].cache || again.places->spares_made == 0);
        for (guint i = 0; i < spares->len; i++)
            assert_int_equal(
                puzzle_fingerprint(&g_array_index(again.places->spares, Spare, i).puzzle),
                puzzle_fingerprint(&g_array_index(spares, Spare, i).puzzle));
    }
}

static void a_changed_chapter_leaves_the_others(void **state)
{
#define TWO_CHAPTERS BOOK "[easy]\ncount = %d\nramp = %s\n[medium]\ncount = 6\n"
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    assert_int_equal(made(*state, cache, TWO_CHAPTERS, 4, "yes"), 10);
    assert_int_equal(made(*state, cache, TWO_CHAPTERS, 5, "yes"), 5);
    assert_int_equal(made(*state, cache, TWO_CHAPTERS, 5, "no"), 5);
    assert_int_equal(made(*state, cache, TWO_CHAPTERS, 3, "no"), 0);
    assert_int_equal(made(*state, cache, TWO_CHAPTERS, 8, "no"), 8);
}

static void fewer_pupils_or_dates_make_no_puzzle(void **state)
{
#define PUPILS CLASS "pupils = %d\n[medium]\ncount = 1\nsize = 6\n"
#define DATES PAPER "to = 2027-01-%d\n[monday]\nlevel = easy\n"
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    assert_int_equal(made(*state, cache, PUPILS, 4), 48 + 4); /* a pilot, and one each */
    assert_int_equal(made(*state, cache, PUPILS, 5), 1);
    assert_int_equal(made(*state, cache, PUPILS, 3), 0);
    assert_true(made(*state, cache, DATES, 31) > 0);
    assert_int_equal(made(*state, cache, DATES, 20), 0);
}

static void an_excluded_puzzle_is_not_served_again(void **state)
{
#define SMALL "[easy]\ncount = 5\n"
    g_auto(Supplied) old = supplied_fill(*state, "spec.ini", BOOK SMALL, (SupplyOptions){0});
    g_autofree char *table = places_table(old.places);
    shell_write(*state, "old.tsv", table);
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    assert_int_equal(made(*state, cache, BOOK SMALL), 5);
    assert_int_equal(made(*state, cache, BOOK "exclude = old.tsv\n" SMALL), 5);
    assert_int_equal(made(*state, cache, BOOK SMALL), 5);
}

/* On these grids batches meet repeats, and one another's puzzles. */
static void random_edits_give_what_a_fresh_run_gives(void **state)
{
    enum { EDITS = 24 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    int counts[] = {3, 3, 3};
    for (int edit = 0; edit < EDITS; edit++) {
        counts[g_rand_int_range(random, 0, 3)] = g_rand_int_range(random, 1, 7);
        made(*state, cache,
             "%s[chapter A]\nlevel = easy\nsize = 4\ncount = %d\n"
             "[chapter B]\nlevel = easy\nsize = 4\ncount = %d\n"
             "[chapter C]\nlevel = easy\nsize = 3x4\ncount = %d\n",
             edit < EDITS / 2 ? BOOK : CLASS "pupils = 2\n", counts[0], counts[1], counts[2]);
    }
}

static void only_what_is_in_use_is_held(void **state)
{
#define SEEDED "[book]\nseed = %d\n[easy]\ncount = 4\n[medium]\ncount = 3\n"
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    for (int seed = 1; seed <= 3; seed++) {
        assert_int_equal(made(*state, cache, SEEDED, seed), 7);
        assert_int_equal(puzzle_cache_size(cache), 7 + SPARE_COUNT);
    }
    /* A fill that is cut short costs the next one nothing. */
    atomic_bool cancelled = true;
    SupplyOptions options = {.progress.cancelled = &cancelled, .cache = cache};
    g_auto(Supplied) stopped = supplied_fill(*state, "spec.ini", BOOK SMALL, options);
    assert_null(stopped.places);
    assert_int_equal(made(*state, cache, SEEDED, 3), 0);
}

static void a_refusal_is_the_same_from_the_cache(void **state)
{
    static const char SPEC[] = BOOK "[easy]\ncount = 400\nsize = 4\nmax_cage = 4\nramp = no\n";
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    SupplyOptions options = {.cache = cache};
    g_auto(Supplied) first = supplied_fill(*state, "spec.ini", SPEC, options);
    g_auto(Supplied) again = supplied_fill(*state, "spec.ini", SPEC, options);
    assert_contains(first.messages, "too few different ones");
    assert_string_equal(again.messages, first.messages);
}

static void a_missing_opening_is_told_from_the_cache_too(void **state)
{
    static const char SPEC[] = BOOK "[hard]\ncount = 3\nsize = 6\neffort = 190 or more\n";
    g_autoptr(PuzzleCache) cache = puzzle_cache_new();
    SupplyOptions options = {.cache = cache};
    g_auto(Supplied) first = supplied_fill(*state, "spec.ini", SPEC, options);
    g_auto(Supplied) again = supplied_fill(*state, "spec.ini", SPEC, options);
    assert_contains(first.messages, "the first hard puzzle will not be a gentle start");
    assert_contains(first.messages, "allow a lower effort");
    assert_int_equal(again.places->made, 0);
    assert_string_equal(again.messages, first.messages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_change_of_looks_makes_no_puzzle),
        shell_test(spares_are_no_puzzles_of_the_book_and_outlive_an_edit),
        shell_test(a_changed_chapter_leaves_the_others),
        shell_test(fewer_pupils_or_dates_make_no_puzzle),
        shell_test(an_excluded_puzzle_is_not_served_again),
        shell_test(random_edits_give_what_a_fresh_run_gives),
        shell_test(only_what_is_in_use_is_held),
        shell_test(a_refusal_is_the_same_from_the_cache),
        shell_test(a_missing_opening_is_told_from_the_cache_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
