#include "codes/methods/seen.h"

#include "codes/methods/budget.h"

static bool add_to_bitmap(TsrSeen *seen, uint64_t place)
{
    uint64_t *cell = tsr_seen_cell(seen, place);
    uint64_t before = *cell;
    *cell |= UINT64_C(1) << place % 64;
    return *cell != before;
}

static bool add_to_set(TsrSeen *seen, uint64_t place)
{
    if (place == 0) {
        bool added = !seen->has_zero;
        seen->has_zero = true;
        return added;
    }
    uint64_t *cell = tsr_seen_cell(seen, place);
    while (*cell != 0) {
        if (*cell == place)
            return false;
        if (++cell == seen->cells + seen->cell_count)
            cell = seen->cells;
    }
    *cell = place;
    return true;
}

bool tsr_seen_add(TsrSeen *seen, uint64_t place)
{
    bool added = seen->is_bitmap ? add_to_bitmap(seen, place) : add_to_set(seen, place);
    seen->count += added;
    return added;
}

bool tsr_seen_reserve(TsrSeen *seen, uint64_t count, TsrError *error)
{
    if (count <= seen->room)
        return true;
    /* The set is never more than three quarters full. It grows by half at least. */
    TsrSeen larger = {seen->space, seen->budget, .room = MAX(count, seen->room + seen->room / 2)};
    __uint128_t set_cells = (__uint128_t)larger.room + larger.room / 3 + 1;
    uint64_t bitmap_cells = seen->space / 64 + 1;
    larger.is_bitmap = seen->space < UINT64_MAX && bitmap_cells <= set_cells;
    __uint128_t cells = larger.is_bitmap ? bitmap_cells : set_cells;
    uint64_t held = seen->cell_count * sizeof *seen->cells;
    larger.cells =
        tsr_budget_allocate(cells * sizeof *larger.cells, held, seen->budget, "draw", error);
    if (!larger.cells)
        return false;
    larger.cell_count = (size_t)cells;
    if (larger.is_bitmap)
        larger.room = UINT64_MAX;

    if (seen->has_zero)
        tsr_seen_add(&larger, 0);
    for (size_t i = 0; i < seen->cell_count; i++)
        if (seen->cells[i] != 0)
            tsr_seen_add(&larger, seen->cells[i]);
    tsr_seen_clear(seen);
    *seen = larger;
    return true;
}

void tsr_seen_clear(TsrSeen *seen)
{
    g_clear_pointer(&seen->cells, g_free);
}
