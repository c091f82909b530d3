/* The [text NAME] sections: pages of the user's own. */
#pragma once

#include "spec/fields.h"

typedef enum { TEXT_HERE, TEXT_FRONT, TEXT_BACK, TEXT_NOWHERE } TextPlace;
typedef enum { TEXT_RUNNING, TEXT_CENTRED, TEXT_RULED } TextLayout;

typedef struct {
    Origin origin;
    char *section;        /* as written */
    char *name;           /* NAME; or NULL */
    guint after_chapters; /* how many of them stand above it in the spec */
    char *title, *text, *file, *image;
    TextPlace place;
    TextLayout layout;
    AUTO(bool) contents;
    int pages;
} TextPage;

extern const Key text_page_keys[];

/* What follows the word "text" in a heading, or NULL if it has no such word. */
const char *text_page_name_in(const char *section);

/* Returns the TextPages of all layers, a template's first, for the caller to unref. Sections of one
 * name in several layers are one page. */
GPtrArray *text_pages_read(const FieldReader *reader, const GPtrArray *layers);
