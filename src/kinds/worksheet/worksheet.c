#include "kinds/worksheet/worksheet.h"

static const double LEAST_WIDTH = 22; /* in ems */

Page *worksheet_page(const Planner *planner, Document *document)
{
    const PageKeys *keys = &planner->spec->page;
    Page *page = document_add_page(document, keys->size);
    page->safe =
        (Rect){keys->margin.value, keys->margin.value, keys->size.width - 2 * keys->margin.value,
               keys->size.height - 2 * keys->margin.value};
    if (document->page_use)
        page->name = g_strdup_printf("pages/%03u", document->pages->len);
    return page;
}

TextStyle worksheet_heading(const Planner *planner, double scale)
{
    TextStyle style = theme_text(planner->theme, FONT_HEADING, scale);
    style.bold = true;
    style.colour = planner->spec->style.accent_colour;
    return style;
}

/* Of the hardest level in the set, the technique that most puzzles use. */
static Technique commonest_technique(const Places *places)
{
    int users[TECHNIQUE_COUNT] = {0};
    for (guint i = 0; i < places->list->len; i++) {
        const Grade *grade = &((const Place *)places->list->pdata[i])->graded.grade;
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            users[technique] += grade->uses[technique] > 0;
    }
    Technique best = TECHNIQUE_ONLY_NUMBER;
    for (Technique technique = best; technique < TECHNIQUE_COUNT; technique++)
        if (users[technique] >
            (technique_level(technique) > technique_level(best) ? 0 : users[best]))
            best = technique;
    return best;
}

/* One for each technique that a chapter needs. */
static bool find_lessons(const Planner *planner, GArray *lessons)
{
    const GPtrArray *chapters = planner->spec->chapters;
    unsigned wanted = 0;
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        if (!chapter->file && chapter->recipe.needs != TECHNIQUE_NONE)
            wanted |= 1u << chapter->recipe.needs;
    }
    if (!wanted)
        wanted = 1u << commonest_technique(planner->places);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!(wanted >> technique & 1))
            continue;
        const Lesson *lesson = lesson_find(planner, technique);
        if (!lesson)
            return false;
        g_array_append_vals(lessons, lesson, 1);
    }
    return true;
}

/* The back of a sheet's last leaf, which would otherwise start the next pupil's. */
static void add_spare_page(const Planner *planner, Document *document, const Sheet *sheet)
{
    Page *page = worksheet_page(planner, document);
    Rect room = worksheet_later_head(planner, page, sheet);
    TextStyle style = theme_text(planner->theme, FONT_TEXT, 1);
    text_put(planner, page, (Point){room.x, room.y}, room.width, &style,
             language_text(planner->spec->language, "worksheet.spare_page"));
}

static bool lesson_fits(const Planner *planner, Rect room, const Lesson *lesson)
{
    g_autoptr(Plan) scrap = plan_new(0);
    Page *page = worksheet_page(planner, plan_add_document(scrap, NULL));
    return worksheet_lesson(planner, page, room, lesson).height >= 0;
}

static bool add_sheet(const Planner *planner, Document *document, const Sheet *sheet,
                      const GArray *lessons)
{
    const Spec *spec = planner->spec;
    guint first = document->pages->len;
    Page *page = worksheet_page(planner, document);
    page->bookmark = g_strdup(sheet->name ? sheet->name : sheet->code);
    Rect room = worksheet_first_head(planner, page, sheet);
    if (worksheet_keys(spec)->rules)
        room = worksheet_rules(planner, page, room);
    for (guint i = 0; i < lessons->len && room.height >= 0; i++) {
        const Lesson *lesson = &g_array_index(lessons, Lesson, i);
        if (!lesson_fits(planner, room, lesson)) {
            page = worksheet_page(planner, document);
            room = worksheet_later_head(planner, page, sheet);
        }
        room = worksheet_lesson(planner, page, room, lesson);
    }
    if (room.height < 0)
        return report_error(planner->report, spec_origin(spec, &spec->page.size),
                            "the page is too small for the rules or the example; use a larger one, "
                            "or set rules = no or worked_example = no under [class]");
    if (!worksheet_puzzles(planner, document, page, room, sheet))
        return false;
    guint pages = document->pages->len - first;
    if (worksheet_keys(spec)->double_sided && pages > 1 && pages % 2)
        add_spare_page(planner, document, sheet);
    return true;
}

bool plan_worksheets(const Planner *planner)
{
    const Spec *spec = planner->spec;
    if (spec->page.size.width - 2 * spec->page.margin.value < ems(planner, LEAST_WIDTH))
        return report_error(planner->report, spec_origin(spec, &spec->page.size),
                            "the page is too narrow for the heading of a sheet; use a "
                            "larger page, or a smaller margin or text_size");
    g_autoptr(GArray) lessons = g_array_new(FALSE, FALSE, sizeof(Lesson));
    if (worksheet_keys(spec)->worked_example && !find_lessons(planner, lessons))
        return false;

    Document *document = plan_add_document(planner->plan, "worksheets.pdf");
    document->rules = planner->theme->rules;
    document->page_use = USE_PICTURE;
    const GPtrArray *sheets = planner->places->sheets;
    for (guint i = 0; i < sheets->len; i++)
        if (!add_sheet(planner, document, sheets->pdata[i], lessons))
            return false;
    return spec->answers.place.value == ANSWERS_NONE || worksheet_answers(planner);
}
