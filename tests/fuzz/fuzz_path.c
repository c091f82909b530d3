/* Paths and addresses: wildcards, a project's plain paths, and the headers that the gate reads. */
#include "base/wildcard.h"
#include "fuzz/fuzz.h"
#include "job/project.h"
#include "serve/gate.h"

static void expand(const char *pattern)
{
    static const char *const PATHS[] = {"volume-2/puzzles.tsv", "volume-10/puzzles.tsv",
                                        "[old]/é.txt", ".hidden/aaaaaaaaaaaaaaaaaaaaaaaaaaaa"};
    g_autoptr(GHashTable) held = memory_files_new();
    for (size_t i = 0; i < G_N_ELEMENTS(PATHS); i++)
        g_hash_table_insert(held, g_strdup(PATHS[i]), g_bytes_new(NULL, 0));
    FileSource files = memory_files(held);
    g_autoptr(Report) report = report_new();
    g_auto(Matches) matches = {0};
    fuzz_check_report(report, wildcard_expand(&files, pattern, &matches, NOWHERE, report));
}

static void knock(const char *text)
{
    const Gate gate = {.port = 8000, .root = "/0123456789abcdef0123456789abcdef/"};
    g_auto(GStrv) lines = g_strsplit(text, "\n", 4);
    if (g_strv_length(lines) == 4 &&
        !gate_refusal(&gate, &(Knock){lines[0], lines[1], lines[2], lines[3]}))
        g_assert(g_str_has_prefix(lines[0], gate.root) && g_str_has_suffix(lines[3], ":8000"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    if (!text)
        return 0;
    expand(text);
    knock(text);
    g_autofree char *plain = project_plain_path(text), *again = project_plain_path(plain);
    g_assert(g_str_equal(plain, again));
    return 0;
}
