#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/output/names.h"
#include "cli/output/record.h"
#include "supply/tables/changes.h"
#include "support/shell.h"

#define TABLE_A "id\tpuzzle\n1\t2x2:aaaa:123.\n"
#define TABLE_B "id\tpuzzle\n1\t2x2:aaaa:321.\n"

/* Stages each name with `text` in it. */
static Output *stage(Shell *shell, Report *report, const char *names, const char *text)
{
    g_autofree char *folder = shell_path(shell, "out");
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    Output *output = output_open(folder, report);
    assert_non_null(output);
    for (char **name = list; *name; name++)
        assert_true(output_put(output, *name, text, strlen(text)));
    return output;
}

static void publish(Shell *shell, const char *names, const char *text)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Output) output = stage(shell, report, names, text);
    assert_true(output_commit(output));
}

static const char *contents(Shell *shell)
{
    return shell_ok(shell, "cd out && grep -r '' --exclude=.suguru-files | LC_ALL=C sort");
}

static void nothing_bears_its_name_before_the_commit(void **state)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Output) output = stage(*state, report, "a.pdf pages/1.png", "new");
    assert_string_equal(shell_ok(*state, "find out -name '*.pdf' -o -name '*.png'"), "");
    assert_true(output_commit(output));
    assert_string_equal(contents(*state), "a.pdf:new\npages/1.png:new\n");
}

static void a_failed_first_run_leaves_no_folder(void **state)
{
    g_autoptr(Report) report = report_new();
    output_close(stage(*state, report, "a.pdf", "new"));
    assert_string_equal(shell_ok(*state, "ls -A"), "");
}

static void only_its_own_untouched_files_are_removed(void **state)
{
    publish(*state, "a stale edited pages/1 grids/1", "old");
    shell_ok(*state, "cd out && echo mine | tee edited notes pages/mine");
    publish(*state, "a", "new");
    assert_string_equal(contents(*state), "a:new\nedited:mine\nnotes:mine\npages/mine:mine\n");
    shell_ok(*state, "test ! -e out/grids");
}

static void a_folder_on_another_disk_is_named_as_that(void **state)
{
    if (shell_run(*state, "test -w /dev/shm && test $(stat -c %%d .) != $(stat -c %%d /dev/shm)"))
        skip();
    publish(*state, "a", "old");
    shell_ok(*state, "ln -s \"$(mktemp -dp /dev/shm)\" out/pages");
    g_autoptr(Report) report = report_new();
    Output *output = stage(*state, report, "a pages/1", "new");
    bool is_written = output_commit(output);
    output_close(output);
    shell_ok(*state, "rmdir \"$(readlink out/pages)\" && rm out/pages");
    assert_false(is_written);
    g_autofree char *said = report_take(report);
    assert_contains(said, "its folder is on another disk");
    assert_string_equal(contents(*state), "a:old\n");
}

static void a_damaged_list_cannot_reach_outside(void **state)
{
    publish(*state, "a", "old");
    shell_ok(*state,
             "echo mine > beside && cd out && md5sum ../beside $PWD/../beside >> .suguru-files");
    publish(*state, "a", "new");
    shell_ok(*state, "test -f beside");
}

static void names_stay_inside_and_come_once(void **state)
{
    const char *names[] = {"../x", "/x", "a/../../x", "", "a\nb", "taken"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Report) report = report_new();
        g_autoptr(Output) output = stage(*state, report, "taken", "new");
        assert_false(output_put(output, names[i], "x", 1));
        assert_false(output_commit(output));
        assert_int_equal(report_error_count(report), 1);
    }
}

static void a_swap_that_fails_half_way_is_undone(void **state)
{
    publish(*state, "a stale", "old");
    shell_ok(*state, "mkdir out/c");
    g_autoptr(Report) report = report_new();
    Output *output = stage(*state, report, "a b c d", "new");
    assert_false(output_commit(output));
    output_close(output);
    g_autofree char *messages = report_take(report);
    assert_contains(messages, "cannot write c");
    assert_string_equal(contents(*state), "a:old\nstale:old\n");
}

/* A folder named c stops the swap half-way, and the kill prevents the undoing. */
static void die_in_mid_swap(Shell *shell, Report *report)
{
    pid_t child = fork();
    if (child == 0) {
        output_commit(stage(shell, report, "a b c", "new"));
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
}

static void a_swap_that_was_killed_is_undone_by_the_next_run(void **state)
{
    publish(*state, "a", "old");
    shell_ok(*state, "mkdir out/c");
    g_autoptr(Report) report = report_new();
    die_in_mid_swap(*state, report);
    assert_contains(contents(*state), "b:new");
    output_close(stage(*state, report, "", ""));
    assert_string_equal(contents(*state), "a:old\n");
}

static void a_second_run_is_refused_and_harms_nothing(void **state)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Output) first = stage(*state, report, "a", "first");
    g_autofree char *folder = shell_path(*state, "out");
    assert_null(output_open(folder, report));
    g_autofree char *messages = report_take(report);
    assert_contains(messages, "another run");
    assert_true(output_commit(first));
    assert_string_equal(contents(*state), "a:first\n");
}

static void check_record(Shell *shell, const char *table, const char *expected_backup)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Output) output = stage(shell, report, "", "");
    g_autofree char *path = shell_path(shell, "out/" RECORD_NAME);
    g_autofree char *checksum = names_file_checksum(path);
    g_autoptr(Record) old = record_load(&disk_files, path), new = record_parse(table);
    g_autoptr(Changes) changes = old ? changes_between(old, new) : NULL;
    assert_true(record_put(output, table, changes ? changes->losses : 0, path, checksum));
    assert_true(output_commit(output));
    g_autofree char *messages = report_take(report);
    assert_string_equal(*messages ? strrchr(g_strchomp(messages), ' ') + 1 : "none",
                        expected_backup);
    assert_string_equal(shell_ok(shell, "cat out/puzzles.tsv"), table);
}

static void a_table_is_kept_whenever_puzzles_would_be_lost(void **state)
{
    check_record(*state, TABLE_A, "none");
    check_record(*state, TABLE_A, "none");
    check_record(*state, TABLE_A "2\t2x2:aaaa:.234\n", "none");
    check_record(*state, TABLE_B, "puzzles-backup-1.tsv");
    shell_write(*state, "out/puzzles.tsv", "not a table");
    check_record(*state, TABLE_B, "puzzles-backup-2.tsv");
    check_record(*state, TABLE_B, "none");
    assert_string_equal(shell_ok(*state, "cat out/puzzles-backup-[12].tsv"),
                        TABLE_A "2\t2x2:aaaa:.234\nnot a table");
}

static void a_table_that_is_saved_during_the_build_is_kept(void **state)
{
    check_record(*state, TABLE_A, "none");
    g_autoptr(Report) report = report_new();
    g_autoptr(Output) output = stage(*state, report, "", "");
    g_autofree char *path = shell_path(*state, "out/" RECORD_NAME);
    g_autofree char *checksum = names_file_checksum(path);
    shell_write(*state, "out/" RECORD_NAME, "late\n");
    assert_true(record_put(output, TABLE_A, 0, path, checksum) && output_commit(output));
    assert_string_equal(shell_ok(*state, "cat out/puzzles-backup-1.tsv"), "late\n");
}

static void backups_are_undone_with_the_swap(void **state)
{
    publish(*state, "a", "old");
    shell_ok(*state, "cd out && echo mine | tee a b && mkdir c");
    g_autoptr(Report) report = report_new();
    die_in_mid_swap(*state, report);
    assert_contains(contents(*state), "b-backup-1:mine");
    Output *output = stage(*state, report, "a b c", "new");
    assert_false(output_commit(output));
    output_close(output);
    assert_string_equal(contents(*state), "a:mine\nb:mine\n");
    g_autofree char *messages = report_take(report);
    assert_null(strstr(messages, "backup"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(nothing_bears_its_name_before_the_commit),
        shell_test(a_failed_first_run_leaves_no_folder),
        shell_test(only_its_own_untouched_files_are_removed),
        shell_test(a_folder_on_another_disk_is_named_as_that),
        shell_test(a_damaged_list_cannot_reach_outside),
        shell_test(names_stay_inside_and_come_once),
        shell_test(a_swap_that_fails_half_way_is_undone),
        shell_test(a_swap_that_was_killed_is_undone_by_the_next_run),
        shell_test(a_second_run_is_refused_and_harms_nothing),
        shell_test(a_table_that_is_saved_during_the_build_is_kept),
        shell_test(backups_are_undone_with_the_swap),
        shell_test(a_table_is_kept_whenever_puzzles_would_be_lost),
    };
    return cmocka_run_group_tests_name("output", tests, NULL, NULL);
}
