/* Page numbers, links, bookmarks and QR codes lead where they say. */
#include "support/book_files.h"
#include "support/scan.h"

enum { PUZZLES = 23 };

#define CHAPTERS                                                                                   \
    "[chapter Dawn]\nlevel = easy\ncount = 13\n"                                                   \
    "[chapter Noon]\nlevel = medium\ncount = 7\nper_page = 3\n"                                    \
    "[chapter Dusk]\nlevel = hard\ncount = 3\n"

#define OPENERS "--set book.chapter_openers=yes --set answers.hints=yes"

static int number_in(const GMatchInfo *match, int group)
{
    g_autofree char *digits = g_match_info_fetch(match, group);
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

/* Follows each puzzle to the page that it names, where its answer must name the puzzle's page. */
static void assert_answers_point_back(char **puzzles, char **answers, const char *words)
{
    g_autofree char *pattern = g_strdup_printf("(\\d+) (?:Easy|Medium|Hard) %s (\\d+)", words);
    g_autoptr(GRegex) caption = g_regex_new(pattern, 0, 0, NULL);
    int seen = 0;
    for (int page = 1; puzzles[page - 1]; page++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(caption, puzzles[page - 1], 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            assert_int_equal(number_in(match, 1), ++seen);
            assert_in_range(number_in(match, 2), 1, g_strv_length(answers));
            g_autofree char *back = g_strdup_printf(" %d p. %d ", seen, page);
            assert_contains(answers[number_in(match, 2) - 1], back);
        }
    }
    assert_int_equal(seen, PUZZLES);
}

static void assert_hints_are_where_puzzles_say(char **pages)
{
    g_autofree char *all = g_strjoinv("", pages);
    g_autoptr(GRegex) caption = g_regex_new("(\\d+) \\w+ Hint p\\. (\\d+)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int seen = 0, page = 0;
    for (g_regex_match(caption, all, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), seen++) {
        page = number_in(match, 2);
        assert_in_range(page, 1, g_strv_length(pages));
        g_autofree char *head = g_strdup_printf(" %d [A-H]\\d\\h=", number_in(match, 1));
        assert_true(g_regex_match_simple(head, pages[page - 1], 0, 0));
    }
    assert_int_equal(seen, PUZZLES);
    assert_true(page > book_page_with(pages, 1, "Stuck?"));
}

static void separate_answers_have_their_own_pages(void **state)
{
    book_build(*state, CHAPTERS "[answers]\nplace = separate\n", "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    g_auto(GStrv) answers = book_texts(*state, "out/answers.pdf");
    assert_answers_point_back(pages, answers, "Answer key p\\.");
    assert_int_equal(book_page_with(pages, 1, "Answers"), 0);
}

static void nothing_points_at_what_is_not_there(void **state)
{
    const char *const flags[] = {"--set answers.place=none", "--set page.page_numbers=no"};
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++) {
        book_build(*state, CHAPTERS, flags[i]);
        g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
        assert_int_not_equal(book_page_with(pages, 1, "23 Hard"), 0);
        assert_int_equal(book_page_with(pages, 1, " p. "), 0);
    }
}

/* The page that an item of pdftohtml's XML leads to; `pattern` captures it. */
static int target_of(const char *xml, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, xml, 0, &match))
        fail_msg("nothing matches %s", pattern);
    return number_in(match, 1);
}

static void contents_and_bookmarks_lead_to_right_hand_openers(void **state)
{
    book_build(*state, CHAPTERS, OPENERS);
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    const char *xml = shell_ok(*state, "pdftohtml -xml -i -stdout out/book.pdf");
    int contents = book_page_with(pages, 1, "Contents");
    const char *const titles[] = {"How to play", "Dawn", "Noon", "Dusk", "Hints", "Answers"};
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        int page = book_page_with(pages, contents + 1, titles[i]);
        if (i != 0 && i != 4)
            assert_int_equal(page % 2, 1);
        g_autofree char *bookmark = g_strdup_printf("<item page=\"(\\d+)\">%s<", titles[i]);
        g_autofree char *link = g_strdup_printf("#(\\d+)\">(?:<b>)?%s<", titles[i]);
        g_autofree char *number = g_strdup_printf("#(%d)\">(?:<b>)?\\1<", page);
        assert_int_equal(target_of(xml, bookmark), page);
        assert_int_equal(target_of(xml, link), page);
        assert_int_equal(target_of(xml, number), page);
    }
}

static void puzzles_and_answers_name_and_link_each_other(void **state)
{
    book_build(*state, CHAPTERS, OPENERS " --set page.size=a5");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_answers_point_back(pages, pages, "Hint p\\. \\d+ Answer p\\.");
    assert_hints_are_where_puzzles_say(pages);
    const char *xml = shell_ok(*state, "pdftohtml -xml -i -stdout out/book.pdf");
    g_autoptr(GRegex) link = g_regex_new("#(\\d+)\">(?:Answer |Hint )?p\\. (\\d+)<", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int links = 0;
    for (g_regex_match(link, xml, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), links++)
        assert_int_equal(number_in(match, 1), number_in(match, 2));
    assert_int_equal(links, 3 * PUZZLES);
}

static void contents_of_several_pages_give_every_chapters_page(void **state)
{
    enum { CHAPTER_COUNT = 30 };
    g_autoptr(GString) spec = g_string_new(NULL);
    for (int i = 1; i <= CHAPTER_COUNT; i++)
        g_string_append_printf(spec, "[chapter Part%d]\nlevel = easy\ncount = 1\n", i);
    book_build(*state, spec->str, "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    int rules = book_page_with(pages, 1, "is a puzzle");
    assert_true(rules > 3);
    for (int i = 1; i <= CHAPTER_COUNT; i++) {
        g_autofree char *title = g_strdup_printf(" Part%d ", i);
        g_autofree char *row = g_strdup_printf("%s%d ", title, book_page_with(pages, rules, title));
        assert_in_range(book_page_with(pages, 1, row), 2, rules - 1);
    }
}

static void each_code_opens_its_own_puzzle(void **state)
{
    book_build(*state,
               "[book]\ntitle_page = no\ncontents = no\nhow_to_play = no\n"
               "play_url = https://example.com/play.html\n[easy]\ncount = 4\nper_page = 4\n",
               "");
    assert_string_equal(shell_ok(*state, "pdftoppm -gray -r 200 -singlefile out/book.pdf page && "
                                         "" READ_QR " page.pgm | sort"),
                        "https://example.com/play.html#1\nhttps://example.com/play.html#2\n"
                        "https://example.com/play.html#3\nhttps://example.com/play.html#4\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(separate_answers_have_their_own_pages),
        shell_test(nothing_points_at_what_is_not_there),
        shell_test(contents_and_bookmarks_lead_to_right_hand_openers),
        shell_test(puzzles_and_answers_name_and_link_each_other),
        shell_test(contents_of_several_pages_give_every_chapters_page),
        shell_test(each_code_opens_its_own_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
