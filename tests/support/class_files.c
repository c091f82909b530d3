#include "support/class_files.h"

const char CLASS_ROSTER[] = "Class list\n\nSurname;First name;Level\nGreen;Zoë;\nBrown;Ben;harder\n"
                            "White;<b>Ada;\n";

void class_write_spec(const Shell *shell, const char *rest)
{
    g_autofree char *text =
        g_strconcat("[book]\nkind = worksheet\nseed = 8\n[class]\n", rest, NULL);
    shell_write(shell, "class.ini", text);
    shell_write(shell, "names.csv", CLASS_ROSTER);
}

const char *class_page_text(Shell *shell, const char *file, int page)
{
    return shell_ok(shell, "pdftotext -layout -f %d -l %d class/%s -", page, page, file);
}

GArray *class_grids_on(Shell *shell, const DigitReader *reader, const char *file, int page)
{
    shell_ok(shell, "pdftoppm -r %d -gray -f %d -singlefile class/%s page", READ_DPI, page, file);
    g_auto(Scan) scan = scan_load(shell, "page.pgm");
    return read_grids(&scan, reader);
}
