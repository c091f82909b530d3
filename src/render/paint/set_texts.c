#include "render/paint/set_texts.h"

#include <string.h>

#include "base/limits.h"

enum { MOST_BYTES = 12 * MEGABYTE, MOST_AGE = 20 };

/* A question, and in the table its answer. The lines, the text and its emphasis follow it in
 * memory. */
typedef struct {
    TextStyle style;
    double width;
    const char *text;
    SetText set;
    size_t size;
    unsigned last_used;
} KnownText;

struct SetTexts {
    GHashTable *known;
    size_t bytes;
    unsigned edits;
};

static guint hash(const void *key)
{
    const KnownText *known = key;
    return g_str_hash(known->text) ^ g_double_hash(&(double){known->width + known->style.size});
}

static bool same_emphasis(const char *one, const char *other, const char *text)
{
    return one && other ? strncmp(one, other, strlen(text)) == 0 : one == other;
}

/* The colour makes no difference. */
static gboolean equal(const void *one, const void *other)
{
    const KnownText *first = one, *second = other;
    const TextStyle *a = &first->style, *b = &second->style;
    return first->width == second->width && a->font == b->font && a->size == b->size &&
           a->bold == b->bold && a->italic == b->italic && a->align == b->align &&
           a->tracking == b->tracking && a->leading == b->leading &&
           g_str_equal(first->text, second->text) &&
           same_emphasis(a->emphasis, b->emphasis, first->text);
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

static gboolean is_forgotten(void *key, G_GNUC_UNUSED void *value, void *context)
{
    SetTexts *texts = context;
    const KnownText *known = key;
    bool is_old = texts->edits - known->last_used > MOST_AGE;
    texts->bytes -= is_old ? known->size : 0;
    return is_old;
}

void set_texts_age(SetTexts *texts)
{
    texts->edits++;
    g_hash_table_foreach_remove(texts->known, is_forgotten, texts);
}

const SetText *set_texts_find(SetTexts *texts, const TextStyle *style, const char *text,
                              double width)
{
    KnownText *known = g_hash_table_lookup(texts->known, &(KnownText){*style, width, .text = text});
    if (known)
        known->last_used = texts->edits;
    return known ? &known->set : NULL;
}

const SetText *set_texts_add(SetTexts *texts, const TextStyle *style, const char *text,
                             double width, const SetText *set)
{
    size_t lines = (size_t)set->extent.lines * sizeof *set->lines, letters = strlen(text) + 1;
    size_t size = lines + letters + (style->emphasis ? letters : 0);
    if (texts->bytes > MOST_BYTES) {
        g_hash_table_remove_all(texts->known);
        texts->bytes = 0;
    }
    KnownText *known = g_malloc(sizeof *known + size);
    *known = (KnownText){*style,
                         width,
                         memcpy((char *)(known + 1) + lines, text, letters),
                         *set,
                         sizeof *known + size,
                         texts->edits};
    if (style->emphasis) {
        char *copy = (char *)(known + 1) + lines + letters;
        *stpncpy(copy, style->emphasis, letters - 1) = '\0';
        known->style.emphasis = copy;
    }
    known->set.lines = memcpy(known + 1, set->lines, lines);
    g_hash_table_add(texts->known, known);
    texts->bytes += known->size;
    return &known->set;
}
