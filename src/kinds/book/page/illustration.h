/* A teaching picture with its words, in a flow of prose. */
#pragma once

#include "kinds/book/page/prose.h"

#define ILLUSTRATION_GAP 1.4    /* in ems, between a picture and its words, and below both */
#define ILLUSTRATION_SHARE 0.42 /* of the column, that suits a picture */

typedef struct {
    const Frame *picture;
    Rating marks; /* or none */
    const char *title, *text;
    const char *example; /* or NULL */
} Illustration;

/* Whether the words stand beside the picture, which is then at the left; otherwise it is centred.
 */
bool illustration_is_beside(const Book *book, const Illustration *illustration);

/* What so many in a row take of a page. */
double illustrations_height(const Book *book, const Illustration *illustrations, int count);

/* The words stand beside the picture where they can, and else around it. */
void illustration_add(const Book *book, Flow *flow, const Illustration *illustration);

/* Reports that the pictures which `setting` asks for are larger than a page. Returns false. */
bool illustrations_refuse(const Book *book, const char *setting);
