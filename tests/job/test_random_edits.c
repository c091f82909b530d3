/* A seeded run of edits for each kind, each built with the table of the one before. */
#include "base/table.h"
#include "engine/puzzle/line.h"
#include "parts/grid.h"
#include "support/memory_job.h"
#include "support/unit.h"

enum { EDITS = 40, MOST_ITEMS = 6, FIRST_DAY = 4 /* of January 2027, a Monday */ };

/* A chapter, a pupil or a skipped day. */
typedef struct {
    int serial, renamings, level, count;
} Item;

typedef struct {
    GRand *random;
    GArray *chapters, *pupils, *skipped;
    int serials, days;
    MemoryJob *memory;
} Model;

typedef struct {
    void (*edit)(Model *model);
    void (*write)(const Model *model, GString *spec);
    bool is_dated;
} KindModel;

static int below(const Model *model, guint limit)
{
    return g_rand_int_range(model->random, 0, (int)limit);
}

/* Adds, removes or moves one. */
static void edit_list(Model *model, GArray *list)
{
    int what = list->len < 2 ? 0 : below(model, 3);
    Item item = {++model->serials, 0, below(model, 3), 1 + below(model, 3)};
    if (what > 0 || list->len == MOST_ITEMS) {
        int index = below(model, list->len);
        item = g_array_index(list, Item, index);
        g_array_remove_index(list, index);
    }
    int place = below(model, list->len + 1);
    if (what != 1)
        g_array_insert_val(list, place, item);
}

static void edit_chapters(Model *model)
{
    int what = model->chapters->len ? below(model, 3) : 0;
    if (what == 0) {
        edit_list(model, model->chapters);
        return;
    }
    Item *chapter = &g_array_index(model->chapters, Item, below(model, model->chapters->len));
    if (what == 1)
        chapter->count = 1 + below(model, 4);
    else
        chapter->renamings++;
}

static void write_chapters(const Model *model, GString *spec)
{
    for (guint i = 0; i < model->chapters->len; i++) {
        Item chapter = g_array_index(model->chapters, Item, i);
        g_string_append_printf(spec, "[chapter %d take %d]\nlevel = %s\nsize = 5x5\ncount = %d\n",
                               chapter.serial, chapter.renamings, level_name(chapter.level),
                               chapter.count);
    }
}

static void write_book(const Model *model, GString *spec)
{
    g_string_append(spec, "title_page = no\nhow_to_play = no\n");
    write_chapters(model, spec);
}

static void edit_class(Model *model)
{
    if (model->chapters->len == 0 || below(model, 2))
        edit_chapters(model);
    else
        edit_list(model, model->pupils);
    if (model->pupils->len == 0)
        edit_list(model, model->pupils);
}

static void write_class(const Model *model, GString *spec)
{
    g_autoptr(GString) roster = g_string_new("name\n");
    for (guint i = 0; i < model->pupils->len; i++)
        g_string_append_printf(roster, "Pupil %d\n", g_array_index(model->pupils, Item, i).serial);
    memory_job_add_file(model->memory, "roster.csv", roster->str);
    g_string_append(spec, "kind = worksheet\n[class]\nroster = roster.csv\nrules = no\n");
    write_chapters(model, spec);
}

static void edit_calendar(Model *model)
{
    if (model->days == 0 || below(model, 2))
        model->days = 8 + below(model, 16);
    else
        edit_list(model, model->skipped);
}

static void write_newspaper(const Model *model, GString *spec)
{
    g_string_append_printf(spec,
                           "kind = newspaper\n[monday]\nlevel = easy\n[thursday]\nlevel = medium\n"
                           "[friday]\nlevel = hard\nsize = 6x6\n[calendar]\nfrom = 2027-01-04\n"
                           "first_issue = 2027-01-04\nto = 2027-01-%d\nskip = 2027-02-01",
                           FIRST_DAY + model->days);
    for (guint i = 0; i < model->skipped->len; i++)
        g_string_append_printf(spec, ", 2027-01-%d",
                               FIRST_DAY + 1 + g_array_index(model->skipped, Item, i).serial % 20);
}

static const char *cell(const Table *table, guint row, const char *column)
{
    return table_field(&g_array_index(table->rows, TableRow, row), table_column(table, column));
}

/* The place of each row, by what an edit leaves alone: a date, or else the pupil, the chapter's
 * serial number and the position there. The caller unrefs the list. */
static GPtrArray *places_of(const Table *table, bool is_dated)
{
    GPtrArray *places = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0, position = 0; i < table->rows->len; i++) {
        const char *chapter = cell(table, i, "chapter"), *pupil = cell(table, i, "pupil");
        bool goes_on = i > 0 && g_str_equal(chapter, cell(table, i - 1, "chapter")) &&
                       g_str_equal(pupil, cell(table, i - 1, "pupil"));
        position = goes_on ? position + 1 : 0;
        g_ptr_array_add(places, is_dated
                                    ? g_strdup(cell(table, i, "id"))
                                    : g_strdup_printf("%s/%.*s/%u", pupil,
                                                      (int)(strstr(chapter, " take") - chapter),
                                                      chapter, position));
    }
    return places;
}

static void check_places(const Table *before, const Table *after, bool is_dated,
                         const char *replaced)
{
    g_autoptr(GPtrArray) old = places_of(before, is_dated), new = places_of(after, is_dated);
    g_autoptr(GHashTable) puzzles = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0, was; i < new->len; i++) {
        assert_true(g_hash_table_add(puzzles, (char *)cell(after, i, "solution")));
        if (!g_ptr_array_find_with_equal_func(old, new->pdata[i], g_str_equal, &was))
            continue;
        const char *id = cell(before, was, "id");
        if (g_str_equal(cell(before, was, "puzzle"), cell(after, i, "puzzle")) ==
            (g_strcmp0(id, replaced) == 0))
            fail_msg("the place %s, which was %s, has the wrong puzzle", (char *)new->pdata[i], id);
        assert_string_equal(cell(before, was, "level"), cell(after, i, "level"));
        /* A sheet keeps its code. */
        if (*cell(after, i, "pupil"))
            assert_memory_equal(id, cell(after, i, "id"), strcspn(id, "-") + 1);
    }
}

/* Holds a grid to the next row that has not been shown so, unless it is one shown before. */
static void check_grid(const GridBox *grid, const Table *table, guint *shown)
{
    char line[LINE_SIZE];
    line_write(grid->puzzle, line);
    guint row = 0;
    while (row < table->rows->len && !g_str_equal(cell(table, row, "puzzle"), line))
        row++;
    assert_in_range(row, 0, MIN(*shown, table->rows->len - 1));
    *shown += row == *shown;
    assert_true(puzzle_is_solved(grid->puzzle));
    assert_string_equal(line_write_solution(grid->puzzle, line), cell(table, row, "solution"));
}

/* Puzzles and answers both come in the table's order, and a panel answers the one before it. */
static void check_keys(const Plan *plan, const Table *table, bool is_dated)
{
    guint shown[2] = {0, 0};
    for (guint d = 0; d < plan->documents->len; d++) {
        const Document *document = plan->documents->pdata[d];
        for (guint p = 0; p < document->pages->len; p++) {
            const Page *on = document->pages->pdata[p];
            for (const Box *box = on->boxes; box < on->boxes + on->box_count; box++)
                if (box->kind == BOX_GRID)
                    check_grid(box->grid, table, &shown[box->grid->solved]);
            if (is_dated && d == 0)
                assert_true(shown[false] == p + 1 && shown[true] == p);
        }
    }
    assert_true(shown[false] == table->rows->len && shown[true] == table->rows->len);
}

/* Sorted the other way, with semicolons and Windows line ends. The caller frees it. */
static char *through_a_spreadsheet(const char *table)
{
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    GString *saved = g_string_new(lines[0]);
    for (guint i = g_strv_length(lines) - 1; i-- > 1;)
        g_string_append_printf(saved, "\r\n%s", lines[i]);
    return g_strdelimit(g_string_free(saved, FALSE), "\t", ';');
}

/* The seed changes too, so that only the table can keep a puzzle. Returns the new table's text. */
static char *build(const Model *model, const KindModel *kind, int round, const char *replaced)
{
    g_autoptr(GString) spec = g_string_new(NULL);
    g_string_printf(spec, "[book]\nseed = %d\n%s", round / 3, round ? "keep = kept.csv\n" : "");
    kind->write(model, spec);
    g_autoptr(Report) report = report_new();
    JobInput input = {"spec.ini", spec->str, .replace = (const char *const[]){replaced, NULL}};
    if (!job_read(model->memory->job, &input, report) ||
        !job_make(model->memory->job, (Progress){0}, report))
        fail_msg("%s\n%s", spec->str, report_take(report));
    return job_table(model->memory->job);
}

static void revise(const KindModel *kind)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) chapters = g_array_new(FALSE, FALSE, sizeof(Item));
    g_autoptr(GArray) pupils = g_array_copy(chapters), skipped = g_array_copy(chapters);
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    g_autoptr(Report) report = report_new();
    g_autoptr(Table) before = NULL;
    Model model = {random, chapters, pupils, skipped, .memory = memory};
    for (int round = 0; round < EDITS; round++) {
        const char *replaced = NULL;
        if (before && below(&model, 4) == 0)
            replaced = cell(before, below(&model, before->rows->len), "id");
        else
            kind->edit(&model);
        g_autofree char *text = build(&model, kind, round, replaced);
        Table *after = table_parse(text, "new", (const char *const[]){"puzzle", NULL}, report);
        if (before)
            check_places(before, after, kind->is_dated, replaced);
        check_keys(job_plan(memory->job), after, kind->is_dated);
        g_autofree char *saved = round % 2 ? through_a_spreadsheet(text) : g_strdup(text);
        memory_job_add_file(memory, "kept.csv", saved);
        table_free(before);
        before = after;
    }
}

static void a_book_keeps_its_puzzles(void **state)
{
    (void)state;
    revise(&(KindModel){.edit = edit_chapters, .write = write_book});
}

static void a_newspaper_keeps_its_puzzles(void **state)
{
    (void)state;
    revise(&(KindModel){edit_calendar, write_newspaper, .is_dated = true});
}

static void a_class_keeps_its_puzzles(void **state)
{
    (void)state;
    revise(&(KindModel){.edit = edit_class, .write = write_class});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_keeps_its_puzzles),
        cmocka_unit_test(a_newspaper_keeps_its_puzzles),
        cmocka_unit_test(a_class_keeps_its_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
