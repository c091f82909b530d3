/* The preflight's findings. A fault that 800 pages share makes one message. */
#pragma once

#include "layout/page.h"
#include "spec/spec.h"

typedef struct {
    const Document *document;
    guint index;
} PagePlace;

typedef struct Breaches Breaches;

/* Release it with breaches_report(). */
Breaches *breaches_new(void);

/* Breaches with the same `rule` and `setting` are told once, with the first page that has one.
 * `setting` is static and reads "page.margin". The cause ends in a verb: "...; increase". */
#define breach(breaches, place, ...) breach_at(breaches, place, NOWHERE, __VA_ARGS__)

/* For a cause on another line than the setting's. It is told once for each `rule`. */
void breach_at(Breaches *breaches, PagePlace place, Origin origin, const char *rule,
               const char *setting, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* Reports the breaches and frees them. True if there were none. */
bool breaches_report(Breaches *breaches, const Spec *spec, Report *report);

/* "book.pdf, page 12", or the name of the page's own file. The caller frees it. */
char *page_place_name(PagePlace place);
