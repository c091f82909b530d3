/* The preview: which pages there are, where their puzzles stand, and a picture of each. */
#include "parts/grid.h"
#include "serve/calls/call.h"
#include "spec/fields.h"

/* To a tenth of a point, which keeps the reply short. */
static void put_length(JsonObject *out, const char *name, double points)
{
    json_object_set_int_member(out, name, lround(points * 10));
}

/* `frame` is where the page's trim stands on the outermost one. */
static void add_puzzles(JsonArray *list, const Page *page, Rect frame)
{
    Rect trim = page_trim(page);
    double scale = frame.width / trim.width;
    frame = rect_moved(frame, -trim.x * scale, -trim.y * scale);
    for (guint i = 0; i < page->box_count; i++) {
        const Box *box = &page->boxes[i];
        Rect rect = {frame.x + box->rect.x * scale, frame.y + box->rect.y * scale,
                     box->rect.width * scale, box->rect.height * scale};
        if (box->angle != 0)
            continue;
        if (box->kind == BOX_PAGE) {
            Rect inner = page_trim(box->page);
            add_puzzles(list, box->page, rect_fitted(rect, inner.width, inner.height, false));
        }
        if (box->kind != BOX_GRID || !box->grid->place)
            continue;
        JsonObject *item = json_add_item(list);
        json_put_text(item, "id", box->grid->place->id);
        json_object_set_boolean_member(item, "isAnswer", box->grid->solved);
        put_length(item, "x", rect.x);
        put_length(item, "y", rect.y);
        put_length(item, "width", rect.width);
        put_length(item, "height", rect.height);
    }
}

static void put_document(JsonObject *out, const Document *document)
{
    json_put_text(out, "name", document->name);
    json_put_text(out, "title", document->title);
    json_object_set_boolean_member(out, "isArtwork", document->page_use == USE_ARTWORK);
    json_put_text(out, "edition", document->edition);
    json_put_text(out, "advice", document->advice);
    json_put_text(out, "upload", document->upload);
    json_object_set_boolean_member(out, "isFacing", document->facing);
    JsonArray *pages = json_put_list(out, "pages");
    for (guint i = 0; i < document->pages->len; i++) {
        const Page *page = document->pages->pdata[i];
        JsonObject *item = json_add_item(pages);
        put_length(item, "width", page->size.width);
        put_length(item, "height", page->size.height);
        if (page->section)
            json_put_text(item, "section", page->section);
        add_puzzles(json_put_list(item, "puzzles"), page, page_trim(page));
    }
}

static void put_summary(JsonObject *out, const Job *job)
{
    const JobSummary *summary = job_summary(job);
    const Places *places = job_places(job);
    int loose = 0;
    for (guint i = 0; i < places->list->len; i++)
        loose += !place_row(places_at(places, i));
    json_object_set_int_member(out, "puzzles", summary->puzzles);
    json_object_set_int_member(out, "made", summary->made);
    json_object_set_int_member(out, "loose", loose);
    json_put_text(out, "tallyLabel", summary->tally_label);
    json_object_set_int_member(out, "tally", summary->tally);
    const JobFiles *first = summary->files->len ? (JobFiles *)summary->files->data : NULL;
    json_object_set_boolean_member(out, "isWebPage",
                                   first && g_str_equal(first->name, "play.html"));
    json_object_set_boolean_member(out, "isGame", summary->is_game);
    json_put_text(out, "drawnSeed", summary->seed_is_drawn ? summary->seed : NULL);
}

/* An automatic colour may follow another key, as a cover's follows its layout. */
static void put_colours(JsonObject *out, const Spec *spec)
{
    Fields fields = {(void *)spec, spec->own};
    for (const Section *section = spec->schema->sections; section->name; section++) {
        for (const Key *key = section->keys; key->name; key++) {
            const Colour *colour = field_of(fields, key, spec->book.kind);
            if (!colour || key->type != VALUE_COLOUR || !key->automatic)
                continue;
            g_autofree char *setting = g_strconcat(section->name, ".", key->name, NULL);
            g_autofree char *text = call_colour_text(*colour);
            json_put_text(out, setting, text);
        }
    }
}

/* The page that `asked` names, for the caller to unref; NULL after reporting why not. */
static GBytes *draw(Job *job, JsonObject *asked, Report *report)
{
    guint index = (guint)json_number(asked, "document"), page = (guint)json_number(asked, "page");
    const GPtrArray *documents = job_plan(job)->documents;
    const Document *document = index < documents->len ? documents->pdata[index] : NULL;
    bool is_there = document && page < document->pages->len;
    int dpi = is_there ? page_dpi_for(document->pages->pdata[page], call_pixels(asked)) : 0;
    return job_draw(job, index, page, "png", dpi, report);
}

/* The pages that were on screen come with the reply, if they are still there. */
static void put_pictures(JsonArray *list, const Call *call)
{
    enum { MOST_PICTURES = 2 };
    g_autoptr(Report) ignored = report_new();
    for (guint i = 0; i < MIN(json_count(call->request, "shown"), MOST_PICTURES); i++) {
        g_autoptr(GBytes) picture =
            draw(call->desk->job, json_item(call->request, "shown", i), ignored);
        JsonObject *item = json_add_item(list);
        if (picture)
            call_put_data(item, picture);
    }
}

/* A browser does not say which folder a file came from, so the app learns it from these. The record
 * of an earlier build is looked for, but not needed. */
static void put_paths(JsonObject *out, const Project *project)
{
    g_autofree char *record = project_record(project);
    g_hash_table_remove(project->asked, record);
    g_autofree void **paths = g_hash_table_get_keys_as_array(project->asked, NULL);
    json_put_texts(out, "paths", (const char *const *)paths);
}

/* It may bring edits, which saves the wait for a call of their own. */
bool call_make(Call *call)
{
    bool has_edits = json_count(call->request, "edits") > 0;
    if (!(has_edits ? call_edit : call_take_project)(call))
        return false;
    bool is_made = call_make_pages(call, NULL);
    put_paths(call->reply, call->desk->project);
    if (!is_made)
        return false;
    const Plan *plan = job_plan(call->desk->job);
    JsonArray *documents = json_put_list(call->reply, "documents");
    for (guint i = 0; i < plan->documents->len; i++)
        put_document(json_add_item(documents), plan->documents->pdata[i]);
    put_summary(call->reply, call->desk->job);
    put_colours(json_put_child(call->reply, "colours"), job_made_spec(call->desk->job));
    put_pictures(json_put_list(call->reply, "pictures"), call);
    return true;
}

bool call_draw(Call *call)
{
    if (call_need_pages(call))
        call->file = draw(call->desk->job, call->request, call->report);
    return call->file != NULL;
}
