/* How a job looks, worked out once from its spec and from what it is printed on. */
#pragma once

#include "layout/page.h"
#include "spec/spec.h"

/* What a kind says of its press and paper. */
typedef struct {
    PrintRules rules;
    bool coarse; /* newsprint or a photocopy, which breaks thin grey lines and tints into dots */
} Medium;

typedef struct {
    PrintRules rules; /* the medium's, with the spec's own least type */
    bool black_only;
    double em; /* the size of ordinary text */
    Colour accent;
    bool accent_is_light; /* too close to white for either to show well on the other */
    Colour on_accent;     /* black or white, whichever can be read on it */
    Colour line_colour, answer_colour;
    Colour cage_tint; /* the darkest of the shades that set cages apart; white for none */
    double cage_line, cell_line;
    bool cage_line_grows; /* with large cells */
    bool solid_lines;     /* inner lines are black, not grey */
    Symbols symbols;
    MarkShape marks;
    bool pale_marks; /* an empty mark is a tint, not an outline */
} Theme;

/* Warns of what will print badly. */
Theme theme_resolve(const Spec *spec, Medium medium, Report *report);

/* Black, and `scale` times the size of ordinary text, but never below the smallest type allowed. */
TextStyle theme_text(const Theme *theme, FontRole font, double scale);

/* Likewise, but bold, in the heading font and the accent colour. */
TextStyle theme_heading(const Theme *theme, double scale);

/* `weight`, or the thinnest line allowed if that is more. */
double theme_line(const Theme *theme, double weight);

/* The accent colour, paled until it is about as dark as `darkness` (0 to 1) of black ink. It is
 * grey where only black prints, and never paler than is allowed. */
Colour theme_tint(const Theme *theme, double darkness);
