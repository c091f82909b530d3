#include "support/specs.h"

#include "job/suguru.h"
#include "kinds/kind.h"
#include "render/formats/format.h"

const Schema *specs_schema(void)
{
    static const Schema *schema;
    if (!schema)
        schema = job_schema_new();
    return schema;
}

Spec *specs_read(const char *text, const char *path, const char *const *settings, Report *report)
{
    g_autoptr(Spec) spec =
        spec_read(&(SpecInput){specs_schema(), &disk_files, path, text, settings, NULL}, report);
    return spec && formats_check(spec, kind_of(spec)->uses, report) ? g_steal_pointer(&spec) : NULL;
}
