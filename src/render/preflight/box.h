/* The rules that one box can break. */
#pragma once

#include "render/paint/canvas.h"
#include "render/preflight/sharpness.h"

typedef struct {
    const DrawingTools *tools;
    Breaches *breaches;
    Sharpness *sharpness;
    PagePlace place;
} Inspection;

/* Checks every box of the page at `inspection->place`. Returns whether it has any ink. */
bool inspect_boxes(const Inspection *inspection);
