#include "spec/text_pages.h"

#include "base/limits.h"
#include "base/words.h"
#include "spec/chapters/chapters.h"
#include "spec/ini/quotes.h"

const Key text_page_keys[] = {
    {KEY(TextPage, title, VALUE_TEXT), NULL,
     "The heading. Without it, the one that the words start with, or else NAME; a centred page "
     "needs none.",
     "About the author"},
    {KEY(TextPage, text, VALUE_TEXT), NULL, "The words, in Markdown; \\n starts a new line.",
     "*For everyone who does them in ink*", .is_verbatim = true, .leads = true,
     .instead_of = "file"},
    {KEY(TextPage, file, VALUE_PATH), NULL,
     "A file with the words: plain text, or Markdown if its name ends in .md.", "about.md",
     .leads = true, .names_pictures = true, .instead_of = "text"},
    {KEY(TextPage, image, VALUE_PICTURE), NULL,
     "A picture above the words. Without words, it has the page to itself.", "portrait.jpg"},
    {KEY(TextPage, place, VALUE_CHOICE), "here",
     "Where it goes: where its section stands among the chapters, before the rules, after the "
     "answers, or nowhere.",
     CHOICES("here", "front", "back", "none"), .leads = true},
    {KEY(TextPage, layout, VALUE_CHOICE), "running",
     "Running text, centred lines as for a dedication, or ruled lines for notes.",
     CHOICES("running", "centred", "ruled"), .leads = true},
    {AUTO_KEY(TextPage, contents, VALUE_FLAG), "auto",
     "List it in the contents. With auto, running text is listed."},
    {KEY(TextPage, pages, VALUE_NUMBER), "1", "How many pages are ruled.", .min = 1, .max = 200},
    {0},
};

const char *text_page_name_in(const char *section)
{
    return ini_file_name_after(section, "text");
}

static void free_page(void *data)
{
    TextPage *page = data;
    for (const Key *key = text_page_keys; key->name; key++)
        value_clear(key, (char *)page + key->offset);
    g_free(page->section);
    g_free(page->name);
    g_free(page);
}

static gboolean has_heading(const void *page, const void *heading)
{
    return words_same_plain(text_page_name_in(((const TextPage *)page)->section),
                            text_page_name_in(heading));
}

/* NULL after reporting that there are too many. */
static TextPage *add_page(const FieldReader *reader, GPtrArray *pages, const IniSection *section)
{
    if (pages->len == LIMIT_TEXT_PAGES) {
        report_error(reader->report, section->origin,
                     "a spec can have %d [text] sections at most; join some", LIMIT_TEXT_PAGES);
        return NULL;
    }
    TextPage *page = g_new0(TextPage, 1);
    g_ptr_array_add(pages, page);
    page->origin = section->origin;
    page->section = g_strdup(section->name);
    page->after_chapters = G_MAXUINT;
    g_autofree char *name = quotes_remove(text_page_name_in(section->name));
    value_read(key_find(text_page_keys, "title", 0), name, ".", &page->name, NULL);
    fields_set_defaults(reader, section->name, text_page_keys, (Fields){.shared = page});
    return page;
}

static void read_layer(const FieldReader *reader, const Layer *layer, GPtrArray *pages)
{
    const Schema *schema = reader->schema;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint chapters = 0, index;
    for (guint i = 0; i < layer->sections->len; i++) {
        const IniSection *section = layer->sections->pdata[i];
        chapters += chapter_is_section(schema, section->name);
        g_autofree char *heading = g_strdup_printf("[%s]", section->name);
        if (!text_page_name_in(section->name) ||
            !fields_apply(reader, layer, schema->text.kinds, heading, section->origin))
            continue;
        bool is_known = g_ptr_array_find_with_equal_func(pages, section->name, has_heading, &index);
        TextPage *page = is_known ? pages->pdata[index] : add_page(reader, pages, section);
        if (!page)
            return;
        if (layer->source <= FROM_SPEC) {
            if (!g_hash_table_add(seen, page))
                report_error(reader->report, section->origin,
                             "%s comes twice; join the two, or rename one", heading);
            page->origin = section->origin;
            page->after_chapters = chapters;
        }
        fields_fill(reader, layer, section, schema->text.keys, (Fields){.shared = page});
    }
}

static void check_page(const FieldReader *reader, const TextPage *page)
{
    const Origins *origins = reader->origins;
    if (page->text && page->file)
        report_error(reader->report, origins_find(origins, &page->file, page->origin),
                     "[%s] has both text and file; remove one", page->section);
    if (!page->text && !page->file && !page->image && !page->title && page->layout != TEXT_RULED)
        report_error(reader->report, page->origin,
                     "[%s] has nothing to print; add text = your words, or file = a file with them",
                     page->section);
    if (page->pages > 1 && page->layout != TEXT_RULED)
        report_warning(reader->report, origins_find(origins, &page->pages, page->origin),
                       "pages has no effect: words take as many as they need; it is for layout = "
                       "ruled");
}

GPtrArray *text_pages_read(const FieldReader *reader, const GPtrArray *layers)
{
    GPtrArray *pages = g_ptr_array_new_with_free_func(free_page);
    int errors = report_error_count(reader->report);
    for (guint i = 0; i < layers->len; i++)
        read_layer(reader, layers->pdata[i], pages);
    bool is_sound = report_error_count(reader->report) == errors;
    for (guint i = 0; i < pages->len; i++) {
        TextPage *page = pages->pdata[i];
        if (page->contents.automatic)
            page->contents.value = page->layout == TEXT_RUNNING && (page->text || page->file);
        if (is_sound && page->place != TEXT_NOWHERE)
            check_page(reader, page);
    }
    return pages;
}
