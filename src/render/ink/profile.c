#include "render/ink/profile.h"

#include "base/limits.h"

/* The largest in common use have under 10 MB. PDF 1.3 holds no later version than 2. */
enum { MOST_BYTES = 32 * MEGABYTE, FIRST_LATER_VERSION = 3 };

const char SYSTEM_PROFILE[] = CMYK_PROFILE;

static void clear_profile(void *data)
{
    PressProfile *profile = data;
    g_bytes_unref(profile->file);
    g_free(profile->name);
    g_clear_pointer(&profile->from_srgb, cmsDeleteTransform);
}

void press_profile_unref(PressProfile *profile)
{
    if (profile)
        g_atomic_rc_box_release_full(profile, clear_profile);
}

static char *name_of(cmsHPROFILE icc)
{
    char name[256] = "";
    cmsGetProfileInfoASCII(icc, cmsInfoDescription, "en", "US", name, sizeof name);
    return g_utf8_make_valid(*name ? name : "Unnamed press", -1);
}

/* What keeps it from use, to follow its name; or NULL. */
static const char *take_in(PressProfile *profile, cmsHPROFILE icc)
{
    if (!icc)
        return "is not an ICC profile, or is damaged";
    if (cmsGetColorSpace(icc) != cmsSigCmykData || cmsGetDeviceClass(icc) != cmsSigOutputClass)
        return "is not the profile of a CMYK press";
    if (cmsGetProfileVersion(icc) >= FIRST_LATER_VERSION)
        return "is a profile of version 4, and PDF/X-1a can hold only version 2";
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    profile->from_srgb =
        cmsCreateTransform(srgb, TYPE_RGB_8, icc, TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(srgb);
    return profile->from_srgb ? NULL : "is a damaged profile";
}

static GBytes *read_profile(const Spec *spec, Report *report)
{
    const OutputKeys *output = &spec->output;
    if (output->profile)
        return file_read(spec->files, output->profile, MOST_BYTES,
                         spec_origin(spec, &output->profile), report);
    GBytes *file = NULL;
    if (disk_files.read(disk_files.context, SYSTEM_PROFILE, MOST_BYTES, &file) != 0)
        report_error(report, spec_origin(spec, &output->standard),
                     "PDF/X-1a needs the profile of a press, and %s cannot be read; install the "
                     "package libgs-common, or name your printer's with profile under [output]",
                     SYSTEM_PROFILE);
    return file;
}

PressProfile *press_profile_load(const Spec *spec, PressProfile *earlier, Report *report)
{
    const char *own = spec->output.profile;
    g_autoptr(GBytes) file = read_profile(spec, report);
    if (!file)
        return NULL;
    if (earlier && !earlier->name == !own && g_bytes_equal(earlier->file, file))
        return g_atomic_rc_box_acquire(earlier);

    PressProfile *profile = g_atomic_rc_box_new0(PressProfile);
    profile->file = g_bytes_ref(file);
    size_t size = g_bytes_get_size(file);
    cmsHPROFILE icc =
        size ? cmsOpenProfileFromMem(g_bytes_get_data(file, NULL), (cmsUInt32Number)size) : NULL;
    const char *fault = take_in(profile, icc);
    if (!fault && own)
        profile->name = name_of(icc);
    cmsCloseProfile(icc);
    if (!fault)
        return profile;
    report_error(report, spec_origin(spec, &spec->output.profile),
                 "%s %s; ask your printer for the profile to use with PDF/X-1a",
                 own ? own : SYSTEM_PROFILE, fault);
    press_profile_unref(profile);
    return NULL;
}
