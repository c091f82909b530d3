/* What a build leaves in its output folder for the next: the list of its files, and the journal of
 * one that was killed. Neither may lead to a file outside the folder. */
#include <ftw.h>
#include <stdio.h>

#include "cli/output/names.h"
#include "cli/output/staging.h"
#include "fuzz/fuzz.h"

static void put(const char *folder, const char *name, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    bool is_put = g_mkdir_with_parents(parent, 0700) == 0 &&
                  g_file_set_contents_full(path, size ? data : "", (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_assert(is_put);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_start();
    g_autofree char *top = g_dir_make_tmp("suguru-fuzz-XXXXXX", NULL);
    g_autofree char *folder = g_build_filename(top, "out", NULL);
    g_autofree char *outside = g_build_filename(top, "mine", NULL);
    put(top, "mine", NULL, 0);
    put(folder, "pages/1.png", NULL, 0);
    put(folder, "book.pdf", NULL, 0);
    put(folder, ".suguru-staging/0.old", NULL, 0);
    put(folder, ".suguru-staging/journal", data, size);
    put(folder, NAMES_FILE, data, size);

    g_autoptr(GHashTable) previous = names_load(folder), current = names_new();
    staging_end(folder);
    names_remove_stale(folder, previous, current);
    g_array_unref(names_compare(previous, current));
    g_assert(g_file_test(outside, G_FILE_TEST_EXISTS));
    return nftw(top, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
