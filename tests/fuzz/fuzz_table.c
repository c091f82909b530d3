/* What comes from spreadsheets and other programs: puzzle tables, the notations, and rosters. */
#include "engine/puzzle/line.h"
#include "engine/puzzle/notation.h"
#include "fuzz/fuzz.h"
#include "kinds/worksheet/class/roster.h"
#include "supply/puzzle_file.h"

static bool check_same(void *line, const PuzzleRecord *record)
{
    char again[LINE_SIZE];
    g_assert(g_str_equal(line, line_write(&record->puzzle, again)));
    return true;
}

/* Whatever was read must come back the same from each notation that can hold it. */
static bool write_and_read(void *report, const PuzzleRecord *record)
{
    char line[LINE_SIZE], text[NOTATION_TEXT_SIZE];
    line_write(&record->puzzle, line);
    for (Notation notation = 0; notation < NOTATION_COUNT; notation++) {
        bool is_written = notation_write(&record->puzzle, notation, text, NULL);
        bool is_read = is_written && puzzle_file_parse(text, "again", check_same, line, report);
        g_assert(is_read == is_written);
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    if (!text)
        return 0;
    g_autoptr(Report) puzzles = report_new();
    fuzz_check_report(puzzles, puzzle_file_parse(text, "input", write_and_read, puzzles, puzzles));

    g_autoptr(Report) roster = report_new();
    g_autoptr(GArray) pupils = roster_parse(text, "input", NOWHERE, roster);
    fuzz_check_report(roster, pupils != NULL);
    return 0;
}
