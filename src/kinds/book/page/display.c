#include "kinds/book/page/display.h"

#include "kinds/book/page/pattern.h"
#include "parts/marks.h"
#include "parts/picture.h"

/* Shares of the page inside its margins. */
static const double UPPER_SHARE = 0.44, UPPER_SHARE_BY_PICTURE = 0.37;
static const double PADDING_SHARE = 0.065;
static const double TITLE_SHARE = 0.145; /* the title's type size, of the width */
static const double PATTERN_SHARE = 0.56;
static const double PICTURE_SHARE = 0.4; /* at least, of what is below the title */

/* In ems. */
static const double SPACE = 1.2, ORNAMENT_HEIGHT = 2.4, MARK_HEIGHT = 1.3, BORDER_GAP = 0.35;
static const double LOGO_WIDTH = 9, LOGO_HEIGHT = 4;

/* It shrinks towards `height`, and where it cannot, pushes other things aside. */
static const Frame *words(const Book *book, TextStyle style, const char *text, double width,
                          double height)
{
    style.align = book->style.align;
    TextFit fit = {width, fmax(height, HAIR), .balanced = true, .may_outgrow = true};
    return frame_hold_ink(frame_text(book->layout, style, text, fit), SPACE / 3 * book->em);
}

static const Frame *column(const Book *book, double width, Frames frames)
{
    return frame_column((Stack){.align = book->style.align, .width = width}, frames);
}

/* From the bottom up, each text may take a share of what the others have left. */
static const Frame *titles_frame(const Book *book, const char *text, const DisplayPage *display,
                                 Size room)
{
    TextStyle title = book->style.heading, label = book->style.label;
    TextStyle subtitle = theme_text(book->theme, FONT_TEXT, 1.35);
    title.size = fmax(title.size, room.width * TITLE_SHARE);
    label.size = fmax(label.size, 1.1 * book->em);
    subtitle.italic = book->keys->design.italics;
    if (book->keys->design.openers == OPENERS_PANEL)
        title.colour = subtitle.colour = label.colour = book->theme->on_accent;

    const Frame *half_space = frame_space(book->layout, SPACE / 2 * book->em);
    const Frame *ornament =
        ornament_frame(book->planner, (Size){room.width, ORNAMENT_HEIGHT * book->em}, title.colour);
    const Frame *block =
        column(book, room.width,
               FRAMES(ornament ? ornament : half_space,
                      words(book, subtitle, display->subtitle, room.width, 0.4 * room.height)));
    double left = (room.height - block->height) * (display->label ? 0.7 : 1);
    block = column(book, room.width,
                   FRAMES(display->label ? half_space : NULL,
                          words(book, title, text, room.width, left), block));
    block = column(book, room.width,
                   FRAMES(words(book, label, label_text(book->planner, display->label), room.width,
                                room.height - block->height),
                          block));
    return frame_pad(block, (Padding){.top = fmax(room.height - block->height, 0)});
}

static const Frame *imprint_frame(const Book *book, Size room)
{
    const JobKeys *job = &book->spec->book;
    const char *name = g_strcmp0(book->keys->publisher, job->author) ? book->keys->publisher : NULL;
    const Frame *publisher = words(book, book->style.label, label_text(book->planner, name),
                                   room.width, 0.3 * room.height);
    double gap = SPACE / 2 * book->em;
    double left = room.height - (publisher ? publisher->height + gap : 0);
    Size size = {fmin(room.width, LOGO_WIDTH * book->em),
                 CLAMP(left / 3, book->em / 2, LOGO_HEIGHT * book->em)};
    const Frame *logo = frame_blame(frame_image(book->layout, size, job->logo, false), "book.logo");
    const Frame *house =
        frame_pad(frame_column((Stack){gap, .align = book->style.align}, FRAMES(logo, publisher)),
                  (Padding){.top = SPACE * book->em});
    TextStyle author = book->style.subheading;
    author.colour = BLACK;
    left = room.height - frame_depth(house);
    return column(book, room.width,
                  FRAMES(words(book, author, job->author, room.width, left / 2), house));
}

/* Sets `*has_words` if the user's own found room. */
static const Frame *about_frame(const Book *book, Rating rating, const DisplayPage *display,
                                Size room, bool *has_words)
{
    Size row = {room.width, MARK_HEIGHT * book->em};
    const Frame *marks =
        frame_pad(marks_frame(book->planner, row, rating), (Padding){.bottom = SPACE * book->em});
    double left = room.height - frame_depth(marks);
    Size own_room = {fmin(room.width, prose_width(book)),
                     left - (display->picture ? PICTURE_SHARE * room.height : 0)};
    const Frame *own =
        display->words ? manuscript_frame(book, display->words, own_room, book->style.align) : NULL;
    *has_words = own != NULL;
    return column(
        book, room.width,
        FRAMES(marks, own ? own : words(book, book->style.body, display->note, room.width, left)));
}

/* The pattern takes what the words leave, and is left out if that is too little. */
static const Frame *content_frame(const Book *book, const BookPart *part,
                                  const DisplayPage *display, Size room, double padding,
                                  bool *has_words)
{
    bool has_panel = book->keys->design.openers == OPENERS_PANEL;
    double inset = has_panel ? padding : 0, space = SPACE * book->em;
    double width = room.width - 2 * inset;
    double share = display->picture ? UPPER_SHARE_BY_PICTURE : UPPER_SHARE;
    const Frame *upper = frame_pad(
        titles_frame(book, part->title, display, (Size){width, room.height * share - 2 * inset}),
        PADDING_ALL(inset));
    Size lower = {width, room.height - upper->height - padding};
    const Frame *about = about_frame(book, part->marks, display, lower, has_words);
    const Frame *imprint = display->has_imprint ? imprint_frame(book, lower) : NULL;
    double left = lower.height - frame_depth(about) - frame_depth(imprint);

    const Frame *hanging = has_panel && !about && !display->picture
                               ? pattern_hanging_frame(book->planner, display->pattern,
                                                       (Size){room.width, padding + left - space})
                               : NULL;
    const Frame *pattern =
        display->picture
            ? fitted_picture(book->planner, display->picture,
                             (Size){width, fmax(left - 3 * space, book->em)}, ANY_LENGTH)
        : hanging ? NULL
                  : pattern_frame(book->planner, display->pattern,
                                  (Size){width * PATTERN_SHARE, left - 2 * space});
    if (has_panel) {
        Size size = frame_size(upper);
        Frames ground = FRAMES(frame_fill(book->layout, size, book->theme->accent),
                               frame_at(hanging, (Point){0, size.height}));
        upper = frame_over(frame_artwork(book->layout, size, ground), upper);
    }
    const Frame *spring = frame_spring(book->layout, 0);
    Stack below = {.align = book->style.align, .width = width, .height = fmax(lower.height, HAIR)};
    return frame_column(
        (Stack){padding, .align = ALIGN_CENTRE},
        FRAMES(upper, frame_column(below, FRAMES(about, spring, pattern, spring, imprint))));
}

static const Frame *border_frame(const Book *book, double inset, double weight)
{
    ShapeBox line = {SHAPE_RECT, .stroke = book->theme->accent,
                     .line = theme_line(book->theme, weight)};
    inset += line.line / 2;
    Size size = {book->area.width - 2 * inset, book->area.height - 2 * inset};
    return frame_pad(frame_shape(book->layout, size, &line), PADDING_ALL(inset));
}

bool display_page_add(const Book *book, const BookPart *part, const DisplayPage *display)
{
    Size area = book->area;
    double padding = fmin(area.width, area.height) * PADDING_SHARE, inset = 0;
    const Frame *border = NULL;
    if (book->keys->design.openers == OPENERS_FRAME) {
        inset = 1.3 * padding;
        border = frame_over(border_frame(book, 0, 0.16 * book->em),
                            border_frame(book, BORDER_GAP * book->em, 0.05 * book->em));
    }
    Size room = {area.width - 2 * inset, area.height - 2 * inset};
    bool has_words;
    const Frame *content = content_frame(book, part, display, room, padding, &has_words);
    if (!frame_fits(content, room))
        return report_error(book->planner->report, display->origin,
                            "the words on page %d do not fit, even in the smallest type; shorten "
                            "%s or choose a larger page.size",
                            part->page + 1,
                            display->has_imprint ? "the title, subtitle, author or publisher,"
                                                 : "the title, set book.chapter_openers = no,");
    book_add_page(part, HEAD_BARE, frame_over(border, frame_pad(content, PADDING_ALL(inset))));
    if (display->words && !has_words)
        manuscript_add_pages(book, part, display->words);
    return true;
}
