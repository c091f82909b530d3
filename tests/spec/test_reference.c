/* Holds the key reference in the manual to the key table. With REWRITE=1 in the environment, it
 * writes that part of each page anew instead. */
#include "kinds/book/printer/keys.h"
#include "support/specs.h"
#include "support/unit.h"

typedef struct {
    const char *path;
    const char *begin, *end; /* the lines around the part that is generated */
    void (*section)(GString *out, const Section *section, const char *heading, const char *help);
} Page;

static Section chapters(void)
{
    Section section = specs_schema()->chapter;
    section.name = "chapter NAME";
    section.help = "The same keys go under [easy] to [master], and with a calendar under [monday] "
                   "to [sunday].";
    return section;
}

static char *with_kinds(const char *help, unsigned kinds)
{
    g_autofree char *list = schema_kind_list(specs_schema(), kinds);
    return kinds ? g_strdup_printf("%s For a %s.", help, list) : g_strdup(help);
}

static void append_markdown(GString *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("|<*\\", *text))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
}

static void markdown_section(GString *out, const Section *section, const char *heading,
                             const char *help)
{
    g_string_append_printf(out, "\n### %s\n\n%s\n\n", heading, help);
    g_string_append(out, "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
    for (const Key *key = section->keys; key->name; key++) {
        g_autofree char *takes = value_describe(key), *meaning = with_kinds(key->help, key->kinds);
        g_string_append_printf(out, "| `%s` | %s | ", key->name, takes);
        if (key->fallback)
            g_string_append_printf(out, "`%s` ", key->fallback);
        g_string_append(out, "| ");
        append_markdown(out, meaning);
        if (!key->fallback)
            g_string_append_printf(out, " Example: `%s`", key->example);
        g_string_append(out, " |\n");
    }
}

/* One line of text, safe from being taken for a request. */
static void append_roff(GString *out, const char *text)
{
    g_string_append(out, strchr(".'", *text) ? "\\&" : "");
    for (; *text; text++) {
        if (*text == '\\' || *text == '-')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text == '\\' ? 'e' : *text);
    }
    g_string_append_c(out, '\n');
}

static void roff_section(GString *out, const Section *section, const char *heading,
                         const char *help)
{
    g_string_append_printf(out, ".SS %s\n", heading);
    append_roff(out, help);
    for (const Key *key = section->keys; key->name; key++) {
        g_autofree char *takes = value_describe(key), *meaning = with_kinds(key->help, key->kinds);
        g_autofree char *values =
            g_strdup_printf("Takes %s. %s: %s", takes, key->fallback ? "Default" : "Example",
                            key->fallback ? key->fallback : key->example);
        g_string_append_printf(out, ".TP\n.B %s\n", key->name);
        append_roff(out, meaning);
        append_roff(out, values);
    }
}

static void add_section(GString *out, const Page *page, const Section *section)
{
    g_autofree char *heading = g_strdup_printf("[%s]", section->name);
    g_autofree char *help = with_kinds(section->help, section->kinds);
    page->section(out, section, heading, help);
}

static void add_spec_keys(GString *out, const Page *page)
{
    Section chapter = chapters(), own_page = specs_schema()->text;
    own_page.name = "text NAME";
    own_page.help = "A page of your own, or as many as its words take.";
    for (const Section *section = specs_schema()->sections; section->name; section++) {
        add_section(out, page, section);
        if (section == specs_schema()->sections) {
            add_section(out, page, &chapter);
            add_section(out, page, &own_page);
        }
    }
}

static const Section PRINTER = {"printer", printer_keys,
                                .help = "The same keys go in every other section."};

static void add_printer_keys(GString *out, const Page *page)
{
    add_section(out, page, &PRINTER);
}

static void check_page(const Page *page, void (*add_keys)(GString *out, const Page *page))
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(page->path, &text, NULL, NULL));
    const char *begin = strstr(text, page->begin), *end = strstr(text, page->end);
    assert_true(begin && end && begin < end);

    g_autoptr(GString) wanted = g_string_new_len(text, begin - text);
    g_string_append(wanted, page->begin);
    add_keys(wanted, page);
    g_string_append(wanted, end);
    if (g_getenv("REWRITE"))
        assert_true(g_file_set_contents(page->path, wanted->str, -1, NULL));
    else if (!g_str_equal(text, wanted->str))
        fail_msg("%s does not match the key table; run `make reference`", page->path);
}

static void the_manual_lists_every_key(void **state)
{
    (void)state;
    Page page = {"docs/spec.md", "<!-- `make reference` writes from here -->\n",
                 "\n<!-- to here -->\n", markdown_section};
    check_page(&page, add_spec_keys);
    page.path = "docs/printer-files.md";
    check_page(&page, add_printer_keys);
}

static void the_man_page_lists_every_key(void **state)
{
    (void)state;
    check_page(&(Page){"docs/man/suguru.5", ".\\\" `make reference` writes from here\n",
                       ".\\\" to here\n", roff_section},
               add_spec_keys);
}

static void check_rows(const Section *section)
{
    for (const Key *key = section->keys; key->name; key++) {
        const char *shown = key->fallback ? key->fallback : key->example;
        if (!shown || !key->help || !g_str_has_suffix(key->help, "."))
            fail_msg("%s.%s needs a default or an example, and a sentence of help", section->name,
                     key->name);
        assert_ptr_equal(key_find(section->keys, key->name, MAX(g_bit_nth_lsf(key->kinds, -1), 0)),
                         key);
        Error error;
        if (!value_is_readable(key, shown, &error))
            fail_msg("%s.%s: %s", section->name, key->name, error.text);
    }
}

static void every_key_has_help_and_a_value_that_works(void **state)
{
    (void)state;
    check_rows(&specs_schema()->chapter);
    check_rows(&specs_schema()->text);
    check_rows(&PRINTER);
    for (const Section *section = specs_schema()->sections; section->name; section++)
        check_rows(section);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_help_and_a_value_that_works),
        cmocka_unit_test(the_manual_lists_every_key),
        cmocka_unit_test(the_man_page_lists_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
