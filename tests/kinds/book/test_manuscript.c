/* Markdown and plain text, read into blocks. */
#include "kinds/book/manuscript/manuscript.h"
#include "layout/box.h"
#include "support/specs.h"
#include "support/unit.h"

/* Emphasis as tags, so that a test shows where it starts and ends. */
static void append_words(GString *out, const Block *block)
{
    static const char *const TAGS[] = {"</>", "<i>", "<b>", "<bi>"};
    char now = EMPHASIS_NONE;
    for (size_t i = 0; block->text && block->text[i]; i++) {
        if (block->emphasis && block->emphasis[i] != now) {
            now = block->emphasis[i];
            g_string_append(out, TAGS[now - EMPHASIS_NONE]);
        }
        g_string_append_c(out, block->text[i]);
    }
}

static char *outline(const Manuscript *manuscript)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < manuscript->blocks->len; i++) {
        const Block *block = manuscript_block(manuscript, i);
        g_string_append(out, !i ? "" : block->is_close ? " + " : " | ");
        g_string_append_printf(out, "%.*s%.*s%.*s", block->quotations, ">>>", block->lists, "...",
                               block->rank, "######");
        if (block->number != NO_ITEM)
            g_string_append_printf(out, block->number == BULLET ? "*" : "%d)", block->number);
        if (block->path)
            g_string_append_printf(out, "[%s]", block->path);
        if (block->kind == BLOCK_BREAK)
            g_string_append(out, "~");
        append_words(out, block);
    }
    return g_string_free(out, FALSE);
}

/* Reads `text` as a file of that name, and returns its outline for the caller to free. */
static char *read_file(const char *name, const char *text, Report *report)
{
    g_autoptr(Spec) spec = specs_read("[book]\nvolume = 1\ntitle = *Big* one\n[easy]\ncount = 1",
                                      "spec.ini", NULL, report);
    Wording wording = {spec, .count = 12, .origin.file = name, .report = report};
    Manuscript *manuscript = manuscript_new();
    if (g_str_has_suffix(name, ".txt"))
        manuscript_add_plain(manuscript, &wording, text);
    else
        manuscript_add_markdown(manuscript, &wording, text, false);
    char *blocks = outline(manuscript);
    manuscript_free(manuscript);
    return blocks;
}

static void expect(const char *name, const char *text, const char *blocks, const char *said)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *read = read_file(name, text, report);
    g_autofree char *messages = report_take(report);
    assert_string_equal(read, blocks);
    if (said)
        assert_contains(messages, said);
    else
        assert_string_equal(messages, "");
}

static void markdown_becomes_blocks(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"# A\n\none\ntwo\n\nB\n---\nthree  \nfour", "#A | one two | ##B | three\nfour"},
        {"a *b* **c *d*** e", "a <i>b</> <b>c <bi>d</> e"},
        {"- a\n- b\n  1. c\n  2. d\n- e", ".*a + .*b + ..1)c + ..2)d + .*e"},
        {"7. a\n\n   b\n\n8. c", ".7)a | .b | .8)c"},
        {"a\n• b\n•\tc\n\n• • •", "a | .*b + .*c | • • •"},
        {"[shop](https://example.com/a--b)", "shop (example.com/a--b)"},
        {"-\n- a", ".* + .*a"},
        {"> a\n>\n> > b\n\n***\nc", ">a | >>b | ~ | c"},
        {"![no](a.png \"It's\") ![](my%20b.jpg)\nc", "[words/a.png]It’s + [words/my b.jpg] | c"},
        {"[shop](https://example.com/) <https://example.com>",
         "shop (example.com) https://example.com"},
        {"a<br>\nb <!-- draft --> &amp; \\*c\\* `d*`", "a\nb  & *c* d*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        expect("words/a.md", CASES[i][0], CASES[i][1], NULL);
}

static void emphasis_keeps_its_place_among_marks_and_placeholders(void **state)
{
    (void)state;
    expect("a.md", "\"*It's* {count}\" -- **volume {volume}**'s end",
           "“<i>It’s</> 12” – <b>volume 1</>’s end", NULL);
    /* A value is text, whatever it looks like. */
    expect("a.md", "{title}", "*Big* one", NULL);
}

static void what_cannot_be_set_is_printed_as_typed_with_its_line(void **state)
{
    (void)state;
    expect("a.md", "a\n\nb <u>c", "a | b <u>c", "a.md:3: warning: HTML is printed as it stands");
    expect("a.md", "![](my b.jpg)", "![](my b.jpg)", "a.md:1: warning: this is printed as it");
    expect("a.md", "\n{colour}", "{colour}", "a.md:2: warning: {colour} is not a placeholder");
    expect("a.md", "![](https://example.com/a.png)", "", "a.md:1: \"https://example.com/a.png\"");
    g_autoptr(Report) report = report_new();
    g_free(read_file("a.md", "| a | b |\n|---|---|\n| 1 | 2 |", report));
    g_autofree char *messages = report_take(report);
    assert_contains(messages, "a table is printed as it stands");
}

static void plain_text_has_no_markup_but_its_subheadings(void **state)
{
    (void)state;
    expect("a.txt",
           "# Hello\n2 * 3 * 4 <b>\nshort\n\n"
           "This line is long enough to have been broken by an editor,\nso it goes on.\n- an item",
           "##Hello | 2 * 3 * 4 <b>\nshort | This line is long enough to have been broken by an "
           "editor, so it goes on.\n- an item",
           NULL);
    expect("a.txt",
           "This line too was broken by an editor, in the spring of\n2027. A year is no item.",
           "This line too was broken by an editor, in the spring of 2027. A year is no item.",
           NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markdown_becomes_blocks),
        cmocka_unit_test(emphasis_keeps_its_place_among_marks_and_placeholders),
        cmocka_unit_test(what_cannot_be_set_is_printed_as_typed_with_its_line),
        cmocka_unit_test(plain_text_has_no_markup_but_its_subheadings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
