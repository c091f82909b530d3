/* The small readers: the INI syntax, each type of value, and shapes. */
#include "fuzz/fuzz.h"
#include "spec/chapters/shape.h"
#include "spec/ini/file.h"
#include "support/specs.h"

typedef struct {
    union {
        Sequence sequence;
        Colour colour;
        Range range;
        int number;
    };
    bool is_automatic;
} AnyField;

/* Tries the text on one key of each type; `tried` has a bit for each ValueType. */
static void read_values(const Key *keys, const char *text, unsigned *tried)
{
    for (const Key *key = keys; key->name; key++) {
        if (*tried >> key->type & 1)
            continue;
        *tried |= 1u << key->type;
        AnyField field = {0};
        Key own = *key;
        own.automatic = key->automatic ? offsetof(AnyField, is_automatic) : 0;
        Error error = {{0}};
        bool is_read = value_read(&own, text, "folder", &field, &error);
        g_assert(is_read || *error.text);
        if (is_read && key->type == VALUE_NUMBER && field.number != 0)
            g_assert(field.number >= key->min && field.number <= key->max);
        value_clear(key, &field);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_decode(data, size);
    if (!text)
        return 0;
    unsigned tried = 0;
    read_values(chapter_keys, text, &tried);
    for (const Section *section = specs_schema()->sections; section->name; section++)
        read_values(section->keys, text, &tried);

    g_autoptr(Report) report = report_new();
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    bool is_shape = shape_parse(text, "shape.txt", &recipe, report);
    fuzz_check_report(report, is_shape);
    g_assert(!is_shape || recipe_cell_count(&recipe) > 0);
    g_ptr_array_unref(ini_file_parse(text, "spec.ini", report));
    fuzz_check_report(report, true);
    return 0;
}
