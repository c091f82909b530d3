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
    drawing->pictures = picture_cache_new();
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
    picture_cache_free(drawing->pictures);
    return shell_teardown((void **)&drawing->shell);
}

const char *drawing_messages(Drawing *drawing)
{
    g_free(drawing->messages);
    drawing->messages = report_take(drawing->report);
    return drawing->messages;
}

Spec *drawing_read(const Drawing *drawing, const char *text)
{
    g_autofree char *path = shell_path(drawing->shell, "test.ini");
    g_autofree char *whole = g_strconcat(text, "\n[easy]\ncount = 1\n", NULL);
    /* An empty template keeps the designs out of these tests. */
    shell_write(drawing->shell, "plain.ini", "[book]\n");
    g_autofree char *plain = g_strdup_printf("book.template=%s/plain.ini", drawing->shell->folder);
    return specs_read(whole, path, (const char *[]){plain, NULL}, drawing->report);
}

bool drawing_try(Drawing *drawing, const char *text)
{
    clear(drawing);
    report_free(drawing->report);
    drawing->report = report_new();
    drawing->spec = drawing_read(drawing, text);
    if (!drawing->spec)
        return false;
    drawing->plan = plan_new(USE_DOCUMENT);
    drawing->renderer = renderer_new(drawing->spec, NULL, drawing->pictures, drawing->report);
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

static Box *add(Page *page, Box box)
{
    box.covered = G_MAXINT / 2;
    page->boxes = g_renew(Box, page->boxes, page->box_count + 1);
    page->boxes[page->box_count] = box;
    return &page->boxes[page->box_count++];
}

static const char *keep_text(Box *box, const char *text)
{
    return box_keep(box, text, strlen(text) + 1);
}

Box *drawing_add_paragraph(Page *page, Rect rect, const TextStyle *style, const char *text)
{
    Box *box = add(page, (Box){BOX_TEXT, .rect = rect});
    box->text = (TextBox){keep_text(box, text), *style};
    return box;
}

Box *drawing_add_fill(Page *page, Rect rect, Colour colour)
{
    return add(page, (Box){BOX_SHAPE, rect, .shape = {SHAPE_RECT, .filled = true, .fill = colour}});
}

Box *drawing_add_line(Page *page, Point from, Point to, double weight, Colour colour)
{
    Rect rect = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    Point ends[] = {{from.x - rect.x, from.y - rect.y}, {to.x - rect.x, to.y - rect.y}};
    Box *box = add(page, (Box){BOX_SHAPE, .rect = rect});
    box->shape = (ShapeBox){SHAPE_POLYLINE, .points = box_keep(box, ends, sizeof ends),
                            .point_count = 2, .stroke = colour, .line = weight};
    return box;
}

Box *drawing_add_image(Page *page, Rect rect, const char *path, bool crop)
{
    Box *box = add(page, (Box){BOX_IMAGE, .rect = rect});
    box->image = (ImageBox){keep_text(box, path), .crop = crop};
    return box;
}

Box *drawing_add_qr(Page *page, Rect rect, const char *url)
{
    Box *box = add(page, (Box){BOX_QR, .rect = rect});
    box->url = keep_text(box, url);
    return box;
}

Box *drawing_add_link(Page *page, Rect rect, int target)
{
    return add(page, (Box){BOX_LINK, rect, .target = target});
}

Box *drawing_add_page(Page *page, Rect rect, const Page *other)
{
    return add(page, (Box){BOX_PAGE, rect, .page = other});
}

Box *drawing_add_grid(const Drawing *drawing, Page *page, Point at, double cell, bool solved)
{
    const Puzzle *puzzle = &drawing->puzzle;
    GridBox grid = {puzzle, {.cage_line = 2, .cell_line = 0.75, .tint = WHITE}, .solved = solved};
    Rect frame = {at.x, at.y, puzzle->width * cell + grid.style.cage_line,
                  puzzle->height * cell + grid.style.cage_line};
    Box *box = add(page, (Box){BOX_GRID, .rect = frame});
    box->grid = box_keep(box, &grid, sizeof grid);
    return box;
}

Box *drawing_add_text(Page *page, Point at, double size, const char *text)
{
    return drawing_add_paragraph(page, (Rect){at.x, at.y, 0, 0}, &(TextStyle){.size = size}, text);
}

void drawing_ask(const Drawing *drawing, const char *names)
{
    drawing->spec->output.formats = 0;
    for (int i = 0; formats[i]; i++)
        if (strstr(names, formats[i]->name))
            drawing->spec->output.formats |= 1U << i;
    drawing_document(drawing)->page_use = USE_ARTWORK;
}

static bool put_in(void *folder, const char *name, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    return g_mkdir_with_parents(parent, 0777) == 0 &&
           g_file_set_contents(path, data, (gssize)size, NULL);
}

void drawing_write(Drawing *drawing, const char *folder, int jobs)
{
    g_autofree char *path = shell_path(drawing->shell, folder);
    WriteOptions options = {drawing->plan, .threads = jobs, .sink = {put_in, .context = path}};
    if (!render_preflight(drawing->renderer, drawing->plan, drawing->report) ||
        !render_files(drawing->renderer, &options, drawing->report))
        fail_msg("%s", drawing_messages(drawing));
}
