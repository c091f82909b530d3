/* QR codes, as vector paths. */
#pragma once

#include "render/paint/canvas.h"

/* The number of modules along a side; 0 if the address is too long for a code. */
int qr_modules(const char *url);

void paint_qr(const Canvas *canvas, Rect frame, const char *url);
