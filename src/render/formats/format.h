/* The table of formats. */
#pragma once

#include "layout/page.h"
#include "spec/spec.h"

typedef struct {
    const char *name; /* as `formats` takes it, and the ending of its files */
    unsigned uses;    /* FileUse bits; 0 for a format that has no pages */
} Format;

/* NULL-terminated. */
extern const Format *const formats[];

enum { FORMAT_PDF = 1, FORMAT_PNG = 2, FORMAT_EPS = 4, FORMAT_SVG = 8, FORMAT_HTML = 16 };

/* The FileUse bits of the formats that a spec asks for. */
unsigned formats_wanted(const Spec *spec);

/* Holds those formats to `uses`, which is what the spec's kind has to write. */
bool formats_check(const Spec *spec, unsigned uses, Report *report);

/* Bits of those in which each named page of the document is written alone. */
unsigned formats_of_pages(const Spec *spec, const Document *document);
