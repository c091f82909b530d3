/* For each puzzle, the digits that get a solver going again, each with its reason. */
#include "kinds/book/names.h"
#include "kinds/book/page/prose.h"
#include "language/sentence.h"
#include "layout/tile.h"
#include "parts/hint.h"

/* In ems. */
static const double COLUMN_GAP = 1.3, WORD_GAP = 0.6;
static const double PUZZLE_GAP = 1, HINT_GAP = 0.5, BELOW_HEAD = 0.1, GLOSSARY_GAP = 2;
static const double NUMBER_SCALE = 0.95, REASON_SCALE = 0.8, REASON_LEADING = 1.27;
static const double NARROWEST_COLUMN = 17; /* in sizes of a reason's type */

typedef struct {
    const char *digit; /* "D3 = 4"; NULL if there is none to give */
    const char *technique, *reason;
} PrintedHint;

typedef struct {
    PrintedHint (*hints)[MOST_HINTS]; /* for each place; those to spare have no reason */
    bool names[TECHNIQUE_COUNT];      /* whether any does */
} HintList;

static bool is_wanted(const Book *book)
{
    return book->keys->hints;
}

static bool gather(Book *book, BookPart part)
{
    const WordedHints *worded = hints_of_places(book->planner);
    if (!worded)
        return false;
    HintList *list = layout_alloc(book->layout, sizeof *list);
    list->hints = layout_alloc(book->layout, book->place_count * sizeof *list->hints);
    for (int i = 0; i < book->place_count; i++) {
        if (worded[i].count == 0)
            list->hints[i][0].reason = book_words(book, "book.no_hint");
        for (int k = 0; k < worded[i].count; k++) {
            const WordedHint *hint = &worded[i].items[k];
            const char *technique = sentence_technique_name(book->spec->language, hint->technique);
            list->hints[i][k] = (PrintedHint){hint->digit, technique, hint->reason};
            list->names[hint->technique] = true;
        }
    }
    part.data = list;
    book_add_part(book, part);
    return true;
}

typedef struct {
    TextStyle number, digit, technique, reason;
    double number_width, indent, width;
} HintStyle;

static HintStyle style_for(const Book *book, double width)
{
    HintStyle style = {.reason = theme_text(book->theme, FONT_TEXT, REASON_SCALE), .width = width};
    style.reason.leading = REASON_LEADING;
    style.digit = style.technique = style.reason;
    style.digit.bold = true;
    style.technique.italic = book->keys->design.italics;
    style.technique.colour = book->theme->accent;
    style.number = theme_heading(book->theme, NUMBER_SCALE);
    /* A date is too wide to stand beside its hints. */
    if (book_place(book, 0)->day)
        return style;
    style.number.align = ALIGN_RIGHT;
    style.number_width = text_width(book->layout, style.number, book->widest_name) + book->em / 4;
    style.indent = style.number_width + WORD_GAP * book->em;
    return style;
}

/* The line above a reason; without a digit, the reason itself. */
static const Frame *lead_frame(const Book *book, const HintStyle *style, const PrintedHint *hint)
{
    Layout *layout = book->layout;
    TextFit fit = {.width = style->width - style->indent};
    if (!hint->digit)
        return frame_text(layout, style->reason, hint->reason, fit);
    const Frame *digit = frame_text(layout, style->digit, hint->digit, (TextFit){0});
    const Frame *beside = frame_text(layout, style->technique, hint->technique, (TextFit){0});
    const Frame *words =
        frame_row((Stack){WORD_GAP * book->em, .align = ALIGN_BASELINE}, FRAMES(digit, beside));
    if (words->width > fit.width)
        words = frame_column(
            (Stack){0}, FRAMES(digit, frame_text(layout, style->technique, hint->technique, fit)));
    return frame_pad(words, (Padding){.bottom = BELOW_HEAD * book->em});
}

/* `name` is NULL but for a puzzle's first hint. */
static const Frame *head_frame(const Book *book, const HintStyle *style, const char *name,
                               const PrintedHint *hint)
{
    const Frame *lead = lead_frame(book, style, hint);
    if (!name)
        return frame_pad(lead, (Padding){.left = style->indent});
    TextFit fit = {style->indent > 0 ? style->number_width : style->width, .unwrapped = true};
    const Frame *label = frame_text(book->layout, style->number, name, fit);
    if (style->indent == 0)
        return frame_column((Stack){0}, FRAMES(label, lead));
    return frame_row((Stack){WORD_GAP * book->em, .align = ALIGN_BASELINE},
                     FRAMES(frame_trim(label), lead));
}

/* Returns the page of `table` where they start. The chapters come first, so the page that they
 * link to is known. */
static int add_hints(const Book *book, Flow *table, const HintStyle *style, const HintList *list,
                     int index)
{
    const PrintedHint *hints = list->hints[index];
    int first_page = 0;
    for (int i = 0; i < MOST_HINTS && hints[i].reason; i++) {
        flow_space(table, (i ? HINT_GAP : PUZZLE_GAP) * book->em);
        const Frame *head =
            head_frame(book, style, i ? NULL : book_place_name(book, index), &hints[i]);
        int page =
            flow_entry(table,
                       (FlowEntry){i ? head : book_link(book, head, book->puzzle_pages[index]),
                                   .left = style->indent},
                       style->reason, hints[i].digit ? hints[i].reason : NULL);
        first_page = i ? first_page : page;
    }
    return first_page;
}

static bool add_table(const Book *book, const BookPart *part, Flow *flow)
{
    double width = flow_width(flow), gutter = COLUMN_GAP * book->em;
    double size = theme_text(book->theme, FONT_TEXT, REASON_SCALE).size;
    int columns = tile_count(width, NARROWEST_COLUMN * size, gutter);
    /* In whole ems, a slightly different margin or gutter leaves the reasons as they were set. */
    double column = floor(((width + gutter) / columns - gutter) / size) * size;
    FlowRoom room = {.width = columns * (column + gutter) - gutter,
                     .first_height = flow_left(flow),
                     .height = book->body.height,
                     .columns = columns,
                     .gutter = gutter,
                     .balanced = true};
    Flow *table = flow_new(book->layout, room);
    HintStyle style = style_for(book, flow_width(table));
    int first_page = part->volume->page_count + flow_page(flow);
    for (int i = 0; i < book->place_count; i++) {
        book->hint_pages[i] = first_page + add_hints(book, table, &style, part->data, i);
        for (int page = book->hint_pages[i]; page <= first_page + flow_page(table); page++)
            book_index_page(part, page, i);
        if (progress_is_cancelled(&book->planner->progress))
            return false;
    }
    Frames pages = flow_pages(table);
    for (int i = 0; i < pages.count; i++) {
        if (i > 0)
            flow_turn(flow);
        if (pages.items[i]->height > 0)
            flow_add(flow, pages.items[i]);
    }
    return true;
}

/* A hint is no use to a reader who was never told what its technique is. */
static void add_glossary(const Book *book, Flow *flow, const HintList *list)
{
    const Language *language = book->spec->language;
    TextStyle note = book->style.note, name = note;
    name.bold = true;
    name.colour = book->theme->accent;
    flow_space(flow, GLOSSARY_GAP * book->em);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!list->names[technique])
            continue;
        const char *idea = sentence_technique_idea(language, technique);
        const Frame *whole =
            frame_text(book->layout, note, idea, (TextFit){.width = flow_width(flow)});
        flow_keep(flow, 2 * name.size + frame_depth(whole));
        flow_paragraph(flow, name, sentence_technique_name(language, technique));
        prose_paragraph(book, flow, note, idea);
        flow_space(flow, BELOW_HEAD * book->em);
    }
}

static bool paginate(const Book *book, const BookPart *part)
{
    Flow *flow = prose_open(book, part, book->body.width);
    prose_paragraph(book, flow, book->style.body, book_words(book, "book.hints_opening"));
    flow_space(flow, HINT_GAP * book->em);
    if (!add_table(book, part, flow))
        return false;
    if (!book->keys->how_to_solve)
        add_glossary(book, flow, part->data);
    prose_close(part, flow);
    return true;
}

const BookPartType hints_part = {
    .is_wanted = is_wanted,
    .title = "book.hints",
    .in_contents = true,
    .has_digits = true,
    .is_index = true,
    .varies = true,
    .gather = gather,
    .paginate = paginate,
};
