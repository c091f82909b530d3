/* The book's pages, two to a side, in the order that folds into a booklet. */
#pragma once

#include "parts/planner.h"

/* The usual paper that holds two such pages, or NULL. */
const Size *booklet_sheet(Size page);

/* Adds booklet.pdf, which borrows the pages. */
void plan_booklet(const Planner *planner, const Document *book);
