#include "engine/puzzle/line.h"
#include "language/sentence.h"
#include "spec/language_file.h"
#include "support/samples.h"
#include "support/unit.h"

enum { A1, B1, C1, D1, E1, A2, B2, C2, D2, E2, A3, B3, C3, D3, E3, E5 = 24 };

#define CELLS(...)                                                                                 \
    .cells = (const uint16_t[]){__VA_ARGS__},                                                      \
    .cell_count = G_N_ELEMENTS(((uint16_t[]){__VA_ARGS__}))
#define REMOVED(...)                                                                               \
    .removed = (const Candidate[]){__VA_ARGS__},                                                   \
    .removed_count = G_N_ELEMENTS(((Candidate[]){__VA_ARGS__}))
#define MOVES(...)                                                                                 \
    .moves = (const Move[]){__VA_ARGS__}, .move_count = G_N_ELEMENTS(((Move[]){__VA_ARGS__}))

static const struct {
    Step step;
    const char *english;
} CASES[] = {
    {{TECHNIQUE_LAST_IN_CAGE, .placed = {E5, 1}}, "E5 is a cage of one cell, so it is 1."},
    {{TECHNIQUE_LAST_IN_CAGE, .placed = {A1, 2}},
     "A1 is the last empty cell of its cage, so it is 2."},
    {{TECHNIQUE_ONLY_NUMBER, .placed = {C3, 2}}, "C3 cannot be 1, 3 or 4, so it is 2."},
    {{TECHNIQUE_ONLY_PLACE, .placed = {B1, 5}},
     "The cage at B1 has no other place for its 5, so B1 is 5."},
    {{TECHNIQUE_SHARED_NEIGHBOUR, .digits = 1 << 4, CELLS(C2, D2), REMOVED({D3, 4})},
     "The 4 of the cage at C2 is in C2 or D2. Both touch D3, so D3 is not 4."},
    {{TECHNIQUE_SHARED_NEIGHBOUR, .digits = 1 << 4, CELLS(B2, C2, D2), REMOVED({C3, 4}, {C1, 4})},
     "The 4 of the cage at B2 is in B2, C2 or D2. They all touch C1 and C3, so those cannot be 4."},
    {{TECHNIQUE_NAKED_PAIR, .digits = 1 << 1 | 1 << 3, CELLS(A1, B1), REMOVED({B2, 1}, {B2, 3})},
     "A1 and B1 can only be 1 or 3 and must differ, so they use up both numbers. "
     "B2 must differ from both, so it is not 1 or 3."},
    {{TECHNIQUE_NAKED_TRIPLE, .digits = 7 << 1, CELLS(A1, B1, A2), REMOVED({B2, 2})},
     "A1, B1 and A2 can only be 1, 2 or 3 and must all differ, so they use up all three numbers. "
     "Whichever of them takes the 2, B2 cannot be 2."},
    {{TECHNIQUE_HIDDEN_PAIR, .digits = 3 << 1, CELLS(B1, D2), REMOVED({B1, 4}, {B1, 5}, {D2, 3})},
     "In their cage, only B1 and D2 can hold 1 and 2, which leaves them no room for other numbers. "
     "So B1 is not 4 or 5. And D2 is not 3."},
    {{TECHNIQUE_HIDDEN_TRIPLE, .digits = 7 << 1, CELLS(B1, C1, D2), REMOVED({C1, 5})},
     "In their cage, only B1, C1 and D2 can hold 1, 2 and 3, which leaves them no room for other "
     "numbers. So C1 is not 5."},
    {{TECHNIQUE_XY_WING, .cage = -1, CELLS(A1, A3, A2), REMOVED({B2, 3}),
      MOVES({A1, 1, false}, {A3, 2, false})},
     "A2 is 1 or 2. If it is 1, then A1 is 3. If it is 2, then A3 is 3. "
     "Either way, 3 is ruled out at B2."},
    {{TECHNIQUE_CHAIN, .cage = -1, CELLS(A1, E1, E2), REMOVED({B1, 1}),
      MOVES({A1, 2, false}, {E1, 2, true})},
     "Suppose B1 were 1. Then A1 could only be 2. Next, only E1 could take the 2 of its cage. "
     "That would leave no number for E2. So B1 is not 1."},
    {{TECHNIQUE_WHAT_IF, .cage = 3, .digits = 1 << 4, CELLS(E3, C3), REMOVED({B3, 4}),
      MOVES({E3, 4, true})},
     "Suppose B3 were 4. Then only E3 could take the 4 of its cage. "
     "That would leave the cage at C3 with no place for its 4. So B3 is not 4."},
};

static char *tell(const char *code, const Step *step)
{
    Puzzle puzzle;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, code, "Suguru", NOWHERE, report);
    assert_true(language && line_read(SAMPLE_HARD, &puzzle, NULL));
    return sentence_for_step(language, &puzzle, step);
}

static void each_technique_reads_as_plain_english(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *sentence = tell("en", &CASES[i].step);
        assert_string_equal(sentence, CASES[i].english);
    }
}

/* A translation may order its facts differently, but must have them all. */
static void translations_name_the_same_cells_and_digits(void **state)
{
    (void)state;
    static const char *const CODES[] = {"nl", "fr", "de", "es"};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES) * G_N_ELEMENTS(CODES); i++) {
        size_t index = i / G_N_ELEMENTS(CODES);
        g_autofree char *sentence = tell(CODES[i % G_N_ELEMENTS(CODES)], &CASES[index].step);
        assert_string_not_equal(sentence, CASES[index].english);
        assert_null(strchr(sentence, '{'));
        g_auto(GStrv) words = g_strsplit_set(CASES[index].english, " ,.", -1);
        g_auto(GStrv) translated = g_strsplit_set(sentence, " ,.", -1);
        for (char **word = words; *word; word++) {
            bool found = !strpbrk(*word, "123456789");
            for (char **other = translated; *other; other++)
                found |= g_str_has_prefix(*other, *word);
            if (!found)
                fail_msg("%s is missing from \"%s\"", *word, sentence);
        }
    }
}

static char *tell_hint(Step *steps, int count, const Telling *told)
{
    Puzzle puzzle;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, "en", "Suguru", NOWHERE, report);
    assert_true(line_read(SAMPLE_HARD, &puzzle, NULL));
    Path path = {.steps = steps, .count = count};
    g_autofree char *hint = sentence_for_hint(language, &puzzle, &path, told);
    return g_utf8_normalize(hint, -1, G_NORMALIZE_ALL);
}

static void a_hint_lists_forced_moves_and_the_results_that_it_takes_as_read(void **state)
{
    (void)state;
    Step steps[] = {CASES[4].step, CASES[5].step, CASES[6].step, CASES[11].step, CASES[2].step};
    const Telling told[] = {TELL_RESULT, TELL_RESULT, TELL_NOTHING, TELL_REASON, TELL_REASON};
    g_autofree char *plain = tell_hint(steps, G_N_ELEMENTS(steps), told);
    assert_string_equal(
        plain,
        "Other steps rule out 4 at D3, 4 at C3 and 4 at C1. "
        "• Suppose B1 were 1. That forces A1 = 2 and E1 = 2. That would leave no number for E2. "
        "So B1 is not 1. • C3 cannot be 1, 3 or 4, so it is 2.");
}

static void a_long_hint_is_brief_and_names_the_digits_that_it_counts_on(void **state)
{
    (void)state;
    Step steps[] = {CASES[1].step, CASES[5].step, CASES[7].step, CASES[2].step};
    const Telling told[] = {TELL_RESULT, TELL_REASON, TELL_REASON, TELL_REASON};
    g_autofree char *hint = tell_hint(steps, G_N_ELEMENTS(steps), told);
    assert_string_equal(hint, "Earlier steps give A1 = 2. "
                              "• A cage’s 4 is in B2, C2 or D2, so not in C1 or C3. "
                              "• A1, B1 and A2 can only be 1, 2 or 3, and use them up. "
                              "So B2 is not 2. • C3 cannot be 1, 3 or 4, so it is 2.");
}

static void levels_and_techniques_have_printed_names(void **state)
{
    (void)state;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, "en", "Suguru", NOWHERE, report);
    for (Level level = 0; level <= LEVEL_UNKNOWN; level++)
        assert_int_equal(g_ascii_strncasecmp(sentence_level_name(language, level),
                                             level_name(level), strlen(level_name(level))),
                         0);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        assert_int_equal(g_ascii_tolower(*sentence_technique_name(language, technique)),
                         *technique_name(technique));
        assert_true(g_str_has_suffix(sentence_technique_idea(language, technique), "."));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_reads_as_plain_english),
        cmocka_unit_test(translations_name_the_same_cells_and_digits),
        cmocka_unit_test(a_hint_lists_forced_moves_and_the_results_that_it_takes_as_read),
        cmocka_unit_test(a_long_hint_is_brief_and_names_the_digits_that_it_counts_on),
        cmocka_unit_test(levels_and_techniques_have_printed_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
