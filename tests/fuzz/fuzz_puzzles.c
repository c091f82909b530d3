/* Files of puzzles in every notation, and puzzles.tsv as the record that a build compares with. */
#include "engine/puzzle/line.h"
#include "engine/puzzle/notation.h"
#include "fuzz/fuzz.h"
#include "supply/tables/changes.h"
#include "supply/tables/puzzle_file.h"

static bool check_same(void *line, const ReadPuzzle *found)
{
    char again[LINE_SIZE];
    g_assert(g_str_equal(line, line_write(&found->puzzle, again)));
    return true;
}

/* Whatever was read must come back the same from each notation that can hold it. */
static bool write_and_read(void *report, const ReadPuzzle *found)
{
    char line[LINE_SIZE], text[NOTATION_TEXT_SIZE];
    line_write(&found->puzzle, line);
    for (Notation notation = 0; notation < NOTATION_COUNT; notation++) {
        bool is_written = notation_write(&found->puzzle, notation, text, NULL);
        bool is_read = is_written && puzzle_file_parse(text, "again", check_same, line, report);
        g_assert(is_read == is_written);
    }
    return true;
}

/* The table against itself without its last line. */
static void compare_records(const char *text)
{
    const char *last = strrchr(text, '\n');
    g_autofree char *shorter = g_strndup(text, last ? (size_t)(last - text) : 0);
    g_autoptr(Record) old = record_parse(text), new = record_parse(shorter);
    g_autoptr(Changes) changes = changes_between(old, new);
    for (guint i = 0; i < old->rows->len; i++)
        g_assert(changes->losses || record_find(new, ((RecordRow *)old->rows->pdata[i])->puzzle));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    if (!text)
        return 0;
    g_autoptr(Report) report = report_new();
    fuzz_check_report(report, puzzle_file_parse(text, "input", write_and_read, report, report));
    compare_records(text);
    return 0;
}
