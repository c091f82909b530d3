#include "spec/keys.h"

#include "spec/calendar.h"

static const Key JOB_KEYS[] = {
    {KEY(JobKeys, kind, VALUE_CHOICE), "book", "What to make.", .picks_puzzles = true},
    {KEY(JobKeys, template, VALUE_NAME), NULL,
     "The design: a built-in name or a template file. Each kind has its own default.", "paperback",
     .leads = true, .in_game = true, .names = "designs"},
    {KEY(JobKeys, language, VALUE_NAME), "en",
     "The language of every printed word: en, nl, fr, de, es or a language file.", .leads = true,
     .in_game = true, .names = "languages"},
    {KEY(JobKeys, readers, VALUE_CHOICE), "adults",
     "Whom the rules and the other printed words speak to.", CHOICES("adults", "children")},
    {KEY(JobKeys, puzzle_name, VALUE_TEXT), "Suguru", "What the puzzle is called in print.",
     .is_verbatim = true},
    {AUTO_KEY(JobKeys, seed, VALUE_SEED), NULL,
     "The number that decides which puzzles are made. Without it, one is drawn. "
     "Give each volume its own.",
     "2027", .picks_puzzles = true},
    {KEY(JobKeys, exclude, VALUE_PATHS), NULL,
     "Puzzle tables of earlier volumes, whose puzzles must not come again, separated by commas; * "
     "stands for any text.",
     "volume-1/puzzles.tsv", .picks_puzzles = true},
    {KEY(JobKeys, keep, VALUE_PATH), NULL,
     "The puzzle table of an earlier build. Its places keep their puzzles, and only new places get "
     "new ones.",
     "my-book/puzzles.tsv", .picks_puzzles = true},
    {KEY(JobKeys, title, VALUE_TEXT), NULL, "The title. Without it, the name of the puzzle.",
     "Suguru for the Weekend", .leads = true, .in_game = true},
    {KEY(JobKeys, subtitle, VALUE_TEXT), NULL, "A line below the title.",
     "Puzzles from easy to master", .leads = true, .in_game = true},
    {KEY(JobKeys, author, VALUE_TEXT), NULL, "The author.", "Puzzle Press", .leads = true,
     .in_game = true},
    {KEY(JobKeys, logo, VALUE_PICTURE), NULL, "Your logo, as PNG, JPEG or SVG.", "logo.png"},
    {KEY(JobKeys, play_url, VALUE_TEXT), NULL,
     "Where you publish play.html. Each puzzle then has a QR code that opens it.",
     "https://example.com/play.html", .is_verbatim = true},
    {KEY(JobKeys, encoding, VALUE_TEXT), NULL,
     "How to read the files that the spec names, if they are not in UTF-8 or UTF-16.",
     "windows-1250", .is_verbatim = true, .picks_puzzles = true},
    {0},
};

static const Key PAGE_KEYS[] = {
    {KEY(PageKeys, size, VALUE_PAGE_SIZE), "a4",
     "The page: a name such as a4, a5 or letter, or width x height with a unit.", .leads = true,
     SUGGESTIONS("5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "8.5x8.5in")},
    {AUTO_KEY(PageKeys, margin, VALUE_LENGTH), "auto 15mm", "The white space around each page.",
     .max = 288, .leads = true},
    {KEY(PageKeys, per_page, VALUE_NUMBER), NULL,
     "Puzzles on a page, in chapters that do not say. Without it, as many as suit their size.", "4",
     .min = 1, .max = 100},
    {KEY(PageKeys, min_cell, VALUE_LENGTH), "6mm",
     "The smallest cell that is large enough to write in.", .min = 8, .max = 144},
    {KEY(PageKeys, background, VALUE_PICTURE), NULL,
     "A picture or border under every page that is not blank, as PNG, JPEG or SVG.", "border.svg"},
    {KEY(PageKeys, background_fit, VALUE_CHOICE), "fill",
     "With fill, the background runs off the edges. A border is stretched to the area that prints.",
     CHOICES("fill", "border")},
    {0},
};

static const Key ANSWER_KEYS[] = {
    {AUTO_KEY(AnswerKeys, place, VALUE_CHOICE), "auto back", "Where the answers go.",
     CHOICES("back", "separate", "none")},
    {KEY(AnswerKeys, per_page, VALUE_NUMBER), NULL,
     "Answers on a page. Without it, as many as stay easy to read.", "12", .min = 1, .max = 200},
    {0},
};

static const Key STYLE_KEYS[] = {
    {KEY(StyleKeys, font, VALUE_NAME), "Noto Sans",
     "The font for text: an installed family, or a font file with its bold in the same folder.",
     .leads = true, .names = "fonts"},
    {KEY(StyleKeys, heading_font, VALUE_NAME), NULL,
     "The font for titles. Without it, the text font.", "Noto Serif", .names = "fonts"},
    {KEY(StyleKeys, digit_font, VALUE_NAME), NULL,
     "The font in the grids. Without it, the text font.", "Noto Sans", .names = "fonts"},
    {KEY(StyleKeys, digits, VALUE_CHOICE), "numerals",
     "What the grids show. Dice faces and shapes suit children who do not read digits yet.",
     CHOICES("numerals", "dice", "shapes"), .in_game = true},
    {KEY(StyleKeys, cover_font, VALUE_NAME), NULL,
     "The font for titles on a book's cover. Without it, the one of the cover's layout.", "Lato",
     .names = "fonts"},
    {AUTO_KEY(StyleKeys, text_size, VALUE_LENGTH), "auto 10pt",
     "The size of ordinary text. Other text follows it.", .min = 4, .max = 48},
    {KEY(StyleKeys, min_type, VALUE_LENGTH), "6pt",
     "No text or digit is printed smaller than this.", .min = 3, .max = 48},
    {AUTO_KEY(StyleKeys, cage_line, VALUE_LENGTH), "auto 2pt", "The weight of the cage outlines.",
     .min = 0.1, .max = 12},
    {AUTO_KEY(StyleKeys, cell_line, VALUE_LENGTH), "auto 0.5pt",
     "The weight of the lines inside a cage.", .min = 0.05, .max = 6},
    {AUTO_KEY(StyleKeys, cage_tint, VALUE_PERCENT), "auto 0%",
     "Shade the cages in tints up to this dark, so that neighbours differ.", .max = 0.5},
    {KEY(StyleKeys, accent_colour, VALUE_COLOUR), "black",
     "The colour of titles, level marks and tints.", .leads = true},
    {KEY(StyleKeys, line_colour, VALUE_COLOUR), "black", "The colour of the cage outlines."},
    {KEY(StyleKeys, answer_colour, VALUE_COLOUR), "#444444",
     "The colour of the solved digits in an answer."},
    {0},
};

static const Key DESIGN_KEYS[] = {
    {KEY(DesignKeys, marks, VALUE_CHOICE), "dots", "The shape of the five marks of a level.",
     CHOICES("dots", "stars", "squares", "diamonds")},
    {0},
};

static const Key OUTPUT_KEYS[] = {
    {KEY(OutputKeys, formats, VALUE_CHOICES), "pdf",
     "The kinds of file to write, separated by commas."},
    {KEY(OutputKeys, dpi, VALUE_NUMBER), "300", "The resolution of PNG files.", .min = 36,
     .max = 1200},
    {KEY(OutputKeys, png, VALUE_CHOICE), "auto",
     "The colours of PNG files; auto is grey unless the page has colour.",
     CHOICES("auto", "grey", "1-bit", "colour")},
    {AUTO_KEY(OutputKeys, ink, VALUE_CHOICE), "auto",
     "With black, colours print as greys, but for a cover. Auto is black for a press or a "
     "newspaper.",
     CHOICES("black", "colour")},
    {AUTO_KEY(OutputKeys, standard, VALUE_CHOICE), "auto",
     "The standard that PDF files keep to. With auto, the one that the printer asks for.",
     CHOICES("none", "pdf/x-1a")},
    {KEY(OutputKeys, profile, VALUE_PATH), NULL,
     "The ICC profile of the press, by which pdf/x-1a turns colours into CMYK.", "press.icc"},
    {0},
};

static const Key PLAY_KEYS[] = {
    {KEY(PlayKeys, hints, VALUE_FLAG), "yes",
     "Offer hints in play.html. Without them, the page holds no answers.", .in_game = true},
    {KEY(PlayKeys, endless, VALUE_CHOICE), "no",
     "Let New puzzle in play.html make a fresh grid, like those of the level's first chapter. With "
     "only, the page lists no puzzles.",
     CHOICES("no", "yes", "only"), .in_game = true},
    {KEY(PlayKeys, id, VALUE_TEXT), NULL,
     "Pages with one id list the best times of each other's puzzles.", "weekend-volume-1",
     .is_verbatim = true},
    {0},
};

#define SECTION(field, table) .name = #field, .keys = (table), .offset = offsetof(Spec, field)

const Section shared_sections[] = {
    {SECTION(book, JOB_KEYS), "The job as a whole: its title, design, language and seed."},
    {SECTION(calendar, calendar_keys),
     "The dates that get a puzzle. A book then has a puzzle a day, and a chapter for each month."},
    {SECTION(page, PAGE_KEYS), "The paper."},
    {SECTION(answers, ANSWER_KEYS), "The answers."},
    {SECTION(style, STYLE_KEYS), "Fonts, lines and colours."},
    {SECTION(design, DESIGN_KEYS), "Headings, captions and ornaments."},
    {SECTION(output, OUTPUT_KEYS), "The files to write."},
    {SECTION(play, PLAY_KEYS), "The web page that formats = html writes."},
    {0},
};
