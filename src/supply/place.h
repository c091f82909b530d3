/* Every puzzle of a job has a place. One supply fills each from the kept table, else from the
 * user's file, else from the generator, and no puzzle comes twice. */
#pragma once

#include "base/progress.h"
#include "spec/wording.h"
#include "supply/cache.h"
#include "supply/tables/changes.h"

enum { PLACE_ID_SIZE = 24 };

typedef struct {
    /* While the place is open, its puzzle is a stand-in with the size, holes and level that were
     * asked for, and one use of the technique that it needs or else of its level's first. */
    bool is_open;
    GradedPuzzle graded;    /* sound and solved; a user's own may be LEVEL_BEYOND */
    char id[PLACE_ID_SIZE]; /* as printed: a number, a date or a sheet's code */
    const Chapter *chapter;
    unsigned day;            /* the GDate Julian day, or 0 */
    int position;            /* among the puzzles of that day, from 0 */
    const char *pupil;       /* the first who gets it, or NULL */
    const char *shared_with; /* the others who do, for the record; or NULL */

    /* For the kind to set, and 0 if it does not. */
    int number;            /* in its series */
    int lettered;          /* how many of its cells have a letter: see parts/lettered.h */
    unsigned answer_day;   /* nothing for readers may give its solution away before this day */
    unsigned solution_day; /* the date of the issue that prints its solution */

    /* Where its puzzle can come from, in the order in which the supply tries them. */
    const Stored *kept;    /* its row in an earlier table, or NULL */
    const Stored *in_file; /* its puzzle in the chapter's file, or NULL */
    const Recipe *recipe;  /* NULL if the chapter has a file */
    Origin asked;          /* who is told if the recipe cannot be met */

    bool is_pinned;         /* its kept row is of `exclude`: it stays, whatever is asked */
    const Stored *replaced; /* the row that it would keep, but for --replace; or NULL */
    const char *rejected;   /* all that it has turned down: see replace.h; or NULL */
} Place;

/* The row that its puzzle was read from; NULL for a new one. */
static inline const Stored *place_row(const Place *place)
{
    return place->kept ? place->kept : place->in_file;
}

/* A puzzle for show, which may be printed solved because no place has it. It is in no record, and
 * is a stand-in until the places are filled. */
typedef struct {
    Recipe recipe;
    Puzzle puzzle;
    bool is_substitute; /* no puzzle was found for the recipe that was asked for */
} Spare;

typedef struct Supply Supply;

/* Owns all that it points to, and borrows from the spec. */
typedef struct {
    GPtrArray *list;    /* Place, each puzzle once, in the order of print */
    char *seed;         /* as recorded: the job's, or that of the table ("" if it has none) */
    bool seed_is_drawn; /* another job would have other puzzles */
    bool seed_matters;  /* false if a table leaves nothing to draw */
    struct {
        const char *label; /* static; NULL for none */
        unsigned count;
        const char *notes; /* whole lines to go below it, which the kind owns; or NULL */
    } tally;               /* the kind's own line in a summary: "Pupils", 28 */
    guint each;            /* how many places, from the first, one reader gets; 0 for all */
    /* Where each chapter has sheets of its own, their title, for the caller to free; or NULL. */
    char *(*sheet_title)(const Spec *spec, const Chapter *chapter);
    size_t made;    /* puzzles that the generator delivered, unused too; not those from the cache */
    GArray *spares; /* Spare, in the order in which the kind asked for them */
    size_t spares_made; /* as `made`, which leaves them out */
    Record *previous;   /* the table that this one is to replace, or NULL */
    /* Place: those from before the job whose `answer_day` falls in it; or NULL. The kind owns it.
     */
    const GPtrArray *earlier;
    void *own; /* the kind's data */
    Supply *supply;
} Places;

static inline const Place *places_at(const Places *places, guint index)
{
    return places->list->pdata[index];
}

/* The index after the run of places, from `first` on, that are in one chapter. */
static inline guint places_chapter_end(const Places *places, guint first)
{
    guint end = first + 1;
    while (end < places->list->len &&
           places_at(places, end)->chapter == places_at(places, first)->chapter)
        end++;
    return end;
}

static inline int places_largest_cage(const Places *places)
{
    int largest = 0;
    for (guint i = 0; i < places->list->len; i++) {
        int own = puzzle_largest_cage(&places_at(places, i)->graded.puzzle);
        largest = MAX(largest, own);
    }
    return largest;
}

/* What placeholders say of the job as a whole. */
static inline Wording places_wording(const Places *places, const Spec *spec, Report *report)
{
    guint count = places->list->len;
    Wording wording = {spec, places->each ? places->each : count, .report = report};
    if (count) {
        wording.day = places_at(places, 0)->day;
        wording.first_number = places_at(places, 0)->number;
        wording.last_number = places_at(places, count - 1)->number;
    }
    return wording;
}

/* What is particular to a kind. The supply calls `list` and `match` once every table and file is
 * read, and `choose` last. supply.h has what they work with. */
typedef struct {
    /* A serial carries on from earlier runs, and its ids are in order. A row that `exclude` names
     * may be kept in a place, and the seed and the files count even beside a table, for what came
     * before it. */
    bool is_serial;

    /* Adds every place, with its `recipe` or its puzzle `in_file`. */
    bool (*list)(Supply *supply);
    /* Gives places their `kept` rows. Without a table, only a serial is asked. */
    bool (*match)(Supply *supply);
    /* The same from the table of `keep`, which need not have a row for every place. */
    bool (*keep)(Supply *supply);
    /* Puts a new puzzle in each open place, and leaves the others alone. */
    bool (*choose)(Supply *supply);
    /* Calls supply_add_spare(), once every place has a puzzle or a stand-in. May be NULL. */
    void (*ask_spares)(Supply *supply);
    /* Warns of what follows from the places once all are filled. May be NULL. */
    void (*review)(const Supply *supply);
    /* Gives Stored rows back the ids that a spreadsheet has reworded, if it can. May be NULL. */
    void (*restore_ids)(const GPtrArray *rows);
    void (*free_own)(void *own); /* may be NULL */

    /* The kind's words for a table that does not fit. Each returns false. */
    bool (*refuse_missing)(const Supply *supply, const Place *place);
    bool (*refuse_spare)(const Supply *supply, const Stored *row);     /* NULL lets it pass */
    bool (*refuse_unsuited)(const Supply *supply, const Place *place); /* likewise */
    /* For `count` places in a row whose kept puzzles no longer suit. It names the choices. */
    bool (*refuse_kept)(const Supply *supply, const Place *first, guint count);
    /* And for a puzzle that comes again, after an `earlier` place or else a `row` of a table.
     * NULL for the usual words. */
    bool (*refuse_repeat)(const Supply *supply, const Place *place, const Place *earlier,
                          const Stored *row);
} PlaceRules;

/* Its texts must last as long as the places. */
typedef struct {
    int jobs;
    const char *table;          /* --puzzles: an earlier puzzles.tsv to typeset again, or NULL */
    const char *keep;           /* without that: the table of `keep` or --keep, or NULL */
    const char *const *replace; /* with it: ids or names, NULL-terminated; or NULL */
    const char *previous;       /* the table that this build is to replace, if there is one */
    uint64_t seed;
    Progress progress;
    PuzzleCache *cache; /* or NULL; it must last until places_fill() returns */
} SupplyOptions;

/* Reads the tables and files and lists every place, but makes no puzzle. Returns NULL after
 * reporting why; otherwise release the places with places_free(). */
Places *places_list(const Spec *spec, const PlaceRules *rules, const SupplyOptions *options,
                    Report *report);

/* Makes the puzzles of the open places; call it once. False after reporting why not, or without a
 * message if the progress was cancelled. The places are then fit only to be freed. */
bool places_fill(Places *places, Report *report);

void places_free(Places *places);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Places, places_free)

/* The text of puzzles.tsv, with the columns that the user added to the earlier tables. The caller
 * frees it. */
char *places_table(const Places *places);

/* The same with, for a serial, the kept rows from before and after its own places: a table that can
 * take the place of `keep` with nothing lost. */
char *places_table_to_keep(const Places *places);

/* How the table differs from the previous table; NULL if there is none. The caller frees the
 * changes. */
Changes *places_changes(const Places *places);
