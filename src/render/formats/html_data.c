#include "render/formats/html_data.h"

#include "base/day.h"
#include "base/json.h"
#include "engine/play/recipe_line.h"
#include "engine/puzzle/line.h"
#include "language/sentence.h"
#include "parts/lettered.h"
#include "render/paint/symbol.h"

enum { FINGERPRINT_LENGTH = 16 };

/* Nothing if there is no such day. */
static void put_day(JsonObject *json, const char *name, unsigned day)
{
    char text[DAY_TEXT_SIZE];
    if (day)
        json_object_set_string_member(json, name, day_text(day, text));
}

/* Browsers keep saved games under these, so no later release may compute them differently. */
static void put_fingerprint(JsonObject *json, const char *key, const char *text)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    hash[FINGERPRINT_LENGTH] = '\0';
    json_object_set_string_member(json, key, hash);
}

/* Its puzzles come out day by day. Whoever has a dated book has them all. */
static bool is_serial(const Spec *spec)
{
    return spec->kind->chapters.dating == DATES_ALWAYS;
}

/* A title gets mended, and a newspaper's range moves on while its seed stays. The volumes of a
 * series may share a seed, but not a puzzle. */
static char *publication_name(const Spec *spec, const Places *places)
{
    if (spec->play.id)
        return g_strconcat("id ", spec->play.id, NULL);
    if (places->list->len == 0 || is_serial(spec))
        return g_strconcat("seed ", places->seed, NULL);
    const Place *first = places->list->pdata[0];
    char line[LINE_SIZE];
    return g_strconcat("first ", line_write(&first->graded.puzzle, line), NULL);
}

static bool shows_levels(const Spec *spec)
{
    return !spec->play.hides_levels;
}

/* The player's own phrases go by their names alone. */
static void put_section(JsonObject *json, const Language *language, const char *section)
{
    g_auto(GStrv) names = language_keys(language, section);
    for (char **name = names; *name; name++) {
        g_autofree char *key = g_strjoin(".", section, *name, NULL);
        json_object_set_string_member(json, g_str_equal(section, "player") ? *name : key,
                                      language_text(language, key));
    }
}

static void put_words(JsonObject *json, const Spec *spec)
{
    static const char *const HINT_SECTIONS[] = {"list", "techniques", "steps"};
    JsonObject *words = json_put_child(json, "words");
    put_section(words, spec->language, "player");
    for (size_t i = 0; spec->play.hints && i < G_N_ELEMENTS(HINT_SECTIONS); i++)
        put_section(words, spec->language, HINT_SECTIONS[i]);

    JsonObject *levels = json_put_child(json, "levels");
    for (Level level = LEVEL_EASY; shows_levels(spec) && level <= LEVEL_BEYOND; level++)
        json_object_set_string_member(levels, level_name(level),
                                      sentence_level_name(spec->language, level));
}

static void put_symbols(JsonObject *json, Symbols symbols)
{
    JsonArray *list = json_put_list(json, "symbols");
    for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++) {
        g_autofree char *outline = symbol_path(symbols, digit, false);
        g_autofree char *pips = symbol_path(symbols, digit, true);
        JsonObject *symbol = json_add_item(list);
        json_object_set_string_member(symbol, "outline", outline);
        json_object_set_string_member(symbol, "pips", pips);
    }
}

static void put_lettered(JsonObject *json, const Place *place)
{
    Lettered lettered = lettered_choose(place, place->lettered);
    JsonObject *cells = json_put_child(json, "lettered");
    for (int i = 0; i < lettered.count; i++)
        json_object_set_int_member(cells, (char[]){lettered_letter(&lettered, i), '\0'},
                                   lettered.cell[i]);
}

/* Hints would give a prize puzzle away. As in the feed, a page has them only if it reaches the date
 * of the solution. */
static JsonObject *entry_object(const Spec *spec, const Places *places, const Place *place)
{
    unsigned last_day = places_at(places, places->list->len - 1)->day;
    char line[LINE_SIZE];
    line_write(&place->graded.puzzle, line);
    JsonObject *json = json_object_new();
    json_object_set_string_member(json, "id", place->id);
    put_fingerprint(json, "key", line);
    json_object_set_string_member(json, "line", line);
    if (shows_levels(spec))
        json_object_set_string_member(json, "level", level_name(place->graded.grade.level));
    if (place->day) {
        GDate date = day_date(place->day);
        g_autofree char *text = language_date(spec->language, "date.full", &date);
        g_autofree char *name = g_strdup_printf("%s (%d)", text, place->position + 1);
        json_object_set_string_member(json, "date", place->position ? name : text);
        if (!is_serial(spec))
            put_day(json, "day", place->day);
    }
    if (places->sheet_title) {
        g_autofree char *title = places->sheet_title(spec, place->chapter);
        json_object_set_string_member(json, "lesson", title);
    }
    if (place->lettered)
        put_lettered(json, place);
    put_day(json, "answered", place->solution_day);
    put_day(json, "held", place->answer_day);
    if (place->answer_day > last_day)
        json_object_set_boolean_member(json, "isSealed", true);
    return json;
}

/* The first of that level, or NULL. A user's own puzzle beyond them all counts as the hardest. */
static const Place *first_of_level(const Places *places, Level level)
{
    for (unsigned i = 0; i < places->list->len; i++)
        if (MIN(places_at(places, i)->graded.grade.level, LEVEL_MASTER) == level)
            return places_at(places, i);
    return NULL;
}

/* A page that hides its levels has one recipe, of its easiest, under no name. */
static void put_endless(JsonObject *json, const Spec *spec, const Places *places)
{
    bool offers_all = spec->play.endless == ENDLESS_YES && shows_levels(spec);
    json_object_set_boolean_member(json, "hidesList", spec->play.endless == ENDLESS_ONLY);
    JsonObject *recipes = json_put_child(json, "endless");
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        const Place *first = first_of_level(places, level);
        if (!first && !offers_all)
            continue;
        Recipe recipe = first && first->recipe ? *first->recipe : recipe_for_level(level);
        char line[RECIPE_LINE_SIZE];
        json_object_set_string_member(recipes, shows_levels(spec) ? level_name(level) : "",
                                      recipe_line_write(&recipe, line));
        if (!shows_levels(spec))
            break;
    }
}

char *html_data(const FileRequest *request, Error *error)
{
    const Spec *spec = request->tools->spec;
    const Places *places = request->places;
    g_autoptr(JsonObject) json = json_object_new();
    g_autofree char *name = publication_name(spec, places);
    put_fingerprint(json, "key", name);
    put_words(json, spec);
    json_object_set_boolean_member(json, "hasSheets", places->each > 0);
    if (spec->style.digits != SYMBOLS_NUMERALS)
        put_symbols(json, spec->style.digits);

    JsonArray *entries = json_put_list(json, "entries");
    for (unsigned i = 0; i < places->list->len; i++) {
        if (!request_stands(request, error))
            return NULL;
        json_array_add_object_element(entries, entry_object(spec, places, places_at(places, i)));
    }
    json_object_set_boolean_member(json, "hints", spec->play.hints);
    if (spec->play.endless != ENDLESS_NO)
        put_endless(json, spec, places);

    /* With "<" escaped, no text can end the script element or open a comment in it. */
    g_autoptr(GBytes) plain = json_write(json);
    GString *text =
        g_string_new_len(g_bytes_get_data(plain, NULL), (gssize)g_bytes_get_size(plain));
    g_string_replace(text, "<", "\\u003c", 0);
    return g_string_free(text, FALSE);
}
