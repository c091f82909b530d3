#include "cli/serve/desktop.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ADDRESS = 200, WAITS = 50, WAIT_MICROSECONDS = 100000 };

/* Or else Ctrl-C would close the browser too, with all its other tabs. */
static void leave_the_terminal(G_GNUC_UNUSED void *unused)
{
    setsid();
}

bool desktop_open_browser(const char *address, Report *report)
{
    /* Two for WSL, where xdg-open may know no browser; then for Linux and for a Mac. */
    static const char *const OPENERS[] = {"wslview", "explorer.exe", "xdg-open", "open"};
    for (size_t i = 0; i < G_N_ELEMENTS(OPENERS); i++)
        if (g_spawn_async(NULL, (char *[]){(char *)OPENERS[i], (char *)address, NULL}, NULL,
                          G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, leave_the_terminal,
                          NULL, NULL, NULL))
            return true;
    report_warning(report, NOWHERE, "found no browser to start; open the address above in one");
    return false;
}

char *desktop_find_server(int *note)
{
    g_autofree char *path = g_build_filename(g_get_user_runtime_dir(), "suguru-address", NULL);
    *note = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    /* After a double click, the other one may still be starting. */
    for (int i = 0; *note >= 0 && i < WAITS; i++) {
        if (lockf(*note, F_TLOCK, 0) == 0) {
            desktop_announce(*note, "");
            break;
        }
        g_usleep(WAIT_MICROSECONDS);
        char address[MOST_ADDRESS] = "";
        if (pread(*note, address, sizeof address - 1, 0) > 0)
            return g_strdup(address);
    }
    return NULL;
}

void desktop_announce(int note, const char *address)
{
    /* If this fails, the next click only starts a second server. */
    if (note >= 0 && ftruncate(note, 0) == 0 && pwrite(note, address, strlen(address), 0) < 0)
        close(note);
}
