#include "base/error.h"
#include "puzzle/rules.h"

/* What a cell holds, where it is not the index of a block. */
enum {
    WALL = -2,
    EMPTY = -1
};

struct TsrGame {
    TsrBoard *board;
    TsrBounds bounds;
    int16_t *grid;
    TsrBlock *blocks;
    GArray *history; /* TsrSlide: the first score.moves are made, and the rest can be redone */
    TsrScore score;
    GArray *plan;      /* TsrSlide: a whole win, from the game's first move; or NULL */
    size_t plan_start; /* its moves before this one were the player's own, so are no hints */
    bool hinted;
};

static int16_t *square(const TsrGame *game, TsrCell cell)
{
    return &game->grid[(cell.y - game->bounds.y) * game->bounds.width + cell.x - game->bounds.x];
}

static int content(const TsrGame *game, TsrCell cell)
{
    TsrBounds bounds = game->bounds;
    bool inside = cell.x >= bounds.x && cell.x < bounds.x + bounds.width && cell.y >= bounds.y &&
                  cell.y < bounds.y + bounds.height;
    return inside ? *square(game, cell) : WALL;
}

TsrGame *tsr_game_new(const TsrBoard *board, TsrError *error)
{
    if (!tsr_board_check(board, error))
        return NULL;
    TsrGame *game = g_new0(TsrGame, 1);
    game->board = tsr_board_copy(board);
    game->bounds = tsr_board_bounds(board);
    game->history = g_array_new(FALSE, FALSE, sizeof(TsrSlide));
    int area = game->bounds.width * game->bounds.height;
    game->grid = g_new(int16_t, area);
    for (int i = 0; i < area; i++)
        game->grid[i] = WALL;
    for (size_t i = 0; i < tsr_board_tile_count(board); i++)
        *square(game, tsr_board_tile(board, i)) = EMPTY;
    game->blocks = g_new0(TsrBlock, tsr_board_block_count(board));
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        game->blocks[i] = tsr_board_block(board, i);
        *square(game, game->blocks[i].cell) = (int16_t)i;
    }
    return game;
}

void tsr_game_free(TsrGame *game)
{
    if (!game)
        return;
    tsr_board_free(game->board);
    g_array_unref(game->history);
    g_clear_pointer(&game->plan, g_array_unref);
    g_free(game->grid);
    g_free(game->blocks);
    g_free(game);
}

const TsrBoard *tsr_game_board(const TsrGame *game)
{
    return game->board;
}

TsrBoard *tsr_game_position(const TsrGame *game)
{
    TsrBoard *position = tsr_board_copy(game->board);
    size_t count = tsr_board_block_count(game->board);
    for (size_t i = 0; i < count; i++)
        tsr_board_remove_block(position, tsr_board_block(game->board, i).cell);
    for (size_t i = 0; i < count; i++)
        tsr_board_add_block(position, game->blocks[i], NULL);
    return position;
}

TsrBlock tsr_game_block(const TsrGame *game, size_t block)
{
    return game->blocks[block];
}

bool tsr_game_block_at(const TsrGame *game, TsrCell cell, size_t *block)
{
    int found = content(game, cell);
    if (found >= 0 && block)
        *block = (size_t)found;
    return found >= 0;
}

bool tsr_game_is_powered(const TsrGame *game, size_t plate)
{
    TsrPlate wanted = tsr_board_plate(game->board, plate);
    int block = content(game, wanted.cell);
    return block >= 0 && tsr_block_powers(game->blocks[block], wanted);
}

bool tsr_game_is_won(const TsrGame *game)
{
    for (size_t i = 0; i < tsr_board_plate_count(game->board); i++) {
        if (!tsr_game_is_powered(game, i))
            return false;
    }
    return true;
}

bool tsr_game_preview(const TsrGame *game, size_t block, TsrDirection direction, TsrSlide *slide)
{
    if ((unsigned)direction >= TSR_DIRECTIONS || tsr_game_is_won(game))
        return false;
    TsrSlide journey = {block, game->blocks[block].cell, game->blocks[block].cell};
    while (content(game, tsr_cell_step(journey.to, direction)) == EMPTY)
        journey.to = tsr_cell_step(journey.to, direction);
    if (tsr_slide_length(journey) == 0)
        return false;
    if (slide)
        *slide = journey;
    return true;
}

/* Carries out a slide that adds to the score (`sign` 1) or takes from it (-1). */
static void carry_out(TsrGame *game, TsrSlide slide, int64_t sign, TsrSlide *report)
{
    *square(game, slide.from) = EMPTY;
    *square(game, slide.to) = (int16_t)slide.block;
    game->blocks[slide.block].cell = slide.to;
    game->score.moves += sign;
    game->score.distance += sign * tsr_slide_length(slide);
    if (report)
        *report = slide;
}

bool tsr_game_slide(TsrGame *game, size_t block, TsrDirection direction, TsrSlide *slide)
{
    TsrSlide journey;
    if (!tsr_game_preview(game, block, direction, &journey))
        return false;
    g_array_set_size(game->history, (guint)game->score.moves);
    g_array_append_val(game->history, journey);
    carry_out(game, journey, 1, slide);
    return true;
}

bool tsr_game_play(TsrGame *game, TsrMove move, TsrSlide *slide, TsrError *error)
{
    static const char *const ways[] = {"up", "down", "left", "right"};
    TsrBounds bounds = game->bounds;
    size_t block = 0;
    if (tsr_game_is_won(game))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the level is already won");
    if (move.x < 0 || move.x >= bounds.width || move.y < 0 || move.y >= bounds.height ||
        !tsr_game_block_at(game, (TsrCell){bounds.x + move.x, bounds.y + move.y}, &block))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "no block is at %d,%d", move.x, move.y);
    if (!tsr_game_slide(game, block, move.direction, slide))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the block at %d,%d cannot move %s", move.x,
                        move.y, ways[move.direction & 3U]);
    return true;
}

bool tsr_game_replay(TsrGame *game, const char *moves, TsrError *error)
{
    size_t count;
    g_autofree TsrMove *parsed = tsr_moves_parse(moves, &count, error);
    if (!parsed)
        return false;
    g_autoptr(GArray) history = g_array_copy(game->history);
    for (size_t i = 0; i < count; i++) {
        if (tsr_game_play(game, parsed[i], NULL, error))
            continue;
        g_autofree char *text = tsr_moves_format(&parsed[i], 1);
        tsr_error_prefix(error, "move %zu, %s", i + 1, text);
        for (size_t made = 0; made < i; made++)
            tsr_game_undo(game, NULL);
        g_array_unref(game->history);
        game->history = g_steal_pointer(&history);
        return false;
    }
    return true;
}

bool tsr_game_can_undo(const TsrGame *game)
{
    return game->score.moves > 0;
}

bool tsr_game_can_redo(const TsrGame *game)
{
    return game->score.moves < game->history->len;
}

bool tsr_game_undo(TsrGame *game, TsrSlide *slide)
{
    if (!tsr_game_can_undo(game))
        return false;
    TsrSlide last = g_array_index(game->history, TsrSlide, game->score.moves - 1);
    carry_out(game, (TsrSlide){last.block, last.to, last.from}, -1, slide);
    return true;
}

bool tsr_game_redo(TsrGame *game, TsrSlide *slide)
{
    if (!tsr_game_can_redo(game))
        return false;
    carry_out(game, g_array_index(game->history, TsrSlide, game->score.moves), 1, slide);
    return true;
}

void tsr_game_restart(TsrGame *game)
{
    while (tsr_game_can_undo(game))
        tsr_game_undo(game, NULL);
}

TsrScore tsr_game_score(const TsrGame *game)
{
    return game->score;
}

char *tsr_game_moves(const TsrGame *game)
{
    size_t count = (size_t)game->score.moves;
    g_autofree TsrMove *moves = g_new(TsrMove, count);
    for (size_t i = 0; i < count; i++)
        moves[i] = tsr_slide_move(g_array_index(game->history, TsrSlide, i), game->bounds);
    return tsr_moves_format(moves, count);
}

bool tsr_game_set_plan(TsrGame *game, const char *moves, TsrError *error)
{
    g_autoptr(TsrGame) trial = tsr_game_new(game->board, error);
    g_autofree char *played = tsr_game_moves(game);
    if (!trial || !tsr_game_replay(trial, played, error) || !tsr_game_replay(trial, moves, error))
        return false;
    if (!tsr_game_is_won(trial))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "these moves don't win the level");
    g_clear_pointer(&game->plan, g_array_unref);
    game->plan = g_array_ref(trial->history);
    game->plan_start = (size_t)game->score.moves;
    return true;
}

static bool is_on_plan(const TsrGame *game)
{
    size_t made = (size_t)game->score.moves;
    if (!game->plan || made < game->plan_start || made >= game->plan->len)
        return false;
    for (size_t i = 0; i < made; i++) {
        TsrSlide played = g_array_index(game->history, TsrSlide, i);
        TsrSlide planned = g_array_index(game->plan, TsrSlide, i);
        if (played.block != planned.block || played.to.x != planned.to.x ||
            played.to.y != planned.to.y)
            return false;
    }
    return true;
}

size_t tsr_game_hint(TsrGame *game, size_t *block, TsrDirection *direction)
{
    if (!is_on_plan(game))
        return 0;
    TsrSlide next = g_array_index(game->plan, TsrSlide, game->score.moves);
    *block = next.block;
    *direction = tsr_slide_move(next, game->bounds).direction;
    game->hinted = true;
    return game->plan->len - (size_t)game->score.moves;
}

void tsr_game_mark_hinted(TsrGame *game)
{
    game->hinted = true;
}

bool tsr_game_is_hinted(const TsrGame *game)
{
    return game->hinted;
}
