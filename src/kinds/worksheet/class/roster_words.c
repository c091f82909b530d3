#include "kinds/worksheet/class/roster_words.h"

#include "base/words.h"

/* Each list is one text, with a bar between its words. */
static const char *const HEADINGS[COLUMN_COUNT] = {
    [COLUMN_PREFERRED_FIRST] = "preferred name|preferred forename|preferred first name",
    [COLUMN_CALLED] = "roepnaam|rufname",
    [COLUMN_FIRST] = "first|first name|first names|first name(s)|forename|forenames|forename(s)|"
                     "given name|legal forename|legal first name|student first name|"
                     "pupil first name|voornaam|prénom|prénoms|prénom(s)|prénom élève|vorname|"
                     "vornamen",
    [COLUMN_INFIX] = "tussenvoegsel|tussenvoegsels|tussenvoegsel(s)|tussenv|tussenv.|voorvoegsel|"
                     "voorvoegsels|voorv|voorv.",
    [COLUMN_PREFERRED_SURNAME] = "preferred surname|preferred last name",
    [COLUMN_SURNAME] = "last|last name|surname|family name|legal surname|legal last name|"
                       "student last name|pupil last name|achternaam|familienaam|nom de famille|"
                       "nachname|familienname|apellido|apellidos|apellido 1|primer apellido",
    [COLUMN_SECOND_SURNAME] = "apellido 2|segundo apellido",
    [COLUMN_FULL] = "full name|student name|student's name|pupil name|pupil's name|child name|"
                    "child's name|name of pupil|name of student|surname, first|"
                    "surname, first name|surname, forename|last, first|last name, first name|"
                    "volledige naam|naam leerling|leerlingnaam|nom complet|nom prénom|nom, prénom|"
                    "nom et prénom|prénom nom|prénom et nom|schülername|name, vorname|"
                    "nachname, vorname|vor- und nachname|nombre completo|nombre y apellidos|"
                    "apellidos y nombre|apellidos, nombre|nombre del alumno",
    [COLUMN_REVERSED] = "surname forename|surname first name|last name first name|"
                        "achternaam voornaam|nachname vorname|name vorname",
    [COLUMN_NAME] = "name|names|name:|names:|naam|namen|nom|noms|nom élève|nom de l'élève|nombre|"
                    "nombres",
    [COLUMN_PUPIL] = "pupil|pupils|student|students|child|children|learner|leerling|leerlingen|"
                     "élève|élèves|schüler|schülerin|schüler/in|schüler*in|schüler:in|alumno|"
                     "alumna|alumno/a|alumnos|estudiante|estudiantes",
    [COLUMN_LEVEL] = "level|puzzle level|difficulty|niveau|moeilijkheid|difficulté|stufe|"
                     "schwierigkeit|nivel|dificultad",
    [COLUMN_EDITION] = "edition|editie|ausgabe|edición",
};

static const struct {
    Wish wish;
    const char *words;
} WISHES[] = {
    {{.kind = WISH_NONE}, "|same|normal|standard|normaal|gewoon|standaard|estándar"},
    {{.kind = WISH_EASIER},
     "easier|makkelijker|gemakkelijker|plus facile|leichter|einfacher|más fácil"},
    {{.kind = WISH_HARDER},
     "harder|moeilijker|plus difficile|plus dur|schwerer|schwieriger|más difícil"},
    {{WISH_LEVEL, LEVEL_EASY}, "easy|makkelijk|gemakkelijk|facile|leicht|einfach|fácil"},
    {{WISH_LEVEL, LEVEL_MEDIUM}, "medium|gemiddeld|moyen|mittel|medio"},
    {{WISH_LEVEL, LEVEL_HARD}, "hard|moeilijk|difficile|schwer|schwierig|difícil"},
    {{WISH_LEVEL, LEVEL_EXPERT}, "expert|experte|experto"},
    {{WISH_LEVEL, LEVEL_MASTER}, "master|meester|maître|meister|maestro"},
};

static bool is_listed(const char *list, const char *text)
{
    g_auto(GStrv) words = g_strsplit(list, "|", 0);
    return words_find(text, (const char *const *)words) >= 0;
}

char **roster_headings(bool with_surnames)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (RosterColumn column = 0; column < COLUMN_COUNT; column++) {
        g_auto(GStrv) words = g_strsplit(HEADINGS[column], "|", 0);
        for (char **word = words; *word; word++)
            if (with_surnames || !roster_is_surname(*word))
                g_strv_builder_add(all, *word);
    }
    return g_strv_builder_end(all);
}

RosterColumn roster_column(const char *heading)
{
    for (RosterColumn column = 0; column < COLUMN_COUNT; column++)
        if (is_listed(HEADINGS[column], heading))
            return column;
    return COLUMN_OTHER;
}

bool roster_wish(const char *text, Wish *wish)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WISHES); i++) {
        if (is_listed(WISHES[i].words, text)) {
            *wish = WISHES[i].wish;
            return true;
        }
    }
    return false;
}

bool roster_is_suffix(const char *text)
{
    return is_listed("jr|jr.|sr|sr.|jnr|snr|ii|iii|iv", text);
}

bool roster_is_surname(const char *text)
{
    return is_listed("child|first|last|learner|schüler", text);
}

bool roster_is_title(const char *text)
{
    return strchr(text, ':') ||
           is_listed("class|class list|list|group|kids|roster|register|attendance|klas|groep|"
                     "kinderen|klassenlijst|namenlijst|classe|enfants|liste de classe|"
                     "liste des élèves|klasse|klassenliste|kinder|clase|niños|lista de clase",
                     text);
}

bool roster_is_label(const char *text)
{
    g_autofree char *first_word = g_strndup(text, strcspn(text, " :"));
    return is_listed("total|totals|totaal|summe|gesamt", first_word) ||
           is_listed("date|due date|points|points possible|max points|maximum|out of|average|"
                     "class average|test student|datum|punten|gemiddelde|moyenne|"
                     "moyenne de la classe|punkte|durchschnitt|mittelwert|fecha|puntos|promedio",
                     text);
}
