/* From a chapter's keys to its checked recipes. `is_sound` says that every value was read: checks
 * between values would mislead otherwise. */
#pragma once

#include "spec/chapters/keys.h"
#include "spec/fields.h"

/* Gives it the title, count and recipes that its keys leave open, and reports what is wrong. */
void chapter_settle(const FieldReader *reader, Chapter *chapter, bool is_sound);

/* The recipes alone, for a chapter that has its count; and the same without any check. */
void chapter_settle_recipe(const FieldReader *reader, Chapter *chapter, bool is_sound);
void chapter_settle_lineup(Chapter *chapter);

/* For a sound chapter of a dated spec, which has left its count to the calendar. */
void chapter_set_count(const FieldReader *reader, Chapter *chapter, int count);
