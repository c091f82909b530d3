/* One setting of a job's puzzles: the main output, or an [edition NAME] in its subfolder. */
#pragma once

#include "parts/theme.h"
#include "render/render.h"
#include "supply/place.h"

/* Each part borrows from those above it. An edition has places of its own, since they lead to its
 * own chapters; the job's cache makes them cheap to fill. */
typedef struct {
    Spec *spec; /* borrowed */
    Renderer *renderer;
    Theme theme;
    Places *places;
    Plan *plan;
} Edition;

/* The main output's Edition, then one for each of the spec's. The caller unrefs the array. */
GPtrArray *editions_new(Spec *spec);

/* The documents of all their plans, borrowed. Release it with plan_free(). */
Plan *editions_plan(const GPtrArray *editions);

/* The path of one of its files from the output folder. The caller frees it. */
char *edition_file_name(const Edition *edition, const char *name);

/* Whether its places hold, or ask for, the very puzzles that those of `first` do. */
bool edition_check_puzzles(const Edition *edition, const Edition *first, Report *report);

/* Whether the folders of a spec's editions stay clear of the files of its own plan. */
bool editions_check_folders(const Spec *spec, const Plan *plan, Report *report);

/* Gives the sink the files of every edition. */
bool editions_write(const GPtrArray *editions, int threads, FileSink sink, Progress progress,
                    Report *report);
