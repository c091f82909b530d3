#include "kinds/book/keys.h"

#include "base/words.h"
#include "kinds/book/booklet.h"
#include "kinds/book/printer/file.h"
#include "kinds/book/printer/settle.h"
#include "spec/calendar.h"
#include "spec/check.h"
#include "spec/layers.h"
#include "spec/starter.h"

/* Automatic text grows with a page that is larger than this, 6 x 9 in, but only so far. */
static const double TRADE_PAGE_AREA = 432 * 648, LARGEST_GROWN_TEXT = 12;

static const Key JOB_KEYS[] = {
    {KEY(BookKeys, series, VALUE_TEXT), NULL,
     "The series, on the cover, the spine, the title page and the copyright page.",
     "Weekend Puzzles"},
    {KEY(BookKeys, volume, VALUE_TEXT), NULL, "The number of this book in its series.", "2"},
    {KEY(BookKeys, publisher, VALUE_TEXT), NULL, "The publisher, on the title and copyright pages.",
     "Puzzle Press"},
    {KEY(BookKeys, year, VALUE_NUMBER), NULL, "The year on the copyright page.", "2027",
     .min = 1900, .max = 2999},
    {KEY(BookKeys, isbn, VALUE_ISBN), NULL, "The ISBN on the copyright page.", "978-0-00-000000-2"},
    {KEY(BookKeys, introduction, VALUE_PATH), NULL,
     "A file with your own introduction: plain text, or Markdown if its name ends in .md.",
     "introduction.txt", .names_pictures = true},
    {KEY(BookKeys, copyright, VALUE_TEXT), NULL,
     "Your own wording of the copyright notice; \\n starts a new line.",
     "© {year} {author}. Teachers may copy these pages for their class."},
    {AUTO_KEY(BookKeys, cover_page, VALUE_FLAG), "auto",
     "Make the front of the cover page one; not for a press. With auto, a book for a screen has "
     "one."},
    {KEY(BookKeys, title_page, VALUE_FLAG), "yes", "Print a title page."},
    {AUTO_KEY(BookKeys, copyright_page, VALUE_FLAG), "auto",
     "Print a copyright page. With auto, a year, an ISBN or your own wording brings one."},
    {KEY(BookKeys, owner_page, VALUE_FLAG), "no",
     "Print a page that says \"This book belongs to\", with a line for a name."},
    {KEY(BookKeys, contents, VALUE_FLAG), "yes", "Print a table of contents."},
    {KEY(BookKeys, how_to_play, VALUE_FLAG), "yes", "Print the rules, with an example."},
    {KEY(BookKeys, how_to_solve, VALUE_FLAG), "no",
     "Illustrate the techniques that this book needs."},
    {KEY(BookKeys, progress_chart, VALUE_FLAG), "no",
     "Print a chart with a box to tick for each puzzle."},
    {KEY(BookKeys, chapter_openers, VALUE_FLAG), "no",
     "Open each chapter with a right-hand page of its own."},
    {0},
};

static const Key PAGE_KEYS[] = {
    {AUTO_KEY(BookKeys, inside_margin, VALUE_LENGTH), "auto",
     "The margin at the spine. With auto, it grows with the pages as the printer asks.",
     .max = 288},
    {KEY(BookKeys, running_heads, VALUE_FLAG), "yes",
     "Print the title and chapter at the top of each page."},
    {KEY(BookKeys, page_numbers, VALUE_FLAG), "yes", "Print page numbers."},
    {KEY(BookKeys, date_and_time, VALUE_FLAG), "no",
     "Print a line under each puzzle, for the date and the time that it took."},
    {0},
};

static const Key ANSWER_KEYS[] = {
    {KEY(BookKeys, hints, VALUE_FLAG), "no",
     "Print up to three hints for each puzzle, and letter its grid.", .leads = true},
    {0},
};

static const Key DESIGN_KEYS[] = {
    {KEY(BookDesignKeys, headings, VALUE_CHOICE), "left", "Where titles and headings stand.",
     CHOICES("left", "centre")},
    {KEY(BookDesignKeys, ornament, VALUE_CHOICE), "bar", "What is drawn below a heading.",
     CHOICES("none", "rule", "diamond", "bar")},
    {KEY(BookDesignKeys, capitals, VALUE_FLAG), "no",
     "Set running heads and level names in spaced capitals."},
    {KEY(BookDesignKeys, italics, VALUE_FLAG), "no",
     "Set subtitles and page references in italics."},
    {KEY(BookDesignKeys, openers, VALUE_CHOICE), "panel",
     "The title page and chapter openers: bare, with a panel of colour, or in a frame.",
     CHOICES("plain", "panel", "frame")},
    {KEY(BookDesignKeys, captions, VALUE_CHOICE), "badge",
     "The line above a puzzle: bare, with the number in a badge, or on a tinted band.",
     CHOICES("plain", "badge", "band")},
    {KEY(BookDesignKeys, folios, VALUE_CHOICE), "outside",
     "Where the page numbers stand: at the foot, outside or centred, or beside the running head.",
     CHOICES("outside", "centre", "top")},
    {KEY(BookDesignKeys, head_rule, VALUE_FLAG), "yes", "Draw a line below the running head."},
    {AUTO_KEY(BookDesignKeys, cell, VALUE_LENGTH), "auto 9mm",
     "Without per_page, a page takes as many puzzles as keep their cells this large, or a third "
     "larger if they need pencil marks.",
     .min = 8, .max = 144},
    {KEY(BookDesignKeys, most_per_page, VALUE_NUMBER), "12",
     "Without per_page, the most puzzles on a page.", .min = 1, .max = 100},
    {KEY(BookDesignKeys, arrangement, VALUE_CHOICE), "even",
     "Without per_page, grids stand in even rows and columns, or mixed sizes are packed to fill "
     "each page.",
     CHOICES("even", "packed")},
    {0},
};

static const Key OUTPUT_KEYS[] = {
    {KEY(BookKeys, printer, VALUE_NAME), "home",
     "Who prints the book: home, kdp, lulu, ingram, shop or a file of a printer's rules; or "
     "screen, for a tablet.",
     .leads = true, .names = "printers"},
    {KEY(BookKeys, crop_marks, VALUE_FLAG), "no", "Mark where the pages and the cover are cut."},
    {AUTO_KEY(BookKeys, booklet, VALUE_CHOICE), "no",
     "Also write booklet.pdf, to fold and staple, for a printer that flips sheets on this edge.",
     CHOICES("no", "long-edge", "short-edge"), .leads = true},
    {0},
};

static const Section SECTIONS[] = {
    {.name = "book", JOB_KEYS},
    {.name = "page", PAGE_KEYS},
    {.name = "answers", ANSWER_KEYS},
    {.name = "design", DESIGN_KEYS, offsetof(BookKeys, design)},
    {.name = "output", OUTPUT_KEYS},
    {.name = "cover",
     cover_keys,
     offsetof(BookKeys, cover),
     "A cover for a printer to bind: the back, the spine and the front, in cover.pdf.",
     .after = "answers",
     .given = offsetof(BookKeys, has_cover)},
    {0},
};

/* A weekday's puzzles are spread over every month, so it has no pages of its own. */
static void check_weekday(const Spec *spec, const Chapter *day, Report *report)
{
    const struct {
        const void *field;
        const char *refusal;
    } keys[] = {
        {&day->count, "count: a book has one puzzle a day; remove this line"},
        {&day->recipe.ramp, "ramp: it is the week that climbs; remove this line"},
        {&day->per_page, "per_page: it shares its pages with the other days; move it to [page]"},
        {&day->text, "text: it has no opening page; use a [text NAME] section"},
        {&day->image, "image: it has no opening page; use a [text NAME] section"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (spec_has(spec, keys[i].field))
            report_error(report, spec_origin(spec, keys[i].field), "[%s] cannot have %s",
                         day->section, keys[i].refusal);
}

static void settle_cover_page(Spec *spec, const PrinterFigures *printer, Report *report)
{
    BookKeys *keys = spec->own;
    if (keys->cover_page.automatic)
        keys->cover_page.value = printer->is_screen;
    if (keys->cover_page.value && printer->press)
        report_error(report, spec_origin(spec, &keys->cover_page),
                     "%s prints the cover apart, so it cannot be page one; remove this line, or "
                     "set output.printer = screen",
                     printer->name);
    const void *on_back[] = {&keys->cover.tagline, &keys->cover.blurb, &keys->cover.back_image};
    for (size_t i = 0; printer->is_screen && i < G_N_ELEMENTS(on_back); i++)
        spec_warn_if_idle(spec, on_back[i], "on a screen, a cover has no back", report);
}

/* A later volume often starts as a copy of the one before, with its seed or its kept puzzles. */
static void warn_of_repeats(const Spec *spec, const char *volume, Report *report)
{
    enum { DECIMAL = 10, LAST_VOLUME = 999 }; /* a higher number is a year */
    const char *space = volume ? strrchr(volume, ' ') : NULL;
    if (!volume || spec_has(spec, &spec->book.exclude) ||
        !g_ascii_string_to_unsigned(space ? space + 1 : volume, DECIMAL, 2, LAST_VOLUME, NULL,
                                    NULL))
        return;
    bool makes_puzzles = false;
    for (guint i = 0; i < spec->chapters->len; i++)
        makes_puzzles |= !spec_chapter(spec, i)->file;
    if (makes_puzzles)
        report_warning(report, spec_origin(spec, &spec->book.exclude),
                       "this volume may repeat puzzles of the earlier ones; name their puzzles.tsv "
                       "in [book] exclude");
}

static void resolve(Spec *spec, Report *report)
{
    BookKeys *keys = spec->own;
    /* These have nowhere else to go. */
    if (keys->copyright_page.automatic)
        keys->copyright_page.value = keys->isbn || keys->year || keys->copyright;
    printer_settle(spec, report);
    settle_cover_page(spec, &keys->figures, report);
    if (keys->booklet.automatic &&
        (keys->figures.press || keys->figures.is_screen || !booklet_sheet(spec->page.size)))
        keys->booklet.value = BOOKLET_NONE;

    AutoNumber *text = &spec->style.text_size;
    if (text->automatic && text->value > 0) {
        double area = spec->page.size.width * spec->page.size.height;
        double growth = fmin(sqrt(area / TRADE_PAGE_AREA), LARGEST_GROWN_TEXT / text->value);
        text->value *= fmax(growth, 1);
        if (keys->design.cell.automatic)
            keys->design.cell.value *= fmax(growth, 1);
    }
    for (guint i = 0; spec->calendar.is_on && i < spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        if (spec_has_week(spec))
            check_weekday(spec, chapter, report);
        if (spec_has(spec, &chapter->title))
            spec_warn_if_idle(spec, &chapter->title, "a dated book's headings are its months",
                              report);
    }
    warn_of_repeats(spec, keys->volume, report);
    cover_resolve(spec, &keys->cover);
    spec_check_total(spec, 1, report);
}

static void clear(void *own)
{
    printer_clear(&((BookKeys *)own)->figures);
}

/* Small grids, and no technique beyond the simplest three. */
static void start_for_children(Starter *starter)
{
    starter->puzzles_help =
        "The chapters, in order. Each is written [chapter Any Name]. These make "
        "each chapter two to three times the work of the one before.";
    static const char *const CLIMB[][2] = {
        {"Little Steps", "level = easy\nsize = 4x4\ngivens = 40%-55%"},
        {"Big Jumps", "level = easy\nsize = 5x5\ngivens = 28%-40%"},
        {"Brain Busters", "level = medium\nsize = 6x6\ngivens = 16%-30%"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CLIMB); i++)
        g_string_append_printf(starter->puzzles,
                               "[chapter %s]\ncount = 12\n%s\nmarks = %zu of %zu\n\n", CLIMB[i][0],
                               CLIMB[i][1], i + 1, G_N_ELEMENTS(CLIMB));
}

static void start_with_mixed_sizes(Starter *starter)
{
    starter->puzzles_help =
        "The chapters, in order. A section is named for a level, or is written [chapter Any Name] "
        "and has a level key. Each of these lists of sizes fills one page, and then repeats.";
    g_string_append(starter->puzzles,
                    "[easy]\ncount = 14\nsize = 6x7, 6x7, 6x7, 9x7, 10x7, 7x8, 12x8\n"
                    "givens = 50%-57%\n\n"
                    "[medium]\ncount = 12\nsize = 10x15, 9x6, 9x6, 6x9, 6x9, 6x9\n"
                    "givens = 24%-34%\n\n"
                    "[hard]\ncount = 8\nsize = 9x10, 6x10, 6x10, 9x10\ngivens = 12%-24%\n\n");
}

static void start_for_adults(Starter *starter)
{
    enum { PUZZLES_AT_HOME = 4, PUZZLES_FOR_PRESS = 30 };
    /* Sizes and givens set the middle of a long chapter. From hard on, a few puzzles differ too
     * much for that. */
    static const char *const CLIMB_FOR_PRESS[LEVEL_COUNT] = {
        "size = 6x6\ngivens = 33%-45%", "size = 7x7\ngivens = 18%-35%", "size = 8x8",
        "size = 9x9\ngivens = 15%-40%", "size = 10x10\ngivens = 15%-40%"};
    static const char *const CLIMB_AT_HOME[LEVEL_COUNT] = {
        "size = 6x6\ngivens = 36%-45%", "size = 7x7\ngivens = 18%-35%",
        "size = 8x8\neffort = 190-330", "size = 9x9\neffort = 440-740",
        "size = 10x10\neffort = 1000-1900"};
    /* Whoever starts from this one wants a cover, and enough pages for a printer to bind. */
    bool for_press = words_same(starter->template, "paperback");
    if (for_press) {
        starter_choose(starter, "output.printer", "kdp");
        starter_choose(starter, "cover", "yes");
    }
    if (words_same(starter->template, "booklet"))
        starter_choose(starter, "output.booklet", "auto short-edge");
    starter->puzzles_help =
        "The chapters, in order. A section is named for a level, or is written "
        "[chapter Any Name] and has a level key. These make each chapter two to three times the "
        "work of the one before; if you change a level or size, remove any effort beside it.";
    for (Level level = 0; level <= LEVEL_MASTER; level++)
        g_string_append_printf(starter->puzzles, "[%s]\ncount = %d\n%s\n\n", level_name(level),
                               for_press ? PUZZLES_FOR_PRESS : PUZZLES_AT_HOME,
                               (for_press ? CLIMB_FOR_PRESS : CLIMB_AT_HOME)[level]);
}

static void start_a_game(Starter *starter)
{
    static const char *const CHOSEN[][2] = {{"book", "yes"},
                                            {"book.title", "Suguru"},
                                            {"book.subtitle", "A fresh puzzle whenever you like"},
                                            {"book.language", "en"},
                                            {"play", "yes"},
                                            {"play.hints", "yes"},
                                            {"play.endless", "only"}};
    starter->is_brief = true;
    for (size_t i = 0; i < G_N_ELEMENTS(CHOSEN); i++)
        starter_choose(starter, CHOSEN[i][0], "%s", CHOSEN[i][1]);
    starter->puzzles_help =
        "The levels that the page offers. Each can also take keys such as givens, shape and "
        "max_cage. The build makes one sample of each, to be sure that it can be made.";
    for (Level level = 0; level <= LEVEL_MASTER; level++) {
        GridSize size = recipe_usual_size(level);
        g_string_append_printf(starter->puzzles, "[%s]\ncount = 1\nsize = %dx%d\n\n",
                               level_name(level), size.width, size.height);
    }
}

static void start(Starter *starter)
{
    starter_choose(starter, "book.title", "My Suguru Book");
    if (layers_ask_for_game(starter->layers))
        start_a_game(starter);
    else if (layers_say(starter->layers, "book", "readers", "children"))
        start_for_children(starter);
    else if (layers_say(starter->layers, "design", "arrangement", "packed"))
        start_with_mixed_sizes(starter);
    else
        start_for_adults(starter);
}

const KindKeys book_kind_keys = {
    .name = "book",
    .template = "booklet",
    .sections = SECTIONS,
    .size = sizeof(BookKeys),
    .unused = (const char *const[]){"chapter.prize", NULL},
    .chapters = {.dating = DATES_OPTIONAL, .needs_count = true, .ramps = true, .usual_count = 10},
    .has_text_pages = true,
    .resolve = resolve,
    .clear = clear,
    .start = start,
};
