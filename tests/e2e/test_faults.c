/* Whatever goes wrong in a rebuild, the earlier output stays whole and the status says so. */
#include "support/shell.h"

#define SNAPSHOT "find book -type f -not -path '*/.suguru-staging/*' | sort | xargs md5sum"

/* Starts a rebuild far too long to finish, and waits until it has staged some files. */
#define START_LONG_BUILD                                                                           \
    "set -m; suguru build book.ini --set easy.count=400 --set output.formats=pdf,png "             \
    "--set output.dpi=600 & for try in $(seq 3000); do "                                           \
    "test -e book/.suguru-staging/2.part && break; sleep 0.02; done; "

static int build_once(void **state)
{
    if (shell_setup(state) != 0)
        return -1;
    shell_write(*state, "book.ini", "[book]\nseed = 1\n[easy]\ncount = 2\n");
    return shell_run(*state, "suguru build book.ini && " SNAPSHOT " > before");
}

#define fault_test(test) cmocka_unit_test_setup_teardown(test, build_once, shell_teardown)

static void assert_untouched(Shell *shell)
{
    shell_ok(shell, SNAPSHOT " | diff before - && test ! -e book/.suguru-staging");
}

static void a_full_disk(void **state)
{
    Shell *shell = *state;
    /* A limit on file size fails a write part-way, as a full disk does, and needs no root. */
    assert_int_equal(shell_run(shell, "ulimit -f 4; suguru build book.ini --seed 2"), 1);
    assert_contains(shell->err, "cannot write book.pdf");
    assert_contains(shell->err, "free some space");
    assert_untouched(shell);
}

static void a_full_disk_behind_standard_output(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, "suguru generate --level easy > /dev/full"), 1);
    assert_contains(shell->err, "cannot write to standard output");
}

static void an_unwritable_folder(void **state)
{
    Shell *shell = *state;
    /* Root may write anywhere, until it gives that right up. */
    assert_int_equal(shell_run(shell, "chmod a-w book; test $UID = 0 && as='setpriv "
                                      "--bounding-set=-dac_override --inh-caps=-all'; "
                                      "$as suguru build book.ini --seed 2"),
                     1);
    assert_contains(shell->err, "book: cannot write in this folder: Permission denied");
    assert_untouched(shell);
}

static void ctrl_c(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, START_LONG_BUILD "kill -INT $!; wait $!"), 130);
    assert_contains(shell->err, "stopped");
    assert_untouched(shell);
}

static void a_kill_in_mid_write(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, START_LONG_BUILD "kill -KILL $!; wait $!"), 137);
    shell_ok(shell, SNAPSHOT " | diff before - && test -e book/.suguru-staging/2.part");
    shell_ok(shell, "suguru build book.ini");
    assert_untouched(shell);
}

static void two_runs_into_one_folder(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, START_LONG_BUILD "suguru build book.ini --seed 2; second=$?; "
                                                       "kill $!; wait; exit $second"),
                     1);
    assert_contains(shell->err, "another run of suguru is writing in this folder");
    assert_untouched(shell);
}

static void a_closed_pipe(void **state)
{
    /* Whether the caller ignores SIGPIPE or not, the program stops rather than run on. */
    const char *generate = "suguru generate --level hard --count 1000000 | head -n 1";
    assert_int_not_equal(shell_run(*state, "%s", generate), 0);
    assert_int_equal(shell_run(*state, "trap '' PIPE; %s", generate), 1);
}

static void a_request_that_cannot_be_met(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "book.ini", "[easy]\ncount = 5000\nsize = 3x3\n");
    assert_int_equal(shell_run(shell, "suguru build book.ini"), 1);
    assert_contains(shell->err, "book.ini:1: [easy]: ");
    assert_untouched(shell);
}

static void other_puzzles_leave_a_backup(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "cp book/puzzles.tsv first && suguru build book.ini --seed 2");
    assert_contains(shell->err, "it is kept as puzzles-backup-1.tsv");
    shell_ok(shell, "cmp first book/puzzles-backup-1.tsv && ! cmp first book/puzzles.tsv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fault_test(a_full_disk),
        shell_test(a_full_disk_behind_standard_output),
        fault_test(an_unwritable_folder),
        fault_test(ctrl_c),
        fault_test(a_kill_in_mid_write),
        fault_test(two_runs_into_one_folder),
        shell_test(a_closed_pipe),
        fault_test(a_request_that_cannot_be_met),
        fault_test(other_puzzles_leave_a_backup),
    };
    return cmocka_run_group_tests_name("faults", tests, NULL, NULL);
}
