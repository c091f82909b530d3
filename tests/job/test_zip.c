#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#include "base/limits.h"
#include "job/zip.h"
#include "support/shell.h"

static void put_text(Project *project, const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    project_put(project, path, bytes);
}

static bool make(Job *job, const Project *project, Report *report)
{
    g_autofree char *record = project_record(project);
    return job_read(job, &(JobInput){project->path, project->text, .previous = record}, report) &&
           job_make(job, (Progress){0}, report);
}

static void a_zip_has_just_the_files_that_were_read_wherever_they_lay(void **state)
{
    (void)state;
    g_autoptr(Project) project = project_new();
    project->path = g_strdup("bøk.ini");
    project->text =
        g_strdup("[book]\nseed = 1\ntemplate = ../../house/style.ini\n[easy]\ncount = 1\n");
    put_text(project, "../../house/style.ini", "[book]\nintroduction = ./words/../hello.txt\n");
    put_text(project, "../../house/hello.txt", "Hello.");
    put_text(project, "unused.txt", "");
    g_autoptr(Report) report = report_new();
    g_autoptr(Job) job = job_new(&project->source, 1);
    assert_true(make(job, project, report));
    g_autoptr(GBytes) zip = zip_pack(project, job, (Progress){0}, report);
    assert_non_null(zip);

    g_autoptr(Project) opened = zip_unpack(zip, "a.zip", MEGABYTE, report);
    assert_non_null(opened);
    assert_string_equal(opened->path, project->path);
    assert_string_equal(opened->text, project->text);
    assert_int_equal(g_hash_table_size(opened->files), 3);
    assert_true(g_hash_table_contains(opened->files, "../../house/hello.txt"));
    assert_true(g_hash_table_contains(opened->files, "bøk/puzzles.tsv"));
}

#define PAPER(dates)                                                                               \
    "[book]\nkind = newspaper\nseed = 1\n[monday]\nlevel = easy\n[calendar]\n" dates

static void the_earlier_dates_of_a_kept_table_are_never_lost(void **state)
{
    (void)state;
    g_autoptr(Project) project = project_new();
    project->path = g_strdup("b.ini");
    project->text = g_strdup(PAPER("from = 2027-01-04\nto = 2027-01-04"));
    g_autoptr(Report) report = report_new();
    g_autoptr(Job) job = job_new(&project->source, 1);
    assert_true(make(job, project, report));
    g_autofree char *first = job_table(job);
    put_text(project, "b/puzzles.tsv", first);

    g_autoptr(GString) text = g_string_new(PAPER("from = 2027-01-11\nto = 2027-01-11"));
    g_string_replace(text, "seed = 1", "seed = 2\nkeep = b/puzzles.tsv", 1);
    g_free(project->text);
    project->text = g_strdup(text->str);
    assert_true(make(job, project, report));
    g_autofree char *both = places_table_to_keep(job_places(job));
    assert_true(g_str_has_prefix(both, first) && strstr(both, "\n2027-01-11\t"));
    assert_null(zip_pack(project, job, (Progress){0}, report));

    g_string_replace(text, "keep", "exclude", 1);
    g_free(project->text);
    project->text = g_strdup(text->str);
    assert_false(make(job, project, report));
    g_autofree char *said = report_take(report);
    assert_contains(said, "whose other dates");
    assert_contains(said, "which exclude needs");
}

static void each_version_of_a_font_has_one_path(void **state)
{
    Shell *shell = *state;
    g_autoptr(Project) project = project_new();
    project->behind = &disk_files;
    g_autofree char *on_disk = shell_path(shell, "font.ttf");
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    static const char *const VERSIONS[] = {"one", "other", "one"};
    for (size_t i = 0; i < G_N_ELEMENTS(VERSIONS); i++) {
        put_text(project, "held.ttf", VERSIONS[i]);
        shell_write(shell, "font.ttf", VERSIONS[i]);
        for (int again = 0; again < 2; again++) {
            g_hash_table_add(paths, project->source.locate(project, "held.ttf"));
            g_hash_table_add(paths, project->source.locate(project, on_disk));
        }
    }
    assert_int_equal(g_hash_table_size(paths), 2 + 3);
}

/* Each entry holds `size` empty lines; one whose name ends in @ is a link. The caller unrefs it. */
static GBytes *zip_of(const char *const *names, size_t size)
{
    char *zip = g_malloc(MEGABYTE);
    g_autofree char *data = g_strnfill(size, '\n');
    size_t used;
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_open_memory(archive, zip, MEGABYTE, &used);
    for (; *names; names++) {
        bool is_link = g_str_has_suffix(*names, "@");
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, *names);
        archive_entry_set_mode(entry, is_link ? AE_IFLNK : AE_IFREG);
        archive_entry_set_symlink(entry, is_link ? "elsewhere" : NULL);
        assert_int_equal(archive_write_header(archive, entry), ARCHIVE_OK);
        archive_write_data(archive, data, is_link ? 0 : size);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_bytes_new_take(zip, used);
}

static void a_zip_that_somebody_packed_again_opens(void **state)
{
    (void)state;
    g_autoptr(GBytes) zip =
        zip_of((const char *[]){"top/style.ini", "__MACOSX/top/._b.ini", "top\\b.INI",
                                "top/b/bold.ttf", "top/b/book.pdf", "top/b/puzzles.tsv", NULL},
               1);
    g_autoptr(Report) report = report_new();
    g_autoptr(Project) opened = zip_unpack(zip, "a.zip", MEGABYTE, report);
    assert_non_null(opened);
    assert_string_equal(opened->path, "b.INI");
    assert_int_equal(g_hash_table_size(opened->files), 3);
    assert_true(g_hash_table_contains(opened->files, "style.ini"));
}

static void a_wrong_zip_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const struct {
        const char *names[3], *said;
        size_t size, cut;
    } cases[] = {
        {{"a.ini", "link@"}, "\"link@\" is a link", .size = 1},
        {{"a.ini", "x/../../up"}, "leads out", .size = 1},
        {{"a.ini", "/top"}, "leads out", .size = 1},
        {{"a.ini", "b.ini"}, "could be the spec", .size = 1},
        {{"a.txt"}, "has no spec", .size = 1},
        {{"a.ini", "b.png"}, "limit of 1 MB", .size = MEGABYTE * 2 / 3},
        {{"a.ini"}, "damaged", .size = 1, .cut = 40},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) whole = zip_of(cases[i].names, cases[i].size);
        g_autoptr(GBytes) zip =
            g_bytes_new_from_bytes(whole, 0, cases[i].cut ? cases[i].cut : g_bytes_get_size(whole));
        g_autoptr(Report) report = report_new();
        assert_null(zip_unpack(zip, "a.zip", MEGABYTE, report));
        g_autofree char *said = report_take(report);
        assert_contains(said, cases[i].said);
    }
}

int main(void)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zip_has_just_the_files_that_were_read_wherever_they_lay),
        cmocka_unit_test(the_earlier_dates_of_a_kept_table_are_never_lost),
        shell_test(each_version_of_a_font_has_one_path),
        cmocka_unit_test(a_zip_that_somebody_packed_again_opens),
        cmocka_unit_test(a_wrong_zip_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
