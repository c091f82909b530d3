#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for syscall() and O_PATH */
#include "serve/confine.h"

#include <errno.h>
#include <stdint.h>
#include <sys/resource.h>

#include "render/ink/profile.h"

#if __has_include(<linux/landlock.h>)
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The versions of Landlock that brought each kind of right. */
enum { WITH_FILES = 1, WITH_TRUNCATE = 3, WITH_NETWORK = 4, WITH_SCOPES = 6 };

/* As the kernel takes it. Older headers lack the last two fields, and the bits for them. */
typedef struct {
    uint64_t files, network, scopes;
} Denials;

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool confine_is_whole(void)
{
    return landlock_version() >= WITH_NETWORK;
}

static void allow_reading(int rules, const char *path, uint64_t rights)
{
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return;
    syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
}

static bool bar_the_system(void)
{
    static const char *const READABLE[] = {"/usr/share", "/usr/local/share/fonts",
                                           "/usr/lib",   "/usr/lib64",
                                           "/etc/fonts", "/var/cache/fontconfig"};
    static const uint64_t FIRST_RIGHTS = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1, TRUNCATE = 1 << 14,
                          BIND_AND_CONNECT = 3, SOCKETS_AND_SIGNALS = 3;
    long version = landlock_version();
    if (version < WITH_FILES)
        return true;
    Denials denials = {FIRST_RIGHTS | (version >= WITH_TRUNCATE ? TRUNCATE : 0),
                       version >= WITH_NETWORK ? BIND_AND_CONNECT : 0,
                       version >= WITH_SCOPES ? SOCKETS_AND_SIGNALS : 0};
    int rules = (int)syscall(SYS_landlock_create_ruleset, &denials, sizeof denials, 0);
    if (rules < 0)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(READABLE); i++)
        allow_reading(rules, READABLE[i],
                      LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR);
    allow_reading(rules, SYSTEM_PROFILE, LANDLOCK_ACCESS_FS_READ_FILE);
    bool is_barred = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                     syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return is_barred;
}
#else
bool confine_is_whole(void)
{
    return false;
}

static bool bar_the_system(void)
{
    return true;
}
#endif

static bool lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = MIN(limit.rlim_cur, most);
    return setrlimit(resource, &limit) == 0;
}

bool confine(size_t memory, Report *report)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    /* A sanitizer's own tables count as data. */
    memory = SIZE_MAX;
#endif
    /* A core dump would store the visitor's project. */
    return (lower_limit(RLIMIT_CORE, 0) && lower_limit(RLIMIT_DATA, memory) && bar_the_system()) ||
           report_error(report, NOWHERE, "cannot confine a worker: %s", g_strerror(errno));
}
