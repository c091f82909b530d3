/* The expert rules: pairs and triples. The xy-wing is here too, as it has their shape. */
#include "engine/solve/deduce/rules.h"
#include "engine/solve/digits.h"

enum {
    MAX_PEERS = TOUCH_COUNT + CAGE_MAX_SIZE - 1,
    HIDDEN_SET_CAGE = 6, /* in a smaller cage, the cells outside a hidden set are a naked one */
};

/* The cells that see `cell` and have one of `digits`. */
static int list_peers(const Marks *marks, int cell, unsigned digits, uint16_t peers[MAX_PEERS + 1])
{
    const BoardCell *here = &marks->board->cell[cell];
    int count = 0;
    for (int i = 0; i < TOUCH_COUNT; i++) {
        peers[count] = here->touch[i];
        count += (marks->candidates[peers[count]] & digits) != 0;
    }
    for (int slot = 0; slot < here->size; slot++) {
        peers[count] = marks->board->member[here->first + slot];
        count += (slot != here->slot) & ((marks->candidates[peers[count]] & digits) != 0);
    }
    return count;
}

/* Cells a, b and c (for a pair, b again) see one another and use up their candidates. */
static bool strike_naked_set(const Marks *from, Marks *to, int a, int b, int c)
{
    const Board *board = from->board;
    const int set[] = {a, b, c};
    bool fired = false;
    unsigned done = 0;
    for (int i = 0; i < 3; i++) {
        unsigned digits = from->candidates[set[i]] & ~done;
        if (!digits)
            continue;
        done |= digits;
        uint16_t peers[MAX_PEERS + 1];
        for (int j = list_peers(from, set[i], digits, peers); j-- > 0;) {
            unsigned lost = digits & from->candidates[peers[j]];
#pragma GCC unroll 3
            for (int k = 0; k < 3; k++) {
                bool threatens = (peers[j] != set[k]) & board_sees(board, peers[j], set[k]);
                lost &= ~from->candidates[set[k]] | -(unsigned)threatens;
            }
            fired |= lost && strike_all(to, peers[j], lost);
        }
    }
    return fired;
}

/* Whether the cells are in one cage, and no other cell of it has their digits. Most sets are, and
 * they say nothing that shared-neighbour does not. */
static bool is_settled(const Marks *marks, int a, int b, int c, unsigned digits)
{
    const BoardCell *cell = marks->board->cell;
    if ((cell[a].first != cell[b].first) | (cell[a].first != cell[c].first))
        return false;
    const SlotSet *places = &marks->places[cell[a].first];
    unsigned slots = 0;
    for (; digits; digits = but_lowest(digits))
        slots |= places[lowest(digits) - 1];
    return slots == (1u << cell[a].slot | 1u << cell[b].slot | 1u << cell[c].slot);
}

/* Whether a peer could be in a set with `cell`, and will not come to look for it later itself. */
static inline bool may_join(const Marks *marks, int cell, unsigned peer)
{
    bool pending = marks->bits[peer / WORD_BITS].pending[LEVEL_EXPERT] >> peer % WORD_BITS & 1;
    return at_most_three(marks->candidates[cell] | marks->candidates[peer]) &
           !(pending & ((int)peer > cell));
}

static bool naked_sets(const Marks *from, Marks *to, int a, bool triples)
{
    unsigned own = from->candidates[a];
    if (!at_most_three(own))
        return false;
    uint16_t peers[MAX_PEERS + 1];
    int count = 0;
    for (int i = 0, all = list_peers(from, a, own, peers); i < all; i++) {
        peers[count] = peers[i];
        count += may_join(from, a, peers[i]);
    }
    bool fired = false;
    for (int i = 0; i < count; i++) {
        int b = peers[i];
        unsigned both = own | from->candidates[b];
        if (at_most_two(both) && !is_settled(from, a, b, b, both))
            fired |= strike_naked_set(from, to, a, b, b);
        for (int j = i + 1; triples && j < count; j++)
            if (at_most_three(both | from->candidates[peers[j]]) &&
                board_sees(from->board, b, peers[j]) &&
                !is_settled(from, a, b, peers[j], both | from->candidates[peers[j]]))
                fired |= strike_naked_set(from, to, a, b, peers[j]);
    }
    return fired;
}

static bool keep_only(Marks *marks, int first, unsigned slots, unsigned digits)
{
    bool fired = false;
    for (; slots; slots = but_lowest(slots))
        fired |= strike_all(marks, marks->board->member[first + lowest(slots)], ~digits);
    return fired;
}

static bool hidden_sets(const Marks *from, Marks *to, const BoardCell *here, bool triples)
{
    if (here->size < HIDDEN_SET_CAGE)
        return false;
    const SlotSet *places = &from->places[here->first];
    unsigned few = 0; /* bit d - 1: the digit d has two or three places */
    for (int i = 0; i < here->size; i++)
        few |= (unsigned)(but_lowest(places[i]) && at_most_three(places[i])) << i;
    bool fired = false;
    for (unsigned a = few; a; a = but_lowest(a)) {
        for (unsigned b = but_lowest(a); b; b = but_lowest(b)) {
            unsigned slots = places[lowest(a)] | places[lowest(b)];
            unsigned digits = 2u << lowest(a) | 2u << lowest(b);
            if (at_most_two(slots))
                fired |= keep_only(to, here->first, slots, digits);
            else if (triples && at_most_three(slots))
                for (unsigned c = but_lowest(b); c; c = but_lowest(c))
                    if (!(places[lowest(c)] & ~slots))
                        fired |= keep_only(to, here->first, slots, digits | 2u << lowest(c));
        }
    }
    return fired;
}

bool deduce_sets(const Marks *from, Marks *to, int cell)
{
    bool fired = naked_sets(from, to, cell, true);
    return hidden_sets(from, to, &from->board->cell[cell], true) || fired;
}

bool deduce_pairs(const Marks *from, Marks *to, int cell)
{
    bool fired = at_most_two(from->candidates[cell]) && naked_sets(from, to, cell, false);
    return hidden_sets(from, to, &from->board->cell[cell], false) || fired;
}

/* Whichever of its two digits the pivot has, `a` or `b` must have the digit that they share. */
static bool strike_wing(Marks *marks, int pivot, int a, int b)
{
    const DigitSet *candidates = marks->candidates;
    unsigned shared = candidates[a] & candidates[b];
    if ((candidates[a] ^ candidates[b]) != candidates[pivot] || !shared || but_lowest(shared))
        return false;
    bool fired = false;
    uint16_t peers[MAX_PEERS + 1];
    for (int i = list_peers(marks, a, shared, peers); i-- > 0;)
        fired |= peers[i] != b && board_sees(marks->board, peers[i], b) &&
                 strike_all(marks, peers[i], shared);
    return fired;
}

bool deduce_wing(Marks *marks)
{
    for (int pivot = 0; pivot < marks->board->area; pivot++) {
        if (!digits_pair(marks->candidates[pivot]))
            continue;
        uint16_t peers[MAX_PEERS + 1];
        int count = list_peers(marks, pivot, marks->candidates[pivot], peers);
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i && digits_pair(marks->candidates[peers[i]]); j++)
                if (digits_pair(marks->candidates[peers[j]]) &&
                    strike_wing(marks, pivot, peers[i], peers[j]))
                    return true;
    }
    return false;
}
