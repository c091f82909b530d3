#include "parts/theme.h"

/* On a colour lighter than this, white type cannot be read. */
static const double LIGHT_COLOUR = 0.6;

static Colour paled(const Theme *theme, double darkness)
{
    double full = 1 - colour_lightness(theme->accent);
    if (theme->black_only || full <= 0)
        return GREY(1 - darkness);
    return colour_mix(WHITE, theme->accent, fmin(darkness / full, 1));
}

Theme theme_resolve(const Spec *spec, Medium medium, Report *report)
{
    const StyleKeys *style = &spec->style;
    PrintRules rules = medium.rules;
    rules.min_type = fmax(rules.min_type, style->min_type);
    bool is_light = colour_lightness(style->accent_colour) > LIGHT_COLOUR;
    Theme theme = {
        .rules = rules,
        .black_only = spec->output.ink.value == INK_BLACK,
        .em = fmax(style->text_size.value, rules.min_type),
        .accent = style->accent_colour,
        .accent_is_light = is_light,
        .on_accent = is_light ? BLACK : WHITE,
        .line_colour = style->line_colour,
        .answer_colour = style->answer_colour,
        .cage_tint = WHITE,
        .cage_line = auto_at_least(style->cage_line, rules.min_line),
        .cell_line = auto_at_least(style->cell_line, rules.min_line),
        .cage_line_grows = style->cage_line.automatic,
        .solid_lines = medium.coarse || spec->output.png == PNG_ONE_BIT,
        .symbols = style->digits,
        .marks = spec->design.marks,
        /* An outline all but fills a small star. */
        .pale_marks = spec->design.marks == MARKS_STARS && !medium.coarse,
    };
    double tint = auto_at_least(style->cage_tint, rules.min_tint);
    if (style->cage_tint.value > 0)
        theme.cage_tint = paled(&theme, tint);
    if (rules.min_tint_is_advice && tint > 0 && tint < rules.min_tint)
        report_warning(report, spec_origin(spec, &style->cage_tint),
                       "%s advises tints of %g%% or more, as paler ones may not print; raise "
                       "style.cage_tint",
                       rules.authority, rules.min_tint * 100);
    if (is_light)
        report_warning(report, spec_origin(spec, &style->accent_colour),
                       "headings and puzzle numbers in so light a colour are hard to read; choose "
                       "a darker style.accent_colour");
    return theme;
}

TextStyle theme_text(const Theme *theme, FontRole font, double scale)
{
    return (TextStyle){
        .font = font, .size = fmax(theme->em * scale, theme->rules.min_type), .colour = BLACK};
}

TextStyle theme_heading(const Theme *theme, double scale)
{
    TextStyle style = theme_text(theme, FONT_HEADING, scale);
    style.bold = true;
    style.colour = theme->accent;
    return style;
}

double theme_line(const Theme *theme, double weight)
{
    return fmax(weight, theme->rules.min_line);
}

Colour theme_tint(const Theme *theme, double darkness)
{
    return paled(theme, fmax(darkness, theme->rules.min_tint));
}
