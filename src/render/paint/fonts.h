/* The spec's fonts, found and checked. Nothing changes them once loaded, so threads share them. */
#pragma once

#include <fontconfig/fontconfig.h>

#include "layout/box.h"
#include "spec/spec.h"

typedef struct {
    FcConfig *config;
    char *family[FONT_COUNT]; /* under which `config` knows each role's font */
} Fonts;

/* False after reporting a font that is missing or damaged. Either way, call fonts_finish(). */
bool fonts_init(Fonts *fonts, const Spec *spec, Report *report);
void fonts_finish(Fonts *fonts);

/* The installed families that have Latin letters, in order. Free them with g_strfreev(). */
char **fonts_installed(void);

/* Whether it is installed, or is a name such as "serif" that stands for any. */
bool fonts_has_family(const Fonts *fonts, const char *family);

/* Warns of what loaded fonts lack, at this spec's lines. */
void fonts_warn(const Fonts *fonts, const Spec *spec, Report *report);

/* The code of the language whose forms of letters are wanted. */
static inline const char *fonts_language(const Spec *spec)
{
    return language_text(spec->language, "language.code");
}

/* Equal for two specs with the same fonts, font files and language. The caller frees it. */
char *fonts_identity(const Spec *spec);

/* The field of the spec that chooses a role's font. */
char *const *font_key(const Spec *spec, FontRole role);
