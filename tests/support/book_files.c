#include "support/book_files.h"

#include <stdlib.h>

/* Paler pixels than this are only the fringe of something in the next. */
enum { PALEST_INK = 240 };

void book_build(Shell *shell, const char *spec, const char *flags)
{
    shell_write(shell, "book.ini", spec);
    shell_ok(shell, "suguru build book.ini -o out --seed 1 %s", flags);
}

const char *book_refused(Shell *shell, const char *spec, const char *flags)
{
    shell_write(shell, "book.ini", spec);
    int status = shell_run(shell, "suguru build book.ini -o refused --seed 1 %s", flags);
    assert_in_range(status, 1, 2);
    g_autofree char *path = shell_path(shell, "refused/book.pdf");
    assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    return shell->err;
}

char **book_texts(Shell *shell, const char *pdf)
{
    shell_ok(shell,
             "pdftotext -raw %s - | tr '\\n' ' ' | sed 's/^/ /; s/\\f/ \\f /g; s/\\xc2\\xa0/ /g' "
             "| tr -s ' '",
             pdf);
    char *end = strrchr(shell->out, '\f');
    assert_non_null(end);
    *end = '\0';
    return g_strsplit(shell->out, "\f", -1);
}

int book_page_with(char **texts, int from, const char *words)
{
    for (int i = 0; texts[i]; i++)
        if (i + 1 >= from && strstr(texts[i], words))
            return i + 1;
    return 0;
}

static PageMargins margins_of(const unsigned char *pixels, long width, long height)
{
    long left = width, right = -1, top = height, bottom = -1;
    for (long y = 0; y < height; y++)
        for (long x = 0; x < width; x++)
            if (pixels[y * width + x] < PALEST_INK) {
                left = MIN(left, x);
                right = MAX(right, x);
                top = MIN(top, y);
                bottom = y;
            }
    return (PageMargins){right < 0, left, width - 1 - right, top, height - 1 - bottom};
}

GArray *book_margins(Shell *shell, const char *pdf)
{
    shell_ok(shell, "pdftoppm -gray -r 72 %s > pages.pgm", pdf);
    g_autofree char *path = shell_path(shell, "pages.pgm");
    g_autofree char *data = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    GArray *pages = g_array_new(false, false, sizeof(PageMargins));
    for (char *at = data; at < data + size;) {
        assert_memory_equal(at, "P5", 2);
        long width = strtol(at + 2, &at, 10), height = strtol(at, &at, 10);
        assert_int_equal(strtol(at, &at, 10), 255);
        PageMargins margins = margins_of((const unsigned char *)++at, width, height);
        g_array_append_val(pages, margins);
        at += width * height;
    }
    return pages;
}
