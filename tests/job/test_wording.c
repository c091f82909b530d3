/* Placeholders and typography, from the spec to the page. */
#include "support/memory_job.h"
#include "support/unit.h"

static void expect(const char *spec, const char *said, const char *const *printed)
{
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "names.txt", "Ann O'Hara\nBo\n");
    if (!memory_job_load(memory, spec))
        fail_msg("%s", memory_job_messages(memory));
    if (*said)
        assert_contains(memory_job_messages(memory), said);
    else
        assert_string_equal(memory_job_messages(memory), "");
    g_autofree char *text = memory_job_text(memory);
    for (; *printed; printed++)
        assert_contains(text, *printed);
}

#define EXPECT(spec, said, ...) expect(spec, said, (const char *const[]){__VA_ARGS__, NULL})

static void a_book_fills_every_text(void **state)
{
    (void)state;
    EXPECT(
        "[book]\ntitle = {count} {name} of {year}\nsubtitle = Book {volume} of the \"{series}\"\n"
        "series = Puzzler's Shelf\nvolume = 1\nyear = 2027\ncopyright = {title}: copy freely\n"
        "[chapter One]\ntitle = The first {count}\nlevel = easy\ncount = 2\n[medium]\ncount = 3",
        "", "5 Suguru of 2027", "Book 1 of the “Puzzler’s Shelf”", "The first 2",
        "5 Suguru of 2027: copy freely");
}

static void a_volume_of_several_words_names_itself(void **state)
{
    (void)state;
    EXPECT("[book]\nseries = Shelf\nvolume = IV\n[easy]\ncount = 1", "", "Shelf · Volume IV");
    EXPECT("[book]\nseries = Shelf\nvolume = Book 1\n[easy]\ncount = 1", "", "Shelf · Book 1");
}

static void an_edition_has_its_own_values(void **state)
{
    (void)state;
    EXPECT("[book]\ntitle = A \"{name}\" book\n[easy]\ncount = 1\n"
           "[edition de]\nbook.language = de\nbook.puzzle_name = Kim's",
           "", "A “Suguru” book", "A „Kim’s“ book");
}

static void a_sheet_counts_its_own_puzzles(void **state)
{
    (void)state;
    EXPECT("[book]\nkind = worksheet\ntitle = {count} to try\n[class]\nroster = names.txt\n"
           "[easy]\ncount = 2",
           "", "2 to try", "Ann O’Hara");
}

static void a_newspaper_has_the_year_of_its_first_date(void **state)
{
    (void)state;
    EXPECT("[book]\nkind = newspaper\n[calendar]\nfrom = 2027-03-01\nto = 2027-03-01\nfirst_issue "
           "= 2027-03-01\n"
           "[panel]\ncredit = © {year} Puzzle Press",
           "", "© 2027 Puzzle Press");
}

static void what_cannot_be_filled_stays_with_a_warning(void **state)
{
    (void)state;
    EXPECT("[book]\ntitle = Book {volum}\n[easy]\ncount = 1",
           "spec.ini:2: warning: {volum} is not a placeholder, and is printed as it stands; did "
           "you mean \"volume\"?",
           "Book {volum}");
    EXPECT("[book]\ntitle = Book {volume}\n[easy]\ncount = 1",
           "spec.ini:2: warning: {volume} has no value", "Book {volume}");
    EXPECT("[book]\ntitle = A {subtitle}\nsubtitle = B {title}\n[easy]\ncount = 1", "leads back",
           "A B A {subtitle}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_fills_every_text),
        cmocka_unit_test(a_volume_of_several_words_names_itself),
        cmocka_unit_test(an_edition_has_its_own_values),
        cmocka_unit_test(a_sheet_counts_its_own_puzzles),
        cmocka_unit_test(a_newspaper_has_the_year_of_its_first_date),
        cmocka_unit_test(what_cannot_be_filled_stays_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
