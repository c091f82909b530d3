/* Who had which sheet of an earlier table, and which sheet is theirs without one. */
#pragma once

#include "kinds/worksheet/class/earlier.h"

typedef struct {
    const Pupil *pupil;
    PupilGroup *group;
    uint64_t identity; /* of the version that is this pupil's by the spec alone */
    guint number;      /* of that version, if no other has it */
    guint turn;        /* in the whole roster, from 0, if versions are shared */
    guint counted;     /* the number if versions are counted as they come, as release 1.0 did */
    guint earlier;     /* the number of the pupil's sheet in the table, or 0 */
} Seat;

/* Named sheets have numbers of four digits. */
enum { NAMED_FIRST = 1000, NAMED_COUNT = 9000 };

/* How many different sheets the pupils with one wish share, or 0 if each has their own. */
guint seats_versions(const Spec *spec);

/* A Seat for each pupil, for the caller to free. NULL after reporting that the roster does not fit
 * the table. */
Seat *seats_find(const Supply *supply, ClassSet *set, const EarlierSet *earlier);

/* Whether the table's sheet with that number has the levels and sizes that a group asks for. */
bool sheet_suits(const ClassSet *set, const EarlierSet *earlier, guint number,
                 const PupilGroup *group);
