#include "spec/chapters/shape.h"

#include "base/words.h"
#include "spec/values/value.h"

bool shape_parse(const char *text, const char *name, Recipe *recipe, Report *report)
{
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    g_autoptr(GString) drawing = g_string_new(NULL);
    for (char **row = rows; *row; row++) {
        g_autoptr(GString) cells = g_string_new(words_trim(*row));
        /* Word processors join three dots into one character. */
        g_string_replace(cells, "…", "...", 0);
        g_string_append_printf(drawing, "%s\n", cells->str);
    }
    Error error;
    int line = 0;
    return recipe_set_shape(recipe, drawing->str, &line, &error) ||
           report_error(report, (Origin){.file = name, .line = line}, "%s", error.text);
}

bool shape_load(const FileSource *files, const char *name, Origin asked, Recipe *recipe,
                Report *report)
{
    g_autofree char *text = value_load_named(files, name, "shapes", "shape", asked, report);
    return text && shape_parse(text, name, recipe, report);
}
