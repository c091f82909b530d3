/* The ICC profile of a press: the user's, or else the system's. Threads may share it. */
#pragma once

#include <lcms2.h>

#include "spec/spec.h"

/* Where the build found the system's, which is for SWOP presses. */
extern const char SYSTEM_PROFILE[];

typedef struct {
    GBytes *file;
    char *name;              /* as the profile gives it; NULL for the system's */
    cmsHTRANSFORM from_srgb; /* three bytes a pixel to four */
} PressProfile;

/* Shares `earlier`, which may be NULL, if that is the same. NULL after reporting why the file is no
 * use; else release it with press_profile_unref(), which takes NULL too. */
PressProfile *press_profile_load(const Spec *spec, PressProfile *earlier, Report *report);
void press_profile_unref(PressProfile *profile);
