#include "base/builtin.h"
#include "support/shell.h"

static void every_shape_fills_at_every_level(void **state)
{
    Shell *shell = *state;
    g_auto(GStrv) names = builtin_names("shapes");
    assert_true(g_strv_length(names) >= 8);
    for (char **name = names; *name; name++) {
        const char *outlines = shell_ok(
            shell,
            "set -o pipefail; for level in easy medium hard expert master; do "
            "suguru generate --level $level --shape %s --count 1 --seed 1 | tail -n 1; done | "
            "cut -f 3 | tr 1-9 . | uniq -c",
            *name);
        g_autofree char *path = g_strdup_printf("shapes/%s.txt", *name);
        g_autoptr(GString) drawing = g_string_new(builtin_text(path));
        g_string_replace(drawing, "\n", "", 0);
        g_string_append(g_string_prepend(drawing, " 5 "), "\n");
        assert_contains(outlines, drawing->str);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {shell_test(every_shape_fills_at_every_level)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
