#include "parts/marks.h"

#include "layout/leaf.h"
#include "layout/stack.h"

/* In heights of a mark. */
static const double MARK_GAP = 0.3;
static const double MARK_LINE = 0.085;

static const double EMPTY_STAR_DARKNESS = 0.22;

enum { MOST_CORNERS = 10 };

/* A regular figure whose corners lie in turn on two circles. Radii are in heights of a mark. */
typedef struct {
    int corners; /* 0 for a circle */
    double outer, inner;
    double turn; /* of the first corner from the top, in full turns */
    double drop; /* of the centre, for a figure that is not the same upside down */
} MarkFigure;

static const MarkFigure MARK_FIGURES[] = {
    [MARKS_DOTS] = {0},
    [MARKS_STARS] = {10, 0.525, 0.255, 0, 0.05},
    [MARKS_SQUARES] = {4, 0.64, 0.64, 0.125, 0},
    [MARKS_DIAMONDS] = {4, 0.5, 0.5, 0, 0},
};

static const Frame *mark_frame(const Planner *planner, double height, bool filled)
{
    const Theme *theme = planner->theme;
    const MarkFigure *figure = &MARK_FIGURES[theme->marks];
    bool solid = theme->pale_marks;
    Colour colour = solid && !filled ? theme_tint(theme, EMPTY_STAR_DARKNESS) : theme->accent;
    double line = solid ? 0 : theme_line(theme, height * MARK_LINE);
    double side = height - line;
    Point centre = {height / 2, height / 2 + side * figure->drop};
    Point corners[MOST_CORNERS];
    for (int i = 0; i < figure->corners; i++) {
        double angle = 2 * G_PI * (figure->turn + (double)i / figure->corners);
        double radius = side * (i % 2 ? figure->inner : figure->outer);
        corners[i] = (Point){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
    }
    ShapeBox shape = {.kind = figure->corners ? SHAPE_POLYGON : SHAPE_ELLIPSE,
                      .points = figure->corners ? corners : NULL,
                      .point_count = figure->corners,
                      .filled = filled || solid,
                      .fill = colour,
                      .stroke = colour,
                      .line = line};
    return frame_shape(planner->layout, (Size){height, height}, &shape);
}

Rating level_rating(Level level)
{
    return level == LEVEL_UNKNOWN ? (Rating){0}
                                  : (Rating){MIN((int)level + 1, LEVEL_COUNT), LEVEL_COUNT};
}

Rating place_rating(const Place *place)
{
    Rating own = place->chapter->marks;
    return own.total ? own : level_rating(place->graded.grade.level);
}

const Frame *marks_frame(const Planner *planner, Size room, Rating rating)
{
    if (rating.total == 0)
        return NULL;
    double height = fmin(room.height, room.width / (rating.total * (1 + MARK_GAP) - MARK_GAP));
    const Frame *full = mark_frame(planner, height, true);
    const Frame *empty = mark_frame(planner, height, false);
    Frames marks = {0};
    for (int i = 0; i < rating.total; i++)
        frames_add(&marks, i < rating.filled ? full : empty);
    return frame_row((Stack){.gap = MARK_GAP * height}, marks);
}
