#include "kinds/worksheet/class/roster.h"

#include "support/unit.h"

/* The pupils as "name|name=wish", then any messages. The caller frees the text. */
static char *read_roster(const char *text)
{
    static const char *const WISHES[] = {[WISH_EASIER] = "easier", [WISH_HARDER] = "harder"};
    g_autoptr(Report) report = report_new();
    g_autoptr(GArray) pupils =
        roster_parse(text, "r.csv", (Origin){.file = "spec.ini", .line = 7}, report);
    assert_int_equal(pupils == NULL, report_error_count(report) > 0);
    GString *out = g_string_new(NULL);
    for (guint i = 0; pupils && i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        g_string_append_printf(out, "%s%s", i ? "|" : "", pupil->name);
        if (pupil->wish.kind != WISH_NONE)
            g_string_append_printf(out, "=%s",
                                   pupil->wish.kind == WISH_LEVEL ? level_name(pupil->wish.level)
                                                                  : WISHES[pupil->wish.kind]);
    }
    g_autofree char *messages = report_take(report);
    return g_string_free(g_string_append(out, messages), FALSE);
}

static void reads_as(const char *text, const char *expected)
{
    g_autofree char *result = read_roster(text);
    assert_string_equal(result, expected);
}

static void says(const char *text, const char *place, const char *cause)
{
    g_autofree char *result = read_roster(text);
    assert_contains(result, place);
    assert_contains(result, cause);
}

static void plain_lists(void **state)
{
    (void)state;
    reads_as("Ada\nBen\n", "Ada|Ben");
    reads_as("\n  Ada   Green \n\nBen", "Ada Green|Ben");
    reads_as("1. Ada\n2) Ben\n• Cleo\n- Dev\n", "Ada|Ben|Cleo|Dev");
    reads_as("1,Ada\n2,Ben\n", "Ada|Ben");
    reads_as("Green, Ada\nBrown, Ben\n", "Ada Green|Ben Brown");
    reads_as("Ada\nBen, harder\nCleo\nDev;easy\nEd\n", "Ada|Ben=harder|Cleo|Dev=easy|Ed");
    reads_as("Pupil 1\nPupil 2\n", "Pupil 1|Pupil 2");
}

static void exports(void **state)
{
    (void)state;
    reads_as("Class list\n\nNo.,Surname,First Name,Born\n1,Green,Ada,2018\n,,,\n2,Brown,Ben,2017\n",
             "Ada Green|Ben Brown");
    reads_as("Student,Year\n\"Green, Ada\",4\n\"Ben Brown, Jr.\",4\n", "Ada Green|Ben Brown, Jr.");
    reads_as("Name\nGreen, Ada\nBrown, Ben\n", "Ada Green|Ben Brown");
    reads_as("Surname, First\nGreen, Ada\n", "Ada Green");
    reads_as("Pupils\nName\nAda\n", "Ada");
    reads_as("Student,Name\n1001,Ada\n", "Ada");
    reads_as("name,first name\nAda Green,Ada\n", "Ada Green");
    reads_as("name,level\nAda\nBen\nCleo,Harder\nname,level\nDev,expert\nEd,-\n",
             "Ada|Ben|Cleo=harder|Dev=expert|Ed");
}

static void other_languages(void **state)
{
    (void)state;
    reads_as("Achternaam;Tussenvoegsel;Roepnaam;Niveau\nBerg;van den;Daan;makkelijker\n",
             "Daan van den Berg=easier");
    reads_as("NOM;PRÉNOM;Niveau\nVERT;Chloé;plus difficile\n", "Chloé VERT=harder");
    reads_as("Name\tVorname\tStufe\nGrün\tJörg\tschwer\n", "Jörg Grün=hard");
    reads_as("Apellido 1;Apellido 2;Nombre;Nivel\nVerde;Rojo;Inés;fácil\n", "Inés Verde Rojo=easy");
}

static void doubts_are_spoken(void **state)
{
    (void)state;
    says("Year 4\nAda\nBen\n", "Ada|Benr.csv:1:", "read as a title");
    says("Class list\nAda\n", "Adar.csv:1:", "read as a title");
    says("name,levle\nAda,\nBen,harder\n", "Ada|Benr.csv:3:", "\"harder\" is not used");
    says("Owls\n\nAda\nBen\n", "Ada|Benr.csv:1:", "read as a title");
    says("Owls\nAda\nBen\nChloé\nDev\n", "|Devr.csv:1:", "\"Owls\" is read as a pupil");
    says("BEES\nEd\nBen\nCleo\nAda\n", "|Adar.csv:1:", "read as a pupil");
    says("Bees\nEd G\nBen B\nCleo W\nAda G\n", "|Ada Gr.csv:1:", "read as a pupil");
    reads_as("Ed\nBen\nCleo\nAda\nDev\n", "Ed|Ben|Cleo|Ada|Dev");
    says("Ada\nBen\nAda\n", "Ada|Ben|Adar.csv:3:", "also on line 1");
    says("Ada\nBen\nChild\nDev\n", "r.csv:4:", "read from here on");
}

static void faults_name_their_line(void **state)
{
    (void)state;
    says("", "spec.ini:7:", "is empty");
    says("name,level\n,\n", "spec.ini:7:", "no names");
    says("Ada,Green\nBen,Brown\n", "r.csv:1:", "no heading");
    says("Ada, Ben, Cleo\n", "r.csv:1:", "no heading");
    says("who,level\nAda,easy\n", "r.csv:2:", "which column has the names");
    says("name,level\nAda,easy\nBen,CM1\n", "r.csv:3:", "\"CM1\"");
    says("name,level\nAda,easy\n,hard\n", "r.csv:3:", "no name");
    says("name,level\nGreen, Ada,easy\n", "r.csv:2:", "more columns");
    says("name\nAda\nTotal 1\n", "r.csv:3:", "does not look like a name");
    says("name\n#REF!\n", "r.csv:2:", "does not look like a name");
}

static void limits(void **state)
{
    (void)state;
    g_autofree char *long_name = g_strnfill(ROSTER_MAX_NAME + 1, 'a');
    says(long_name, "r.csv:1:", "at most 80");
    g_autoptr(GString) crowd = g_string_new(NULL);
    for (int i = 0; i <= ROSTER_MAX_PUPILS; i++)
        g_string_append_printf(crowd, "Pupil %d\n", i);
    says(crowd->str, "r.csv:2001:", "at most 2000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_lists),
        cmocka_unit_test(exports),
        cmocka_unit_test(other_languages),
        cmocka_unit_test(doubts_are_spoken),
        cmocka_unit_test(faults_name_their_line),
        cmocka_unit_test(limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
