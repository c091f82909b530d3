#include "kinds/worksheet/caption.h"

#include <string.h>

#include "kinds/worksheet/class/titles.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/caption.h"
#include "parts/codes.h"
#include "parts/marks.h"

/* In ems. */
static const double BADGE = 1.7, BADGE_PADDING = 0.15, ABOVE_GRID = 0.6;
static const double MARKS = 0.62, WORD_GAP = 0.5, LEGIBLE = 0.8, LEADING = 1.2;

static const Frame *number_frame(const Planner *planner, int number)
{
    double side = ems(planner, BADGE);
    return badge_frame(planner, theme_heading(planner->theme, 1),
                       layout_printf(planner->layout, "%d", number), (Size){side, side},
                       ems(planner, BADGE_PADDING), side / 2);
}

const Frame *sheet_code_frame(const Planner *planner, const Sheet *sheet, int number)
{
    g_autofree char *id = g_strdup_printf("%s-%d", sheet->code, number);
    return play_code_frame(planner, id);
}

Size sheet_caption_least(const Planner *planner, const Sheet *sheet)
{
    const GPtrArray *sheets = worksheet_sheets(planner->places);
    const Sheet *longest = sheet;
    for (guint i = 0; i < sheets->len; i++)
        if (strlen(((const Sheet *)sheets->pdata[i])->code) > strlen(longest->code))
            longest = sheets->pdata[i];
    Size code = frame_size(sheet_code_frame(planner, longest, (int)longest->places->len));
    return (Size){number_frame(planner, sheet_length(sheet))->width + code.width,
                  fmax(ems(planner, BADGE + ABOVE_GRID), code.height)};
}

/* The chapter's title, unless it only names a level or heads the sheet, and then the level. */
static const char *title_text(const Planner *planner, const Place *place)
{
    const Language *language = planner->spec->language;
    const char *title = place->chapter->heading;
    if (worksheet_keys(planner->spec)->sheet_per_chapter || title_names_level(planner->spec, title))
        title = "";
    if (!worksheet_keys(planner->spec)->level_labels)
        return title;
    return planner_join(planner, title, sentence_level_name(language, place->graded.grade.level));
}

/* With the level's marks, if one line has room for them too. */
static const Frame *words_frame(const Planner *planner, const Place *place, TextFit fit)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, 1);
    style.leading = LEADING;
    const char *text =
        planner_join(planner, title_text(planner, place), digits_note(planner, place));
    const Frame *marks =
        worksheet_keys(planner->spec)->level_labels
            ? marks_frame(planner, (Size){ANY_LENGTH, ems(planner, MARKS)}, place_rating(place))
            : NULL;
    const Frame *line = frame_row((Stack){ems(planner, WORD_GAP), .align = ALIGN_CENTRE},
                                  FRAMES(frame_label(planner->layout, style, text), marks));
    return frame_first_fit((Size){fit.width, ANY_LENGTH},
                           FRAMES(line, frame_trim(frame_text(planner->layout, style, text, fit))));
}

const Frame *sheet_caption(const Planner *planner, const Sheet *sheet, int index, Size least,
                           SheetWording wording)
{
    if (wording == WORDING_NONE)
        return frame_blank(planner->layout, least);
    const Place *place = sheet_place(sheet, index);
    const Frame *number = number_frame(planner, sheet_number(sheet, index)),
                *code = sheet_code_frame(planner, sheet, sheet_number(sheet, index));
    double gap = ems(planner, WORD_GAP);
    TextFit fit = {least.width - number->width - gap - frame_size(code).width, .unwrapped = true,
                   .whole_words = true,
                   .wraps_at = wording == WORDING_LEGIBLE ? ems(planner, LEGIBLE) : 0};
    const Frame *beside = fit.width > 0 ? words_frame(planner, place, fit) : NULL, *above = NULL;
    /* Over a narrow grid the words take a line of their own, rather than break. */
    if (!beside || beside->overflow.length > 0) {
        fit.width = least.width;
        fit.whole_words = false;
        above = words_frame(planner, place, fit);
        beside = NULL;
    }
    Frames line =
        FRAMES(frame_pad(frame_row((Stack){gap, .align = ALIGN_CENTRE}, FRAMES(number, beside)),
                         (Padding){.bottom = ems(planner, ABOVE_GRID)}),
               frame_spring(planner->layout, 0),
               frame_pad(code, (Padding){.left = PLAY_CODE_QUIET, .right = -PLAY_CODE_QUIET}));
    const Frame *whole = frame_column(
        (Stack){.gap = gap},
        FRAMES(above, frame_row((Stack){.align = ALIGN_BOTTOM, .width = least.width}, line)));
    return frame_align(whole, (Size){0, fmax(whole->height, least.height)}, ALIGN_LEFT,
                       ALIGN_BOTTOM);
}
