/* The keys of a printer's file. */
#pragma once

#include "spec/key.h"

/* Their offsets are in a PrinterFigures. */
extern const Key printer_keys[];
