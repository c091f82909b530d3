#include "support/shell.h"

#include <sys/wait.h>

int shell_setup(void **state)
{
    Shell *shell = g_new0(Shell, 1);
    shell->folder = g_dir_make_tmp("suguru-test-XXXXXX", NULL);
    *state = shell;
    return shell->folder ? 0 : -1;
}

int shell_teardown(void **state)
{
    Shell *shell = *state;
    int status = shell_run(shell, "chmod -R u+rwX . && rm -rf \"$PWD\"");
    g_free(shell->folder);
    g_free(shell->out);
    g_free(shell->err);
    g_free(shell);
    return status;
}

static int run(Shell *shell, char *command)
{
    g_autofree char *top = g_get_current_dir();
    g_autofree char *path = g_strconcat(BUILD_DIR ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) env = g_get_environ();
    env = g_environ_setenv(env, "TOP", top, TRUE);
    env = g_environ_setenv(env, "PATH", path, TRUE);
    g_clear_pointer(&shell->out, g_free);
    g_clear_pointer(&shell->err, g_free);

    char *argv[] = {"bash", "-o", "pipefail", "-c", command, NULL};
    int status = 0;
    assert_true(g_spawn_sync(shell->folder, argv, env, G_SPAWN_SEARCH_PATH, NULL, NULL, &shell->out,
                             &shell->err, &status, NULL));
    /* A sanitizer's exit status could pass for an expected failure. */
    if (strstr(shell->err, "Sanitizer") || strstr(shell->err, "runtime error:"))
        fail_msg("%s\n%s", command, shell->err);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int shell_run(Shell *shell, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *command = g_strdup_vprintf(format, args);
    va_end(args);
    return run(shell, command);
}

const char *shell_ok(Shell *shell, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *command = g_strdup_vprintf(format, args);
    va_end(args);
    int status = run(shell, command);
    if (status != 0)
        fail_msg("status %d from: %s\n%s%s", status, command, shell->out, shell->err);
    return shell->out;
}

void shell_write(const Shell *shell, const char *name, const char *text)
{
    g_autofree char *path = shell_path(shell, name);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

char *shell_path(const Shell *shell, const char *name)
{
    return g_build_filename(shell->folder, name, NULL);
}
