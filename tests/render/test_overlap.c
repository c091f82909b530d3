/* The preflight refuses what outgrows its room, and ink on ink that no frame asked for. */
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "support/drawing.h"

static const Rect ROOM = {20, 20, 260, 260};
static const TextStyle LARGE = {.size = 40};

typedef const Frame *Composer(Layout *layout);

/* Returns what the preflight says of a page with that frame on it. */
static const char *verdict(Drawing *drawing, Composer *compose)
{
    Page *page =
        drawing_start(drawing, "[page]\nsize = a5\n[style]\nmin_type = 6pt", (Size){300, 300});
    g_autoptr(Layout) layout = layout_new(renderer_measurer(drawing->renderer), 6);
    page_put(page, compose(layout), ROOM);
    bool passed = render_preflight(drawing->renderer, drawing->plan, drawing->report);
    assert_int_equal(passed, !*drawing_messages(drawing));
    return drawing->messages;
}

static const Frame *word(Layout *layout, const char *text)
{
    return frame_text(layout, LARGE, text, (TextFit){0});
}

static const Frame *ground(Layout *layout)
{
    return frame_fill(layout, (Size){100, 60}, GREY(0.9));
}

static const Frame *by_accident(Layout *layout)
{
    return frame_group(layout, (Size){100, 60}, FRAMES(ground(layout), word(layout, "On")));
}

static const Frame *on_purpose(Layout *layout)
{
    return frame_over(ground(layout), word(layout, "On"));
}

static const Frame *from_outside(Layout *layout)
{
    const Frame *intruder = frame_at(word(layout, "In"), (Point){70, 0});
    return frame_group(layout, (Size){200, 60},
                       FRAMES(on_purpose(layout), frame_blame(intruder, "style.min_type")));
}

static void an_overlap_must_be_asked_for(void **state)
{
    assert_string_equal(verdict(*state, on_purpose), "");
    assert_contains(verdict(*state, by_accident),
                    "test.ini:2: test.pdf: \"On\" would be printed over a line or ornament; change "
                    "size in [page]");
    assert_contains(verdict(*state, from_outside), "test.ini:4: test.pdf: \"In\" would be printed");
}

/* Baselines 34 pt apart: a tail of 9.6 pt reaches a tall letter, but not a short one. */
static const Frame *two_lines(Layout *layout, const char *lower)
{
    return frame_group(layout, (Size){200, 100},
                       FRAMES(word(layout, "gnn"), frame_at(word(layout, lower), (Point){0, 34})));
}

static const Frame *tail_beside_stem(Layout *layout)
{
    return two_lines(layout, "nnl");
}

static const Frame *tail_on_stem(Layout *layout)
{
    return two_lines(layout, "lnn");
}

static void texts_meet_by_their_letters(void **state)
{
    assert_string_equal(verdict(*state, tail_beside_stem), "");
    assert_contains(verdict(*state, tail_on_stem), "\"lnn\" would be printed over \"gnn\"");
}

static const Frame *in_outline(Layout *layout, double width)
{
    const Frame *outline = frame_shape(layout, (Size){width, 80}, &(ShapeBox){.line = 0.1});
    return frame_group(layout, (Size){200, 80},
                       FRAMES(outline, frame_at(word(layout, "Box"), (Point){10, 10})));
}

static const Frame *inside_outline(Layout *layout)
{
    return in_outline(layout, 100);
}

static const Frame *across_outline(Layout *layout)
{
    return in_outline(layout, 45);
}

static void an_outline_is_hollow_however_thin(void **state)
{
    assert_string_equal(verdict(*state, inside_outline), "");
    assert_contains(verdict(*state, across_outline), "would be printed over");
}

static const Frame *too_tall(Layout *layout)
{
    const Frame *text = frame_trim(word(layout, "Tall"));
    const Frame *blank = frame_blank(layout, (Size){10, 50 + 10 * MM - text->height});
    return frame_blame(frame_column((Stack){.height = 50}, FRAMES(blank, text)), "style.min_type");
}

static void an_overflow_names_its_key(void **state)
{
    const char *said = verdict(*state, too_tall);
    assert_contains(said, "test.ini:4: test.pdf: the part with \"Tall\" needs 10.");
    assert_contains(said, "mm more room than it has; change min_type in [style]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        drawing_test(an_overlap_must_be_asked_for),
        drawing_test(texts_meet_by_their_letters),
        drawing_test(an_outline_is_hollow_however_thin),
        drawing_test(an_overflow_names_its_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
