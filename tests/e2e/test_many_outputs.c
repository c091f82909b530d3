/* Editions, wildcards and `solve --id`, on disk. */
#include "support/shell.h"

#define VOLUME "[book]\nexclude = volume-*/puzzles.tsv\n[easy]\ncount = 10\n"

static void editions_get_folders_and_lose_them(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "b.ini", "[book]\nseed = 1\n[easy]\ncount = 2\n");
    shell_ok(shell, "suguru build b.ini --set 'edition US Letter.page.size=letter'");
    assert_contains(shell->err, "Edition  in b/US Letter\n         book.pdf ");
    assert_contains(shell->err, "215.9 x 279.4 mm");
    assert_string_equal(shell_ok(shell, "ls b/US*"), "book.pdf\n");
    assert_string_equal(shell_ok(shell, "suguru build b.ini && ls b"), "book.pdf\npuzzles.tsv\n");
    assert_int_equal(shell_run(shell, "suguru build b.ini --set 'edition x.book.seed=2'"), 2);
    assert_contains(shell->err, "--set edition x.book.seed: [edition x]: seed would change");
}

static void one_spec_serves_a_series(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "mkdir 'S [1]' && ln -s 'S [1]' link");
    shell_write(shell, "S [1]/v.ini", VOLUME);
    shell_write(shell, "S [1]/all.ini", "[easy]\nfile = volume-*/puzzles.tsv\nonly = easy\n");
    shell_ok(shell, "suguru build S*/v.ini --seed 1 -o link/volume-1");
    assert_contains(shell->err, "matches no file;");
    shell_ok(shell, "suguru build S*/v.ini --seed 1 -o link/volume-2");
    assert_null(strstr(shell->err, "warning"));
    shell_ok(shell, "cp link/volume-2/puzzles.tsv was.tsv && "
                    "suguru build S*/v.ini --seed 1 -o link/volume-2 && "
                    "cmp was.tsv link/volume-2/puzzles.tsv");
    shell_ok(shell, "suguru build S*/all.ini --check");
    assert_contains(shell->out, "Puzzles  20: 20 easy");
    assert_int_equal(shell_run(shell, "suguru build S*/v.ini -o link/volume-2 "
                                      "--set book.exclude=volume-2/puzzles.tsv"),
                     2);
    assert_contains(shell->err, "which exclude needs");
}

/* `solve --id` must print what `solve --steps` does for that line of the table alone. */
static void check_id(Shell *shell, const char *table, const char *id, int line)
{
    g_autofree char *wanted =
        g_strdup(shell_ok(shell, "sed -n '1p;%dp' %s | suguru solve --steps", line, table));
    assert_contains(wanted, "  1. ");
    assert_string_equal(shell_ok(shell, "cat %s | suguru solve --id \"%s\"", table, id), wanted);
}

static void solve_takes_one_number(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru generate --level easy --count 12 --seed 1 > t.tsv");
    check_id(shell, "t.tsv", "1", 2);
    check_id(shell, "t.tsv", "12", 13);
    assert_int_equal(shell_run(shell, "suguru solve t.tsv --id 13"), 1);
    assert_string_equal(shell->out, "");
    assert_contains(shell->err, "--id: no puzzle has the id \"13\"; use 1, 2, 3, ... or 12");
    assert_int_equal(shell_run(shell, "cp t.tsv u.tsv && suguru solve t.tsv u.tsv --id 2"), 1);
    assert_contains(shell->err, "both t.tsv:3 and u.tsv:3");
}

static void solve_takes_a_date_or_a_sheets_id(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "p.ini",
                "[book]\nkind = newspaper\nseed = 1\n[calendar]\nfrom = 2027-01-04\n"
                "to = 2027-01-11\nfirst_issue = 2027-01-04\n[monday]\nlevel = easy\n");
    shell_ok(shell, "suguru build p.ini && "
                    "sed -E 's,^2027-01-(..),\\1/01/2027,' p/puzzles.tsv > saved.tsv");
    check_id(shell, "p/puzzles.tsv", "11 January 2027", 3);
    check_id(shell, "saved.tsv", "2027-01-11", 3);
    check_id(shell, "saved.tsv", "04/01/2027", 2);

    shell_write(shell, "c.ini",
                "[book]\nkind = worksheet\nseed = 1\n[class]\npupils = 2\n[easy]\ncount = 2\n");
    shell_ok(shell, "suguru build c.ini");
    g_autofree char *id = g_strdup(shell_ok(shell, "sed -n 4p c/puzzles.tsv | cut -f 1"));
    g_autofree char *lower = g_ascii_strdown(g_strchomp(id), -1);
    check_id(shell, "c/puzzles.tsv", lower, 4);
    *strrchr(id, '-') = '\0';
    assert_int_equal(shell_run(shell, "suguru solve c/puzzles.tsv --id %s", id), 1);
    g_autofree char *advice = g_strdup_printf("use %s-1 or %s-2", id, id);
    assert_contains(shell->err, advice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(editions_get_folders_and_lose_them),
        shell_test(one_spec_serves_a_series),
        shell_test(solve_takes_one_number),
        shell_test(solve_takes_a_date_or_a_sheets_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
