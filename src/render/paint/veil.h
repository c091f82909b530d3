#pragma once

#include "render/paint/canvas.h"

/* Lays a picture's veil over its box. It is transparent, so the canvas must be of pixels. */
void paint_veil(const Canvas *canvas, Rect box, const Veil *veil);
