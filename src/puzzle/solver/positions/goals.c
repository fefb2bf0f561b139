#include "puzzle/solver/positions/goals.h"

typedef struct {
    const TsrRoom *room;
    uint64_t effort;
    TsrGoalFunc func;
    void *data;
    bool *taken; /* by tile */
    TsrTile position[TSR_BOARD_MAX_BLOCKS];
    uint16_t on_plates[TSR_BOARD_MAX_BLOCKS]; /* by group: how many of its first blocks are */
} Walk;

static bool spend(Walk *walk)
{
    return walk->effort-- > 0;
}

/* Places the blocks from `block` on that are not on plates. Like blocks take ascending tiles, so
 * that each position comes once. */
static bool place_spares(Walk *walk, unsigned block)
{
    const TsrRoom *room = walk->room;
    if (block == room->blocks)
        return !walk->func || walk->func(walk->position, walk->data);
    unsigned group = room->group_of[block];
    unsigned first_spare = room->group_start[group] + walk->on_plates[group];
    if (block < first_spare)
        return place_spares(walk, first_spare);
    for (unsigned tile = block > first_spare ? walk->position[block - 1] + 1U : 0;
         tile < room->tiles; tile++) {
        if (!spend(walk))
            return false;
        if (walk->taken[tile])
            continue;
        walk->position[block] = (TsrTile)tile;
        walk->taken[tile] = true;
        if (!place_spares(walk, block + 1))
            return false;
        walk->taken[tile] = false;
    }
    return true;
}

static bool fill_plates(Walk *walk, unsigned plate)
{
    const TsrRoom *room = walk->room;
    if (plate == room->plates)
        return place_spares(walk, 0);
    TsrTile tile = room->plate_tile[plate];
    walk->taken[tile] = true;
    for (unsigned group = 0; group < room->groups; group++) {
        unsigned block = room->group_start[group] + walk->on_plates[group];
        if (block == room->group_start[group + 1] || !tsr_room_powers(room, group, tile))
            continue;
        walk->position[block] = tile;
        walk->on_plates[group]++;
        if (!spend(walk) || !fill_plates(walk, plate + 1))
            return false;
        walk->on_plates[group]--;
    }
    return true;
}

bool tsr_room_visit_goals(const TsrRoom *room, uint64_t effort, TsrGoalFunc func, void *data)
{
    g_autofree bool *taken = g_new0(bool, room->tiles);
    Walk walk = {.room = room, .effort = effort, .func = func, .data = data, .taken = taken};
    return fill_plates(&walk, 0);
}
