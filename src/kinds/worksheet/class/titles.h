/* What a sheet may call a chapter. A level would be wrong for some pupils. */
#pragma once

#include "spec/spec.h"

bool title_names_level(const Spec *spec, const char *title);

/* That of a chapter's own sheets: its title, or else its number. The caller frees it. */
char *sheet_title(const Spec *spec, const Chapter *chapter);
