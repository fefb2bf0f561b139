#include "puzzle/generator/draft.h"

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

static TsrCell any_cell(const TsrDraft *draft, TsrRandom *random)
{
    int index = below(random, draft->width * draft->height);
    return (TsrCell){index % draft->width, index / draft->width};
}

static bool is_tile(const TsrDraft *draft, TsrCell cell)
{
    return cell.x >= 0 && cell.x < draft->width && cell.y >= 0 && cell.y < draft->height &&
           !draft->walls[cell.y][cell.x];
}

static TsrCell *piece_cell(TsrDraft *draft, int piece)
{
    return piece < draft->block_count ? &draft->blocks[piece].cell
                                      : &draft->plates[piece - draft->block_count].cell;
}

static int piece_count(const TsrDraft *draft)
{
    return draft->block_count + draft->plate_count;
}

/* Whether the first `count` pieces each have a tile to themselves. */
static bool pieces_fit(TsrDraft *draft, int count)
{
    TsrDraft rest = *draft;
    for (int i = 0; i < count; i++) {
        TsrCell cell = *piece_cell(draft, i);
        if (!is_tile(&rest, cell))
            return false;
        rest.walls[cell.y][cell.x] = true;
    }
    return true;
}

/* Turns into wall every tile that can be reached from the cell. */
static void wall_in(TsrDraft *draft, TsrCell cell)
{
    if (!is_tile(draft, cell))
        return;
    draft->walls[cell.y][cell.x] = true;
    for (TsrDirection direction = 0; direction <= TSR_RIGHT; direction++)
        wall_in(draft, tsr_cell_step(cell, direction));
}

/* Whether the tiles are one room that touches all four sides. */
static bool is_whole(const TsrDraft *draft)
{
    TsrDraft rest = *draft;
    int rooms = 0;
    bool top = false, bottom = false, left = false, right = false;
    for (int i = 0; i < draft->width * draft->height; i++) {
        TsrCell cell = {i % draft->width, i / draft->width};
        if (!is_tile(draft, cell))
            continue;
        top |= cell.y == 0;
        bottom |= cell.y == draft->height - 1;
        left |= cell.x == 0;
        right |= cell.x == draft->width - 1;
        rooms += is_tile(&rest, cell);
        wall_in(&rest, cell);
    }
    return rooms == 1 && top && bottom && left && right;
}

/* Whether two tiles meet only at a corner, which looks like a way through and is not. */
static bool is_pinched(const TsrDraft *draft)
{
    for (int y = 0; y + 1 < draft->height; y++) {
        const bool *upper = draft->walls[y];
        const bool *lower = draft->walls[y + 1];
        for (int x = 0; x + 1 < draft->width; x++) {
            if (upper[x] != upper[x + 1] && upper[x] == lower[x + 1] && upper[x + 1] == lower[x])
                return true;
        }
    }
    return false;
}

static void set_wall(TsrDraft *draft, TsrCell cell, bool wall)
{
    TsrCell far = {draft->width - 1 - cell.x, draft->height - 1 - cell.y};
    draft->walls[cell.y][cell.x] = wall;
    if (draft->symmetry & MIRROR_X)
        draft->walls[cell.y][far.x] = wall;
    if (draft->symmetry & MIRROR_Y)
        draft->walls[far.y][cell.x] = wall;
    if (draft->symmetry & HALF_TURN)
        draft->walls[far.y][far.x] = wall;
}

static bool try_wall(TsrDraft *draft, TsrRandom *random)
{
    TsrDraft changed = *draft;
    TsrCell cell = any_cell(draft, random);
    set_wall(&changed, cell, is_tile(draft, cell));
    if (!pieces_fit(&changed, piece_count(draft)) || is_pinched(&changed) || !is_whole(&changed))
        return false;
    *draft = changed;
    return true;
}

static bool try_move(TsrDraft *draft, int piece, TsrRandom *random)
{
    TsrDraft changed = *draft;
    *piece_cell(&changed, piece) = any_cell(draft, random);
    if (!pieces_fit(&changed, piece_count(draft)))
        return false;
    *draft = changed;
    return true;
}

/* Each plate is given the colour of the block with its index. */
static void choose_pieces(TsrDraft *draft, TsrMechanic mechanic, TsrRandom *random)
{
    int count = draft->block_count;
    bool colored = mechanic == TSR_MECHANIC_COLOR || mechanic == TSR_MECHANIC_WILDCARD;
    int standard = mechanic == TSR_MECHANIC_HOLLOW ? 1 + below(random, count - 1) : count;
    int fewest_plates = colored ? 2 : 1;
    draft->plate_count = fewest_plates + below(random, standard - fewest_plates + 1);
    for (int i = 0; i < count; i++) {
        draft->blocks[i].kind = i < standard ? TSR_BLOCK_STANDARD : TSR_BLOCK_HOLLOW;
        if (colored)
            draft->blocks[i].color = i < 2 ? i : below(random, 3);
        draft->plates[i].color = draft->blocks[i].color;
    }
    if (mechanic != TSR_MECHANIC_WILDCARD)
        return;
    int last = draft->plate_count - 1;
    *(below(random, 2) ? &draft->blocks[last].color : &draft->plates[last].color) = TSR_COLOR_ANY;
}

TsrDraft tsr_draft_new(int width, int height, TsrMechanic mechanic, int blocks, TsrRandom *random)
{
    static const unsigned symmetries[] = {MIRROR_X, MIRROR_Y, HALF_TURN,
                                          MIRROR_X | MIRROR_Y | HALF_TURN};
    TsrDraft draft = {width, height, symmetries[below(random, 4)], .block_count = blocks};
    choose_pieces(&draft, mechanic, random);
    for (int piece = 0; piece < piece_count(&draft); piece++) {
        do
            *piece_cell(&draft, piece) = any_cell(&draft, random);
        while (!pieces_fit(&draft, piece + 1));
    }
    for (int i = 0; i < width * height / 4; i++)
        try_wall(&draft, random);
    return draft;
}

void tsr_draft_vary(TsrDraft *draft, TsrRandom *random)
{
    int choice = below(random, 2 * piece_count(draft));
    for (int i = 0; i < TRIES; i++) {
        if (choice < piece_count(draft) ? try_move(draft, choice, random) : try_wall(draft, random))
            return;
    }
}

TsrBoard *tsr_draft_board(const TsrDraft *draft)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < draft->width * draft->height; i++) {
        TsrCell cell = {i % draft->width, i / draft->width};
        if (is_tile(draft, cell))
            tsr_board_add_tile(board, cell, NULL);
    }
    for (int i = 0; i < draft->plate_count; i++)
        tsr_board_add_plate(board, draft->plates[i], NULL);
    for (int i = 0; i < draft->block_count; i++)
        tsr_board_add_block(board, draft->blocks[i], NULL);
    return board;
}
