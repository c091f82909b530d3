/* The author's own introduction. */
#include "base/limits.h"
#include "base/text.h"
#include "kinds/book/prose.h"

static bool is_wanted(const Book *book)
{
    return book->keys->introduction != NULL;
}

static bool gather(Book *book, BookPart part)
{
    const char *path = book->keys->introduction;
    Report *report = book->planner->report;
    Origin origin = spec_origin(book->spec, &book->keys->introduction);
    char *text = text_load(book->spec->files, path, LIMIT_SETTINGS_BYTES, origin, report);
    if (!text)
        return false;
    part.data = planner_keep(book->planner, text);
    if (!*g_strstrip(text))
        return report_error(report, origin,
                            "%s is empty; write the introduction in it, or remove this line", path);
    book_add_part(book, part);
    return true;
}

static bool paginate(const Book *book, const BookPart *part)
{
    Flow *flow = prose_open(book, part, prose_width(book));
    prose_plain_text(book, flow, part->data);
    prose_close(part, flow);
    return true;
}

const BookPartType introduction_part = {
    .is_wanted = is_wanted,
    .title = "book.introduction",
    .in_contents = true,
    .opens_right = true,
    .gather = gather,
    .paginate = paginate,
};
