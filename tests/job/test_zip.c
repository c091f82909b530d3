#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#include "base/limits.h"
#include "job/zip.h"
#include "support/unit.h"

static void put_text(Project *project, const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    project_put(project, path, bytes);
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
    assert_true(job_read(job, &(JobInput){project->path, .text = project->text}, report));
    assert_true(job_make(job, (Progress){0}, report));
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
        zip_of((const char *[]){"top/style.ini", "__MACOSX/top/._b.ini", "top\\b.ini",
                                "top/b/book.pdf", "top/b/puzzles.tsv", NULL},
               1);
    g_autoptr(Report) report = report_new();
    g_autoptr(Project) opened = zip_unpack(zip, "a.zip", MEGABYTE, report);
    assert_non_null(opened);
    assert_string_equal(opened->path, "b.ini");
    assert_int_equal(g_hash_table_size(opened->files), 2);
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
        cmocka_unit_test(a_zip_that_somebody_packed_again_opens),
        cmocka_unit_test(a_wrong_zip_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
