/* The grid painter, shared by every puzzle, answer and diagram. */
#pragma once

#include "parts/grid.h"
#include "render/paint/canvas.h"

void paint_grid(const Canvas *canvas, Rect frame, const GridBox *box);

/* What a cell shows: its marks, or else its given or solved digit. */
CellMarks grid_cell_marks(const GridBox *grid, int cell);

/* Type sizes, in points. */
double grid_digit_size(Rect frame, const GridBox *grid);
double grid_pencil_size(Rect frame, const GridBox *grid);

bool grid_has_colour(const GridBox *grid);
