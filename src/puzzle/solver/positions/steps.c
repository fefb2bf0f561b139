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
    stepper->room = room;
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
}

/* The functions below are compiled twice: in a `small` room every place is in the first word. */

/* How far it is from a place to the next stop. */
TSR_HOT unsigned run_from(const uint64_t *stops, unsigned place, bool small)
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

TSR_HOT void mark_stops(TsrStepper *stepper, const TsrTile *position, unsigned direction,
                        bool small)
{
    const TsrRoom *room = stepper->room;
    const TsrTrack track = room->tracks[direction];
    uint64_t *stops = stepper->stops[direction];
    memcpy(stops, track.ends, (small ? 1 : tsr_track_ends_length(room)) * sizeof *stops);
    for (unsigned i = 0; i < room->blocks; i++) {
        unsigned before = track.place_of[position[i]] - 1U;
        stops[small ? 0 : before / 64] |= UINT64_C(1) << (before % 64);
    }
}

TSR_HOT TsrStep *list_slides(const TsrStepper *stepper, const TsrTile *position, unsigned direction,
                             TsrStep *out, bool small)
{
    const TsrTrack track = stepper->room->tracks[direction];
    const uint64_t *stops = stepper->stops[direction];
    for (unsigned i = 0, blocks = stepper->room->blocks; i < blocks; i++) {
        unsigned place = track.place_of[position[i]];
        unsigned run = run_from(stops, place, small);
        *out = (TsrStep){(uint16_t)i, (uint16_t)run, track.tile_at[place + run]};
        out += run > 0;
    }
    return out;
}

/* A block can have come from anywhere that it can now slide over, if it has a stop behind it. */
TSR_HOT TsrStep *list_origins(const TsrStepper *stepper, const TsrTile *position,
                              unsigned direction, TsrStep *out, bool small)
{
    const TsrTrack track = stepper->room->tracks[direction];
    unsigned back = tsr_direction_opposite(direction);
    const uint16_t *place_back = stepper->room->tracks[back].place_of;
    for (unsigned i = 0, blocks = stepper->room->blocks; i < blocks; i++) {
        unsigned place = track.place_of[position[i]];
        bool stopped = run_from(stepper->stops[back], place_back[position[i]], small) == 0;
        unsigned run = stopped * run_from(stepper->stops[direction], place, small);
        /* Writing the first few whether or not they count saves a branch that is hard to guess. */
#pragma GCC unroll 4
        for (unsigned length = 1; length <= TSR_OVERRUN; length++)
            out[length - 1] =
                (TsrStep){(uint16_t)i, (uint16_t)length, track.tile_at[place + length]};
        for (unsigned length = TSR_OVERRUN + 1; length <= run; length++)
            out[length - 1] =
                (TsrStep){(uint16_t)i, (uint16_t)length, track.tile_at[place + length]};
        out += run;
    }
    return out;
}

TSR_HOT unsigned list(TsrStepper *stepper, const TsrTile *position, TsrSide side, bool small)
{
    for (unsigned direction = 0; direction < TSR_DIRECTIONS; direction++)
        mark_stops(stepper, position, direction, small);
    TsrStep *out = stepper->steps;
    for (unsigned direction = 0; direction < TSR_DIRECTIONS; direction++)
        out = side == TSR_FROM_START ? list_slides(stepper, position, direction, out, small)
                                     : list_origins(stepper, position, direction, out, small);
    return (unsigned)(out - stepper->steps);
}

unsigned tsr_stepper_list(TsrStepper *stepper, const TsrTile *position, TsrSide side)
{
    return tsr_track_ends_length(stepper->room) == 1 ? list(stepper, position, side, true)
                                                     : list(stepper, position, side, false);
}

void tsr_entry_after(const TsrRoom *room, TsrLayout layout, TsrTile *position, TsrStep step,
                     uint64_t *key)
{
    TsrTile from = position[step.block];
    position[step.block] = step.to;
    tsr_entry_of(room, layout, position, key);
    position[step.block] = from;
}
