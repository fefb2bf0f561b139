#include "puzzle/generator/candidate.h"

#include "puzzle/rules.h"

enum {
    MIRROR_X = 1,
    MIRROR_Y = 2,
    HALF_TURN = 4,
    TRIES = 20,
};

static int below(TsrRandom *random, int bound)
{
    return (int)tsr_random_below(random, (uint64_t)bound);
}

static TsrCell any_cell(const TsrCandidate *candidate, TsrRandom *random)
{
    int index = below(random, candidate->width * candidate->height);
    return (TsrCell){index % candidate->width, index / candidate->width};
}

static bool is_tile(const TsrCandidate *candidate, TsrCell cell)
{
    return cell.x >= 0 && cell.x < candidate->width && cell.y >= 0 && cell.y < candidate->height &&
           !candidate->walls[cell.y][cell.x];
}

static TsrCell *piece_cell(TsrCandidate *candidate, int piece)
{
    return piece < candidate->block_count ? &candidate->blocks[piece].cell
                                          : &candidate->plates[piece - candidate->block_count].cell;
}

static int piece_count(const TsrCandidate *candidate)
{
    return candidate->block_count + candidate->plate_count;
}

/* Whether the first `count` pieces each have a tile to themselves. */
static bool pieces_fit(TsrCandidate *candidate, int count)
{
    TsrCandidate rest = *candidate;
    for (int i = 0; i < count; i++) {
        TsrCell cell = *piece_cell(candidate, i);
        if (!is_tile(&rest, cell))
            return false;
        rest.walls[cell.y][cell.x] = true;
    }
    return true;
}

/* Turns into wall every tile that can be reached from the cell. */
static void wall_in(TsrCandidate *candidate, TsrCell cell)
{
    if (!is_tile(candidate, cell))
        return;
    candidate->walls[cell.y][cell.x] = true;
    for (TsrDirection direction = 0; direction <= TSR_RIGHT; direction++)
        wall_in(candidate, tsr_cell_step(cell, direction));
}

/* Whether the tiles are one room that touches all four sides. */
static bool is_whole(const TsrCandidate *candidate)
{
    TsrCandidate rest = *candidate;
    int rooms = 0;
    bool top = false, bottom = false, left = false, right = false;
    for (int i = 0; i < candidate->width * candidate->height; i++) {
        TsrCell cell = {i % candidate->width, i / candidate->width};
        if (!is_tile(candidate, cell))
            continue;
        top |= cell.y == 0;
        bottom |= cell.y == candidate->height - 1;
        left |= cell.x == 0;
        right |= cell.x == candidate->width - 1;
        rooms += is_tile(&rest, cell);
        wall_in(&rest, cell);
    }
    return rooms == 1 && top && bottom && left && right;
}

/* Whether two tiles meet only at a corner, which looks like a way through and is not. */
static bool is_pinched(const TsrCandidate *candidate)
{
    for (int y = 0; y + 1 < candidate->height; y++) {
        const bool *upper = candidate->walls[y];
        const bool *lower = candidate->walls[y + 1];
        for (int x = 0; x + 1 < candidate->width; x++) {
            if (upper[x] != upper[x + 1] && upper[x] == lower[x + 1] && upper[x + 1] == lower[x])
                return true;
        }
    }
    return false;
}

static void set_wall(TsrCandidate *candidate, TsrCell cell, bool wall)
{
    TsrCell far = {candidate->width - 1 - cell.x, candidate->height - 1 - cell.y};
    candidate->walls[cell.y][cell.x] = wall;
    if (candidate->symmetry & MIRROR_X)
        candidate->walls[cell.y][far.x] = wall;
    if (candidate->symmetry & MIRROR_Y)
        candidate->walls[far.y][cell.x] = wall;
    if (candidate->symmetry & HALF_TURN)
        candidate->walls[far.y][far.x] = wall;
}

static bool try_wall(TsrCandidate *candidate, TsrRandom *random)
{
    TsrCandidate changed = *candidate;
    TsrCell cell = any_cell(candidate, random);
    set_wall(&changed, cell, is_tile(candidate, cell));
    if (!pieces_fit(&changed, piece_count(candidate)) || is_pinched(&changed) ||
        !is_whole(&changed))
        return false;
    *candidate = changed;
    return true;
}

static bool try_move(TsrCandidate *candidate, int piece, TsrRandom *random)
{
    TsrCandidate changed = *candidate;
    *piece_cell(&changed, piece) = any_cell(candidate, random);
    if (!pieces_fit(&changed, piece_count(candidate)))
        return false;
    *candidate = changed;
    return true;
}

/* Each plate is given the colour of the block with its index. */
static void choose_pieces(TsrCandidate *candidate, TsrMechanic mechanic, TsrRandom *random)
{
    int count = candidate->block_count;
    bool colored = mechanic == TSR_MECHANIC_COLOR || mechanic == TSR_MECHANIC_WILDCARD;
    int standard = mechanic == TSR_MECHANIC_HOLLOW ? 1 + below(random, count - 1) : count;
    int fewest_plates = colored ? 2 : 1;
    candidate->plate_count = fewest_plates + below(random, standard - fewest_plates + 1);
    for (int i = 0; i < count; i++) {
        candidate->blocks[i].kind = i < standard ? TSR_BLOCK_STANDARD : TSR_BLOCK_HOLLOW;
        if (colored)
            candidate->blocks[i].color = i < 2 ? i : below(random, 3);
        candidate->plates[i].color = candidate->blocks[i].color;
    }
    if (mechanic != TSR_MECHANIC_WILDCARD)
        return;
    int last = candidate->plate_count - 1;
    *(below(random, 2) ? &candidate->blocks[last].color : &candidate->plates[last].color) =
        TSR_COLOR_ANY;
}

TsrCandidate tsr_candidate_new(int width, int height, TsrMechanic mechanic, int blocks,
                               TsrRandom *random)
{
    static const unsigned symmetries[] = {MIRROR_X, MIRROR_Y, HALF_TURN,
                                          MIRROR_X | MIRROR_Y | HALF_TURN};
    TsrCandidate candidate = {width, height, symmetries[below(random, 4)], .block_count = blocks};
    choose_pieces(&candidate, mechanic, random);
    for (int piece = 0; piece < piece_count(&candidate); piece++) {
        do
            *piece_cell(&candidate, piece) = any_cell(&candidate, random);
        while (!pieces_fit(&candidate, piece + 1));
    }
    for (int i = 0; i < width * height / 4; i++)
        try_wall(&candidate, random);
    return candidate;
}

void tsr_candidate_vary(TsrCandidate *candidate, TsrRandom *random)
{
    int choice = below(random, 2 * piece_count(candidate));
    for (int i = 0; i < TRIES; i++) {
        if (choice < piece_count(candidate) ? try_move(candidate, choice, random)
                                            : try_wall(candidate, random))
            return;
    }
}

TsrBoard *tsr_candidate_board(const TsrCandidate *candidate)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < candidate->width * candidate->height; i++) {
        TsrCell cell = {i % candidate->width, i / candidate->width};
        if (is_tile(candidate, cell))
            tsr_board_add_tile(board, cell, NULL);
    }
    for (int i = 0; i < candidate->plate_count; i++)
        tsr_board_add_plate(board, candidate->plates[i], NULL);
    for (int i = 0; i < candidate->block_count; i++)
        tsr_board_add_block(board, candidate->blocks[i], NULL);
    return board;
}
