/* How much input is accepted. Each is well above real use; docs/limits.md lists them. */
#pragma once

enum {
    MEGABYTE = 1024 * 1024,
    LIMIT_FILE_BYTES = 128 * MEGABYTE,    /* a puzzle table, a roster or other text */
    LIMIT_SETTINGS_BYTES = MEGABYTE,      /* a spec, a template, a language or a shape */
    LIMIT_PROJECT_BYTES = 500 * MEGABYTE, /* of all the files in a zip, or in the app */
    LIMIT_WORKBOOK_BYTES = 16 * MEGABYTE, /* of what is unpacked from an .xlsx */
    LIMIT_ZIP_FILES = 200000,
    LIMIT_LINE_BYTES = 100000,
    LIMIT_SETTINGS_LINES = 20000,
    LIMIT_QUOTED_LINES = 200, /* of one text that runs on */
    LIMIT_TABLE_CELLS = 10000000,
    LIMIT_TABLE_COLUMNS = 1000,
    LIMIT_TABLE_ROWS = 1000000,
    LIMIT_HEADER_ROW = 50, /* how far down a table its header may be */
    LIMIT_TEXT_CHARACTERS = 10000,
    LIMIT_CHAPTERS = 500,
    LIMIT_TEXT_PAGES = 500,
    LIMIT_EDITIONS = 200,
    LIMIT_EDITION_NAME = 60,    /* characters */
    LIMIT_PUZZLES = 50000,      /* in one build */
    LIMIT_GENERATED = 10000000, /* by one `generate`, which keeps only their fingerprints */
    LIMIT_SLIDE_PUZZLES = 200,
    LIMIT_CALENDAR_DAYS = 3660,
    LIMIT_FIRST_YEAR = 1900,
    LIMIT_LAST_YEAR = 2999,
    LIMIT_MATCHES = 10000, /* of one wildcard */
    LIMIT_TEMPLATE_DEPTH = 8,
    LIMIT_MESSAGES = 100, /* shown at one time */
};
