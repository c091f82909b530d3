#include "support/book_files.h"

#include "support/scan.h"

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

GArray *book_margins(Shell *shell, const char *pdf)
{
    shell_ok(shell, "rm -rf scans && mkdir scans && pdftoppm -gray -r 72 %s scans/page", pdf);
    g_auto(GStrv) names = g_strsplit(shell_ok(shell, "ls scans/*"), "\n", -1);
    GArray *pages = g_array_new(false, false, sizeof(PageMargins));
    for (char **name = names; **name; name++) {
        g_auto(Scan) scan = scan_load(shell, *name);
        Bounds ink = scan_ink(&scan, (Bounds){0, 0, scan.width, scan.height}, PALEST_INK);
        PageMargins margins = {ink.right == 0, ink.left, scan.width - ink.right, ink.top,
                               scan.height - ink.bottom};
        g_array_append_val(pages, margins);
    }
    return pages;
}
