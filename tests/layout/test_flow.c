#include "layout/flow.h"

#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "support/fixed_font.h"

/* Lines are 10 tall, and a width of 10 holds two letters. */
static const TextStyle BODY = {.size = 10};
static const Size ANY = {ANY_LENGTH, ANY_LENGTH};

static const Frame *line(Layout *layout, const char *text)
{
    return frame_text(layout, BODY, text, (TextFit){0});
}

static void add_lines(Flow *flow, Layout *layout, const char *letters, double gap)
{
    for (; *letters; letters++) {
        flow_space(flow, gap);
        flow_add(flow, line(layout, (char[]){*letters, '\0'}));
    }
}

/* The boxes of each page, with a bar between pages. */
static void assert_pages(Flow *flow, const char *wanted)
{
    Frames pages = flow_pages(flow);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < pages.count; i++) {
        assert_true(frame_fits(pages.items[i], ANY));
        g_string_append_printf(found, "%s%s", i ? " | " : "", boxes_of(pages.items[i]));
    }
    assert_string_equal(found->str, wanted);
}

static void a_space_is_dropped_at_a_break(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){10, 25, .height = 25});
    add_lines(flow, *state, "abc", 5);
    assert_pages(flow, "a@0,0 b@0,15 | c@0,0");
}

static void a_short_first_page_is_passed_over(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){10, 5, .height = 20});
    add_lines(flow, *state, "a", 0);
    assert_pages(flow, " | a@0,0");
}

static void a_frame_taller_than_a_page_overflows(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){10, 20, .height = 20});
    flow_add(flow, frame_blank(*state, (Size){10, 23}));
    Frames pages = flow_pages(flow);
    assert_int_equal(pages.count, 1);
    assert_true(pages.items[0]->overflow.length == 3);
}

static void a_head_is_repeated_in_each_column(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){22, 20, 20, .columns = 2, .gutter = 2});
    flow_repeat(flow, line(*state, "H"));
    add_lines(flow, *state, "abcd", 0);
    assert_pages(flow, "a@0,0 b@0,10 H@12,0 c@12,10 | H@0,0 d@0,10");
}

static void the_last_page_is_balanced(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){20, 10, 50, .columns = 2, .balanced = true});
    add_lines(flow, *state, "abcde", 0);
    assert_pages(flow, "a@0,0 b@10,0 | c@0,0 d@0,10 e@10,0");
}

static void no_line_of_a_paragraph_stands_alone(void **state)
{
    Flow *widow = flow_new(*state, (FlowRoom){10, 30, .height = 30});
    flow_paragraph(widow, BODY, "aa bb cc dd");
    assert_pages(widow, "aa bb@0,0 | cc dd@0,0");
    Flow *orphan = flow_new(*state, (FlowRoom){10, 30, .height = 30});
    add_lines(orphan, *state, "ab", 0);
    flow_paragraph(orphan, BODY, "cc dd ee");
    assert_pages(orphan, "a@0,0 b@0,10 | cc dd ee@0,0");
}

static void append_texts(const Frame *frame, GString *all)
{
    if (frame->extent)
        g_string_append(all, frame->text);
    for (int i = 0; i < frame->count; i++)
        append_texts(frame->children[i].frame, all);
}

static void no_text_is_lost_in_any_room(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        LAYOUT_SCOPE(*state);
        FlowRoom room = {g_rand_double_range(random, 30, 200), g_rand_double_range(random, 0, 60),
                         g_rand_double_range(random, 1, 60), g_rand_int_range(random, 1, 4),
                         .balanced = g_rand_boolean(random)};
        Flow *flow = flow_new(*state, room);
        g_autoptr(GString) text = g_string_new("x"), found = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 0, 400); i > 0; i--)
            if (g_rand_int_range(random, 0, 5))
                g_string_append_c(text, (char)('a' + i % 26));
            else
                g_string_append(text, " y");
        flow_paragraph(flow, BODY, text->str);
        Frames pages = flow_pages(flow);
        for (int i = 0; i < pages.count; i++) {
            append_texts(pages.items[i], found);
            if (room.height >= BODY.size && room.first_height >= BODY.size)
                assert_true(frame_fits(pages.items[i],
                                       (Size){room.width, i ? room.height : room.first_height}));
        }
        g_string_replace(text, " ", "", 0);
        g_string_replace(found, " ", "", 0);
        assert_string_equal(found->str, text->str);
    }
}

static void an_entry_keeps_its_head_with_its_first_lines(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){15, 35, .height = 35});
    add_lines(flow, *state, "a", 0);
    assert_int_equal(
        flow_entry(flow, (FlowEntry){line(*state, "H"), .left = 5}, BODY, "bb cc dd ee"), 1);
    assert_int_equal(flow_page(flow), 2);
    Frames pages = flow_pages(flow);
    assert_string_equal(boxes_of(pages.items[1]), "H@0,0 bb cc@5,10");
    assert_string_equal(boxes_of(pages.items[2]), "dd ee@5,0");
}

static void a_marker_stands_beside_the_first_line_only(void **state)
{
    Flow *flow = flow_new(*state, (FlowRoom){25, 25, .height = 25});
    flow_entry(flow, (FlowEntry){.left = 10, .right = 5, .marker = line(*state, "-")}, BODY,
               "aa bb cc dd");
    assert_pages(flow, "-@5,0 aa bb@10,0 | cc dd@10,0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        layout_test(a_space_is_dropped_at_a_break),
        layout_test(a_short_first_page_is_passed_over),
        layout_test(a_frame_taller_than_a_page_overflows),
        layout_test(a_head_is_repeated_in_each_column),
        layout_test(the_last_page_is_balanced),
        layout_test(no_line_of_a_paragraph_stands_alone),
        layout_test(an_entry_keeps_its_head_with_its_first_lines),
        layout_test(a_marker_stands_beside_the_first_line_only),
        layout_test(no_text_is_lost_in_any_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
