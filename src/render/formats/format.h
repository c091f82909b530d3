/* The table of formats. Each is one file here that defines its Format, and one row in format.c. */
#pragma once

#include "render/formats/request.h"

typedef struct Format {
    const char *name; /* as `formats` takes it, and the ending of its files */
    unsigned uses;    /* FileUse bits; 0 for a format that has no pages */
    const char *file; /* for such a format, the name of its one file */

    /* Runs on any thread. The caller unrefs the bytes. NULL after setting `error`. */
    GBytes *(*write)(const FileRequest *request, Error *error);

    /* The rest may be NULL. This warns of keys that are no use unless the format is asked for. */
    void (*warn_without)(const Spec *spec, Report *report);
    /* Whether a page can be written alone. The error ends in what to do to `page_setting`. */
    bool (*check_page)(const Page *page, int dpi, Error *error);
    const char *page_setting;
} Format;

/* NULL-terminated. */
extern const Format *const formats[];

/* NULL if there is none. */
const Format *format_named(const char *name);

bool format_is_asked(const Format *format, const Spec *spec);

/* Whether each named page of the document is written alone in this format. */
bool format_takes_pages(const Format *format, const Spec *spec, const Document *document);

/* The FileUse bits of the formats that a spec asks for. */
unsigned formats_wanted(const Spec *spec);

/* Holds those formats to `uses`, which is what the spec's kind has to write. */
bool formats_check(const Spec *spec, unsigned uses, Report *report);
