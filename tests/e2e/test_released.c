/* What users stored with a release opens in every later one. The files in released/ are never
 * edited: a release that changes a format adds a folder. */
#include "support/shell.h"

static void stored_specs_templates_and_tables_give_the_same_puzzles(void **state)
{
    shell_ok(*state, "for spec in \"$TOP\"/tests/e2e/released/*/{book,newspaper,class}.ini; do "
                     "table=${spec%%.ini}.tsv; "
                     "suguru build \"$spec\" --puzzles \"$table\" -o out && "
                     "diff <(cut -f 1-4 \"$table\") <(cut -f 1-4 out/puzzles.tsv) || exit 1; done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(stored_specs_templates_and_tables_give_the_same_puzzles),
    };
    return cmocka_run_group_tests_name("released", tests, NULL, NULL);
}
