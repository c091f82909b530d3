#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "base/words.h"
#include "cli/cli.h"

static const Command *const commands[] = {
    &command_serve,    &command_init,     &command_build,   &command_sheet,
    &command_generate, &command_grade,    &command_solve,   &command_convert,
    &command_template, &command_language, &command_printer,
};

static void print_help(FILE *stream)
{
    fputs("Usage: suguru COMMAND [OPTION]...\n\n"
          "Makes Suguru (Tectonic) puzzle books, newspaper panels and worksheets.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-10s %.*s\n", commands[i]->name,
                (int)strcspn(commands[i]->summary, "\n"), commands[i]->summary);
    fputs("\nExamples:\n"
          "  suguru serve                          open the app in your browser\n"
          "  suguru init paperback my-book.ini     write a spec, and edit it as you like\n"
          "  suguru build my-book.ini              make my-book/book.pdf\n"
          "  suguru sheet medium --pupils 28       make sheet/worksheets.pdf, with no spec\n"
          "  suguru generate --level hard --count 10 > hard.tsv\n"
          "  suguru solve hard.tsv --steps\n\n"
          "`suguru COMMAND --help` explains a command, and `man 5 suguru` the spec.\n"
          "`suguru --version` prints the version.\n",
          stream);
}

static Status run_command(char **args, Report *report)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        names[i] = commands[i]->name;
        if (g_str_equal(args[0], commands[i]->name)) {
            g_autofree char *name = g_strconcat("suguru ", args[0], NULL);
            g_auto(GStrv) own = g_strdupv(args);
            g_set_prgname(name);
            return commands[i]->run(commands[i], &own, report);
        }
    }
    g_autofree char *word = g_utf8_make_valid(args[0], -1);
    g_autofree char *advice =
        g_file_test(args[0], G_FILE_TEST_IS_REGULAR)
            ? g_strdup("to make what this file describes, put build before its name")
            : words_advice(word, names);
    report_error(report, NOWHERE, "there is no command \"%s\"; %s", word, advice);
    return STATUS_USAGE;
}

static Status run(char **args, Report *report)
{
    if (!args[0]) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    if (g_str_equal(args[0], "--version")) {
        puts("suguru " SUGURU_VERSION);
        return STATUS_DONE;
    }
    if (!g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, args[0]))
        return run_command(args, report);
    if (args[1])
        return run_command((char *[]){args[1], "--help", NULL}, report);
    print_help(stdout);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    /* The user's locale must not reach the output, but arguments are UTF-8. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    /* A quota then fails the write, and is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    g_autoptr(Report) report = report_new();
    Status status = run(argv + (argc > 0), report);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        report_error(report, NOWHERE, "cannot write to standard output: %s", g_strerror(errno));
        status = STATUS_FAILED;
    }
    cli_flush(report);
    return (int)status;
}
