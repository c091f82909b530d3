/* Runs commands as a user would, in a scratch folder of the test's own. */
#pragma once

#include <glib.h>

#include "support/unit.h"

/* Commands see the program under test as `suguru`, and the project's top folder as $TOP. */
typedef struct {
    char *folder;
    char *out, *err; /* of the last command; the shell owns them */
} Shell;

/* A test that gets a fresh Shell as its state. */
#define shell_test(test) cmocka_unit_test_setup_teardown(test, shell_setup, shell_teardown)
int shell_setup(void **state);
int shell_teardown(void **state);

/* Runs a bash command and returns its exit status, or 128 plus the signal that ended it. */
int shell_run(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails the test unless the command succeeds. Returns shell->out. */
const char *shell_ok(Shell *shell, const char *format, ...) G_GNUC_PRINTF(2, 3);

void shell_write(const Shell *shell, const char *name, const char *text);

/* The full path of a file in the scratch folder. The caller frees it. */
char *shell_path(const Shell *shell, const char *name);
