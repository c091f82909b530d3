#include "support/drawing.h"
#include "support/specs.h"

#include "engine/puzzle/line.h"

int drawing_setup(void **state)
{
    Drawing *drawing = g_new0(Drawing, 1);
    drawing->report = report_new();
    *state = drawing;
    assert_true(line_read("5x5:abbaaabbbaaaccabaccabbbb#:2.4......1.5......4.4.5.#",
                          &drawing->puzzle, NULL));
    const char *solution = "2143443251151322324541530";
    for (int cell = 0; solution[cell]; cell++)
        drawing->puzzle.solution[cell] = (uint8_t)(solution[cell] - '0');
    assert_true(puzzle_is_solved(&drawing->puzzle));
    return shell_setup((void **)&drawing->shell);
}

static void clear(Drawing *drawing)
{
    g_clear_pointer(&drawing->plan, plan_free);
    g_clear_pointer(&drawing->renderer, renderer_free);
    g_clear_pointer(&drawing->spec, spec_free);
}

int drawing_teardown(void **state)
{
    g_autofree Drawing *drawing = *state;
    clear(drawing);
    report_free(drawing->report);
    g_free(drawing->messages);
    return shell_teardown((void **)&drawing->shell);
}

const char *drawing_messages(Drawing *drawing)
{
    g_free(drawing->messages);
    drawing->messages = report_take(drawing->report);
    return drawing->messages;
}

bool drawing_try(Drawing *drawing, const char *text)
{
    clear(drawing);
    report_free(drawing->report);
    drawing->report = report_new();
    g_autofree char *path = shell_path(drawing->shell, "test.ini");
    g_autofree char *whole = g_strconcat(text, "\n[easy]\ncount = 1\n", NULL);
    /* An empty template keeps the designs out of these tests. */
    shell_write(drawing->shell, "plain.ini", "[book]\n");
    g_autofree char *plain = g_strdup_printf("book.template=%s/plain.ini", drawing->shell->folder);
    drawing->spec = specs_read(whole, path, (const char *[]){plain, NULL}, drawing->report);
    if (!drawing->spec)
        return false;
    drawing->plan = plan_new(USE_DOCUMENT);
    drawing->renderer = renderer_new(drawing->spec, drawing->report);
    return drawing->renderer != NULL;
}

Page *drawing_start(Drawing *drawing, const char *text, Size size)
{
    if (!drawing_try(drawing, text))
        fail_msg("%s", drawing_messages(drawing));
    Page *page = document_add_page(plan_add_document(drawing->plan, "test.pdf"), size);
    page->name = g_strdup("page");
    return page;
}

Document *drawing_document(const Drawing *drawing)
{
    return drawing->plan->documents->pdata[0];
}

Box *drawing_add_grid(const Drawing *drawing, Page *page, Point at, double cell, bool solved)
{
    const Puzzle *puzzle = &drawing->puzzle;
    GridBox grid = {puzzle, {.cage_line = 2, .cell_line = 0.75, .tint = WHITE}, .solved = solved};
    Rect frame = {at.x, at.y, puzzle->width * cell + grid.style.cage_line,
                  puzzle->height * cell + grid.style.cage_line};
    return page_add_grid(page, frame, &grid);
}

Box *drawing_add_text(Page *page, Point at, double size, const char *text)
{
    return page_add_text(page, (Rect){at.x, at.y, 0, 0}, &(TextStyle){.size = size}, text);
}

void drawing_ask(const Drawing *drawing, unsigned bits)
{
    drawing->spec->output.formats = bits;
    drawing_document(drawing)->page_use = USE_ARTWORK;
}

static bool put_in(void *folder, const char *name, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    return g_mkdir_with_parents(parent, 0777) == 0 &&
           g_file_set_contents_full(path, data, (gssize)size, 0, 0666, NULL);
}

void drawing_write(Drawing *drawing, const char *folder, int jobs)
{
    g_autofree char *path = shell_path(drawing->shell, folder);
    if (!render_preflight(drawing->renderer, drawing->plan) ||
        !render_plan(drawing->renderer, drawing->plan, jobs, (Progress){0},
                     (FileSink){put_in, path}))
        fail_msg("%s", drawing_messages(drawing));
}
