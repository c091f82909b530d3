/* `make install`, the launcher and `make dist`. */
#include "support/shell.h"

/* -o: the program under test is installed as it is, whatever flags built it. */
#define MAKE "env -u MAKEFLAGS make -s -C \"$TOP\" "

static void the_installed_program_runs_from_any_folder(void **state)
{
    shell_ok(*state, MAKE "install BUILD=%s -o %s/suguru DESTDIR=\"$PWD/root\" PREFIX=/opt/p",
             BUILD_DIR, BUILD_DIR);
    assert_string_equal(shell_ok(*state, "cd root/opt/p && find . -type f | LC_ALL=C sort"),
                        "./bin/suguru\n"
                        "./share/applications/suguru.desktop\n"
                        "./share/bash-completion/completions/suguru\n"
                        "./share/icons/hicolor/scalable/apps/suguru.svg\n"
                        "./share/man/man1/suguru.1\n"
                        "./share/man/man5/suguru.5\n"
                        "./share/metainfo/example.suguru.suguru.metainfo.xml\n"
                        "./share/zsh/site-functions/_suguru\n");
    shell_ok(*state, "root/opt/p/bin/suguru init pocket a.ini && "
                     "root/opt/p/bin/suguru build a.ini && qpdf --check a/book.pdf");
}

static void two_clicks_on_the_launcher_open_one_server(void **state)
{
    shell_write(*state, "xdg-open",
                "#!/bin/sh\n"
                "read -r _ _ _ _ group _ </proc/$$/stat\n"
                "echo $group >>groups\n"
                "echo \"$1\" >>opened\n");
    shell_ok(*state, "chmod +x xdg-open; ln -s \"$(command -v suguru)\" .; touch opened; "
                     "launcher=$(sed -n 's/^Exec=//p' \"$TOP/tools/desktop/suguru.desktop\"); "
                     "for click in 1 2; do "
                     "PATH=$PWD XDG_RUNTIME_DIR=$PWD $launcher --port 0 >>started & done; "
                     "for try in {1..300}; do [ $(wc -l <opened) = 2 ] || sleep 0.1; done; "
                     "kill $(jobs -p); wait");
    assert_string_equal(shell_ok(*state, "wc -l <started"), "1\n");
    shell_ok(*state, "cat started started | diff - opened");
    /* Ctrl-C goes to a whole process group, and must not close the browser. */
    assert_string_equal(shell_ok(*state, "sort -u groups | wc -l"), "2\n");
}

static void the_package_has_the_version_of_the_program(void **state)
{
    assert_contains(shell_ok(*state, "head -n 1 \"$TOP/debian/changelog\""),
                    "(" SUGURU_VERSION ")");
}

static void the_tarball_holds_all_that_an_install_needs(void **state)
{
    shell_ok(*state,
             MAKE "dist BUILD=\"$PWD\" && tar -xf suguru-%s.tar.gz && cd suguru-%s && "
                  "diff -r src \"$TOP/src\" && diff -r templates \"$TOP/templates\" && "
                  "env -u MAKEFLAGS make -n install demo test deb",
             SUGURU_VERSION, SUGURU_VERSION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_installed_program_runs_from_any_folder),
        shell_test(two_clicks_on_the_launcher_open_one_server),
        shell_test(the_package_has_the_version_of_the_program),
        shell_test(the_tarball_holds_all_that_an_install_needs),
    };
    return cmocka_run_group_tests_name("install", tests, NULL, NULL);
}
