#include "kinds/book/cover/layouts.h"

#define DECLARE(name) extern const CoverLayout name##_layout;
COVER_LAYOUTS(DECLARE)

#define LIST(name) &name##_layout,
const CoverLayout *const cover_layouts[] = {COVER_LAYOUTS(LIST)};
