#include "kinds/worksheet/keys.h"

#include "kinds/worksheet/class/roster.h"
#include "parts/lettered.h"
#include "spec/check.h"
#include "spec/starter.h"

static const double HALF_SHEET_MARGIN = 9 * MM;

static const Key CLASS_KEYS[] = {
    {KEY(WorksheetKeys, pupils, VALUE_NUMBER), NULL,
     "How many sheets to make, each with a line for a name.", "28", .min = 1, .max = 2000,
     .picks_puzzles = true, .leads = true, .instead_of = "roster"},
    {KEY(WorksheetKeys, roster, VALUE_PATH), NULL,
     "A list of names, or a spreadsheet as .xlsx or CSV, in place of pupils.", "names.csv",
     .picks_puzzles = true, .leads = true, .instead_of = "pupils", .read_back = roster_read_back},
    {KEY(WorksheetKeys, name_columns, VALUE_TEXT), NULL,
     "The roster's columns that make up a name, in the order of print: their headings or letters.",
     "Known as, Surname", .is_verbatim = true, .picks_puzzles = true},
    {KEY(WorksheetKeys, level_column, VALUE_TEXT), NULL,
     "The heading or letter of the roster's column of levels, or none.", "Group",
     .is_verbatim = true, .picks_puzzles = true},
    {KEY(WorksheetKeys, edition_column, VALUE_TEXT), NULL,
     "The heading or letter of the roster's column of editions, or none.", "Needs",
     .is_verbatim = true, .picks_puzzles = true},
    {KEY(WorksheetKeys, name, VALUE_TEXT), NULL,
     "The name of the class. Without it, a line to fill in.", "Year 4", .leads = true},
    {KEY(WorksheetKeys, date, VALUE_TEXT), NULL,
     "The date, printed as you write it. Without it, a line to fill in.", "12 March",
     .leads = true},
    {KEY(WorksheetKeys, same_puzzles, VALUE_FLAG), "no", "Give every pupil the same puzzles.",
     .picks_puzzles = true},
    {KEY(WorksheetKeys, versions, VALUE_NUMBER), NULL,
     "Make only this many different sheets, and hand them out in turn.", "4", .min = 1, .max = 2000,
     .picks_puzzles = true},
    {KEY(WorksheetKeys, sheet_per_chapter, VALUE_FLAG), "no",
     "Make a term: each chapter is a lesson, with its own sheet for each pupil and its own key."},
    {KEY(WorksheetKeys, sort, VALUE_CHOICE), "chapter",
     "Whether a term's sheets come lesson by lesson, or pupil by pupil.",
     CHOICES("chapter", "pupil")},
    {KEY(WorksheetKeys, only_chapter, VALUE_TEXT), NULL,
     "Print just this lesson of a term, by its title or number.", "Week 3", .is_verbatim = true},
    {KEY(WorksheetKeys, only_pupil, VALUE_TEXT), NULL,
     "Print just this pupil's sheets, by name or code.", "Amara", .is_verbatim = true},
    {KEY(WorksheetKeys, half_sheets, VALUE_FLAG), "no",
     "Put two sheets on a page, with a line to cut along."},
    {KEY(WorksheetKeys, check_cells, VALUE_NUMBER), "0",
     "Letter so many cells of each puzzle, and list their digits in mark-list.pdf.", .min = 0,
     .max = LETTERED_MOST},
    {KEY(WorksheetKeys, level_labels, VALUE_FLAG), "yes", "Show the level of each puzzle."},
    {KEY(WorksheetKeys, grid_labels, VALUE_FLAG), "no",
     "Letter the columns and number the rows of each puzzle, as steps and slides do."},
    {KEY(WorksheetKeys, rules, VALUE_FLAG), "yes", "Print the rules, with an example."},
    {KEY(WorksheetKeys, worked_example, VALUE_FLAG), "no",
     "Open the sheet with an example of the technique that its puzzles need."},
    {KEY(WorksheetKeys, double_sided, VALUE_FLAG), "yes",
     "Pad sheets of several pages, so that no two pupils share a leaf."},
    {0},
};

static const Key ANSWER_KEYS[] = {
    {KEY(WorksheetKeys, worked, VALUE_FLAG), "no", "Add a worked solution, step by step."},
    {KEY(WorksheetKeys, slides, VALUE_CHOICE), "none",
     "Write slides.pdf, which solves an example for each chapter, or the pupils' own puzzles, one "
     "step a page.",
     CHOICES("none", "example", "answers")},
    {0},
};

static const Section SECTIONS[] = {
    {.name = "class", CLASS_KEYS, .help = "The pupils and their sheets."},
    {.name = "answers", ANSWER_KEYS},
    {0},
};

Size sheet_size(const Spec *spec)
{
    Size page = spec->page.size;
    if (!worksheet_keys(spec)->half_sheets)
        return page;
    return page.width > page.height ? (Size){page.width / 2, page.height}
                                    : (Size){page.width, page.height / 2};
}

static void check_class(const Spec *spec, Report *report)
{
    const WorksheetKeys *keys = worksheet_keys(spec);
    bool has_pupils = spec_has(spec, &keys->pupils);
    if (has_pupils == spec_has(spec, &keys->roster))
        report_error(report, spec_origin(spec, &keys->roster), "%s",
                     has_pupils ? "pupils and roster both say who gets a sheet; remove one of them"
                                : "worksheets need a class; under [class], add pupils = 28 or "
                                  "roster = names.csv");
    char *const *columns[] = {&keys->name_columns, &keys->level_column, &keys->edition_column};
    for (size_t i = 0; has_pupils && i < G_N_ELEMENTS(columns); i++)
        spec_warn_if_idle(spec, columns[i], "there is no roster", report);
    if (keys->only_chapter && !keys->sheet_per_chapter)
        report_error(report, spec_origin(spec, &keys->only_chapter),
                     "only_chapter picks one lesson of a term; add sheet_per_chapter = yes, or "
                     "remove it");
    int copies = keys->same_puzzles ? 1 : MAX(keys->pupils, 1);
    spec_check_total(spec, keys->versions ? MIN(copies, keys->versions) : copies, report);
}

static void check_slides(const Spec *spec, Report *report)
{
    const Slides *slides = &worksheet_keys(spec)->slides;
    for (guint i = 0; *slides == SLIDES_EXAMPLE && i < spec->chapters->len; i++)
        if (spec_chapter(spec, i)->file)
            report_error(report, spec_origin(spec, slides),
                         "no example can be made for [%s], whose puzzles come from a file; set "
                         "slides = answers",
                         spec_chapter(spec, i)->section);
}

static void resolve(Spec *spec, Report *report)
{
    const WorksheetKeys *keys = worksheet_keys(spec);
    check_class(spec, report);
    check_slides(spec, report);
    if (keys->half_sheets && spec->page.margin.automatic)
        spec->page.margin.value = fmin(spec->page.margin.value, HALF_SHEET_MARGIN);
    spec_settle_margin(spec, sheet_size(spec), WORKSHEET_UNPRINTABLE, report);
    spec_settle_ink(spec, INK_COLOUR, report);
    spec->play.hides_levels = !keys->level_labels;
    AnswerPlace *place = &spec->answers.place.value;
    if (*place == ANSWERS_NONE && keys->worked)
        report_error(report, spec_origin(spec, &keys->worked),
                     "worked solutions go in answers.pdf, but place = none leaves that out; "
                     "remove one of them");
    if (*place == ANSWERS_BACK && !spec->answers.place.automatic)
        report_error(report, spec_origin(spec, &spec->answers.place),
                     "a class set keeps its answers away from the pupils; use separate or none");
    if (*place == ANSWERS_BACK)
        *place = ANSWERS_SEPARATE;
}

static void start(Starter *starter)
{
    starter_choose(starter, "class.pupils", "%s", key_find(CLASS_KEYS, "pupils", 0)->example);
    starter->puzzles_help = "The puzzles on each pupil's sheet, under the name of their level.";
    g_string_append(starter->puzzles, "[easy]\ncount = 2\n\n[medium]\ncount = 2\nsize = 5x5\n\n");
}

const KindKeys worksheet_kind_keys = {
    .name = "worksheet",
    .template = "worksheet",
    .sections = SECTIONS,
    .size = sizeof(WorksheetKeys),
    .unused = (const char *const[]){"chapter.prize", "chapter.weeks", "book.subtitle",
                                    "chapter.ramp", "chapter.text", "chapter.image", NULL},
    .chapters = {.usual_count = 2},
    .resolve = resolve,
    .start = start,
};
