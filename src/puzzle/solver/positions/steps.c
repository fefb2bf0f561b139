#include "puzzle/solver/positions/steps.h"

#include <string.h>

unsigned tsr_most_steps(const TsrRoom *room, TsrSide side)
{
    if (side == TSR_FROM_START)
        return room->blocks * TSR_DIRECTIONS;
    TsrBounds bounds = tsr_board_bounds(room->board);
    return MIN(room->tiles * TSR_DIRECTIONS,
               room->blocks * (unsigned)(bounds.width + bounds.height));
}

void tsr_stepper_init(TsrStepper *stepper, const TsrRoom *room)
{
    *stepper = (TsrStepper){room};
    if (TSR_CAN_RUN(TSR_KERNELS_AVX2))
        stepper->lanes = tsr_lanes_new(room);
    for (unsigned i = 0; i < TSR_DIRECTIONS; i++)
        stepper->stops[i] =
            g_memdup2(room->tracks[i].ends, tsr_track_ends_length(room) * sizeof(uint64_t));
    stepper->most = MAX(tsr_most_steps(room, TSR_FROM_START), tsr_most_steps(room, TSR_FROM_GOAL));
    stepper->steps = g_new(TsrStep, stepper->most + TSR_OVERRUN);
}

void tsr_stepper_clear(TsrStepper *stepper)
{
    for (unsigned i = 0; i < TSR_DIRECTIONS; i++)
        g_free(stepper->stops[i]);
    g_free(stepper->steps);
    g_free(stepper->lanes);
}

/* The functions below are compiled twice: in a `small` room every place is in the first word. */

/* How far it is from a place to the next stop. */
TSR_SPECIALIZED unsigned run_from(const uint64_t *stops, unsigned place, bool small)
{
    if (small)
        return (unsigned)__builtin_ctzll(stops[0] >> place);
    unsigned end = place;
    uint64_t ahead = stops[end / 64] >> (end % 64);
    while (!ahead) {
        end += 64 - end % 64;
        ahead = stops[end / 64];
    }
    return end - place + (unsigned)__builtin_ctzll(ahead);
}

TSR_SPECIALIZED void mark_stops(const TsrRoom *room, const TsrTile *position,
                                uint64_t *const *stops, bool small)
{
#pragma GCC unroll 4
    for (unsigned i = 0; i < TSR_DIRECTIONS; i++)
        memcpy(stops[i], room->tracks[i].ends,
               (small ? 1 : tsr_track_ends_length(room)) * sizeof(uint64_t));
    for (unsigned block = 0; block < room->blocks; block++) {
#pragma GCC unroll 4
        for (unsigned i = 0; i < TSR_DIRECTIONS; i++) {
            unsigned before = room->tracks[i].place_of[position[block]] - 1U;
            stops[i][small ? 0 : before / 64] |= UINT64_C(1) << (before % 64);
        }
    }
}

/* `tiles` starts at the block's own. */
TSR_SPECIALIZED TsrStep *add_slide(TsrStep *out, unsigned block, const TsrTile *tiles, unsigned run)
{
    *out = (TsrStep){tiles[run], (uint8_t)block, (uint8_t)run};
    return out + (run > 0);
}

TSR_SPECIALIZED TsrStep *add_origins(TsrStep *out, unsigned block, const TsrTile *tiles,
                                     unsigned run)
{
    /* Writing the first few whether or not they count saves a branch that is hard to guess. */
#pragma GCC unroll 4
    for (unsigned length = 1; length <= 4; length++)
        out[length - 1] = (TsrStep){tiles[length], (uint8_t)block, (uint8_t)length};
    for (unsigned length = 5; length <= run; length++)
        out[length - 1] = (TsrStep){tiles[length], (uint8_t)block, (uint8_t)length};
    return out + run;
}

/* The steps along one axis: in a direction, and then in its opposite, which is the next. */
TSR_SPECIALIZED TsrStep *list_axis(const TsrTrack *tracks, uint64_t *const *stops, unsigned block,
                                   TsrTile tile, TsrSide side, TsrStep *out, bool small)
{
    unsigned places[] = {tracks[0].place_of[tile], tracks[1].place_of[tile]};
    unsigned runs[] = {run_from(stops[0], places[0], small), run_from(stops[1], places[1], small)};
    const TsrTile *forth = tracks[0].tile_at + places[0];
    const TsrTile *back = tracks[1].tile_at + places[1];
    if (side == TSR_FROM_START)
        return add_slide(add_slide(out, block, forth, runs[0]), block, back, runs[1]);
    /* A block can have come from anywhere that it can now slide over, if it has a stop behind it.
     */
    unsigned way = runs[0] == 0;
    return add_origins(out, block, tracks[way].tile_at + places[way],
                       (runs[!way] == 0) * runs[way]);
}

TSR_SPECIALIZED unsigned list(const TsrStepper *stepper, const TsrTile *position, TsrSide side,
                              TsrStep *restrict steps, bool small)
{
    const TsrRoom *room = stepper->room;
    uint64_t words[TSR_DIRECTIONS];
    uint64_t *const in_registers[] = {&words[0], &words[1], &words[2], &words[3]};
    uint64_t *const *stops = small ? in_registers : stepper->stops;
    mark_stops(room, position, stops, small);
    TsrStep *out = steps;
    for (unsigned block = 0; block < room->blocks; block++) {
#pragma GCC unroll 2
        for (unsigned i = 0; i < TSR_DIRECTIONS; i += 2)
            out = list_axis(room->tracks + i, stops + i, block, position[block], side, out, small);
    }
    return (unsigned)(out - steps);
}

unsigned tsr_stepper_list(TsrStepper *stepper, const TsrTile *position, TsrSide side,
                          TsrStep *steps)
{
    if (TSR_HAS_KERNELS && stepper->lanes)
        return tsr_lanes_list(stepper->lanes, position, side, steps);
    return tsr_track_ends_length(stepper->room) == 1 ? list(stepper, position, side, steps, true)
                                                     : list(stepper, position, side, steps, false);
}
