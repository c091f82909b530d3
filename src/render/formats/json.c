/* puzzles.json: the puzzles as data, for an app. docs/feed.md is its contract. */
#include "base/json.h"
#include "base/day.h"
#include "engine/puzzle/line.h"
#include "parts/lettered.h"
#include "render/formats/format.h"

/* Raised only if a member goes or changes its meaning. */
enum { FEED_VERSION = 1 };

/* Like the next two, it writes null for what there is none of. */
static void set_text(JsonObject *object, const char *name, const char *text)
{
    if (text)
        json_object_set_string_member(object, name, text);
    else
        json_object_set_null_member(object, name);
}

static void set_count(JsonObject *object, const char *name, int count)
{
    if (count > 0)
        json_object_set_int_member(object, name, count);
    else
        json_object_set_null_member(object, name);
}

static void set_day(JsonObject *object, const char *name, unsigned day)
{
    char text[DAY_TEXT_SIZE];
    set_text(object, name, day ? day_text(day, text) : NULL);
}

/* A digit for each cell or, without `digits`, its cage. */
static JsonArray *rows_of(const Puzzle *puzzle, const uint8_t *digits)
{
    JsonArray *rows = json_array_new();
    for (int y = 0, cell = 0; y < puzzle->height; y++) {
        JsonArray *row = json_array_new();
        for (int x = 0; x < puzzle->width; x++, cell++) {
            if (puzzle->cage[cell] == HOLE)
                json_array_add_null_element(row);
            else
                json_array_add_int_element(row, digits ? digits[cell] : puzzle->cage[cell]);
        }
        json_array_add_array_element(rows, row);
    }
    return rows;
}

static JsonArray *lettered_cells(const Place *place)
{
    Lettered lettered = lettered_choose(place, place->lettered);
    int width = place->graded.puzzle.width;
    JsonArray *cells = json_array_new();
    for (int i = 0; i < lettered.count; i++) {
        JsonObject *cell = json_add_item(cells);
        set_text(cell, "letter", (char[]){lettered_letter(&lettered, i), '\0'});
        json_object_set_int_member(cell, "row", lettered.cell[i] / width);
        json_object_set_int_member(cell, "column", lettered.cell[i] % width);
    }
    return cells;
}

/* No pupil is named, as a feed may be published. */
static JsonObject *puzzle_object(const Spec *spec, const Place *place)
{
    const Puzzle *puzzle = &place->graded.puzzle;
    char line[LINE_SIZE];
    JsonObject *object = json_object_new();
    set_text(object, "id", place->id);
    set_count(object, "number", place->number);
    set_day(object, "date", place->day);
    g_autofree char *title = wording_for_number(spec, &place->chapter->title, place->number);
    set_text(object, "chapter", title);
    set_text(object, "level", level_name(place->graded.grade.level));
    set_count(object, "effort", place->graded.grade.effort);
    set_count(object, "width", puzzle->width);
    set_count(object, "height", puzzle->height);
    json_object_set_array_member(object, "cages", rows_of(puzzle, NULL));
    json_object_set_array_member(object, "givens", rows_of(puzzle, puzzle->given));
    json_object_set_array_member(object, "solution",
                                 place->answer_day ? NULL : rows_of(puzzle, puzzle->solution));
    set_day(object, "solution_date", place->answer_day);
    json_object_set_array_member(object, "lettered", lettered_cells(place));
    set_text(object, "line", line_write(puzzle, line));
    return object;
}

static JsonObject *late_object(const Place *place)
{
    const Puzzle *puzzle = &place->graded.puzzle;
    JsonObject *object = json_object_new();
    set_text(object, "id", place->id);
    set_day(object, "solution_date", place->answer_day);
    json_object_set_array_member(object, "solution", rows_of(puzzle, puzzle->solution));
    return object;
}

static JsonObject *publication_object(const Spec *spec)
{
    JsonObject *object = json_object_new();
    set_text(object, "kind", spec->kind->name);
    set_text(object, "title", spec->book.title);
    set_text(object, "subtitle", spec->book.subtitle);
    set_text(object, "author", spec->book.author);
    set_text(object, "language", fonts_language(spec));
    return object;
}

/* Takes over the object. Each is written and freed in turn, since the tree of a whole feed is
 * many times the size of its text. */
static void append_object(GString *feed, JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    g_autofree char *text = json_to_string(node, FALSE);
    g_string_append_printf(feed, "%s\n%s", feed->str[feed->len - 1] == '}' ? "," : "", text);
}

static void append_late(GString *feed, const GPtrArray *list, unsigned last_day)
{
    for (guint i = 0; list && i < list->len; i++) {
        const Place *place = list->pdata[i];
        if (place->answer_day && place->answer_day <= last_day)
            append_object(feed, late_object(place));
    }
}

static GBytes *write_json(const FileRequest *request, Error *error)
{
    const Places *places = request->places;
    g_autoptr(GString) feed = g_string_new(NULL);
    g_string_printf(feed,
                    "{\"format\":\"suguru-feed\",\"version\":%d,\"publication\":", FEED_VERSION);
    append_object(feed, publication_object(request->tools->spec));
    g_string_append(feed, ",\n\"puzzles\":[");
    unsigned last_day = 0;
    for (guint i = 0; i < places->list->len; i++) {
        if (!request_stands(request, error))
            return NULL;
        append_object(feed, puzzle_object(request->tools->spec, places_at(places, i)));
        last_day = MAX(last_day, places_at(places, i)->day);
    }
    g_string_append(feed, "\n],\n\"late_solutions\":[");
    append_late(feed, places->earlier, last_day);
    append_late(feed, places->list, last_day);
    g_string_append(feed, "\n]}\n");
    return g_string_free_to_bytes(g_steal_pointer(&feed));
}

const Format json_format = {
    .name = "json",
    .file = "puzzles.json",
    .write = write_json,
};
