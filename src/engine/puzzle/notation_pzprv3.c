/* Files that pzprjs saves: "pzprv3", "suguru", the rows, the columns, and then tables of the walls
 * to the right, the walls below, the givens and a player's entries. A link has / for a line's end.
 */
#include <string.h>

#include "engine/puzzle/notation_forms.h"

typedef struct {
    const char *at;
    const char *const *rest, *const *end; /* the lines after the one that `at` is in */
} Pzprv3Reader;

/* Later versions add a number, as in "pzprv3.1". */
static const char *skip_version(const char *text)
{
    static const char NAME[] = "pzprv3";
    if (strncmp(text, NAME, strlen(NAME)) != 0)
        return NULL;
    return text + strlen(NAME) + strspn(text + strlen(NAME), ".0123456789");
}

bool pzprv3_matches(const char *line)
{
    const char *end = skip_version(line);
    return end && (!*end || *end == '/');
}

/* False if there is more in this row. */
static bool next_row(Pzprv3Reader *reader)
{
    reader->at += strspn(reader->at, " ");
    if (*reader->at && *reader->at != '/')
        return false;
    reader->at += strspn(reader->at, "/");
    if (!*reader->at && reader->rest < reader->end)
        reader->at = *reader->rest++;
    return true;
}

/* Each entry is one of the characters `allowed`. */
static bool read_entries(Pzprv3Reader *reader, int columns, int rows, const char *allowed,
                         char *entries)
{
    for (int i = 0; i < columns * rows; i++) {
        const char *entry = reader->at + strspn(reader->at, " ");
        if (strcspn(entry, " /") != 1 || !strchr(allowed, *entry))
            return false;
        entries[i] = *entry;
        reader->at = entry + 1;
        if ((i + 1) % columns == 0 && !next_row(reader))
            return false;
    }
    return true;
}

static int read_side(Pzprv3Reader *reader)
{
    int side = notation_number(&reader->at);
    return next_row(reader) ? side : -1;
}

static bool read_puzzle(Pzprv3Reader *reader, Puzzle *puzzle, Error *error)
{
    static const char NAME[] = "suguru";
    next_row(reader);
    if (strcspn(reader->at, " /") != strlen(NAME) || strncmp(reader->at, NAME, strlen(NAME)) != 0)
        return error_set(error, "this is another kind of puzzle; a Suguru has \"suguru\" after "
                                "\"pzprv3\"");
    reader->at += strlen(NAME);
    next_row(reader);
    int height = read_side(reader), width = read_side(reader);
    if (width < 0 || height < 0)
        return error_set(error, "this pzprv3 puzzle has no size; save or copy it again");
    if (!notation_start(puzzle, width, height, error))
        return false;

    char flags[MAX_BORDERS] = {0}, givens[GRID_MAX_CELLS] = {0};
    if (!read_entries(reader, width - 1, height, "01", flags) ||
        !read_entries(reader, width, height - 1, "01", flags + border_count_right(puzzle)))
        return error_set(error, "the walls of this pzprv3 puzzle are cut short or damaged; save or "
                                "copy it again");
    if (!read_entries(reader, width, height, ".123456789", givens))
        return error_set(error, "the givens of this pzprv3 puzzle are cut short, or one is not 1 "
                                "to 9; correct it in its editor, and save it again");
    bool walls[MAX_BORDERS];
    for (int border = 0; border < border_count(puzzle); border++)
        walls[border] = flags[border] == '1';
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        puzzle->given[cell] = givens[cell] == '.' ? 0 : (uint8_t)(givens[cell] - '0');
    return cages_from_borders(puzzle, walls, error);
}

static int count_words(const char *line)
{
    int count = 0;
    for (; *line; line += strspn(line, " "), count++)
        line += strcspn(line, " ");
    return count;
}

/* The first line after a block of JSON, such as the editor's "history:{", if one starts here. */
static size_t skip_block(const char *const *lines, size_t count, size_t first)
{
    const char *colon = lines[first] + strspn(lines[first], "abcdefghijklmnopqrstuvwxyz");
    if (strncmp(colon, ":{", 2) != 0)
        return first;
    int depth = 0;
    for (size_t i = first; i < count && !pzprv3_matches(lines[i]); i++) {
        for (const char *c = lines[i]; *c; c++)
            depth += (*c == '{') - (*c == '}');
        if (depth <= 0)
            return i + 1;
    }
    return first;
}

/* The heading, the rows that have a word for each cell or border, and the blocks after them. */
static size_t count_lines(const char *const *lines, size_t count)
{
    enum { HEADING = 4, TABLES = 4 };
    if (count < HEADING)
        return 1;
    const char *rows = lines[2], *columns = lines[3];
    int height = notation_number(&rows), width = notation_number(&columns);
    if (height < 0 || width < 0 || *rows || *columns)
        return 1;
    size_t used = HEADING;
    while (used < count && used + 1 < HEADING + TABLES * (size_t)height &&
           strchr("0123456789.-[", *lines[used]) && !strpbrk(lines[used], ":/") &&
           count_words(lines[used]) >= width - 1)
        used++;
    for (size_t next; used < count && (next = skip_block(lines, count, used)) > used;)
        used = next;
    return used;
}

bool pzprv3_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle, Error *error)
{
    const char *start = skip_version(lines[0]);
    *used = *start ? 1 : count_lines(lines, count);
    Pzprv3Reader reader = {start, lines + 1, lines + (*start ? 1 : count)};
    return read_puzzle(&reader, puzzle, error);
}
