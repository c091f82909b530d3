/* Workbooks made by hand. */
#pragma once

#include <glib.h>

/* A zip of the XML of a workbook, its relations, its shared strings and a sheet, in that order.
 * The list ends with NULL, and may be shorter. The caller unrefs the bytes. */
GBytes *workbook_pack(const char *const *parts);
