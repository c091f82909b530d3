/* pzprjs links: https://HOST/p?suguru/W/H/BODY. */
#include <stdio.h>
#include <string.h>

#include "engine/puzzle/notation_forms.h"

static const char PLAYER[] = "https://pzprxs.vercel.app/p";
static const char ALPHABET[] = "0123456789abcdefghijklmnopqrstuv";
enum { BITS_PER_CHARACTER = 5, FIRST_RUN = 'g' };

/* Skips the address and any key=value& in front of the puzzle's name. */
static const char *find_name(const char *line)
{
    const char *query = strchr(line, '?');
    const char *name = query ? query + 1 : line;
    for (size_t length; name[length = strcspn(name, "&/")] == '&';)
        name += length + 1;
    return name;
}

static bool is_suguru(const char *name)
{
    static const char *const NAMES[] = {"suguru/", "suguru_edit/", "suguru_play/"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (strncmp(name, NAMES[i], strlen(NAMES[i])) == 0)
            return true;
    return false;
}

bool url_matches(const char *line)
{
    const char *name = find_name(line);
    return is_suguru(name) || (name != line && strchr(name, '/') && !strchr(line, ' '));
}

static bool read_bits(const char **text, bool *bits, int count)
{
    for (int i = 0; i < count; ++*text) {
        const char *found = **text ? strchr(ALPHABET, **text) : NULL;
        if (!found)
            return false;
        for (int shift = BITS_PER_CHARACTER - 1; shift >= 0 && i < count; shift--)
            bits[i++] = (found - ALPHABET) >> shift & 1;
    }
    return true;
}

static bool is_word_character(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool at_end(const char *text, bool is_in_text)
{
    text += *text == '/';
    return is_in_text ? !is_word_character(*text) : !*text;
}

static bool read_holes(const char *text, bool is_in_text, Puzzle *puzzle, Error *error)
{
    bool holes[GRID_MAX_CELLS];
    int area = puzzle_area(puzzle);
    if (!read_bits(&text, holes, area) || !at_end(text, is_in_text))
        return error_set(error, "the end of this link does not fit a %dx%d grid; copy it again",
                         puzzle->width, puzzle->height);
    for (int cell = 0; cell < area; cell++) {
        char name[CELL_NAME_SIZE];
        if (holes[cell] && puzzle->given[cell])
            return error_set(error, "%s is a hole, and cannot have a given",
                             puzzle_cell_name(puzzle, cell, name));
        puzzle->cage[cell] = holes[cell] ? HOLE : 0;
    }
    return puzzle_cell_count(puzzle) > 0 || error_set(error, "the grid has only holes");
}

/* Moves past a number and its slash. */
static int read_side(const char **text)
{
    int side = notation_number(text);
    if (**text != '/')
        return -1;
    ++*text;
    return side;
}

/* A link may leave off its last empty cells. In a text, that cannot be told from a broken one. */
static bool read_link(const char *name, bool is_in_text, Puzzle *puzzle, Error *error)
{
    const char *text = strchr(name, '/') + 1;
    int width = read_side(&text), height = read_side(&text);
    if (width < 0 || height < 0)
        return error_set(error, "a link must end in suguru/WIDTH/HEIGHT/BODY; copy it again");
    if (!notation_start(puzzle, width, height, error))
        return false;

    bool walls[MAX_BORDERS];
    int right = border_count_right(puzzle);
    if (!read_bits(&text, walls, right) ||
        !read_bits(&text, walls + right, border_count(puzzle) - right))
        return error_set(error, "the walls in this link are cut short or damaged; copy it again");
    int cells = runs_read(&text, FIRST_RUN, puzzle, error);
    if (is_in_text && cells < puzzle_area(puzzle) && !is_word_character(*text) && *text != '.')
        return error_set(error, "this link stops before its last cell; copy it again");
    return cells >= 0 &&
           (at_end(text, is_in_text) || read_holes(text, is_in_text, puzzle, error)) &&
           cages_from_borders(puzzle, walls, error);
}

bool url_read(const char *line, Puzzle *puzzle, Error *error)
{
    const char *name = find_name(line);
    if (is_suguru(name))
        return read_link(name, false, puzzle, error);
    return error_set(error,
                     "this link is to another kind of puzzle; a Suguru link has \"?suguru/\"");
}

const char *notation_find_link(const char *text, const char *from)
{
    for (const char *at = from; *at; at++) {
        bool starts_word = at == text || !(is_word_character(at[-1]) || at[-1] == '/');
        if (starts_word && (is_suguru(at) || (pzprv3_matches(at) && at != text)))
            return at;
    }
    return NULL;
}

bool notation_read_link(const char *link, Puzzle *puzzle, Error *error)
{
    size_t used;
    return is_suguru(link) ? read_link(link, true, puzzle, error)
                           : pzprv3_read(&link, 1, &used, puzzle, error);
}

static char *write_bits(char *text, const bool *bits, int count)
{
    for (int i = 0; i < count;) {
        int value = 0;
        for (int end = i + BITS_PER_CHARACTER; i < end; i++)
            value = 2 * value + (i < count && bits[i]);
        *text++ = ALPHABET[value];
    }
    *text = '\0';
    return text;
}

void url_write(const Puzzle *puzzle, char *text)
{
    bool bits[MAX_BORDERS] = {false};
    int right = border_count_right(puzzle), area = puzzle_area(puzzle);
    borders_from_cages(puzzle, bits);
    text += sprintf(text, "%s?suguru/%d/%d/", PLAYER, puzzle->width, puzzle->height);
    text = write_bits(text, bits, right);
    text = write_bits(text, bits + right, border_count(puzzle) - right);
    text = runs_write(puzzle, FIRST_RUN, text);
    if (puzzle_cell_count(puzzle) < area) {
        for (int cell = 0; cell < area; cell++)
            bits[cell] = puzzle->cage[cell] == HOLE;
        write_bits(text, bits, area);
    }
}
