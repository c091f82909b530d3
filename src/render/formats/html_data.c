#include "render/formats/html_data.h"

#include <string.h>

#include "base/day.h"
#include "engine/play/recipe_line.h"
#include "engine/puzzle/line.h"
#include "language/sentence.h"
#include "parts/lettered.h"
#include "render/paint/symbol.h"

enum { FINGERPRINT_LENGTH = 16 };

/* Starts a value or a member, with a comma unless it is the first of its list. */
static void json_next(GString *json)
{
    if (!strchr("[{:", json->str[json->len - 1]))
        g_string_append_c(json, ',');
}

/* With "<" escaped, no text can end the script element or open a comment in it. */
static void json_string(GString *json, const char *text)
{
    json_next(json);
    g_string_append_c(json, '"');
    for (; *text; text++) {
        if (*text == '\t')
            g_string_append(json, "\\t");
        else if (g_ascii_iscntrl(*text) || strchr("\"\\<", *text))
            g_string_append_printf(json, "\\u%04x", *text);
        else
            g_string_append_c(json, *text);
    }
    g_string_append_c(json, '"');
}

static void json_key(GString *json, const char *key)
{
    json_string(json, key);
    g_string_append_c(json, ':');
}

static void json_member(GString *json, const char *key, const char *text)
{
    json_key(json, key);
    json_string(json, text);
}

static void json_open(GString *json, const char *key, char bracket)
{
    json_key(json, key);
    g_string_append_c(json, bracket);
}

static void json_flag(GString *json, const char *key, bool value)
{
    json_key(json, key);
    g_string_append(json, value ? "true" : "false");
}

/* Browsers keep saved games under these, so no later release may compute them differently. */
static void put_fingerprint(GString *json, const char *key, const char *text)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    hash[FINGERPRINT_LENGTH] = '\0';
    json_member(json, key, hash);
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
static void put_section(GString *json, const Language *language, const char *section)
{
    g_auto(GStrv) names = language_keys(language, section);
    for (char **name = names; *name; name++) {
        g_autofree char *key = g_strjoin(".", section, *name, NULL);
        json_member(json, g_str_equal(section, "player") ? *name : key,
                    language_text(language, key));
    }
}

static void put_words(GString *json, const Spec *spec)
{
    static const char *const HINT_SECTIONS[] = {"list", "techniques", "steps"};
    json_open(json, "words", '{');
    put_section(json, spec->language, "player");
    for (size_t i = 0; spec->play.hints && i < G_N_ELEMENTS(HINT_SECTIONS); i++)
        put_section(json, spec->language, HINT_SECTIONS[i]);
    g_string_append_c(json, '}');

    json_open(json, "levels", '{');
    for (Level level = LEVEL_EASY; shows_levels(spec) && level <= LEVEL_BEYOND; level++)
        json_member(json, level_name(level), sentence_level_name(spec->language, level));
    g_string_append_c(json, '}');
}

static void put_symbols(GString *json, Symbols symbols)
{
    json_open(json, "symbols", '[');
    for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++) {
        g_autofree char *outline = symbol_path(symbols, digit, false);
        g_autofree char *pips = symbol_path(symbols, digit, true);
        json_next(json);
        g_string_append_c(json, '{');
        json_member(json, "outline", outline);
        json_member(json, "pips", pips);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void put_lettered(GString *json, const Place *entry)
{
    Lettered lettered = lettered_choose(entry, entry->lettered);
    json_open(json, "lettered", '{');
    for (int i = 0; i < lettered.count; i++) {
        json_key(json, (char[]){lettered_letter(&lettered, i), '\0'});
        g_string_append_printf(json, "%d", lettered.cell[i]);
    }
    g_string_append_c(json, '}');
}

/* Hints would give a prize puzzle away. As in the feed, a page has them only if it reaches the date
 * of the solution. */
static void put_entry(GString *json, const Spec *spec, const Places *places, const Place *entry)
{
    unsigned last_day = places_at(places, places->list->len - 1)->day;
    char line[LINE_SIZE];
    line_write(&entry->graded.puzzle, line);
    json_next(json);
    g_string_append(json, "\n{");
    json_member(json, "id", entry->id);
    put_fingerprint(json, "key", line);
    json_member(json, "line", line);
    if (shows_levels(spec))
        json_member(json, "level", level_name(entry->graded.grade.level));
    if (entry->day) {
        GDate date = day_date(entry->day);
        g_autofree char *text = language_date(spec->language, "date.full", &date);
        g_autofree char *name = g_strdup_printf("%s (%d)", text, entry->position + 1);
        json_member(json, "date", entry->position ? name : text);
        char day[DAY_TEXT_SIZE];
        if (!is_serial(spec))
            json_member(json, "day", day_text(entry->day, day));
    }
    if (places->sheet_title) {
        g_autofree char *title = places->sheet_title(spec, entry->chapter);
        json_member(json, "lesson", title);
    }
    if (entry->lettered)
        put_lettered(json, entry);
    if (entry->solution_day)
        json_member(json, "answered", day_text(entry->solution_day, (char[DAY_TEXT_SIZE]){0}));
    if (entry->answer_day)
        json_member(json, "held", day_text(entry->answer_day, (char[DAY_TEXT_SIZE]){0}));
    if (entry->answer_day > last_day)
        json_flag(json, "isSealed", true);
    g_string_append_c(json, '}');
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
static void put_endless(GString *json, const Spec *spec, const Places *places)
{
    bool offers_all = spec->play.endless == ENDLESS_YES && shows_levels(spec);
    json_flag(json, "hidesList", spec->play.endless == ENDLESS_ONLY);
    json_open(json, "endless", '{');
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        const Place *first = first_of_level(places, level);
        if (!first && !offers_all)
            continue;
        Recipe recipe = first && first->recipe ? *first->recipe : recipe_for_level(level);
        char line[RECIPE_LINE_SIZE];
        json_member(json, shows_levels(spec) ? level_name(level) : "",
                    recipe_line_write(&recipe, line));
        if (!shows_levels(spec))
            break;
    }
    g_string_append_c(json, '}');
}

char *html_data(const FileRequest *request, Error *error)
{
    const Spec *spec = request->tools->spec;
    const Places *places = request->places;
    g_autoptr(GString) json = g_string_new("{");
    g_autofree char *name = publication_name(spec, places);
    put_fingerprint(json, "key", name);
    put_words(json, spec);
    json_flag(json, "hasSheets", places->each > 0);
    if (spec->style.digits != SYMBOLS_NUMERALS)
        put_symbols(json, spec->style.digits);

    json_open(json, "entries", '[');
    for (unsigned i = 0; i < places->list->len; i++) {
        if (!request_stands(request, error))
            return NULL;
        put_entry(json, spec, places, places_at(places, i));
    }
    g_string_append_c(json, ']');
    json_flag(json, "hints", spec->play.hints);
    if (spec->play.endless != ENDLESS_NO)
        put_endless(json, spec, places);
    g_string_append_c(json, '}');
    return g_string_free(g_steal_pointer(&json), FALSE);
}
