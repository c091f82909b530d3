#include "render/paint/qr.h"

#include <qrencode.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)

static QRcode *encode(const char *url)
{
    return QRcode_encodeString8bit(url, 0, QR_ECLEVEL_M);
}

int qr_modules(const char *url)
{
    g_autoptr(QRcode) code = encode(url);
    return code ? code->width : 0;
}

void paint_qr(const Canvas *canvas, Rect frame, const char *url)
{
    g_autoptr(QRcode) code = encode(url);
    if (!code)
        return;
    Rect square = rect_fitted(frame, 1, 1, false);
    double module = square.width / code->width;
    /* One path for all, so that no seam shows between the rows. */
    for (int y = 0; y < code->width; y++) {
        const unsigned char *row = code->data + (size_t)y * (size_t)code->width;
        for (int x = 0; x < code->width; x++) {
            int first = x;
            while (x < code->width && row[x] & 1)
                x++;
            if (x == first)
                continue;
            Rect run = {square.x + first * module, square.y + y * module, (x - first) * module,
                        module};
            run = canvas_snap_rect(canvas, run);
            cairo_rectangle(canvas->cr, run.x, run.y, run.width, run.height);
        }
    }
    canvas_set_ink(canvas, BLACK);
    cairo_fill(canvas->cr);
}
