#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "support/fixed_font.h"

static const Size ANY = {ANY_LENGTH, ANY_LENGTH};

static const Frame *block(Layout *layout, double width, double height)
{
    return frame_fill(layout, (Size){width, height}, BLACK);
}

static const Frame *words(Layout *layout, double size, const char *text, TextFit fit)
{
    return frame_text(layout, (TextStyle){.size = size}, text, fit);
}

static void a_frame_can_stand_anywhere_and_twice(void **state)
{
    const Frame *pair =
        frame_row((Stack){.gap = 2}, FRAMES(block(*state, 3, 4), block(*state, 5, 6)));
    assert_true(pair->width == 10 && pair->height == 6);
    const Frame *both = frame_column((Stack){1, ALIGN_RIGHT, .width = 20},
                                     FRAMES(pair, frame_pad(pair, PADDING_ALL(1))));
    assert_string_equal(boxes_of(both), "3x4@10,0 5x6@15,0 3x4@9,8 5x6@14,8");
}

static void what_is_missing_takes_no_room_and_no_gap(void **state)
{
    const Frame *nothing = frame_pad(words(*state, 10, NULL, (TextFit){0}), PADDING_ALL(9));
    assert_null(nothing);
    assert_null(frame_row((Stack){.gap = 2}, FRAMES(nothing, nothing)));
    const Frame *one = block(*state, 1, 1);
    assert_string_equal(boxes_of(frame_row((Stack){.gap = 2}, FRAMES(nothing, one, nothing, one))),
                        "1x1@0,0 1x1@3,0");
}

static void a_row_shares_a_baseline(void **state)
{
    const Frame *row = frame_row((Stack){.align = ALIGN_BASELINE},
                                 FRAMES(block(*state, 4, 4), words(*state, 10, "a", (TextFit){0}),
                                        words(*state, 20, "b", (TextFit){0})));
    assert_string_equal(boxes_of(row), "4x4@0,12 a@4,8 b@9,0");
    assert_true(row->baseline == 16 && row->height == 20);
}

static void spaces_share_what_is_to_spare(void **state)
{
    const Frame *one = block(*state, 10, 1);
    const Frame *limited = frame_stretch(*state, (Stretch){.weight = 1, .most = 5});
    Frames frames = FRAMES(one, frame_spring(*state, 4), one, limited, one);
    assert_string_equal(boxes_of(frame_row((Stack){.gap = 99, .width = 54, .before = 1}, frames)),
                        "10x1@5,0 10x1@29,0 10x1@44,0");
}

static void an_overflow_passes_outward_with_the_innermost_key(void **state)
{
    const Frame *inner = frame_align(words(*state, 10, "four", (TextFit){0}), (Size){12, 0},
                                     ALIGN_CENTRE, ALIGN_TOP);
    const Frame *outer =
        frame_blame(frame_pad(frame_blame(inner, "inner"), PADDING_ALL(50)), "outer");
    assert_false(frame_fits(outer, ANY));
    assert_true(outer->overflow.length == 8);
    assert_string_equal(outer->overflow.text, "four");
    assert_string_equal(outer->overflow.setting, "inner");
}

static void the_first_that_fits_is_taken(void **state)
{
    const Frame *wide = block(*state, 30, 10), *tall = block(*state, 10, 30);
    assert_ptr_equal(frame_first_fit((Size){30, 30}, FRAMES(NULL, wide, tall)), wide);
    assert_ptr_equal(frame_first_fit((Size){20, 30}, FRAMES(wide, tall)), tall);
    const Frame *neither = frame_first_fit((Size){20, 20}, FRAMES(wide, tall, NULL));
    assert_true(neither->height == 30 && neither->overflow.length == 10);
}

static void text_shrinks_then_wraps_then_overflows(void **state)
{
    const char *text = "one two six";
    const Frame *shrunk = words(*state, 10, text, (TextFit){50, .unwrapped = true});
    assert_true(shrunk->extent->lines == 1 && shrunk->height < 10 && shrunk->height > 8.5);
    const Frame *wrapped = words(*state, 10, text, (TextFit){20, .unwrapped = true});
    assert_true(frame_style(wrapped).size == FIXED_LEAST_TYPE && wrapped->extent->lines == 2);
    assert_true(frame_fits(wrapped, ANY));
    assert_false(frame_fits(words(*state, 10, text, (TextFit){20, .height = 9}), ANY));
    assert_false(frame_fits(words(*state, 10, text, (TextFit){10, .whole_words = true}), ANY));
    assert_false(frame_fits(words(*state, 10, text, (TextFit){.width = -1}), ANY));
}

static void a_written_line_break_is_no_reason_to_shrink(void **state)
{
    const Frame *text = words(*state, 10, "one\ntwo", (TextFit){50, .unwrapped = true});
    assert_true(text->height == 20);
    assert_true(frame_trim(text)->height == 17 && frame_trim(text)->baseline == 7);
}

static void a_page_outlives_its_frames(void **state)
{
    Layout *layout = *state;
    g_autoptr(Plan) plan = plan_new(0);
    Page *page = document_add_page(plan_add_document(plan, NULL), (Size){10, 10});
    guint before = layout->owned->len;
    {
        LAYOUT_SCOPE(layout);
        page_put(page, words(layout, 10, "kept", (TextFit){0}), page->safe);
    }
    assert_int_equal(layout->owned->len, before);
    assert_string_equal(page->boxes[0].text.text, "kept");
    assert_string_equal(page->overflow.text, "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        layout_test(a_frame_can_stand_anywhere_and_twice),
        layout_test(what_is_missing_takes_no_room_and_no_gap),
        layout_test(a_row_shares_a_baseline),
        layout_test(spaces_share_what_is_to_spare),
        layout_test(an_overflow_passes_outward_with_the_innermost_key),
        layout_test(the_first_that_fits_is_taken),
        layout_test(text_shrinks_then_wraps_then_overflows),
        layout_test(a_written_line_break_is_no_reason_to_shrink),
        layout_test(a_page_outlives_its_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
