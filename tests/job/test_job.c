/* The library, used as the command and a live editor use it, with no file on disk. */
#include "support/memory_job.h"
#include "support/unit.h"

#define PICTURES "[output]\nformats = pdf, png\ndpi = 50\n"
#define BOOK "[book]\nseed = 7\ntitle = First\n[easy]\ncount = 6\n"

static int setup(void **state)
{
    *state = memory_job_new(NULL);
    return 0;
}

static int teardown(void **state)
{
    memory_job_free(*state);
    return 0;
}

#define job_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static const JobSummary *load(MemoryJob *memory, const char *text)
{
    if (!memory_job_load(memory, text))
        fail_msg("%s", memory_job_messages(memory));
    return job_summary(memory->job);
}

static void assert_written(const MemoryJob *memory, const char *name, const char *start)
{
    GBytes *file = g_hash_table_lookup(memory->written, name);
    assert_non_null(file);
    assert_true(g_bytes_get_size(file) > strlen(start));
    assert_memory_equal(g_bytes_get_data(file, NULL), start, strlen(start));
}

static void assert_printed(const MemoryJob *memory, const char *words)
{
    g_autofree char *text = memory_job_text(memory);
    assert_contains(text, words);
}

static void a_book(void **state)
{
    MemoryJob *memory = *state;
    memory_job_add_file(memory, "words.txt", "A word before you start.");
    const JobSummary *summary = memory_job_build(
        memory, "[book]\nseed = 7\nintroduction = words.txt\n[easy]\ncount = 3\n"
                "[medium]\ncount = 2\n[output]\nformats = pdf, png, html\ndpi = 50");
    assert_written(memory, "book.pdf", "%PDF");
    assert_written(memory, "grids/005-answer.png", "\x89PNG");
    assert_written(memory, "play.html", "<!");
    assert_printed(memory, "A word before you start.");
    assert_int_equal(summary->puzzles, 5);
    assert_int_equal(summary->made, 5);
    assert_int_equal(summary->by_level[LEVEL_MEDIUM], 2);
    assert_string_equal(summary->seed, "7");
    assert_false(summary->seed_is_drawn);
}

static void a_newspaper(void **state)
{
    MemoryJob *memory = *state;
    const JobSummary *summary = memory_job_build(
        memory, "[book]\nkind = newspaper\nseed = 7\n[calendar]\nfrom = 2027-01-04\n"
                "to = 2027-01-06\n[output]\nformats = eps, svg");
    assert_written(memory, "2027-01-04.eps", "%!PS");
    assert_written(memory, "2027-01-06-answer.svg", "<?xml");
    assert_written(memory, "proof.pdf", "%PDF");
    assert_int_equal(summary->puzzles, 3);
}

static void a_worksheet(void **state)
{
    MemoryJob *memory = *state;
    memory_job_add_file(memory, "class.csv", "name\nAda\nGrace\n");
    const JobSummary *summary = memory_job_build(
        memory,
        "[book]\nkind = worksheet\nseed = 7\n[class]\nroster = class.csv\n[easy]\ncount = 2");
    assert_written(memory, "worksheets.pdf", "%PDF");
    assert_written(memory, "answers.pdf", "%PDF");
    assert_printed(memory, "Grace");
    assert_int_equal(summary->puzzles, 4);
    assert_string_equal(summary->tally_label, "Pupils");
    assert_int_equal(summary->tally, 2);
}

static void a_table_and_settings_give_the_same_book_again(void **state)
{
    MemoryJob *memory = *state;
    memory_job_build(memory, BOOK);
    g_autofree char *table = job_table(memory->job);
    g_autoptr(MemoryJob) other = memory_job_new(NULL);
    memory_job_add_file(other, "puzzles.tsv", table);
    memory_job_add_file(other, "other.ini", "[easy]\ncount = 6");
    JobInput input = {"other.ini", NULL, (const char *[]){"book.title=First", NULL},
                      .table = "puzzles.tsv"};
    assert_true(job_read(other->job, &input, other->report));
    assert_true(job_make(other->job, other->progress, other->report) && memory_job_write(other));
    assert_true(g_bytes_equal(g_hash_table_lookup(memory->written, "book.pdf"),
                              g_hash_table_lookup(other->written, "book.pdf")));
    const JobSummary *summary = job_summary(other->job);
    assert_false(summary->made || summary->seed_matters || summary->seed_is_drawn);
}

static void assert_diagnostic(MemoryJob *memory, Severity severity, Origin origin, const char *part)
{
    g_autoptr(GArray) said = report_take_diagnostics(memory->report);
    assert_int_equal(said->len, 1);
    const Diagnostic *diagnostic = &g_array_index(said, Diagnostic, 0);
    assert_contains(diagnostic->message, part);
    assert_int_equal(diagnostic->severity, severity);
    assert_string_equal(diagnostic->origin.file, origin.file);
    assert_int_equal(diagnostic->origin.line, origin.line);
    assert_string_equal(diagnostic->origin.key, origin.key);
}

static void diagnostics_have_file_line_and_key(void **state)
{
    MemoryJob *memory = *state;
    assert_false(memory_job_load(memory, "[easy]\ncount = many"));
    assert_diagnostic(memory, SEVERITY_ERROR, (Origin){"spec.ini", 2, "easy.count"}, "many");
    memory_job_add_file(memory, "mine.ini", "\n[style]\nfont = Nonesuch");
    assert_false(memory_job_load(memory, "[book]\ntemplate = mine.ini\n[easy]\ncount = 1"));
    assert_diagnostic(memory, SEVERITY_ERROR, (Origin){"mine.ini", 3, "style.font"},
                      "not installed");
    assert_int_equal(job_stage(memory->job), STAGE_SPEC);
    load(memory, BOOK "[output]\ndpi = 100");
    assert_diagnostic(memory, SEVERITY_WARNING, (Origin){"spec.ini", 7, "output.dpi"}, "no effect");
}

static void files_come_from_the_source_alone(void **state)
{
    MemoryJob *memory = *state;
    assert_true(g_file_test("docs/images/overview.png", G_FILE_TEST_EXISTS));
    static const char WITH_LOGO[] = "[book]\nlogo = docs/images/overview.png\n[easy]\ncount = 1";
    assert_false(memory_job_load(memory, WITH_LOGO));
    assert_contains(memory_job_messages(memory), "spec.ini:2: there is no file");

    load(memory, BOOK);
    g_hash_table_insert(memory->files, g_strdup("docs/images/overview.png"),
                        job_draw(memory->job, 0, 0, "png", 2, memory->report));
    load(memory, WITH_LOGO);
    assert_contains(memory_job_messages(memory), "may look blurred");

    memory_job_add_file(memory, "mine.ttf", "");
    assert_false(memory_job_load(memory, BOOK "[style]\nfont = mine.ttf"));
    assert_contains(memory_job_messages(memory), "spec.ini:7: the font mine.ttf is not on a disk");
}

/* Counts the news of puzzles or of pages, and has another thread cancel at the first if asked. */
typedef struct {
    bool of_pages, cancels;
    int updates;
    atomic_bool cancelled;
} Watcher;

static void *cancel(void *watcher)
{
    ((Watcher *)watcher)->cancelled = true;
    return NULL;
}

static void watch(void *context, const char *task, size_t done, G_GNUC_UNUSED size_t total)
{
    Watcher *watcher = context;
    if (done == 0 || !strstr(task, watcher->of_pages ? "Drawing" : "puzzles"))
        return;
    pthread_t thread;
    if (watcher->updates++ == 0 && watcher->cancels &&
        !pthread_create(&thread, NULL, cancel, watcher))
        pthread_join(thread, NULL);
}

static Progress watched_by(Watcher *watcher)
{
    return (Progress){watch, watcher, &watcher->cancelled};
}

static void cancelled_while_making_puzzles(void **state)
{
    static const char SPEC[] = "[book]\nseed = 7\n[easy]\ncount = 300";
    MemoryJob *memory = *state;
    Watcher watcher = {.cancels = true};
    memory->progress = watched_by(&watcher);
    assert_false(memory_job_load(memory, SPEC));
    assert_string_equal(memory_job_messages(memory), "cancelled\n");
    assert_int_equal(job_stage(memory->job), STAGE_PUZZLES);
    assert_in_range(watcher.updates, 1, 299);
    assert_null(job_plan(memory->job));

    assert_true(job_make(memory->job, (Progress){0}, memory->report));
    g_autoptr(MemoryJob) undisturbed = memory_job_new(NULL);
    load(undisturbed, SPEC);
    g_autofree char *table = job_table(memory->job), *expected = job_table(undisturbed->job);
    assert_string_equal(table, expected);
}

static void cancelled_inside_one_pdf(void **state)
{
    MemoryJob *memory = *state;
    load(memory, BOOK "per_page = 1");
    Watcher watcher = {.of_pages = true, .cancels = true};
    memory->progress = watched_by(&watcher);
    assert_false(memory_job_write(memory));
    assert_string_equal(memory_job_messages(memory), "cancelled\n");
    assert_int_equal(job_stage(memory->job), STAGE_FILES);
    assert_int_equal(watcher.updates, 1);
    assert_int_equal(g_hash_table_size(memory->written), 0);

    watcher.cancelled = false;
    assert_true(memory_job_write(memory));
    assert_written(memory, "book.pdf", "%PDF");
}

static void a_page_on_demand_is_that_of_the_full_build(void **state)
{
    MemoryJob *memory = *state;
    memory_job_build(memory, BOOK PICTURES);
    GBytes *built = g_hash_table_lookup(memory->written, "pages/002.png");
    g_autoptr(GBytes) usual = job_draw(memory->job, 0, 1, "png", 0, memory->report);
    assert_true(g_bytes_equal(usual, built));

    /* For a screen, what the spec asks of PNG files has no say. Nor need the format be its own. */
    g_autoptr(GBytes) plain = job_draw(memory->job, 0, 1, "png", 50, memory->report);
    load(memory, BOOK "[output]\nformats = png\npng = 1-bit\n");
    g_autoptr(GBytes) asked = job_draw(memory->job, 0, 1, "png", 50, memory->report);
    g_autoptr(GBytes) svg = job_draw(memory->job, 0, 1, "svg", 0, memory->report);
    assert_true(g_bytes_equal(asked, plain));
    assert_memory_equal(g_bytes_get_data(svg, NULL), "<?xml", 5);
}

static void what_cannot_be_drawn_is_refused(void **state)
{
    static const struct {
        unsigned document, page;
        const char *format;
        int dpi;
        const char *cause;
    } cases[] = {
        {9, 0, "png", 0, "document 10 has no page 1"},
        {0, 99, "png", 0, "document 1 has no page 100"},
        {0, 0, "html", 0, "cannot be drawn as \"html\""},
        {0, 0, "gif", 0, "cannot be drawn as \"gif\""},
        {0, 0, "png", -1, "at -1 dpi"},
        {0, 0, "png", 100000, "lower the resolution"},
    };
    MemoryJob *memory = *state;
    assert_false(memory_job_write(memory));
    assert_contains(memory_job_messages(memory), "no pages yet");
    assert_false(job_make(memory->job, memory->progress, memory->report));
    assert_contains(memory_job_messages(memory), "no spec");
    load(memory, BOOK);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_null(job_draw(memory->job, cases[i].document, cases[i].page, cases[i].format,
                             cases[i].dpi, memory->report));
        assert_contains(memory_job_messages(memory), cases[i].cause);
    }
}

static void a_new_title_keeps_the_puzzles_and_the_drawn_seed(void **state)
{
    MemoryJob *memory = *state;
    const JobSummary *summary =
        memory_job_build(memory, "[book]\ntitle = First\n[easy]\ncount = 6");
    assert_true(summary->seed_is_drawn);
    assert_true(g_ascii_string_to_unsigned(summary->seed, 10, 1, 999999999, NULL, NULL));
    g_autofree char *before = job_table(memory->job), *seed = g_strdup(summary->seed);

    summary = memory_job_build(memory, "[book]\ntitle = Second\n[easy]\ncount = 6");
    g_autofree char *after = job_table(memory->job);
    assert_int_equal(summary->made, 0);
    assert_string_equal(summary->seed, seed);
    assert_string_equal(after, before);
    assert_printed(memory, "Second");

    /* What was kept leaves no trace in the files. */
    g_autoptr(MemoryJob) fresh = memory_job_new(NULL);
    g_autofree char *seeded =
        g_strdup_printf("[book]\nseed = %s\ntitle = Second\n[easy]\ncount = 6", seed);
    memory_job_build(fresh, seeded);
    assert_true(g_bytes_equal(g_hash_table_lookup(memory->written, "book.pdf"),
                              g_hash_table_lookup(fresh->written, "book.pdf")));
}

static void an_edit_reads_the_files_again(void **state)
{
    static const char SPEC[] = "[book]\nintroduction = words.txt\n[easy]\ncount = 1";
    MemoryJob *memory = *state;
    memory_job_add_file(memory, "words.txt", "Before");
    load(memory, SPEC);
    memory_job_add_file(memory, "words.txt", "Afterwards");
    load(memory, SPEC);
    assert_printed(memory, "Afterwards");
}

/* Whatever a job remembers, its preview must be what a build from nothing gives. */
static void an_edited_job_gives_the_files_of_a_new_one(void **state)
{
    static const char *const EDITS[] = {
        "seed = 1",
        "seed = 1\nlanguage = nl",
        "seed = 2\nlanguage = nl",
        "seed = 2\nlanguage = nl\n[page]\nmargin = 16mm",
        "seed = 2\nlanguage = nl\n[page]\nmargin = 14.5mm",
    };
    MemoryJob *memory = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        g_autofree char *spec =
            g_strconcat("[hard]\ncount = 4\n[answers]\nhints = yes\n[book]\n", EDITS[i], NULL);
        g_autoptr(MemoryJob) fresh = memory_job_new(NULL);
        memory_job_build(fresh, spec);
        memory_job_build(memory, spec);
        assert_true(g_bytes_equal(g_hash_table_lookup(memory->written, "book.pdf"),
                                  g_hash_table_lookup(fresh->written, "book.pdf")));
    }
}

static void a_failed_edit_leaves_the_last_good_pages(void **state)
{
    static const char *const EDITS[] = {
        BOOK "count = many",
        BOOK "[style]\nfont = Nonesuch",
        BOOK "[page]\nsize = a6\nper_page = 12",
        BOOK "[chapter Too many]\nlevel = easy\nsize = 3x3\ncount = 5000",
    };
    MemoryJob *memory = *state;
    load(memory, BOOK);
    g_autoptr(GBytes) before = job_draw(memory->job, 0, 1, "png", 30, memory->report);
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        assert_false(memory_job_load(memory, EDITS[i]));
        assert_true(report_error_count(memory->report) > 0);
        g_autoptr(GBytes) after = job_draw(memory->job, 0, 1, "png", 30, memory->report);
        assert_true(g_bytes_equal(after, before));
        assert_int_equal(job_summary(memory->job)->puzzles, 6);
    }
    assert_int_equal(load(memory, BOOK)->made, 0);
}

static void what_cannot_be_printed_is_refused_before_a_puzzle_is_made(void **state)
{
    static const struct {
        const char *spec, *cause;
    } cases[] = {
        {"[page]\nsize = a6\nper_page = 12\n[hard]\ncount = 20", "per_page"},
        {"[output]\nprinter = kdp\n[page]\nsize = 6x9in\nper_page = 1\n[hard]\ncount = 900",
         "binds at most"},
        {"[book]\nkind = worksheet\n[class]\npupils = 2\n[page]\nper_page = 12\n[hard]\nsize = "
         "12x12\ncount = 12",
         "per_page"},
        {"[book]\nkind = worksheet\n[class]\npupils = 2\nworked_example = yes\n[page]\nper_page = "
         "6\n[hard]\nsize = 10x10\ncount = 3\n[master]\nsize = 10x10\ncount = 3",
         "per_page"},
        {"[book]\nkind = worksheet\n[class]\npupils = 2\nrules = no\nworked_example = yes\n[page]\n"
         "size = 200x80mm\n[expert]\nsize = 4x4",
         "too small for the rules or the example"},
        {"[book]\nkind = worksheet\n[class]\npupils = 2\nrules = no\n[answers]\nworked = "
         "yes\n[page]\n"
         "size = 200x97mm\nmin_cell = 5mm\n[master]\nsize = 6x6",
         "worked = no"},
        {"[book]\nkind = newspaper\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-10\n[panel]\nwidth "
         "= 20mm",
         "too narrow"},
        {"[book]\ntitle = \U0010FFF0\n[hard]\ncount = 20", "U+10FFF0"},
    };
    MemoryJob *memory = *state;
    Watcher watcher = {0};
    memory->progress = watched_by(&watcher);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_false(memory_job_load(memory, cases[i].spec));
        assert_contains(memory_job_messages(memory), cases[i].cause);
        assert_in_range(job_stage(memory->job), STAGE_LAYOUT, STAGE_PREFLIGHT);
        assert_int_equal(watcher.updates, 0);
    }
    load(memory, BOOK);
    assert_true(watcher.updates > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        job_test(a_book),
        job_test(a_newspaper),
        job_test(a_worksheet),
        job_test(a_table_and_settings_give_the_same_book_again),
        job_test(diagnostics_have_file_line_and_key),
        job_test(files_come_from_the_source_alone),
        job_test(cancelled_while_making_puzzles),
        job_test(cancelled_inside_one_pdf),
        job_test(a_page_on_demand_is_that_of_the_full_build),
        job_test(what_cannot_be_drawn_is_refused),
        job_test(a_new_title_keeps_the_puzzles_and_the_drawn_seed),
        job_test(an_edit_reads_the_files_again),
        job_test(an_edited_job_gives_the_files_of_a_new_one),
        job_test(a_failed_edit_leaves_the_last_good_pages),
        job_test(what_cannot_be_printed_is_refused_before_a_puzzle_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
