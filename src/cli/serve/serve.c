/* `suguru serve`: the web app. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include <glib-unix.h>

#include "base/files.h"
#include "base/limits.h"
#include "cli/cli.h"
#include "cli/serve/desktop.h"
#include "cli/serve/save.h"
#include "serve/confine.h"
#include "serve/server.h"
#include "serve/worker.h"

/* A browser keeps a visitor's work by port, so the same one is tried first. */
enum { USUAL_PORT = 8573, UNSET = G_MININT };
enum { USUAL_VISITORS = 32, PUBLIC_SECONDS = 120, PUBLIC_MEMORY_MB = 1000, PUBLIC_UPLOAD_MB = 40 };
enum { TEND_MILLISECONDS = 200, DESERTED_SECONDS = 1800 };

typedef struct {
    int port, jobs, visitors, seconds, memory, upload;
    char *address;
    gboolean no_browser, is_public, is_desktop, is_worker;
} ServeOptions;

typedef struct {
    Server *server;
    GMainLoop *loop;
    bool ends_when_deserted;
} Serving;

static gboolean stop(void *serving)
{
    g_main_loop_quit(((Serving *)serving)->loop);
    return G_SOURCE_CONTINUE;
}

static gboolean tend(void *context)
{
    Serving *serving = context;
    if (server_tend(serving->server) > DESERTED_SECONDS && serving->ends_when_deserted)
        stop(serving);
    return G_SOURCE_CONTINUE;
}

static Server *start(ServeSettings *settings, const ServeOptions *options, Report *report)
{
    if (options->port != UNSET || settings->is_public)
        return server_new(settings, report);
    g_autoptr(Report) ignored = report_new();
    Server *server = server_new(settings, ignored);
    if (server)
        return server;
    report_warning(report, NOWHERE,
                   "port %d is in use, so the app is at another; work that the "
                   "browser has kept shows only at the usual one",
                   USUAL_PORT);
    settings->port = 0;
    return server_new(settings, report);
}

static Status serve(ServeSettings *settings, const ServeOptions *options, Report *report)
{
    int note = -1;
    g_autofree char *running = options->is_desktop ? desktop_find_server(&note) : NULL;
    if (running)
        return desktop_open_browser(running, report) ? STATUS_DONE : STATUS_FAILED;
    g_autoptr(Server) server = start(settings, options, report);
    if (!server)
        return STATUS_FAILED;
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    Serving serving = {server, loop, options->is_desktop};
    guint sources[] = {g_unix_signal_add(SIGINT, stop, &serving),
                       g_unix_signal_add(SIGTERM, stop, &serving),
                       g_timeout_add(TEND_MILLISECONDS, tend, &serving)};
    desktop_announce(note, server_address(server));
    printf("%s\n", server_address(server));
    fflush(stdout);
    if (settings->is_public && !confine_is_whole())
        report_warning(report, NOWHERE,
                       "this system cannot bar workers from its files and network, "
                       "which takes Linux 6.7; run the server as a user of its own");
    if (!settings->is_public && !options->no_browser)
        desktop_open_browser(server_address(server), report);
    cli_flush(report);
    fputs("The app is at that address until you press Ctrl-C here.\n", stderr);
    g_main_loop_run(loop);
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
        g_source_remove(sources[i]);
    return STATUS_DONE;
}

static Status work(const ServeSettings *settings, Report *report)
{
    g_autofree char *folder = g_path_get_dirname(settings->spec ? settings->spec : "/");
    if (chdir(folder) != 0)
        report_error(report, (Origin){.file = folder}, "this folder is gone; start the app again");
    else if (worker_run(settings, report))
        return STATUS_DONE;
    return STATUS_FAILED;
}

/* Gives an option that was left out its usual value. */
static bool settle(const char *flag, int *value, int usual, int least, int most, Report *report)
{
    if (*value != UNSET)
        return cli_check_range(flag, *value, least, most, report);
    *value = usual;
    return true;
}

static bool read_options(ServeOptions given, const char *spec, ServeSettings *settings,
                         Report *report)
{
    enum { MOST_VISITORS = 1000, MOST_SECONDS = 86400, LEAST_MEMORY = 100, MOST_MEMORY = 1000000 };
    bool is_public = given.is_public;
    if (!is_public && (given.address || given.memory != UNSET))
        return report_error(report, NOWHERE,
                            "--address and --memory are for hosting; add --public");
    if (spec && (is_public || given.is_desktop))
        return report_error(report, NOWHERE,
                            "with %s the app opens no spec from here; leave one out",
                            is_public ? "--public" : "--desktop");
    int most_upload = LIMIT_PROJECT_BYTES / MEGABYTE;
    if (!cli_check_jobs(given.jobs, report) ||
        !settle("--port", &given.port, USUAL_PORT, 0, G_MAXUINT16, report) ||
        !settle("--visitors", &given.visitors, USUAL_VISITORS, 1, MOST_VISITORS, report) ||
        !settle("--seconds", &given.seconds, is_public ? PUBLIC_SECONDS : 0, 1, MOST_SECONDS,
                report) ||
        !settle("--memory", &given.memory, PUBLIC_MEMORY_MB, LEAST_MEMORY, MOST_MEMORY, report) ||
        !settle("--upload", &given.upload, is_public ? PUBLIC_UPLOAD_MB : most_upload, 1,
                most_upload, report))
        return false;
    *settings = (ServeSettings){given.address ? given.address : "127.0.0.1",
                                given.port,
                                is_public,
                                given.visitors,
                                given.jobs,
                                given.seconds,
                                (size_t)given.memory * MEGABYTE,
                                (size_t)given.upload * MEGABYTE,
                                .spec = spec,
                                .save = save_beside_spec};
    return !spec || given.is_worker || file_check(&disk_files, spec, NOWHERE, report);
}

/* This very program, even if an upgrade has replaced its file, with the same options. Free the
 * words with g_strfreev(). */
static char **worker_command(char **args)
{
    static const char SELF[] = "/proc/self/exe";
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, access(SELF, X_OK) == 0 ? SELF : "suguru", args[0], "--worker",
                            NULL);
    g_strv_builder_addv(words, (const char **)args + 1);
    return g_strv_builder_end(words);
}

static Status run(const Command *command, char ***args, Report *report)
{
    ServeOptions options = {UNSET, cli_default_jobs(), UNSET, UNSET, UNSET, .upload = UNSET};
    const GOptionEntry entries[] = {
        {"port", 0, 0, G_OPTION_ARG_INT, &options.port,
         "Listen on this port (default: 8573; 0 for any)", "N"},
        {"no-browser", 0, 0, G_OPTION_ARG_NONE, &options.no_browser, "Only print the address",
         NULL},
        {"desktop", 0, 0, G_OPTION_ARG_NONE, &options.is_desktop,
         "For a launcher: start only once, and stop when no page has been open for half an hour",
         NULL},
        {"public", 0, 0, G_OPTION_ARG_NONE, &options.is_public,
         "Serve anybody, behind a proxy; keep nothing, and confine each job", NULL},
        {"address", 0, 0, G_OPTION_ARG_STRING, &options.address,
         "With --public: listen at this address (default: 127.0.0.1)", "IP"},
        {"visitors", 0, 0, G_OPTION_ARG_INT, &options.visitors,
         "Work for N pages at a time (default: 32)", "N"},
        {"seconds", 0, 0, G_OPTION_ARG_INT, &options.seconds,
         "End a request after N seconds (with --public: 120)", "N"},
        {"memory", 0, 0, G_OPTION_ARG_INT, &options.memory,
         "With --public: give each page N MB of memory (default: 1000)", "N"},
        {"upload", 0, 0, G_OPTION_ARG_INT, &options.upload,
         "Take N MB of files for a project (default: 500; with --public: 40)", "N"},
        cli_jobs_option(&options.jobs),
        {"worker", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &options.is_worker, NULL, NULL},
        {0},
    };
    g_auto(GStrv) worker = worker_command(*args);
    bool is_read = cli_parse(command, entries, args, report);
    if (is_read && g_strv_length(*args) > 2)
        is_read = report_error(
            report, NOWHERE, "serve takes one spec at most; put quotes around a name with spaces");
    g_autofree char *spec =
        is_read && (*args)[1] ? g_canonicalize_filename((*args)[1], NULL) : NULL;
    ServeSettings settings = {0};
    Status status = STATUS_USAGE;
    if (is_read && read_options(options, spec, &settings, report)) {
        settings.worker_command = (const char *const *)worker;
        status = options.is_worker ? work(&settings, report) : serve(&settings, &options, report);
    }
    g_free(options.address);
    return status;
}

const Command command_serve = {
    .name = "serve",
    .arguments = "[SPEC]",
    .summary = "Open the app: a form beside the pages, in your browser.\n"
               "With a SPEC, the app edits that file. Its address goes to standard output.",
    .examples = "  suguru serve\n"
                "  suguru serve my-book.ini\n"
                "  suguru serve --public --port 8080\n",
    .run = run,
};
