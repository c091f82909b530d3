/* Help, version, the progress bar, the man page and shell completion. */
#include "support/shell.h"

#define COMMANDS "init build serve generate grade solve convert template language"

static void every_command_has_help_with_examples(void **state)
{
    shell_ok(*state, "for command in " COMMANDS "; do suguru --help | grep \"^  $command \" && "
                     "suguru $command --help | grep -A 9 ^Examples | grep \"suguru $command\" "
                     "|| exit 1; done");
    assert_string_equal(shell_ok(*state, "suguru --version"), "suguru " SUGURU_VERSION "\n");
}

static void wrong_usage_has_status_2(void **state)
{
    Shell *shell = *state;
    const char *cases[][2] = {
        {"", "Usage: suguru"},
        {"biuld", "did you mean \"build\""},
        {"build", "needs a spec"},
        {"build a.ini out", "\"out\" is a word too many"},
        {"build a.ini --seed ''", "--seed: the value is missing"},
        {"build a.ini -j0", "--jobs: must be from 1"},
        {"build a.ini --nothing", "suguru build --help"},
        {"build -- -a.ini", "-a.ini"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_int_equal(shell_run(shell, "suguru %s", cases[i][0]), 2);
        assert_contains(shell->err, cases[i][1]);
        assert_string_equal(shell->out, "");
    }
}

static void the_progress_bar_is_for_terminals(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "a.ini", "[easy]\ncount = 2\n");
    assert_contains(shell_ok(shell, "TERM=xterm script -qec 'suguru build a.ini' /dev/null"),
                    "#] 100%");
    shell_ok(shell, "TERM=xterm suguru build a.ini");
    assert_null(strchr(shell->err, '\r'));
}

static void the_man_page_has_every_flag(void **state)
{
    assert_string_equal(
        shell_ok(*state,
                 "sed 's/\\\\-/-/g' \"$TOP/docs/man/suguru.1\" > page; for command in " COMMANDS
                 "; do for word in $command $(suguru $command --help | grep -oE ' --[a-z-]+'); "
                 "do grep -qwe $word page || echo $word; done; done"),
        "");
}

static const char *complete(Shell *shell, const char *words)
{
    return shell_ok(shell,
                    ". \"$TOP/tools/completion/suguru.bash\"; COMP_WORDS=(suguru %s); "
                    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _suguru; echo \"${COMPREPLY[*]}\"",
                    words);
}

static void bash_completes_commands_flags_and_names(void **state)
{
    assert_string_equal(complete(*state, "g"), "generate grade\n");
    assert_string_equal(complete(*state, "generate --max"), "--max-cage\n");
    assert_string_equal(complete(*state, "init p"), "paperback pocket\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_command_has_help_with_examples),
        shell_test(wrong_usage_has_status_2),
        shell_test(the_progress_bar_is_for_terminals),
        shell_test(the_man_page_has_every_flag),
        shell_test(bash_completes_commands_flags_and_names),
    };
    return cmocka_run_group_tests_name("usage", tests, NULL, NULL);
}
