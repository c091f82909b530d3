/* puzzles.json, read as an app would read it. */
#include <json-glib/json-glib.h>

#include "support/memory_job.h"
#include "support/unit.h"

#define FEED "[output]\nformats = json\n"

static char *feed_text(MemoryJob *memory, const char *spec)
{
    memory_job_build(memory, spec);
    GBytes *file = g_hash_table_lookup(memory->written, "puzzles.json");
    assert_non_null(file);
    return g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

/* What a JSONPath finds in a feed, as a list. */
static void assert_finds(const char *feed, const char *path, const char *wanted)
{
    g_autoptr(JsonNode) root = json_from_string(feed, NULL);
    assert_non_null(root);
    g_autoptr(JsonNode) found = json_path_query(path, root, NULL);
    g_autofree char *text = json_to_string(found, FALSE);
    assert_string_equal(text, wanted);
}

static void the_example_in_the_manual_is_what_a_book_writes(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "mine.txt", "3x2:aabaa#:12..4#\n");
    g_autofree char *feed =
        feed_text(memory, FEED "[book]\ntitle = Tiny\n[chapter First steps]\nfile = mine.txt\n");
    g_autofree char *manual = NULL;
    assert_true(g_file_get_contents("docs/feed.md", &manual, NULL, NULL));
    g_auto(GStrv) parts = g_regex_split_simple("```(?:json)?\n", manual, 0, 0);
    g_autoptr(JsonNode) example = json_from_string(parts[2], NULL);
    g_autofree char *text = json_to_string(example, FALSE);
    g_autofree char *listed = g_strconcat("[", text, "]", NULL);
    assert_finds(feed, "$", listed);
}

static void a_newspaper_has_dates_and_its_title_stays_text(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    g_autofree char *feed = feed_text(
        memory, FEED "[book]\nkind = newspaper\ntitle = Café \\ }\n[calendar]\nfrom = 2027-01-04\n"
                     "days = 8\n[monday]\nlevel = easy\n");
    assert_finds(feed, "$.puzzles[*].date", "[\"2027-01-04\",\"2027-01-11\"]");
    assert_finds(feed, "$.publication.title", "[\"Café \\\\ }\"]");
}

static void a_class_has_each_puzzle_once_and_no_names(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "names.txt", "Amara\nBenedict\nChloe\n");
    g_autofree char *feed = feed_text(
        memory, FEED "[book]\nkind = worksheet\n[class]\nroster = names.txt\nversions = 2\n"
                     "[easy]\ncount = 1\nsize = 5x4\n");
    assert_finds(feed, "$.puzzles[*].height", "[4,4]");
    assert_null(strstr(feed, "Amara"));
}

#define PRIZE                                                                                      \
    FEED "[book]\nkind = newspaper\nseed = 9\n[prize]\ndays = 7\ntext = Write to "                 \
         "us.\n[monday]\nlevel = easy\n[saturday]\nlevel = easy\nprize = "                         \
         "3\n[calendar]\nfirst_issue = 2027-01-02\nfirst_number = 40\n"

static void a_prize_solution_comes_only_with_its_date(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    g_autofree char *first = feed_text(memory, PRIZE "from = 2027-01-02\ndays = 7\n");
    assert_finds(first, "$.puzzles[*].number", "[40,41]");
    assert_finds(first, "$.puzzles[0].solution", "[null]");
    assert_finds(first, "$.puzzles[*].solution_date", "[\"2027-01-09\",null]");
    assert_finds(first, "$.puzzles[*].lettered[*].letter", "[\"A\",\"B\",\"C\"]");
    assert_finds(first, "$.late_solutions", "[[]]");

    g_autofree char *next = feed_text(memory, PRIZE "from = 2027-01-09\ndays = 7\n");
    g_autofree char *both = feed_text(memory, PRIZE "from = 2027-01-02\ndays = 14\n");
    assert_finds(next, "$.late_solutions[*].id", "[\"2027-01-02\"]");
    assert_string_equal(strstr(next, "late_solutions"), strstr(both, "late_solutions"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_in_the_manual_is_what_a_book_writes),
        cmocka_unit_test(a_newspaper_has_dates_and_its_title_stays_text),
        cmocka_unit_test(a_class_has_each_puzzle_once_and_no_names),
        cmocka_unit_test(a_prize_solution_comes_only_with_its_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
