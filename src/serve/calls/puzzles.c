/* Single puzzles: explaining one, keeping all, and replacing some. */
#include "language/sentence.h"
#include "serve/calls/call.h"

/* No spec can name it, since a path in a spec has no line break. */
static const char SCRATCH_TABLE[] = "the puzzles\nas they were";

static const Place *asked_place(Call *call)
{
    if (!call_need_pages(call))
        return NULL;
    const Places *places = job_places(call->desk->job);
    const char *id = json_text(call->request, "id");
    for (guint i = 0; i < places->list->len; i++)
        if (g_str_equal(places_at(places, i)->id, id))
            return places_at(places, i);
    report_error(call->report, NOWHERE, "puzzle %s is not one of this job's own", id);
    return NULL;
}

static bool put_steps(JsonObject *out, const Language *language, const Puzzle *puzzle)
{
    Path path;
    bool is_found = path_find(puzzle, &path);
    JsonArray *steps = json_put_list(out, "steps");
    for (int i = 0; is_found && i < path.count; i++) {
        const Step *step = &path.steps[i];
        JsonObject *item = json_add_item(steps);
        g_autofree char *sentence = sentence_for_step(language, puzzle, step);
        json_put_text(item, "technique", sentence_technique_name(language, step->technique));
        json_put_text(item, "sentence", sentence);
        json_object_set_boolean_member(item, "places", step->placed.digit != 0);
    }
    json_put_text(out, "stalled", path.finished ? NULL : language_text(language, "walk.stalled"));
    path_finish(&path);
    return is_found;
}

bool call_explain(Call *call)
{
    const Place *place = asked_place(call);
    if (!place)
        return false;
    const Puzzle *puzzle = &place->graded.puzzle;
    const Grade *grade = &place->graded.grade;
    JsonObject *out = call->reply;
    const Language *language = job_made_spec(call->desk->job)->language;
    g_autofree char *size = g_strdup_printf("%d × %d", puzzle->width, puzzle->height);
    json_put_text(out, "level", level_name(grade->level));
    json_put_text(out, "size", size);
    json_put_text(out, "language", language_text(language, "language.code"));
    json_object_set_int_member(out, "effort", grade->effort);
    json_object_set_int_member(out, "givens", puzzle_given_count(puzzle));
    json_object_set_boolean_member(out, "isOwn", !place->recipe);
    return put_steps(out, language, puzzle) ||
           report_error(call->report, NOWHERE, "there is not enough memory to list the steps");
}

bool call_draw_step(Call *call)
{
    const Place *place = asked_place(call);
    if (place)
        call->file = job_draw_step(call->desk->job, place, json_number(call->request, "step"),
                                   call_pixels(call->request), call->report);
    return call->file != NULL;
}

static GBytes *table_of(const Job *job)
{
    char *table = places_table_to_keep(job_places(job));
    return g_bytes_new_take(table, strlen(table));
}

/* The puzzles on screen stay. If there are none, since the kept ones no longer suit the spec, the
 * rest of those stay. */
static bool replace(Call *call, const char *id)
{
    g_autoptr(Report) ignored = report_new();
    Call trial = *call;
    trial.report = ignored;
    JobInput input = {.replace = (const char *const[]){id, NULL}};
    if (call_update_pages(&trial)) {
        g_autoptr(GBytes) table = table_of(call->desk->job);
        project_put(call->desk->project, input.keep = SCRATCH_TABLE, table);
    }
    return call_make_pages(call, &input);
}

bool call_keep(Call *call)
{
    const char *id = json_text(call->request, "replace");
    if (*id ? !call_take_project(call) || !replace(call, id) : !call_need_pages(call))
        return false;
    g_autoptr(GBytes) table = table_of(call->desk->job);
    call_put_data(call->reply, table);
    return true;
}
