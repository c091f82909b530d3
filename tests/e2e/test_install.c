/* `make install` and `make dist`. */
#include "support/shell.h"

/* -o: the program under test is installed as it is, whatever flags built it. */
#define MAKE "env -u MAKEFLAGS make -s -C \"$TOP\" "

static void the_installed_program_runs_from_any_folder(void **state)
{
    shell_ok(*state, MAKE "install BUILD=%s -o %s/suguru DESTDIR=\"$PWD/root\" PREFIX=/opt/p",
             BUILD_DIR, BUILD_DIR);
    assert_string_equal(shell_ok(*state, "cd root/opt/p && find . -type f | LC_ALL=C sort"),
                        "./bin/suguru\n"
                        "./share/bash-completion/completions/suguru\n"
                        "./share/man/man1/suguru.1\n"
                        "./share/man/man5/suguru.5\n"
                        "./share/zsh/site-functions/_suguru\n");
    shell_ok(*state, "root/opt/p/bin/suguru init pocket a.ini && "
                     "root/opt/p/bin/suguru build a.ini && qpdf --check a/book.pdf");
}

static void the_tarball_holds_all_that_an_install_needs(void **state)
{
    shell_ok(*state,
             MAKE "dist BUILD=\"$PWD\" && tar -xf suguru-%s.tar.gz && cd suguru-%s && "
                  "diff -r src \"$TOP/src\" && diff -r templates \"$TOP/templates\" && "
                  "env -u MAKEFLAGS make -n install demo test",
             SUGURU_VERSION, SUGURU_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_installed_program_runs_from_any_folder),
        shell_test(the_tarball_holds_all_that_an_install_needs),
    };
    return cmocka_run_group_tests_name("install", tests, NULL, NULL);
}
