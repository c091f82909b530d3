#include "edition/roster_words.h"

/* Lists of folded words, each between spaces. */
static const char *const HEADINGS[COLUMN_COUNT] = {
    [COLUMN_FIRST] = " first firstname firstnames forename forenames givenname preferredname"
                     " preferredforename legalforename legalfirstname studentfirstname"
                     " pupilfirstname voornaam roepnaam prenom prenoms prenomeleve vorname"
                     " vornamen rufname nombredepila ",
    [COLUMN_INFIX] = " tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels ",
    [COLUMN_SURNAME] = " last lastname surname familyname preferredsurname legalsurname"
                       " legallastname studentlastname pupillastname achternaam familienaam"
                       " nomdefamille nachname familienname zuname apellido apellidos apellido1"
                       " primerapellido 1erapellido ",
    [COLUMN_SECOND_SURNAME] = " apellido2 segundoapellido 2oapellido ",
    [COLUMN_FULL] = " fullname studentname studentsname pupilname pupilsname childname childsname"
                    " nameofpupil nameofstudent surnamefirst surnamefirstname surnameforename"
                    " lastfirst lastnamefirstname volledigenaam naamleerling leerlingnaam"
                    " nomcomplet nomprenom nometprenom prenomnom prenometnom schulername"
                    " namevorname nachnamevorname vorundnachname nombrecompleto nombreyapellidos"
                    " apellidosynombre apellidosnombre nombredelalumno ",
    [COLUMN_NAME] = " name names naam namen nom noms nomeleve nomdeleleve nombre nombres ",
    [COLUMN_PUPIL] = " pupil pupils student students child children learner leerling leerlingen"
                     " eleve eleves schuler schulerin schulerinnen schueler alumno alumna alumnoa"
                     " alumnos estudiante estudiantes ",
    [COLUMN_LEVEL] = " level puzzlelevel difficulty niveau moeilijkheid difficulte stufe"
                     " schwierigkeit nivel dificultad ",
};

static const struct {
    Wish wish;
    const char *words;
} WISHES[] = {
    {{.kind = WISH_NONE}, " same normal standard normaal gewoon standaard estandar "},
    {{.kind = WISH_EASIER},
     " easier makkelijker gemakkelijker plusfacile leichter einfacher"
     " masfacil "},
    {{.kind = WISH_HARDER},
     " harder moeilijker plusdifficile plusdur schwerer schwieriger"
     " masdificil "},
    {{WISH_LEVEL, LEVEL_EASY}, " easy makkelijk gemakkelijk facile leicht einfach facil "},
    {{WISH_LEVEL, LEVEL_MEDIUM}, " medium gemiddeld moyen mittel medio "},
    {{WISH_LEVEL, LEVEL_HARD}, " hard moeilijk difficile schwer schwierig dificil "},
    {{WISH_LEVEL, LEVEL_EXPERT}, " expert experte experto "},
    {{WISH_LEVEL, LEVEL_MASTER}, " master meester maitre meister maestro "},
};

static bool is_listed(const char *words, const char *text)
{
    g_autofree char *apart = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    g_autoptr(GString) word = g_string_new(" ");
    for (const char *at = apart; at && *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(word, g_unichar_tolower(g_utf8_get_char(at)));
    return strstr(words, g_string_append_c(word, ' ')->str) != NULL;
}

Column roster_column(const char *heading)
{
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (is_listed(HEADINGS[column], heading))
            return column;
    return COLUMN_OTHER;
}

bool roster_wish(const char *text, Wish *wish)
{
    *wish = (Wish){.kind = WISH_NONE};
    for (size_t i = 0; i < G_N_ELEMENTS(WISHES); i++) {
        if (is_listed(WISHES[i].words, text)) {
            *wish = WISHES[i].wish;
            return true;
        }
    }
    return !*text;
}

bool roster_is_suffix(const char *text)
{
    return is_listed(" jr sr jnr snr ii iii iv ", text);
}

bool roster_is_total(const char *text)
{
    g_autofree char *first_word = g_strndup(text, strcspn(text, " "));
    return is_listed(" total totals totaal summe gesamt ", first_word);
}
