#include "render/paint/set_texts.h"

#include <string.h>

#include "base/limits.h"

enum { MOST_BYTES = 12 * MEGABYTE };

/* A question, and in the table its answer. The lines and the text then follow it in memory. */
typedef struct {
    TextStyle style;
    double width;
    const char *text;
    SetText set;
} KnownText;

struct SetTexts {
    GHashTable *known;
    size_t bytes;
};

static guint hash(const void *key)
{
    const KnownText *known = key;
    return g_str_hash(known->text) ^ g_double_hash(&(double){known->width + known->style.size});
}

/* The colour makes no difference. */
static gboolean equal(const void *one, const void *other)
{
    const KnownText *first = one, *second = other;
    const TextStyle *a = &first->style, *b = &second->style;
    return first->width == second->width && a->font == b->font && a->size == b->size &&
           a->bold == b->bold && a->italic == b->italic && a->align == b->align &&
           a->tracking == b->tracking && a->leading == b->leading &&
           g_str_equal(first->text, second->text);
}

SetTexts *set_texts_new(void)
{
    SetTexts *texts = g_new0(SetTexts, 1);
    texts->known = g_hash_table_new_full(hash, equal, g_free, NULL);
    return texts;
}

void set_texts_free(SetTexts *texts)
{
    g_hash_table_unref(texts->known);
    g_free(texts);
}

const SetText *set_texts_find(const SetTexts *texts, const TextStyle *style, const char *text,
                              double width)
{
    const KnownText *known =
        g_hash_table_lookup(texts->known, &(KnownText){*style, width, .text = text});
    return known ? &known->set : NULL;
}

const SetText *set_texts_add(SetTexts *texts, const TextStyle *style, const char *text,
                             double width, const SetText *set)
{
    size_t lines = (size_t)set->extent.lines * sizeof *set->lines, size = lines + strlen(text) + 1;
    if (texts->bytes > MOST_BYTES) {
        g_hash_table_remove_all(texts->known);
        texts->bytes = 0;
    }
    KnownText *known = g_malloc(sizeof *known + size);
    *known =
        (KnownText){*style, width, memcpy((char *)(known + 1) + lines, text, size - lines), *set};
    known->set.lines = memcpy(known + 1, set->lines, lines);
    g_hash_table_add(texts->known, known);
    texts->bytes += sizeof *known + size;
    return &known->set;
}
