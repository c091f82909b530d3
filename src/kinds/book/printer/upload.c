#include "kinds/book/printer/upload.h"

#include "kinds/book/printer/settle.h"

char *printer_upload_form(const Book *book)
{
    static const char *const PAPERS[] = {"white", "cream", "premium white"};
    const PrinterFigures *printer = book->printer;
    if (!printer->press)
        return NULL;
    const CoverKeys *cover = &book->keys->cover;
    Size trim = book->spec->page.size;
    double bleed = printer_page_bleed(book->spec);
    bool is_black = book->spec->output.ink.value == INK_BLACK;
    GString *form = g_string_new(NULL);
    g_string_append_printf(form, "to %s, as a %s\n", printer->name,
                           cover->binding == BINDING_HARDCOVER ? "hardcover" : "paperback");
    g_string_append_printf(form, "trim   %.4g x %.4g in (%.4g x %.4g mm)\n", trim.width / INCH,
                           trim.height / INCH, trim.width / MM, trim.height / MM);
    if (bleed > 0)
        g_string_append_printf(form, "bleed  yes, %.3g in (%.2g mm)\n", bleed / INCH, bleed / MM);
    else
        g_string_append(form, "bleed  no\n");
    g_string_append_printf(form, "ink    %s\npaper  %s\npages  %d",
                           printer->ink_name ? printer->ink_name
                           : is_black        ? "black and white"
                                             : "colour",
                           PAPERS[cover->paper], book->inside.page_count);
    if (book->keys->has_cover) {
        double spine = printer_book_spine(book->spec, book->inside.page_count);
        g_string_append_printf(form, "\nspine  %.3f in (%.1f mm)", spine / INCH, spine / MM);
    }
    return g_string_free(form, FALSE);
}
