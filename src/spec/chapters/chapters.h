/* Gathers the sections that ask for puzzles, from every layer, into chapters. */
#pragma once

#include "spec/chapters/keys.h"
#include "spec/fields.h"

/* Whether a section is [chapter NAME], or is named for a level or a weekday. */
bool chapter_is_section(const Schema *schema, const char *name);

/* Whether its section is named for a level. */
bool chapter_names_level(const Chapter *chapter);

/* Returns the Chapters of all layers; release them with g_ptr_array_unref(). A template's chapters
 * give defaults to the spec's of the same name, and stand in for them if it has none. A chapter
 * with no title or name is left without one. */
GPtrArray *chapters_read(const FieldReader *reader, const GPtrArray *layers, Origin spec);

/* Whether the chapters of a job are weekdays. Only the strongest file with any has a say. */
bool chapters_are_weekdays(const KindKeys *kind, const GPtrArray *layers);

/* Whether one of the Chapters goes by this heading. */
bool chapters_have(const GPtrArray *chapters, const char *section);

/* The recipes that chapter keys ask for when they come as flags. A `count` of 0 means one of each.
 * Either way, release the lineup with lineup_finish(). */
bool chapter_lineup_from_flags(const IniSection *flags, int count, const FileSource *files,
                               Lineup *lineup, Report *report);
