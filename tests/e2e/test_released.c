/* What users stored with a release opens in every later one. The files in released/ are never
 * edited: each release adds a folder. */
#include "support/shell.h"

#define RELEASED "\"$TOP\"/tests/e2e/released"
#define HAS_PUZZLES_OF(table) "diff <(cut -f 1-4 " table ") <(cut -f 1-4 out/puzzles.tsv)"

static void stored_specs_and_their_files_give_the_same_puzzles(void **state)
{
    shell_ok(*state,
             "for table in " RELEASED "/*/*.tsv; do for flag in puzzles keep; do "
             "suguru build \"${table%%.tsv}.ini\" --$flag \"$table\" -o out && " HAS_PUZZLES_OF(
                 "\"$table\"") " || exit 1; done; done");
}

static void a_stored_zip_of_the_app_gives_the_same_puzzles(void **state)
{
    shell_ok(*state, "for zip in " RELEASED
                     "/*/app.zip; do suguru build \"$zip\" -o out && " HAS_PUZZLES_OF(
                         "<(unzip -p \"$zip\" class.tsv)") " || exit 1; done");
}

static void a_stored_output_folder_is_known_as_the_builds_own(void **state)
{
    shell_ok(*state, "cp -r " RELEASED "/1.1/folder out && test -f out/puzzles.json && "
                     "suguru build " RELEASED "/1.1/daily.ini --keep out/puzzles.tsv -o out");
    shell_ok(*state, "diff <(ls out) <(printf 'book.pdf\\npuzzles.tsv\\n')");
}

/* The manual's list is written from the key table, and test_reference keeps it so. */
static void every_released_key_is_still_a_key(void **state)
{
    shell_ok(*state,
             "awk -F'`' '/^### \\[/ { section = substr($0, 5) } /^\\| `/ { print section, $2 }' "
             "\"$TOP\"/docs/spec.md > keys && cat " RELEASED "/*/keys.txt > released && "
             "! grep -vxFf keys released");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(stored_specs_and_their_files_give_the_same_puzzles),
        shell_test(a_stored_zip_of_the_app_gives_the_same_puzzles),
        shell_test(a_stored_output_folder_is_known_as_the_builds_own),
        shell_test(every_released_key_is_still_a_key),
    };
    return cmocka_run_group_tests_name("released", tests, NULL, NULL);
}
