/* What a spec can ask for. */
#include "job/suguru.h"

#include "kinds/kind.h"
#include "render/formats/format.h"
#include "render/paint/fonts.h"

Schema *job_schema_new(void)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new(), names = g_ptr_array_new();
    for (const Kind *const *kind = kinds; *kind; kind++)
        g_ptr_array_add(keys, (void *)(*kind)->keys);
    for (const Format *const *format = formats; *format; format++)
        g_ptr_array_add(names, (void *)(*format)->name);
    g_ptr_array_add(keys, NULL);
    g_ptr_array_add(names, NULL);
    return schema_new((const KindKeys *const *)keys->pdata, (const char *const *)names->pdata);
}

char **job_font_families(void)
{
    return fonts_installed();
}
