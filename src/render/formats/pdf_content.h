/* Libqpdf's reader of content streams, which its C API leaves out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* "r g b rg" or "r g b RG". */
typedef struct {
    size_t start, end; /* in the content */
    double red, green, blue;
    bool strokes;
} RgbOperator;

typedef void RgbVisitor(void *context, const RgbOperator *found);

/* Visits each in turn. False if the content is not as Cairo writes it, or memory ran out. */
bool pdf_content_each_rgb(const char *content, size_t size, RgbVisitor *visit, void *context);

#ifdef __cplusplus
}
#endif
