/* Lists and wildcards in `exclude` and `file`, and `only`. */
#include "base/wildcard.h"
#include "support/memory_job.h"
#include "support/unit.h"

#define VOLUME "[easy]\ncount = 2\n[medium]\ncount = 1\nsize = 5x5\n"
#define ALL "file = volume-*/puzzles.tsv\n"
#define BY_LEVEL "[easy]\n" ALL "only = easy\n[medium]\n" ALL "only = medium\n"
#define PAPER "[book]\nkind = newspaper\n[calendar]\nfirst_issue = 2027-01-04\nfrom = 2027-01-04\n"

/* Volumes 1, 2 and 10, each with two easy puzzles and then a medium one. */
static int setup(void **state)
{
    MemoryJob *memory = *state = memory_job_new(NULL);
    static const int NUMBERS[] = {10, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++) {
        g_autofree char *spec = g_strdup_printf("[book]\nseed = %d\n" VOLUME, NUMBERS[i]);
        g_autofree char *path = g_strdup_printf("volume-%d/puzzles.tsv", NUMBERS[i]);
        assert_true(memory_job_load(memory, spec));
        g_autofree char *table = job_table(memory->job);
        memory_job_add_file(memory, path, table);
    }
    return 0;
}

static int teardown(void **state)
{
    memory_job_free(*state);
    return 0;
}

#define list_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static char *file_text(const MemoryJob *memory, int volume)
{
    g_autofree char *path = g_strdup_printf("volume-%d/puzzles.tsv", volume);
    GBytes *file = g_hash_table_lookup(memory->files, path);
    return g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

/* For each puzzle of the job, the volume that it is from, or 0, and its level: "1e 10m 0e". */
static void assert_sources(const MemoryJob *memory, const char *wanted)
{
    g_autofree char *table = job_table(memory->job), *one = file_text(memory, 1);
    g_autofree char *two = file_text(memory, 2), *ten = file_text(memory, 10);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(table), "\n", 0);
    g_autoptr(GString) found = g_string_new(NULL);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", 0);
        int volume = strstr(one, cells[1]) ? 1 : strstr(two, cells[1]) ? 2 : 0;
        g_string_append_printf(found, "%s%d%c", found->len ? " " : "",
                               strstr(ten, cells[1]) ? 10 : volume, *cells[3]);
    }
    assert_string_equal(found->str, wanted);
}

static void check(MemoryJob *memory, JobInput input, const char *sources, const char *warning)
{
    input.path = "spec.ini";
    g_autoptr(Report) report = report_new();
    bool is_made =
        job_read(memory->job, &input, report) && job_make(memory->job, (Progress){0}, report);
    g_autofree char *messages = report_take(report);
    if (!is_made || (!warning && *messages))
        fail_msg("%s", messages);
    assert_contains(messages, warning ? warning : "");
    assert_sources(memory, sources);
}

static void check_text(MemoryJob *memory, const char *text, const char *sources)
{
    check(memory, (JobInput){.text = text}, sources, NULL);
}

static void an_omnibus_of_each_kind(void **state)
{
    check_text(*state,
               "[easy]\n" ALL "only = easy\nramp = no\n[medium]\n" ALL "only = medium\nramp = no\n",
               "1e 1e 2e 2e 10e 10e 1m 2m 10m");
    check_text(*state, "[book]\nkind = worksheet\n[class]\npupils = 2\n" BY_LEVEL,
               "1e 1e 2e 2e 10e 10e 1m 2m 10m");
    check_text(*state,
               PAPER "to = 2027-01-13\n[monday]\n" ALL "only = easy\n[tuesday]\n" ALL
                     "only = medium\n[wednesday]\n" ALL "only = easy\n",
               "1e 1m 1e 2e 2m 2e");
}

static void only_gives_a_heading(void **state)
{
    check_text(*state, "[chapter]\n" ALL "only = medium\ncount = 1\n", "1m");
    assert_string_equal(spec_chapter(job_spec(((MemoryJob *)*state)->job), 0)->heading, "Medium");
}

static void a_list_keeps_its_order_and_takes_a_file_once(void **state)
{
    check_text(*state,
               "[medium]\nonly = medium\nramp = no\n"
               "file = volume-10/puzzles.tsv, volume-[2-9]/*.tsv, volume-?/puzzles.tsv\n",
               "10m 2m 1m");
}

static void a_name_that_exists_is_no_list_or_pattern(void **state)
{
    g_autofree char *one = file_text(*state, 1), *two = file_text(*state, 2);
    memory_job_add_file(*state, "Smith, J; new.tsv", one);
    memory_job_add_file(*state, "sent [2]/a.tsv", one);
    memory_job_add_file(*state, "sent 2/a.tsv", two);
    check_text(*state, "[chapter A]\nfile = Smith, J; new.tsv\n", "1e 1e 1m");
    check_text(*state, "[chapter A]\nfile = sent [2]/a.tsv\n", "1e 1e 1m");
    check_text(*state, "[chapter A]\nfile = sent [2]/*.tsv\n", "1e 1e 1m");
}

static void a_wildcard_leaves_the_builds_own_tables(void **state)
{
    static const char SPEC[] = "[book]\nseed = 2\nexclude = volume-*/puzzles.tsv\n" VOLUME;
    check_text(*state, SPEC, "0e 0e 0m");
    check(*state, (JobInput){.text = SPEC, .previous = "./volume-2/puzzles.tsv"}, "2e 2e 2m", NULL);
    check(*state, (JobInput){.text = SPEC, .keep = "volume-1/puzzles.tsv"}, "1e 1e 1m", NULL);
    check(*state, (JobInput){.text = SPEC, .table = "volume-1/puzzles.tsv"}, "1e 1e 1m", NULL);
    check(*state,
          (JobInput){.text = "[medium]\n" ALL "only = medium\nramp = no\n",
                     .previous = "volume-2/puzzles.tsv"},
          "1m 10m", NULL);
}

static void a_first_delivery_has_nothing_to_exclude(void **state)
{
    check(*state, (JobInput){.text = "[book]\nseed = 1\nexclude = 2027-*/puzzles.tsv\n" VOLUME},
          "1e 1e 1m", "spec.ini:3: warning: \"2027-*/puzzles.tsv\" matches no file;");
}

static void faults(void **state)
{
    static const char *const CASES[][2] = {
        {"[easy]\nfile = none-*/puzzles.tsv", "spec.ini:2: \"none-*/puzzles.tsv\" matches no file"},
        {"[easy]\nfile = volume-1/puzzles.tsv, b.tsv", "spec.ini:2: there is no file \"b.tsv\""},
        {"[easy]\nfile = ,", "spec.ini:2: this names no puzzle"},
        {"[hard]\n" ALL "only = hard", "spec.ini:3: no puzzle in the files of [hard] is hard"},
        {"[easy]\n" ALL "only = medium", "spec.ini:3: [easy] cannot have only = medium"},
        {"[easy]\ncount = 1\nonly = easy", "spec.ini:3: only picks from your own puzzles"},
        {"[easy]\n" ALL "only = easy\ncount = 7", "volume-*/puzzles.tsv (only easy) holds only 6"},
        {"[easy]\n" ALL "only = easy\n[chapter Again]\n" ALL, "this puzzle repeats"},
        {PAPER "to = 2027-01-25\n[monday]\n" ALL "only = medium", "no puzzle left for 2027-01-25"},
        {BY_LEVEL "[edition x]\neasy.only = medium", "only would change the puzzles"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_false(memory_job_load(*state, CASES[i][0]));
        assert_contains(memory_job_messages(*state), CASES[i][1]);
    }
}

static void matches_come_in_natural_order(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    static const char WANTED[] = "B a a0 a01 a1 a1b a2 a10 a99999999999999999999999 ab";
    g_auto(GStrv) names = g_strsplit(WANTED, " ", 0);
    for (char **name = names; *name; name++)
        memory_job_add_file(memory, *name, "");
    memory_job_add_file(memory, ".hidden", "");
    memory_job_add_file(memory, "folder/file", "");
    FileSource files = memory_files(memory->files);
    g_auto(Matches) matches = {0};
    assert_true(wildcard_expand(&files, "*", &matches, NOWHERE, memory->report));
    g_ptr_array_add(matches.paths, NULL);
    g_autofree char *found = g_strjoinv(" ", (char **)matches.paths->pdata);
    assert_string_equal(found, WANTED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        list_test(an_omnibus_of_each_kind),
        list_test(only_gives_a_heading),
        list_test(a_list_keeps_its_order_and_takes_a_file_once),
        list_test(a_name_that_exists_is_no_list_or_pattern),
        list_test(a_wildcard_leaves_the_builds_own_tables),
        list_test(a_first_delivery_has_nothing_to_exclude),
        list_test(faults),
        cmocka_unit_test(matches_come_in_natural_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
