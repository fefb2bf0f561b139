#include "store/pack/page-order.h"

#include <stdlib.h>

#include "store/starter-words.h"

/* A page's place in the new order: at the place of a page that the store had, and then by rank. */
typedef struct {
    size_t page;
    size_t place;
    size_t rank;
} Standing;

static int compare_standings(const void *a, const void *b)
{
    const Standing *first = a;
    const Standing *second = b;
    if (first->place != second->place)
        return first->place > second->place ? 1 : -1;
    return (first->rank > second->rank) - (first->rank < second->rank);
}

static bool is_kept(const TsrSequence *sequence, const TsrPageMatch *match, size_t page)
{
    return match->kinship[page] != TSR_PAGE_OF_PACK || tsr_sequence_length(sequence, page) > 0;
}

static bool holds_a_place(const TsrSequence *sequence, const TsrPageMatch *match, size_t page)
{
    return page < match->count && match->in_pack[page] != TSR_NO_PAGE &&
           is_kept(sequence, match, page);
}

static bool has_later_edition(const TsrPageMatch *match)
{
    for (size_t page = 0; page < match->count; page++)
        if (match->kinship[page] == TSR_PAGE_OF_LATER_EDITION)
            return true;
    return false;
}

static bool deal_places(const TsrSequence *sequence, const TsrPageMatch *match, size_t own_count,
                        Standing *standings)
{
    bool may_move = !has_later_edition(match);
    bool moved = false;
    size_t next = 0;
    for (size_t own = 0; own < own_count; own++) {
        size_t page = match->in_store[own];
        if (!holds_a_place(sequence, match, page))
            continue;
        while (!holds_a_place(sequence, match, next))
            next++;
        standings[page] = (Standing){page, may_move ? next : page, own};
        moved |= standings[page].place != page;
        next++;
    }
    return moved;
}

/* No page follows a starter page just for being packed with it, since that would put it before the
 * player's own. */
static void seat_newcomers(const TsrSequence *sequence, const TsrPageMatch *match, size_t own_count,
                           size_t end, Standing *standings)
{
    size_t place = end;
    for (size_t own = own_count; own-- > 0;) {
        size_t page = match->in_store[own];
        if (holds_a_place(sequence, match, page))
            place = standings[page].place;
        else if (page != TSR_NO_PAGE && page >= match->count)
            standings[page] = (Standing){page, place, own};
    }
    place = TSR_NO_PAGE;
    for (size_t own = 0; own < own_count; own++) {
        size_t page = match->in_store[own];
        if (holds_a_place(sequence, match, page))
            place = *tsr_starter_title(sequence, page) ? TSR_NO_PAGE : standings[page].place;
        else if (page != TSR_NO_PAGE && page >= match->count && place != TSR_NO_PAGE)
            standings[page].place = place;
    }
}

bool tsr_edition_order_pages(TsrSequence *sequence, const TsrEdition *edition,
                             const TsrPageMatch *match, size_t end)
{
    size_t count = MAX(match->count, tsr_sequence_extent(sequence));
    size_t own_count = tsr_sequence_page_count(edition->pages);
    g_autofree Standing *standings = g_new0(Standing, count + 1);
    for (size_t page = 0; page < match->count; page++)
        standings[page] = is_kept(sequence, match, page) ? (Standing){page, page, SIZE_MAX}
                                                         : (Standing){page, SIZE_MAX, page};
    bool moved = deal_places(sequence, match, own_count, standings);
    seat_newcomers(sequence, match, own_count, end, standings);
    qsort(standings, count, sizeof *standings, compare_standings);
    g_autofree size_t *order = g_new(size_t, count + 1);
    for (size_t i = 0; i < count; i++)
        order[i] = standings[i].page;
    tsr_sequence_reorder(sequence, order, count);
    return moved;
}
