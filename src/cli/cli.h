/* What the commands share. */
#pragma once

#include "base/report.h"
#include "spec/key.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

typedef struct Command {
    const char *name;
    const char *arguments; /* as the usage line shows them */
    const char *summary;
    const char *examples;
    /* `args` starts with the command's name, and may be changed by cli_parse(). */
    Status (*run)(const struct Command *command, char ***args, Report *report);
} Command;

extern const Command command_serve, command_init, command_build, command_sheet, command_generate,
    command_grade, command_solve, command_convert, command_template, command_language,
    command_printer;

/* Takes the options out of `args`, leaving the command's name and its operands. Answers --help
 * itself, and exits. False after reporting wrong usage. */
bool cli_parse(const Command *command, const GOptionEntry *options, char ***args, Report *report);

bool cli_check_range(const char *flag, int value, int least, int most, Report *report);

/* The --jobs option. Start `*jobs` at cli_default_jobs(); cli_check_jobs() reports a bad one. */
GOptionEntry cli_jobs_option(int *jobs);
int cli_default_jobs(void);
bool cli_check_jobs(int jobs, Report *report);

extern const Key SEED_KEY;

/* Reads the value of the flag `name` as a spec would read that of `key`. */
bool cli_read_flag(const char *name, const Key *key, const char *text, void *field, Report *report);

/* Prints the messages gathered so far. main() prints those that are left. */
void cli_flush(Report *report);

/* Writes to standard output. False once that has failed; main() reports it. */
bool cli_print(const char *text);
