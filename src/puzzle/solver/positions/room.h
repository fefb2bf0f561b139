/* A room is a connected part of a board. No block leaves its room, so each is solved alone. */
#ifndef TSR_SOLVER_POSITIONS_ROOM_H
#define TSR_SOLVER_POSITIONS_ROOM_H

#include <tessera/solver.h>

#include "puzzle/solver/positions/entry.h"

enum {
    TSR_MAX_SYMMETRIES = 8,
    TSR_OVERRUN = 8, /* places past the last that may be read, and steps that may be written */
};

/* The tiles in the order that a block going one way passes them, line after line. A slide is then
 * a scan along a set of bits. Places count from 1, so that each has a place before it. */
typedef struct {
    uint16_t *place_of; /* by tile */
    TsrTile *tile_at;   /* by place */
    uint64_t *ends;     /* a bit for each place: whether a wall comes next */
} TsrTrack;

/* A move of one block in a position. */
typedef struct {
    TsrTile to;
    uint8_t block;
    uint8_t length;
} TsrStep;

/* A room as arrays. A position is an array with a TsrTile for each block. Blocks that power the
 * same plates can stand in for each other: they form a group, and are together in that array. */
typedef struct {
    const TsrBoard *board;
    unsigned tiles, blocks, plates, groups;
    TsrTrack tracks[TSR_DIRECTIONS];

    /* Where each tile goes under each turn or mirror that leaves the tiles and plates as they are.
     * The first is the identity. */
    unsigned symmetries;
    TsrTile *image[TSR_MAX_SYMMETRIES];

    TsrTile start[TSR_BOARD_MAX_BLOCKS];
    uint16_t group_of[TSR_BOARD_MAX_BLOCKS];
    uint16_t group_start[TSR_BOARD_MAX_BLOCKS + 1];
    TsrTile plate_tile[TSR_BOARD_MAX_BLOCKS];
    bool *powers; /* by group, then tile: whether a plate is there and the group powers it */
} TsrRoom;

/* The board's rooms as boards of their own, those with the fewest blocks first. */
GPtrArray *tsr_board_rooms(const TsrBoard *board);

/* Borrows the board, which has at least one plate, and no more plates than blocks. */
TsrRoom *tsr_room_new(const TsrBoard *board);
void tsr_room_free(TsrRoom *room);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrRoom, tsr_room_free)

/* The length of TsrTrack.ends. */
static inline size_t tsr_track_ends_length(const TsrRoom *room)
{
    return room->tiles / 64 + 1;
}

static inline bool tsr_room_powers(const TsrRoom *room, unsigned group, TsrTile tile)
{
    return room->powers[group * room->tiles + tile];
}

#endif
