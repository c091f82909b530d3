#include "supply/tables/puzzle_text.h"

#include <string.h>

#include "base/words.h"

/* Word processors turn the x of a size into a times sign, and three dots into one character. */
char *puzzle_text_plain(const char *line)
{
    static const char *const CHANGES[][2] = {
        {"×", "x"}, {"…", "..."}, {"–", "-"}, {"\u00a0", " "}, {"“", "\""}, {"”", "\""},
    };
    GString *plain = g_string_new(line);
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES) && !g_str_is_ascii(plain->str); i++)
        g_string_replace(plain, CHANGES[i][0], CHANGES[i][1], 0);
    return words_trim(g_string_free(plain, FALSE));
}

/* What has been found in one line. Mail often has a link twice: as its text, and as its target. */
typedef struct {
    Puzzle *first;
    bool has_one, has_another;
} PuzzleFinds;

static void note(PuzzleFinds *finds, const Puzzle *puzzle)
{
    if (!finds->has_one)
        *finds->first = *puzzle;
    finds->has_one = true;
    finds->has_another |= !puzzle_equal(finds->first, puzzle);
}

/* As in a row cut from a table, or a numbered list. */
static void find_words(const char *line, const char *gaps, PuzzleFinds *finds)
{
    g_auto(GStrv) words = g_strsplit_set(line, gaps, -1);
    for (char **word = words; *word; word++) {
        Puzzle puzzle;
        size_t used;
        if (strpbrk(*word, ":/") &&
            notation_read((const char *const *)word, 1, &used, &puzzle, NULL))
            note(finds, &puzzle);
    }
}

/* The line may have other percent signs, for which GLib's decoder would refuse it. %25 is first, as
 * a mail filter that wraps a link escapes its escapes. */
static char *without_escapes(const char *line)
{
    static const char *const ESCAPES[][2] = {
        {"%25", "%"}, {"%20", " "}, {"%26", "&"}, {"%2F", "/"},
        {"%2f", "/"}, {"%3F", "?"}, {"%3f", "?"},
    };
    GString *text = g_string_new(line);
    for (size_t i = 0; i < G_N_ELEMENTS(ESCAPES); i++)
        g_string_replace(text, ESCAPES[i][0], ESCAPES[i][1], 0);
    return g_string_free(text, FALSE);
}

static void find_links(const char *line, PuzzleFinds *finds, Error *error)
{
    g_autofree char *text = without_escapes(line);
    for (const char *link = text; (link = notation_find_link(text, link)); link++) {
        Puzzle puzzle;
        if (notation_read_link(link, &puzzle, error))
            note(finds, &puzzle);
    }
}

bool puzzle_text_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle,
                      Error *error)
{
    if (notation_read(lines, count, used, puzzle, error))
        return true;
    PuzzleFinds finds = {puzzle, false, false};
    find_words(*lines, " \t;\"", &finds);
    if (!finds.has_one)
        find_words(*lines, " \t;\",", &finds);
    find_links(*lines, &finds, error);
    if (finds.has_another)
        return error_set(error, "this line has several puzzles; give each a line of its own");
    return finds.has_one;
}
