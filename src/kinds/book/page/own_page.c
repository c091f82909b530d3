#include "kinds/book/page/own_page.h"

#include "kinds/book/manuscript/set.h"
#include "parts/picture.h"

/* In ems. */
static const double PICTURE_GAP = 1.4, CENTRED_WIDTH = 30, RULE_STEP = 2.1, RULE_WEIGHT = 0.045;

static const double CENTRED_SCALE = 1.15;
static const double CENTRED_DROP = 0.36; /* the share of the spare height that is above the words */
static const double PICTURE_SHARE = 0.4; /* at most, of the height of a page that has words too */
static const double LEAST_RULE_STEP = 8 * MM, RULE_LIGHTNESS = 0.6;

typedef struct {
    const TextPage *keys;
    const Manuscript *words; /* or NULL */
    const char *heading;     /* or NULL */
} OwnPage;

void own_page_set(const Book *book, const TextPage *keys, Manuscript *words, BookPart *part)
{
    const char *found =
        words ? planner_keep(book->planner, manuscript_take_title(words, keys->title)) : NULL;
    OwnPage own = {keys, words && words->blocks->len ? words : NULL,
                   keys->title ? keys->title : found};
    Wording wording = planner_wording(book->planner, keys->origin);
    if (own.heading)
        part->title = own.heading;
    else if (keys->name)
        part->title = planner_keep(book->planner, wording_apply(&wording, keys->name));
    if (keys->layout == TEXT_RULED || (keys->layout == TEXT_RUNNING && own.words))
        own.heading = part->title;
    part->section = keys->section;
    part->data = layout_copy(book->layout, &own, sizeof own);
    part->in_contents = keys->contents.value && part->title;
    /* A picture may face what follows, and notes take whatever page is free. */
    part->opens_right &= own.words && keys->layout != TEXT_RULED;
    if (keys->contents.value && !keys->contents.automatic && !part->title)
        report_warning(book->planner->report, keys->origin,
                       "the contents have nothing to call this page; give it a title");
}

/* Alone, it takes what the page has. */
static void add_picture(const Book *book, Flow *flow, const OwnPage *own)
{
    if (!own->keys->image)
        return;
    bool is_alone = !own->words && own->keys->layout != TEXT_RULED;
    Size room = {flow_width(flow), is_alone ? flow_left(flow) : PICTURE_SHARE * book->body.height};
    const Frame *picture =
        fitted_picture(book->planner, own->keys->image, room, is_alone ? ANY_LENGTH : 1);
    flow_add(flow, frame_align(picture, (Size){room.width, 0}, ALIGN_CENTRE, ALIGN_TOP));
    flow_space(flow, PICTURE_GAP * book->em);
}

static void add_rules(const Book *book, Flow *flow, int pages)
{
    Size step = {flow_width(flow), fmax(LEAST_RULE_STEP, RULE_STEP * book->em)};
    Size line = {step.width, theme_line(book->theme, RULE_WEIGHT * book->em)};
    const Frame *rule = frame_align(frame_fill(book->layout, line, GREY(RULE_LIGHTNESS)), step,
                                    ALIGN_LEFT, ALIGN_BOTTOM);
    /* Counted from the foot, they back one another on every leaf. */
    for (int last = MAX(flow_page(flow), pages - 1);; flow_turn(flow)) {
        int count = (int)((flow_left(flow) + HAIR) / step.height);
        if (count > 0)
            flow_add(flow,
                     frame_blank(book->layout,
                                 (Size){0, fmax(flow_left(flow) - count * step.height - HAIR, 0)}));
        while (count-- > 0)
            flow_add(flow, rule);
        if (flow_page(flow) >= last)
            return;
    }
}

static void add_running(const Book *book, const BookPart *part, const OwnPage *own)
{
    bool is_ruled = own->keys->layout == TEXT_RULED;
    Flow *flow = prose_open(book, part, is_ruled ? book->body.width : prose_width(book));
    add_picture(book, flow, own);
    if (own->words)
        manuscript_set(book, flow, own->words, book->style.body);
    if (is_ruled)
        add_rules(book, flow, own->keys->pages);
    prose_close(part, flow);
}

/* One page stands a little above the middle, with no head or number; more are ordinary pages. */
static void add_centred(const Book *book, const BookPart *part, const OwnPage *own)
{
    Size room = own->words
                    ? (Size){fmin(book->body.width, CENTRED_WIDTH * book->em), book->body.height}
                    : book->area;
    Flow *flow = flow_over(book->layout, room);
    TextStyle heading = book->style.lead, style = book->style.body;
    heading.align = style.align = ALIGN_CENTRE;
    style.size *= CENTRED_SCALE;
    TextFit fit = {room.width, room.height / 3, .balanced = true, .may_outgrow = true};
    flow_add(flow, frame_text(book->layout, heading, own->heading, fit));
    flow_space(flow, PICTURE_GAP * book->em);
    add_picture(book, flow, own);
    if (own->words)
        manuscript_set(book, flow, own->words, style);
    Frames pages = flow_pages(flow);
    if (pages.count == 1) {
        Stack page = {.align = ALIGN_CENTRE,
                      .width = book->area.width,
                      .height = book->area.height,
                      .before = CENTRED_DROP};
        book_add_page(part, HEAD_BARE, frame_column(page, pages));
        return;
    }
    for (int i = 0; i < pages.count; i++)
        book_add_page(part, i ? HEAD_RUNNING : HEAD_NONE, pages.items[i]);
}

bool own_page_paginate(const Book *book, const BookPart *part)
{
    const OwnPage *own = part->data;
    bool is_centred = own->keys->layout == TEXT_CENTRED ||
                      (!own->heading && !own->words && own->keys->layout != TEXT_RULED);
    (is_centred ? add_centred : add_running)(book, part, own);
    return true;
}
