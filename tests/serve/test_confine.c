#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/limits.h"
#include "render/ink/profile.h"
#include "serve/confine.h"
#include "support/shell.h"

enum { CAN_READ = 1, CAN_WRITE = 2, CAN_CONNECT = 4, FAILED = 8 };

/* What a child process can do with a file and a port of the test's own. */
static int rights(bool is_confined, const char *path, const struct sockaddr_in *port)
{
    pid_t child = fork();
    if (child == 0) {
        if (is_confined && !confine((size_t)1000 * MEGABYTE, report_new()))
            _exit(FAILED);
        bool connects = connect(socket(AF_INET, SOCK_STREAM, 0), (const struct sockaddr *)port,
                                sizeof *port) == 0;
        _exit((fopen(path, "r") ? CAN_READ : 0) | (fopen(path, "a") ? CAN_WRITE : 0) |
              (connects ? CAN_CONNECT : 0));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
}

static void a_confined_process_reaches_no_file_and_no_port(void **state)
{
    if (!confine_is_whole())
        skip();
    shell_write(*state, "own.txt", "");
    g_autofree char *path = shell_path(*state, "own.txt");
    struct sockaddr_in port = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_true(bind(listener, (struct sockaddr *)&port, sizeof port) == 0 &&
                listen(listener, 2) == 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&port, &(socklen_t){sizeof port}), 0);
    assert_int_equal(rights(false, path, &port), CAN_READ | CAN_WRITE | CAN_CONNECT);
    assert_int_equal(rights(true, path, &port), 0);
    assert_int_equal(rights(true, SYSTEM_PROFILE, &port), CAN_READ);
    close(listener);
}

int main(void)
{
    const struct CMUnitTest tests[] = {shell_test(a_confined_process_reaches_no_file_and_no_port)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
