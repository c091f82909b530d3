/* What stands on a book's pages, in every design and language. */
#include "support/book_files.h"

#define ONE_PUZZLE "[easy]\ncount = 1\n"

#define EVERYTHING                                                                                 \
    "[book]\nauthor = Puzzle Press\nyear = 2027\nhow_to_solve = yes\nchapter_openers = yes\n"      \
    "[answers]\nhints = yes\n[easy]\ncount = 2\n"

static void front_matter_says_what_the_spec_does(void **state)
{
    book_build(*state,
               "[book]\ntitle = Rainy Days\nauthor = Puzzle Press\npublisher = Grid House\n"
               "year = 2027\nisbn = 978-0-00-000000-2\npuzzle_name = Tectonic\n" ONE_PUZZLE,
               "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_contains(pages[0], "Rainy Days");
    assert_contains(pages[1], "© 2027 Puzzle Press");
    assert_contains(pages[1], "Published by Grid House ISBN 978-0-00-000000-2");
    assert_int_equal(book_page_with(pages, 1, "Tectonic is a puzzle"), 4);
    assert_int_equal(book_page_with(pages, 1, "Suguru"), 0);
}

static void introduction_flows_over_pages_and_loses_no_word(void **state)
{
    shell_ok(*state, "{ seq -f 'w%%g' 1 900 | fmt; printf '\\n# More\\n'; "
                     "seq -f 'w%%g' 901 1500 | xargs; } > words.txt");
    book_build(*state, "[book]\nintroduction = words.txt\n" ONE_PUZZLE, "");
    shell_ok(*state, "pdftotext -raw out/book.pdf - | grep -oE 'w[0-9]+' "
                     "| cmp - <(seq -f 'w%%g' 1 1500)");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_in_range(book_page_with(pages, 1, " w1500 ") - book_page_with(pages, 1, " w1 "), 2, 4);
    assert_int_not_equal(book_page_with(pages, 1, "More w901"), 0);
}

static void an_introduction_without_a_blank_line_is_printed_whole(void **state)
{
    shell_ok(*state, "seq -f 'w%%g and then enough other words to make a line of the usual length "
                     "in a file' 1 2000 > words.txt; test $(wc -c < words.txt) -gt 150000");
    book_build(*state, "[book]\nintroduction = words.txt\n" ONE_PUZZLE, "");
    shell_ok(*state, "pdftotext -raw out/book.pdf - | grep -oE 'w[0-9]+' "
                     "| cmp - <(seq -f 'w%%g' 1 2000)");
}

/* The y of the first word that is `word`. */
static double top_of(Shell *shell, const char *word)
{
    const char *top = shell_ok(
        shell, "pdftotext -bbox out/book.pdf - | grep -F '>%s<' | cut -d'\"' -f4 | sed -n 1p",
        word);
    assert_string_not_equal(top, "");
    return g_ascii_strtod(top, NULL);
}

static void large_print_on_a_small_page_stacks_its_diagrams(void **state)
{
    const char *const sizes[] = {"--set page.size=5x8in", "--set page.size=4.4x8in"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        book_build(*state, "[book]\ntemplate = large-print\n" ONE_PUZZLE, sizes[i]);
        g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
        int example = book_page_with(pages, 1, " A puzzle ");
        assert_int_not_equal(example, 0);
        assert_int_equal(book_page_with(pages, 1, " Its solution "), example);
        assert_true(top_of(*state, "Its") > top_of(*state, "A") + 100);
        assert_int_not_equal(book_page_with(pages, 1, "single cell is always 1. "), 0);
        assert_int_not_equal(book_page_with(pages, 1, "can be a 3. "), 0);
    }
}

static void diagrams_wider_than_the_page_are_refused(void **state)
{
    assert_contains(book_refused(*state,
                                 "[book]\ntemplate = large-print\nhow_to_solve = yes\n"
                                 "[page]\nsize = 5x8in\n[expert]\ncount = 1\nsize = 6x6\n",
                                 ""),
                    "set book.how_to_solve = no");
}

/* The preflight would refuse these if anything overlapped. */
static void titles_push_other_things_aside(void **state)
{
    book_build(*state, "[book]\nchapter_openers = yes\n" ONE_PUZZLE "title = Ålesund jog\n",
               "--set style.text_size=8pt --set design.ornament=none");

    const char *title = "The Really Very Big and Altogether Splendid Book of Suguru Puzzles for "
                        "Long Winter Evenings, Slow Trains and Waiting Rooms";
    g_autofree char *spec =
        g_strdup_printf("[book]\ntemplate = large-print\ntitle = %s\n[page]\nsize = "
                        "5x8in\nrunning_heads = no\n" ONE_PUZZLE,
                        title);
    book_build(*state, spec, "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_contains(pages[0], title);
}

static void an_introduction_opens_on_the_right_and_has_a_limit(void **state)
{
    const char *spec = "[book]\ntemplate = paperback\nintroduction = words.txt\n" ONE_PUZZLE;
    shell_write(*state, "words.txt", "Welcome");
    book_build(*state, spec, "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_int_equal(book_page_with(pages, 1, "Welcome"), 5);
    shell_ok(*state, "rm -r out; seq 400000 > words.txt");
    assert_contains(book_refused(*state, spec, ""), "book.ini:3: ");
}

static void short_contents_describe_each_level_once(void **state)
{
    book_build(*state, "[easy]\ncount = 1\n[chapter More]\nlevel = easy\ncount = 1\n", "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    const char *note = strstr(pages[1], "look again.");
    assert_non_null(note);
    assert_contains(note, "More");
    assert_null(strstr(note + 1, "look again."));
}

static void the_rules_say_where_the_codes_lead(void **state)
{
    Shell *shell = *state;
    const char *spec = "[book]\nplay_url = https://example.com/play.html\n" ONE_PUZZLE;
    book_build(shell, spec, "");
    assert_contains(shell->err, "book.ini:2: warning: the QR codes open play.html");
    book_build(shell, spec, "--set output.formats=pdf,html");
    assert_null(strstr(shell->err, "QR codes"));
    g_auto(GStrv) pages = book_texts(shell, "out/book.pdf");
    assert_contains(pages[2], "example.com/play.html ");
}

static void a_light_accent_is_pointed_out_but_printed(void **state)
{
    Shell *shell = *state;
    book_build(shell, "[style]\naccent_colour = #ffff80\n[hard]\ncount = 1\n", "--check");
    assert_contains(shell->err, "book.ini:2: warning: headings and puzzle numbers in so light");
}

static void long_titles_are_printed_whole(void **state)
{
    const char *title = "The Really Very Big and Altogether Splendid Book of Suguru Puzzles for "
                        "Long Winter Evenings, Slow Trains and Waiting Rooms";
    g_autofree char *spec =
        g_strdup_printf("[book]\ntemplate = pocket\ntitle = %s\n[easy]\ncount = 6\n", title);
    book_build(*state, spec, "--set design.capitals=no");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_contains(pages[0], title);
    assert_int_not_equal(book_page_with(pages, 2, title), 0);
}

static void teaches_only_the_techniques_that_the_book_needs(void **state)
{
    book_build(*state, "[book]\nhow_to_solve = yes\n[medium]\ncount = 1\n", "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_int_not_equal(book_page_with(pages, 1, "Only place"), 0);
    assert_int_equal(book_page_with(pages, 1, "Shared neighbour"), 0);
}

static void a_hint_gives_the_digit_and_the_solvers_reason(void **state)
{
    Shell *shell = *state;
    book_build(shell, "[book]\nseed = 4\n[answers]\nhints = yes\n[hard]\ncount = 1\nsize = 6x9\n",
               "");
    g_autofree char *reason = g_strchomp(g_strdup(
        shell_ok(shell, "suguru solve --steps out/puzzles.tsv | tr -s '\\n ' ' ' "
                        "| grep -oP 'Shared neighbour: [^.]*\\Kis in [^.]*' | sed -n 1p")));
    g_auto(GStrv) pages = book_texts(shell, "out/book.pdf");
    const char *hints = pages[book_page_with(pages, 1, "Stuck?") - 1];
    assert_contains(hints, reason);
    assert_int_not_equal(book_page_with(pages, 1, " A B C D E F 1 2 3 4 5 6 7 8 9 "), 0);

    const char *solution = shell_ok(shell, "cut -f3 out/puzzles.tsv | tail -1");
    g_autoptr(GRegex) head = g_regex_new("([A-F])(\\d)\\h=\\h(\\d) Shared neighbour", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(head, hints, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_auto(GStrv) part = g_match_info_fetch_all(match);
        assert_int_equal(*part[3], solution[(*part[2] - '1') * 6 + *part[1] - 'A']);
    }
    assert_in_range(count, 1, 3);
}

static void a_file_may_mix_sizes_and_levels(void **state)
{
    shell_ok(*state, "{ suguru generate --level hard --size 12x9 --count 1 --seed 1; "
                     "suguru generate --level easy --size 4x4 --count 2 --seed 1; } "
                     "| grep -v ^id | cut -f2 > own.txt");
    book_build(*state, "[chapter Own]\nfile = own.txt\n", "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    int first = book_page_with(pages, 1, " 1 Easy ");
    assert_int_not_equal(first, 0);
    assert_in_range(book_page_with(pages, 1, " 3 Hard "), first, first + 1);
}

static void a_refusal_says_what_would_fit(void **state)
{
    const char *spec = "[hard]\ncount = 6\nper_page = 9\n";
    const char *message = book_refused(*state, spec, "");
    assert_contains(message, "book.ini:3: 9 puzzles of 8x8 on a page would have cells of");
    assert_contains(message, "set per_page to 4 or less");
    assert_contains(book_refused(*state, spec, "--set hard.per_page=100"), "on a page cannot fit");
    book_refused(*state, spec, "--set hard.per_page=5");
    book_build(*state, spec, "--set hard.per_page=4");
    assert_contains(book_refused(*state, ONE_PUZZLE "[answers]\nper_page = 100\n", ""),
                    "set answers.per_page to ");
}

static void a_page_too_small_for_one_grid_names_a_size_that_works(void **state)
{
    const char *spec = "[easy]\ncount = 1\nsize = 20x20\n";
    const char *size = strstr(book_refused(*state, spec, "--set page.size=a6"), "at least ");
    assert_non_null(size);
    g_autofree char *flags = g_strconcat("--set page.size=", size + strlen("at least "), NULL);
    book_build(*state, spec, flags);
}

static void pictures_of_every_page_and_grid(void **state)
{
    book_build(*state, "[easy]\ncount = 2\n[output]\nformats = png\ndpi = 40\n", "");
    assert_string_equal(shell_ok(*state, "cd out && echo grids/* pages/* *.*"),
                        "grids/001-answer.png grids/001.png grids/002-answer.png grids/002.png "
                        "pages/001.png pages/002.png pages/003.png pages/004.png pages/005.png "
                        "puzzles.tsv\n");
}

static void large_print_has_nothing_under_18_points(void **state)
{
    book_build(*state, EVERYTHING "[expert]\ncount = 1\nsize = 6x6\n",
               "--set book.template=large-print");
    /* Sizes come in whole numbers, so they are read at three times the scale. */
    assert_string_equal(shell_ok(*state,
                                 "pdftohtml -xml -i -zoom 3 -stdout out/book.pdf "
                                 "| grep -oP '<fontspec.* size=\"\\K\\d+' | sort -n | sed 1q"),
                        "54\n");
}

/* Words that did not fit their line would wrap onto the ones below. */
static void assert_no_words_overlap(Shell *shell)
{
    const char *overlaps =
        shell_ok(shell, "< words.html awk -F'\"' '/<page/ { n = 0 } "
                        "/<word.*[[:alpha:]]<\\/word/ { y = ($4 + $8) / 2; for (i = 0; i < n; i++) "
                        "if ($2 < r[i] - 1 && $6 > l[i] + 1 && y > t[i] && y < b[i]) print; "
                        "l[n] = $2; t[n] = $4; r[n] = $6; b[n++] = $8 }'");
    assert_string_equal(overlaps, "");
}

static void every_template_in_every_language(void **state)
{
    const char *const templates[] = {"booklet", "paperback", "large-print", "pocket"};
    const char *const languages[][2] = {{"en", "Contents"},
                                        {"nl", "Inhoud"},
                                        {"fr", "Sommaire"},
                                        {"de", "Inhalt"},
                                        {"es", "Índice"}};
    for (size_t t = 0; t < G_N_ELEMENTS(templates); t++)
        for (size_t l = 0; l < G_N_ELEMENTS(languages); l++) {
            g_autofree char *flags = g_strdup_printf(
                "--set book.template=%s --set book.language=%s", templates[t], languages[l][0]);
            book_build(*state, EVERYTHING, flags);
            const char *words = shell_ok(*state, "pdftotext -bbox out/book.pdf - | tee words.html");
            assert_contains(words, languages[l][1]);
            assert_null(strchr(words, '{'));
            assert_no_words_overlap(*state);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(front_matter_says_what_the_spec_does),
        shell_test(introduction_flows_over_pages_and_loses_no_word),
        shell_test(an_introduction_without_a_blank_line_is_printed_whole),
        shell_test(large_print_on_a_small_page_stacks_its_diagrams),
        shell_test(diagrams_wider_than_the_page_are_refused),
        shell_test(titles_push_other_things_aside),
        shell_test(an_introduction_opens_on_the_right_and_has_a_limit),
        shell_test(short_contents_describe_each_level_once),
        shell_test(the_rules_say_where_the_codes_lead),
        shell_test(a_light_accent_is_pointed_out_but_printed),
        shell_test(long_titles_are_printed_whole),
        shell_test(teaches_only_the_techniques_that_the_book_needs),
        shell_test(a_hint_gives_the_digit_and_the_solvers_reason),
        shell_test(a_file_may_mix_sizes_and_levels),
        shell_test(a_refusal_says_what_would_fit),
        shell_test(a_page_too_small_for_one_grid_names_a_size_that_works),
        shell_test(pictures_of_every_page_and_grid),
        shell_test(large_print_has_nothing_under_18_points),
        shell_test(every_template_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
