#include "layout/page.h"

static void page_free(void *data)
{
    Page *page = data;
    g_free(page->name);
    g_free(page->bookmark);
    for (guint i = 0; i < page->box_count; i++)
        box_clear(&page->boxes[i]);
    g_free(page->boxes);
    g_free((char *)page->overflow.text);
    g_free(page);
}

static void document_free(void *data)
{
    Document *document = data;
    g_free(document->name);
    g_free(document->advice);
    g_free(document->upload);
    g_ptr_array_unref(document->pages);
    g_free(document);
}

Plan *plan_new(unsigned wanted)
{
    Plan *plan = g_new0(Plan, 1);
    plan->wanted = wanted;
    plan->documents = g_ptr_array_new_with_free_func(document_free);
    return plan;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    g_ptr_array_unref(plan->documents);
    g_free(plan);
}

Document *plan_add_document(Plan *plan, const char *name)
{
    Document *document = g_new0(Document, 1);
    document->name = g_strdup(name);
    document->pages = g_ptr_array_new_with_free_func(page_free);
    g_ptr_array_add(plan->documents, document);
    return document;
}

Page *document_add_page(Document *document, Size size)
{
    Page *page = g_new0(Page, 1);
    page->document = document;
    page->size = size;
    page->safe = (Rect){0, 0, size.width, size.height};
    g_ptr_array_add(document->pages, page);
    return page;
}

/* What the frames around a box say of it. */
typedef struct {
    Point at;
    const char *setting;
    bool bleeds;
} Surroundings;

static void add_box(GArray *boxes, Box box, const Surroundings *around)
{
    box.rect = rect_moved(box.rect, around->at.x, around->at.y);
    box.setting = around->setting;
    box.bleeds = around->bleeds;
    box.data = box.data ? g_rc_box_acquire(box.data) : NULL;
    g_array_append_val(boxes, box);
}

static void add_boxes(GArray *boxes, const Frame *frame, Surroundings around)
{
    around.setting = frame->setting ? frame->setting : around.setting;
    around.bleeds |= frame->bleeds;
    if (frame->box)
        add_box(boxes, *frame->box, &around);
    guint first = boxes->len, ground_end = first;
    for (int i = 0; i < frame->count; i++) {
        Surroundings inner = around;
        inner.at.x += frame->children[i].at.x;
        inner.at.y += frame->children[i].at.y;
        add_boxes(boxes, frame->children[i].frame, inner);
        ground_end = i < frame->grounds ? boxes->len : ground_end;
    }
    for (guint i = first; i < ground_end; i++)
        g_array_index(boxes, Box, i).covered = (int)(boxes->len - i - 1);
}

/* Returns how many boxes it put in before the one at `index`. */
static guint insert_frame(Page *page, guint index, const Frame *frame, Point at)
{
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(Box));
    add_boxes(added, frame, (Surroundings){.at = at});
    if (added->len == 0)
        return 0;
    page->boxes = g_renew(Box, page->boxes, page->box_count + added->len);
    Box *gap = page->boxes + index;
    memmove(gap + added->len, gap, (page->box_count - index) * sizeof(Box));
    memcpy(gap, added->data, added->len * sizeof(Box));
    page->box_count += added->len;
    return added->len;
}

void page_put(Page *page, const Frame *frame, Rect room)
{
    if (!frame)
        return;
    insert_frame(page, page->box_count, frame, (Point){room.x, room.y});
    Overflow overflow = frame_within(frame, rect_size(room))->overflow;
    if (overflow.length > 0 && page->overflow.length == 0) {
        page->overflow = overflow;
        page->overflow.text = g_strdup(overflow.text);
    }
}

void page_put_under(Page *page, const Frame *frame)
{
    guint grounds = insert_frame(page, 0, frame, (Point){0});
    for (guint i = 0; i < grounds; i++)
        page->boxes[i].covered = (int)(page->box_count - i - 1);
}

static void move_contents(Page *page, Point by)
{
    page->safe = rect_moved(page->safe, by.x, by.y);
    for (guint i = 0; i < page->box_count; i++) {
        Box *box = &page->boxes[i];
        box->rect = rect_moved(box->rect, by.x, by.y);
    }
}

void page_add_bleed(Page *page, double bleed, PageEdge unbled)
{
    page->bleed = bleed;
    page->unbled = unbled;
    page->size.width += unbled ? bleed : 2 * bleed;
    page->size.height += 2 * bleed;
    move_contents(page, (Point){unbled == EDGE_LEFT ? 0 : bleed, bleed});
}

void page_add_crop_marks(Page *page)
{
    /* A mark that came closer to the trim would show after a cut that is a little off. */
    static const double LEAST_GAP = 3 * MM;
    page->slug = CROP_MARK_LENGTH + (page->unbled ? LEAST_GAP : fmax(LEAST_GAP - page->bleed, 0));
    page->size.width += 2 * page->slug;
    page->size.height += 2 * page->slug;
    move_contents(page, (Point){page->slug, page->slug});
}

Rect page_bleed_box(const Page *page)
{
    return rect_shrunk((Rect){0, 0, page->size.width, page->size.height}, page->slug);
}

Rect page_trim(const Page *page)
{
    Rect trim = rect_shrunk(page_bleed_box(page), page->bleed);
    trim.x -= page->unbled == EDGE_LEFT ? page->bleed : 0;
    trim.width += page->unbled ? page->bleed : 0;
    return trim;
}
