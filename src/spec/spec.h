/* A spec, read and checked: defaults, then the template, then the file, then --set. */
#pragma once

#include "language/language.h"
#include "spec/keys_book.h"
#include "spec/keys_chapter.h"
#include "spec/keys_class.h"
#include "spec/keys_cover.h"
#include "spec/keys_newspaper.h"
#include "spec/keys_play.h"
#include "spec/keys_style.h"

/* Owns everything that it points to. Fields of keys with no value are zero. */
typedef struct {
    char *path;
    BookKeys book; /* `title` is never NULL, and a seed is drawn if none is given */
    PageKeys page;
    DesignKeys design;
    AnswerKeys answers;
    StyleKeys style;
    OutputKeys output;
    CoverKeys cover;
    CalendarKeys calendar;
    PanelKeys panel;
    ClassKeys class;
    PlayKeys play;
    GPtrArray *chapters; /* Chapter, in the file's order; a newspaper's by weekday */
    Language *language;
    struct Origins *origins;
} Spec;

/* `settings` are SECTION.KEY=VALUE texts, NULL-terminated, or NULL. Both return NULL after
 * reporting every problem; otherwise release the spec with spec_free(). */
Spec *spec_load(const char *path, const char *const *settings, Report *report);
Spec *spec_parse(const char *text, const char *path, const char *const *settings, Report *report);
void spec_free(Spec *spec);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spec, spec_free)

/* Both take a field of the spec or of one of its chapters: spec_origin(spec, &spec->page.size).
 * A value that is not from one of the user's files or flags has its chapter's heading, or else the
 * spec's path and line 0. */
Origin spec_origin(const Spec *spec, const void *field);
bool spec_is_set(const Spec *spec, const void *field); /* by a template too, but not by default */

/* Likewise for a setting by its name: "page.margin". */
Origin spec_origin_named(const Spec *spec, const char *setting);

/* A new seed, short enough to survive a spreadsheet. */
uint64_t spec_draw_seed(void);
