/* A class list: one name on each line, or a table as a school's spreadsheet saves it. Its rules are
 * those of docs/rosters.md. */
#pragma once

#include "base/files.h"
#include "engine/solve/technique.h"

enum { ROSTER_MAX_PUPILS = 2000, ROSTER_MAX_NAME = 80 /* characters */ };

/* What the roster's level column asks for. */
typedef struct {
    enum { WISH_NONE, WISH_EASIER, WISH_HARDER, WISH_LEVEL } kind;
    Level level; /* for WISH_LEVEL */
} Wish;

typedef struct {
    char *name; /* as it is printed */
    int line;
    Wish wish;
    char *edition; /* that sets the pupil's sheets; or NULL */
} Pupil;

/* The columns that the spec names, by their headings or letters. Each may be NULL. */
typedef struct {
    const char *names, *level, *edition;
} RosterKeys;

/* An empty list of Pupil that owns their texts. The caller unrefs it. */
GArray *roster_new(void);

/* Both return such a list with at least one pupil, or NULL after reporting every problem. `asked`
 * is the place that named the file. `notes` gains lines on how it was read. */
GArray *roster_load(const FileSource *files, const char *path, RosterKeys keys, Origin asked,
                    GString *notes, Report *report);
GArray *roster_parse(const char *text, const char *name, RosterKeys keys, Origin asked,
                     GString *notes, Report *report);

/* Adds lines with the names, by which a teacher sees at once who is missing or too many. Of a very
 * long list it gives the start and the last. */
void roster_list_names(const GArray *pupils, GString *notes);

/* A roster as a table, for the user to check: see Key.read_back. */
GPtrArray *roster_read_back(const FileSource *files, const char *path, const GPtrArray *layers,
                            GString *notes, Report *report);
