#include "job/edition.h"

#include "base/words.h"
#include "spec/editions.h"

static void edition_free(void *data)
{
    Edition *edition = data;
    plan_free(edition->plan);
    places_free(edition->places);
    renderer_free(edition->renderer);
    g_free(edition);
}

static void add_edition(void *spec, void *editions)
{
    Edition *edition = g_new0(Edition, 1);
    edition->spec = spec;
    g_ptr_array_add(editions, edition);
}

GPtrArray *editions_new(Spec *spec)
{
    GPtrArray *editions = g_ptr_array_new_with_free_func(edition_free);
    add_edition(spec, editions);
    g_ptr_array_foreach(spec->editions, add_edition, editions);
    return editions;
}

Plan *editions_plan(const GPtrArray *editions)
{
    Plan *all = plan_new(0);
    g_ptr_array_set_free_func(all->documents, NULL);
    for (guint i = 0; i < editions->len; i++) {
        const Edition *edition = editions->pdata[i];
        all->wanted |= edition->plan->wanted;
        for (guint d = 0; d < edition->plan->documents->len; d++) {
            Document *document = edition->plan->documents->pdata[d];
            document->edition = edition->spec->edition.name;
            g_ptr_array_add(all->documents, document);
        }
    }
    return all;
}

char *edition_file_name(const Edition *edition, const char *name)
{
    const char *folder = edition->spec->edition.name;
    return folder ? g_strconcat(folder, "/", name, NULL) : g_strdup(name);
}

static bool same_puzzle(const Place *a, const Place *b)
{
    if (!g_str_equal(a->id, b->id) || a->is_open != b->is_open)
        return false;
    if (a->is_open)
        return recipe_hash(a->recipe) == recipe_hash(b->recipe);
    return puzzle_equal(&a->graded.puzzle, &b->graded.puzzle);
}

bool edition_check_puzzles(const Edition *edition, const Edition *first, Report *report)
{
    const Places *own = edition->places, *wanted = first->places;
    bool is_same = own->list->len == wanted->list->len;
    for (guint i = 0; is_same && own != wanted && i < own->list->len; i++)
        is_same = same_puzzle(places_at(own, i), places_at(wanted, i));
    /* Its own lines cannot do this. */
    return is_same ||
           report_error(report, spec_origin(edition->spec, &edition->spec->book.template),
                        "this template gives other puzzles than the main output has; move the keys "
                        "that choose puzzles from the templates to the spec");
}

bool editions_check_folders(const Spec *spec, const Plan *plan, Report *report)
{
    if (!spec->editions->len)
        return true;
    g_autoptr(GArray) files = files_list(spec, plan);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < files->len; i++) {
        char *name = g_array_index(files, PlannedFile, i).name;
        g_autofree char *top = g_strndup(name, strcspn(name, "/"));
        g_hash_table_insert(taken, words_plain(top), name);
    }
    bool is_clear = true;
    for (guint i = 0; i < spec->editions->len; i++) {
        const Spec *other = spec->editions->pdata[i];
        g_autofree char *folder = words_plain(other->edition.name);
        const char *file = g_hash_table_lookup(taken, folder);
        if (file)
            is_clear = report_error(report, other->edition.origin,
                                    "[edition %s] cannot have that folder: the main output writes "
                                    "%s; give the edition another name",
                                    other->edition.name, file);
    }
    return is_clear;
}

typedef struct {
    const Edition *edition;
    FileSink behind;
} EditionSink;

static bool put_in_folder(void *context, const char *name, const void *data, size_t size)
{
    const EditionSink *sink = context;
    g_autofree char *path = edition_file_name(sink->edition, name);
    return sink->behind.put(sink->behind.context, path, data, size);
}

static bool share_fonts(const GPtrArray *editions)
{
    const StyleKeys *first = &((const Edition *)editions->pdata[0])->spec->style;
    for (guint i = 1; i < editions->len; i++) {
        const StyleKeys *style = &((const Edition *)editions->pdata[i])->spec->style;
        if (g_strcmp0(style->font, first->font) != 0 ||
            g_strcmp0(style->heading_font, first->heading_font) != 0 ||
            g_strcmp0(style->cover_font, first->cover_font) != 0 ||
            g_strcmp0(style->digit_font, first->digit_font) != 0)
            return false;
    }
    return true;
}

bool editions_write(const GPtrArray *editions, int threads, FileSink sink, Progress progress,
                    Report *report)
{
    /* A renderer counts only its own fonts against the few that Cairo's threads can keep open. */
    if (!share_fonts(editions))
        threads = 1;
    bool is_written = true;
    for (guint i = 0; is_written && i < editions->len; i++) {
        const Edition *edition = editions->pdata[i];
        EditionSink folder = {edition, sink};
        g_autofree char *prefix = edition_file_name(edition, "");
        if (sink.only && !g_str_has_prefix(sink.only, prefix))
            continue;
        FileSink own = {put_in_folder, &folder, sink.only ? sink.only + strlen(prefix) : NULL};
        WriteOptions options = {edition->plan, edition->places, threads, progress, own};
        g_autoptr(Report) said = report_new();
        is_written = render_files(edition->renderer, &options, said);
        edition_report(edition->spec->edition.name, said, report);
    }
    return is_written;
}
