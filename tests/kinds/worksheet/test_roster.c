#include "kinds/worksheet/class/roster.h"

#include "base/limits.h"
#include "support/unit.h"

/* The pupils as "name|name=wish", then any messages. The caller frees the text. */
static char *read_roster(const char *text, RosterKeys keys, GString *notes)
{
    static const char *const WISHES[] = {[WISH_EASIER] = "easier", [WISH_HARDER] = "harder"};
    g_autoptr(Report) report = report_new();
    g_autoptr(GArray) pupils =
        roster_parse(text, "r.csv", keys, (Origin){.file = "spec.ini", .line = 7}, notes, report);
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

/* `wanted_notes` may be NULL. */
static void reads_with(RosterKeys keys, const char *text, const char *wanted,
                       const char *wanted_notes)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autofree char *result = read_roster(text, keys, notes);
    assert_string_equal(result, wanted);
    if (wanted_notes)
        assert_string_equal(notes->str, wanted_notes);
}

static void reads_as(const char *text, const char *wanted)
{
    reads_with((RosterKeys){0}, text, wanted, NULL);
}

static void says_with(RosterKeys keys, const char *text, const char *place, const char *cause)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autofree char *result = read_roster(text, keys, notes);
    assert_contains(result, place);
    assert_contains(result, cause);
}

static void says(const char *text, const char *place, const char *cause)
{
    says_with((RosterKeys){0}, text, place, cause);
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

static void a_surname_is_no_heading(void **state)
{
    (void)state;
    reads_as("Ames, Kit\nChild, Lou\nDunn, Mo\n", "Kit Ames|Lou Child|Mo Dunn");
    reads_as("Last, Jim\nMoss, Eve\n", "Jim Last|Eve Moss");
    reads_as("1. Abel, Ute\nSchuler, Jan\n", "Ute Abel|Jan Schuler");
    reads_as("Ames\nBell\nChild\nDunn\n", "Ames|Bell|Child|Dunn");
    reads_as("Owls\nChild\nAda\n", "Ada");
    reads_as("Pupils\nChild\nAda\n", "Ada");
    reads_as("Pupils\nChild, Lou\nDunn, Mo\n", "Lou Child|Mo Dunn");
    reads_as("School,Oak Lane\n\nChild,Gender\nAda,F\n", "Ada");
    reads_as("Name\nChild\nDunn\n", "Child|Dunn");
    says("Ames;Kit\nChild;Lou\nDunn;Mo\n", "r.csv:1:", "no heading");
    reads_as("Year 4\nChild\nAda\n", "Ada");
    reads_as("Child, Age\nAda, 8\n", "Ada");
    reads_as("Child, Class\nAda, Owls\n", "Ada");
    reads_as("Owls\nLast, First\nGreen, Ada\n", "Ada Green");
    reads_as("Students\nName,Class\nAda,4B\n", "Ada");
}

static void names_are_as_pupils_write_them(void **state)
{
    (void)state;
    reads_as("First Name,Preferred Name,Surname\nKatherine,Kit,Ames\nLou,,Dunn\nEd,Ed Fox,Fox\n",
             "Kit Ames|Lou Dunn|Ed Fox");
    reads_as("Name,Preferred Name\nKatherine Ames,Kit\nLou Dunn,\n", "Katherine Ames|Lou Dunn");
    reads_as("Voornaam;Roepnaam;Tussenv.;Achternaam\nTimotheus;Tim;de;Wit\n", "Tim de Wit");
    reads_as("Roepnaam;Naam\nTim;de Wit\n", "Tim de Wit");
    reads_as("Surname Forename,Form\nDE LA CRUZ Ana Sofia,4\nDunn Mo,4\nLi,4\nde la Rue Jo,4\n",
             "Ana Sofia DE LA CRUZ|Mo Dunn|Li|de la Rue Jo");
    reads_as("Surname,First name\n李,华\n김,민준\nLi,Hua\n", "李华|김민준|Hua Li");
}

static void every_skipped_row_is_named(void **state)
{
    (void)state;
    reads_with((RosterKeys){0},
               "Class 4B,,\n\nSurname,First name,Level,Test\nDate,,,2 May\nPoints,,,20\nAmes,Kit\n"
               "Surname,First name,Level,Test\nDate,Ken,harder\nTotal,,,31\n",
               "Kit Ames|Ken Date=harder",
               "Names from \"First name\" and \"Surname\"; levels from \"Level\"\n"
               "Skipped row 1: Class 4B\n"
               "Skipped row 4: Date, 2 May\nSkipped row 5: Points, 20\n"
               "Skipped row 7: Surname, First name, Level, Test\nSkipped row 9: Total, 31\n");
    reads_with((RosterKeys){0}, "No,Student,Test\n,\"  Points Possible\",5\n1,\"Ames, Kit\",4\n2\n",
               "Kit Ames",
               "Names from \"Student\"\n"
               "Skipped row 2: Points Possible, 5\nSkipped row 4: 2\n");
    reads_with((RosterKeys){0}, "Owls\nAda\nTotal: 1\n", "Owls|Ada",
               "No headings: a name on each line\n"
               "Skipped row 3: Total: 1\n");
}

static void what_may_be_no_pupil_is_pointed_out(void **state)
{
    (void)state;
    says("Owls\nAda Ash\nBen Birch\n", "Owls|Ada Ash|Ben Birchr.csv:1: warning",
         "\"Owls\" is unlike");
    says("Ada Ash\nBen Birch\n2 pupils\nCy Cole\n", "r.csv:3: warning", "is unlike");
    reads_as("name\nCher\nAda Ash\nBen Birch\n", "Cher|Ada Ash|Ben Birch");
    says("Ada\nBen, esier\n", "r.csv:2: the level", "\"esier\" is not easier");
    says("Name,,Name\nAda,,Cy\n", "r.csv:1: warning", "only the first is read");
    says("surname, first name\nAsh\tAda\n", "r.csv:2:", "has tabs between its columns");
}

static void the_names_are_listed(void **state)
{
    (void)state;
    g_autoptr(GArray) pupils = roster_new();
    for (int i = 1; i <= 100; i++)
        g_array_append_vals(pupils, &(Pupil){.name = g_strdup_printf("Pupil %d", i)}, 1);
    g_autoptr(GString) notes = g_string_new(NULL);
    roster_list_names(pupils, notes);
    assert_contains(notes->str,
                    "Sheets for Pupil 1, Pupil 2, Pupil 3, Pupil 4, Pupil 5, Pupil 6,\n  Pupil 7,");
    assert_contains(notes->str, " Pupil 60, (39 more),\n  Pupil 100\n");
}

static void keys_name_the_columns(void **state)
{
    (void)state;
    const char *text = "Klasa 4\nNazwisko;Imię;Grupa;Level\nKot;Ola;harder;B2\n";
    reads_with((RosterKeys){"imie, Nazwisko", .level = "Grupa"}, text, "Ola Kot=harder",
               "Names from \"Imię\" and \"Nazwisko\"; levels from \"Grupa\"\n"
               "Skipped row 1: Klasa 4\n");
    reads_with((RosterKeys){"B", .level = "none"}, text, "Ola", NULL);
    reads_with((RosterKeys){"B, A", "c", "D"}, "Ames,Kit,easy,big\nChild,Lou\n",
               "Kit Ames=easy|Lou Child",
               "Names from column B and column A; levels from column C; editions from column D\n");
    reads_with((RosterKeys){.names = "Who, exactly"}, "\"Who, exactly\",Age\n\"Ames, Kit\",8\n",
               "Kit Ames", NULL);
    says_with((RosterKeys){.names = "Imię, Nazwsko"}, text,
              "r.csv:2:", "did you mean \"Nazwisko\"");
    says_with((RosterKeys){"Imię", .level = "Level"}, text, "r.csv:3:", "\"B2\" is not easier");
    says_with((RosterKeys){.level = "B"}, "Ada\nBen\n", "r.csv:", "add name_columns");
}

static void doubts_are_spoken(void **state)
{
    (void)state;
    says("Year 4\nAda\nBen\n", "Ada|Benr.csv:1:", "read as a title");
    says("Class list\nAda\n", "Adar.csv:1:", "read as a title");
    says("name,levle\nAda,\nBen,harder\n", "Ada|Benr.csv:3:", "\"harder\" is not used");
    says("Owls\n\nAda\nBen\n", "Ada|Benr.csv:1:", "read as a title");
    says("Ada\nBen\nAda\n", "Ada|Ben|Adar.csv:3:", "also on line 1");
    says("name,level\nAda,easy\n,hard\n", "Ada=easyr.csv:3:", "no name, and gets no sheet");
    says("Nr;Naam;Niveau\n1;Bos, Eva;vmbo\n2;Wit, Tim de;havo\n",
         "Eva Bos|Tim de Witr.csv:2:", "\"Niveau\" holds no puzzle levels");
    says("First,Last\nAda,Green\nBen,Brown\n,Median\n", "|Medianr.csv:4:", "only half a name");
}

static void faults_name_their_line(void **state)
{
    (void)state;
    says("", "spec.ini:7:", "is empty");
    says("name,level\n,\n", "spec.ini:7:", "no names");
    says("Ada,Green\nBen,Brown\n", "r.csv:1:", "no heading");
    says("Ada, Ben, Cleo\n", "r.csv:1:", "no heading");
    says("who,level\nAda,easy\n", "r.csv:1:", "which column has the names");
    says("name,level\nAda,easy\nBen,CM1\n", "r.csv:3:", "\"CM1\"");
    says("name,level\nGreen, Ada,easy\n", "r.csv:2:", "more columns");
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
    g_autofree char *blank = g_strnfill(LIMIT_HEADER_ROW, '\n');
    g_autofree char *late = g_strconcat(blank, "name\nAda\n", NULL);
    reads_as(late + 1, "Ada");
    says(late, "r.csv:51:", "limit of row 50");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_lists),
        cmocka_unit_test(exports),
        cmocka_unit_test(other_languages),
        cmocka_unit_test(a_surname_is_no_heading),
        cmocka_unit_test(names_are_as_pupils_write_them),
        cmocka_unit_test(every_skipped_row_is_named),
        cmocka_unit_test(what_may_be_no_pupil_is_pointed_out),
        cmocka_unit_test(the_names_are_listed),
        cmocka_unit_test(keys_name_the_columns),
        cmocka_unit_test(doubts_are_spoken),
        cmocka_unit_test(faults_name_their_line),
        cmocka_unit_test(limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
