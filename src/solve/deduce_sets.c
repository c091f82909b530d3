/* The expert rules: pairs and triples. */
#include "solve/deduce_rules.h"

enum { MAX_PEERS = TOUCH_COUNT + CAGE_MAX_SIZE - 1 };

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
    const int set[] = {a, b, c};
    bool fired = false;
    unsigned done = 0;
    for (int i = 0; i < 3; i++) {
        unsigned digits = from->candidates[set[i]] & ~done;
        done |= digits;
        uint16_t peers[MAX_PEERS + 1];
        for (int j = digits ? list_peers(from, set[i], digits, peers) : 0; j-- > 0;) {
            unsigned lost = digits;
            for (int k = 0; k < 3; k++)
                if (peers[j] == set[k] || !board_sees(from->board, peers[j], set[k]))
                    lost &= ~from->candidates[set[k]];
            fired |= strike_all(to, peers[j], lost);
        }
    }
    return fired;
}

static bool naked_sets(const Marks *from, Marks *to, int a)
{
    unsigned own = from->candidates[a];
    if (!at_most_three(own))
        return false;
    uint16_t peers[MAX_PEERS + 1];
    int count = 0;
    for (int i = 0, all = list_peers(from, a, own, peers); i < all; i++) {
        peers[count] = peers[i];
        count += at_most_three(own | from->candidates[peers[i]]);
    }
    bool fired = false;
    for (int i = 0; i < count; i++) {
        int b = peers[i];
        unsigned both = own | from->candidates[b];
        if (at_most_two(both))
            fired |= strike_naked_set(from, to, a, b, b);
        for (int j = i + 1; j < count; j++)
            if (at_most_three(both | from->candidates[peers[j]]) &&
                board_sees(from->board, b, peers[j]))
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

static bool hidden_sets(const Marks *from, Marks *to, const BoardCell *here)
{
    const SlotSet *places = &from->places[here->first];
    unsigned few = 0; /* bit d - 1: the digit d has two or three places */
    for (int i = 0; i < here->size; i++)
        few |= (unsigned)((but_lowest(places[i]) != 0) & at_most_three(places[i])) << i;
    bool fired = false;
    for (unsigned a = few; a; a = but_lowest(a)) {
        for (unsigned b = but_lowest(a); b; b = but_lowest(b)) {
            unsigned slots = places[lowest(a)] | places[lowest(b)];
            unsigned digits = 2u << lowest(a) | 2u << lowest(b);
            if (at_most_two(slots))
                fired |= keep_only(to, here->first, slots, digits);
            else if (at_most_three(slots))
                for (unsigned c = but_lowest(b); c; c = but_lowest(c))
                    if (!(places[lowest(c)] & ~slots))
                        fired |= keep_only(to, here->first, slots, digits | 2u << lowest(c));
        }
    }
    return fired;
}

bool deduce_sets(const Marks *from, Marks *to, int cell)
{
    bool fired = naked_sets(from, to, cell);
    return hidden_sets(from, to, &from->board->cell[cell]) || fired;
}
