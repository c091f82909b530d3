#include "spec/wording.h"

#include "base/words.h"
#include "language/placeholder.h"
#include "language/typography.h"
#include "spec/fields.h"

/* Besides {count}, {name} and {number}: keys under [book], where the kind has them. */
static const char *const KEY_NAMES[] = {"title",  "subtitle", "author", "publisher", "series",
                                        "volume", "year",     "isbn",   NULL};

static const Key *key_named(const Spec *spec, const char *name)
{
    const Key *key =
        words_find(name, KEY_NAMES) < 0
            ? NULL
            : key_find(schema_section(spec->schema, "book")->keys, name, spec->book.kind);
    return key && kinds_include(key->kinds, spec->book.kind) ? key : NULL;
}

static void warn_unknown(const Wording *wording, const char *name)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "count", "name", wording->first_number ? "number" : NULL,
                            NULL);
    for (const char *const *each = KEY_NAMES; *each; each++)
        if (key_named(wording->spec, *each) || (wording->day && g_str_equal(*each, "year")))
            g_strv_builder_add(builder, *each);
    g_auto(GStrv) known = g_strv_builder_end(builder);
    g_autofree char *advice = words_advice(name, (const char *const *)known);
    report_warning(wording->report, wording->origin,
                   "{%.80s} is not a placeholder, and is printed as it stands; %s", name, advice);
}

static char *number_text(const Wording *wording)
{
    if (wording->leaves_number)
        return g_strdup("{number}");
    if (wording->first_number == wording->last_number)
        return g_strdup_printf("%d", wording->first_number);
    return g_strdup_printf("%d–%d", wording->first_number, wording->last_number);
}

static char *fill(const Wording *wording, const char *text, unsigned pending);

/* A key's own placeholders are filled too. `pending` has a bit for each that is being filled. The
 * caller frees the value; NULL after a warning. */
static char *value_of(const Wording *wording, const char *name, unsigned pending)
{
    const Spec *spec = wording->spec;
    if (words_same(name, "count"))
        return g_strdup_printf("%u", wording->count);
    if (words_same(name, "name"))
        return g_strdup(spec->book.puzzle_name);
    if (wording->first_number && words_same(name, "number"))
        return number_text(wording);
    const Key *key = key_named(spec, name);
    const void *field =
        key ? field_of((Fields){(Spec *)spec, spec->own}, key, spec->book.kind) : NULL;
    bool is_set = key && (key->type == VALUE_NUMBER ? *(const int *)field != 0
                                                    : *(char *const *)field != NULL);
    if (!is_set && wording->day && words_same(name, "year")) {
        GDate date = {0};
        g_date_set_julian(&date, wording->day);
        return g_strdup_printf("%d", g_date_get_year(&date));
    }
    if (!key) {
        warn_unknown(wording, name);
        return NULL;
    }
    unsigned bit = 1u << words_find(name, KEY_NAMES);
    if (!is_set) {
        report_warning(wording->report, wording->origin,
                       "{%s} has no value, and is printed as it stands; set %s under [book]", name,
                       key->name);
        return NULL;
    }
    if (pending & bit) {
        report_warning(wording->report, spec_origin(spec, field),
                       "{%s} leads back to this text, and is printed as it stands; remove it",
                       name);
        return NULL;
    }
    if (key->type == VALUE_NUMBER)
        return g_strdup_printf("%d", *(const int *)field);
    Wording inner = *wording;
    inner.origin = spec_origin(spec, field);
    return fill(&inner, *(char *const *)field, pending | bit);
}

static char *fill(const Wording *wording, const char *text, unsigned pending)
{
    g_auto(GStrv) names = placeholder_names(text);
    g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = names; *name; name++) {
        char *value = g_hash_table_add(asked, *name) ? value_of(wording, *name, pending) : NULL;
        if (value) {
            g_ptr_array_add(pairs, g_strdup(*name));
            g_ptr_array_add(pairs, value);
        }
    }
    g_ptr_array_add(pairs, NULL);
    return placeholder_fill(text, (const char *const *)pairs->pdata);
}

char *wording_apply(const Wording *wording, const char *text)
{
    g_autofree char *filled = fill(wording, text, 0);
    return typography_set(wording->spec->language, filled);
}

typedef struct {
    Wording wording;
    const unsigned *counts;
    GHashTable *worded; /* from each field to its new text, so that all are made from the old */
} KeyWording;

static void word_key(void *context, const Key *key, const void *field)
{
    const KeyWording *keys = context;
    const char *text = key->type == VALUE_TEXT && !key->is_verbatim ? *(char *const *)field : NULL;
    if (!text)
        return;
    Wording wording = keys->wording;
    int chapter = spec_chapter_of(wording.spec, field);
    wording.count = chapter < 0 ? wording.count : keys->counts[chapter];
    wording.origin = spec_origin(wording.spec, field);
    char *whole = wording_apply(&wording, text);
    g_hash_table_insert(keys->worded, (void *)field, whole);
    if (!wording.first_number)
        return;
    wording.report = report_new(); /* all has been said already */
    wording.leaves_number = true;
    g_autofree char *pattern = wording_apply(&wording, text);
    report_free(wording.report);
    if (!g_str_equal(pattern, whole))
        g_hash_table_insert(wording.spec->numbered, (void *)field, g_steal_pointer(&pattern));
}

static void replace_text(void *field, void *text, G_GNUC_UNUSED void *context)
{
    g_free(*(char **)field);
    *(char **)field = text;
}

void wording_apply_to_keys(Spec *spec, const Wording *wording, const unsigned *counts)
{
    g_autoptr(GHashTable) worded = g_hash_table_new(NULL, NULL);
    KeyWording keys = {*wording, counts, worded};
    spec_visit(spec, word_key, &keys);
    g_hash_table_foreach(worded, replace_text, NULL);
    spec_name_chapters(spec);
}

bool wording_has_number(const Spec *spec, char *const *field)
{
    return g_hash_table_contains(spec->numbered, field);
}

char *wording_for_number(const Spec *spec, char *const *field, int number)
{
    const char *pattern = g_hash_table_lookup(spec->numbered, field);
    if (!pattern)
        return g_strdup(*field);
    g_autofree char *digits = g_strdup_printf("%d", number);
    return placeholder_fill(pattern, (const char *const[]){"number", digits, NULL});
}
