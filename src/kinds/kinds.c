#include "kinds/kind.h"

#define KINDS(ROW) ROW(book) ROW(newspaper) ROW(worksheet)

#define DECLARE(name) extern const Kind name##_kind;
KINDS(DECLARE)

#define LIST(name) &name##_kind,
const Kind *const kinds[] = {KINDS(LIST) NULL};
