/* [text NAME] sections and a chapter's own opening, from the spec to the page. */
#include "support/memory_job.h"
#include "support/unit.h"

#define BOOK "[book]\nseed = 1\nhow_to_solve = no\n"
#define EASY "[easy]\ncount = 1\n"
#define SQUARE "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='100'/>"

static MemoryJob *load(const char *spec, const char *words)
{
    MemoryJob *memory = memory_job_new(NULL);
    memory_job_add_file(memory, "own/words.md", words);
    memory_job_add_file(memory, "own/a.svg", SQUARE);
    if (!memory_job_load(memory, spec))
        fail_msg("%s", memory_job_messages(memory));
    return memory;
}

static const GPtrArray *pages_of(const MemoryJob *memory, guint document)
{
    return ((const Document *)job_plan(memory->job)->documents->pdata[document])->pages;
}

/* The boxes of one kind on a page, for the caller to unref. */
static GPtrArray *boxes_on(const Page *page, BoxKind kind)
{
    GPtrArray *boxes = g_ptr_array_new();
    for (guint i = 0; i < page->box_count; i++)
        if (page->boxes[i].kind == kind)
            g_ptr_array_add(boxes, &page->boxes[i]);
    return boxes;
}

/* The index of the first page from `from` on that has the words; -1 if none has. */
static int page_with(const GPtrArray *pages, int from, const char *words)
{
    for (int i = from; i < (int)pages->len; i++)
        if (box_with(pages->pdata[i], words))
            return i;
    return -1;
}

static void pages_go_where_they_are_told(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK "template = paperback\n"
                  "[text Last]\nplace = back\ntext = omega\n"
                  "[text Gift]\nplace = front\nlayout = centred\ntext = alpha\n"
                  "[text Preface]\nplace = front\ntext = beta\n"
                  "[text Before]\ntext = gamma\n" EASY
                  "[text Between]\ntext = delta\ncontents = no\n[medium]\ncount = 1\n"
                  "[text After]\ntext = epsilon\n[text Unused]\nplace = none\ntext = zeta\n",
             "");
    const GPtrArray *pages = pages_of(memory, 0);
    static const char *const ORDER[] = {"alpha",   "Contents", "beta",  "How to play",
                                        "gamma",   "Puzzle 1", "delta", "Puzzle 2",
                                        "epsilon", "Answers",  "omega"};
    int page = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        page = page_with(pages, page + 1, ORDER[i]);
        if (page < 0)
            fail_msg("%s is out of order", ORDER[i]);
    }
    assert_int_equal(page_with(pages, 0, "alpha") % 2, 0);
    assert_int_equal(page_with(pages, 0, "zeta"), -1);

    const Page *contents = pages->pdata[page_with(pages, 0, "Contents")];
    assert_true(box_with(contents, "Preface") && box_with(contents, "After"));
    assert_true(box_with(contents, "Last"));
    assert_false(box_with(contents, "Gift") || box_with(contents, "Between"));
    assert_string_equal(memory_job_messages(memory), "");
}

static void an_edition_changes_or_leaves_out_a_page(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK EASY "[text One]\ntext = alpha\n[text Two]\ntext = beta\n"
                       "[edition short]\ntext One.place = none\ntext Two.text = gamma\n",
             "");
    assert_true(page_with(pages_of(memory, 0), 0, "alpha") > 0);
    assert_int_equal(page_with(pages_of(memory, 1), 0, "alpha"), -1);
    assert_int_equal(page_with(pages_of(memory, 1), 0, "beta"), -1);
    assert_true(page_with(pages_of(memory, 1), 0, "gamma") > 0);
}

static void emphasis_survives_a_page_break(void **state)
{
    (void)state;
    enum { PAIRS = 900 };
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < PAIRS; i++)
        g_string_append(words, "é… **xxx** ");
    g_autoptr(MemoryJob) memory =
        load(BOOK "[page]\nsize = a5\n" EASY "[text Long]\nfile = own/words.md", words->str);
    const GPtrArray *pages = pages_of(memory, 0);
    int bold = 0, page_count = 0;
    for (int page = 0; (page = page_with(pages, page + 1, "xxx")) > 0; page_count++) {
        const TextBox *box = &box_with(pages->pdata[page], "xxx")->text;
        for (size_t i = 0; box->text[i]; i++) {
            bool is_bold = box->style.emphasis[i] == EMPHASIS_NONE + EMPHASIS_BOLD;
            assert_int_equal(is_bold, box->text[i] == 'x');
            bold += is_bold;
        }
    }
    assert_true(page_count > 1);
    assert_int_equal(bold, 3 * PAIRS);
}

static void a_heading_never_ends_a_page(void **state)
{
    (void)state;
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < 90; i++)
        g_string_append_printf(words, "## head%d.\n\nbody%d.%.*s\n\n", i, i, i % 4 * 6,
                               "\n\nmore\n\nmore\n\nmore");
    g_autoptr(MemoryJob) memory = load(BOOK EASY "[text Long]\nfile = own/words.md", words->str);
    for (int i = 0; i < 90; i++) {
        g_autofree char *head = g_strdup_printf("head%d.", i),
                        *body = g_strdup_printf("body%d.", i);
        assert_true(page_with(pages_of(memory, 0), 0, head) > 0);
        assert_int_equal(page_with(pages_of(memory, 0), 0, head),
                         page_with(pages_of(memory, 0), 0, body));
    }
}

static void a_no_break_space_may_follow_the_sign_of_a_heading(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(BOOK EASY "[text A]\nfile = own/words.md", "##\u00a0Ahoy");
    const GPtrArray *pages = pages_of(memory, 0);
    const Box *heading = box_with(pages->pdata[page_with(pages, 0, "Ahoy")], "Ahoy");
    assert_string_equal(heading->text.text, "Ahoy");
}

static void ruled_pages_leave_room_to_write(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK EASY "[text Notes]\nplace = back\nlayout = ruled\npages = 3", "");
    const GPtrArray *pages = pages_of(memory, 0);
    assert_int_equal(page_with(pages, 0, "Notes"), pages->len - 3);
    g_autoptr(GPtrArray) rules = boxes_on(pages->pdata[pages->len - 1], BOX_SHAPE);
    assert_true(rules->len > 20);
    const Box *last = rules->pdata[rules->len - 1], *before = rules->pdata[rules->len - 2];
    assert_true(last->rect.y - before->rect.y > 7.99 * MM);
}

static void pictures_are_found_beside_their_words(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(BOOK EASY "[text Shelf]\nfile = own/words.md",
                                       "![](a.svg \"left\") ![](a.svg \"right\")");
    const GPtrArray *pages = pages_of(memory, 0);
    g_autoptr(GPtrArray) row = boxes_on(pages->pdata[page_with(pages, 0, "right")], BOX_IMAGE);
    assert_int_equal(row->len, 2);
    const Box *left = row->pdata[0], *right = row->pdata[1];
    assert_true(left->rect.y == right->rect.y && left->rect.x + left->rect.width < right->rect.x);
    assert_float_equal(left->rect.width, 2 * left->rect.height, 0.01);

    memory_job_add_file(memory, "own/words.md", "Hello\n\n![](b.png)");
    assert_false(memory_job_load(memory, BOOK EASY "[text Shelf]\nfile = own/words.md"));
    const char *said = memory_job_messages(memory);
    assert_contains(said, "own/words.md:3: ");
    assert_contains(said, "own/b.png");
}

static void a_chapter_opens_with_its_own_words_or_goes_on_with_them(void **state)
{
    (void)state;
    g_autoptr(GString) spec = g_string_new(BOOK "[page]\nsize = a5\n" EASY
                                                "image = own/a.svg\ntext = Just {count} *here*.\n"
                                                "[medium]\ncount = 1\ntext = ");
    for (int i = 0; i < 400; i++)
        g_string_append(spec, "onward ");
    g_autoptr(MemoryJob) memory = load(spec->str, "");
    const GPtrArray *pages = pages_of(memory, 0);
    int opener = page_with(pages, 0, "Just 1 here.");
    assert_int_equal(opener, page_with(pages, 0, "Chapter 1"));
    g_autoptr(GPtrArray) pictures = boxes_on(pages->pdata[opener], BOX_IMAGE);
    assert_int_equal(pictures->len, 1);
    assert_int_equal(page_with(pages, 0, "onward"), page_with(pages, 0, "Chapter 2") + 1);
}

static void a_section_that_cannot_be_printed_says_why(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"[text A]\nplace = back", "spec.ini:3: [text A] has nothing to print"},
        {"[text A]\ntext = a\nfile = own/words.md", "spec.ini:5: [text A] has both text and file"},
        {"[text A]\ntext = a\n[text a]\ntext = b", "spec.ini:5: [text a] already starts"},
        {"[text A]\nfile = own/words.md", "spec.ini:4: own/words.md is empty"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(MemoryJob) memory = memory_job_new(NULL);
        memory_job_add_file(memory, "own/words.md", "<!-- later -->\n");
        g_autofree char *spec = g_strconcat(EASY, CASES[i][0], NULL);
        assert_false(memory_job_load(memory, spec));
        assert_contains(memory_job_messages(memory), CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pages_go_where_they_are_told),
        cmocka_unit_test(an_edition_changes_or_leaves_out_a_page),
        cmocka_unit_test(emphasis_survives_a_page_break),
        cmocka_unit_test(a_heading_never_ends_a_page),
        cmocka_unit_test(a_no_break_space_may_follow_the_sign_of_a_heading),
        cmocka_unit_test(ruled_pages_leave_room_to_write),
        cmocka_unit_test(pictures_are_found_beside_their_words),
        cmocka_unit_test(a_chapter_opens_with_its_own_words_or_goes_on_with_them),
        cmocka_unit_test(a_section_that_cannot_be_printed_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
