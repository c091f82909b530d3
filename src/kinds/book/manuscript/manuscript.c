#include "kinds/book/manuscript/manuscript.h"

static void clear_block(void *data)
{
    Block *block = data;
    g_free(block->text);
    g_free(block->emphasis);
    g_free(block->path);
}

Manuscript *manuscript_new(void)
{
    Manuscript *manuscript = g_new(Manuscript, 1);
    manuscript->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(manuscript->blocks, clear_block);
    return manuscript;
}

void manuscript_free(Manuscript *manuscript)
{
    g_array_unref(manuscript->blocks);
    g_free(manuscript);
}

void manuscript_add(Manuscript *manuscript, Block block)
{
    g_array_append_val(manuscript->blocks, block);
}

char *manuscript_take_title(Manuscript *manuscript, const char *wanted)
{
    const Block *first = manuscript->blocks->len ? manuscript_block(manuscript, 0) : NULL;
    if (!first || first->rank != 1 || first->lists || first->quotations ||
        (wanted && !g_str_equal(wanted, first->text)))
        return NULL;
    char *title = g_strdup(first->text);
    g_array_remove_index(manuscript->blocks, 0);
    return title;
}
