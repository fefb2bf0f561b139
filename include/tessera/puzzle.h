/* The sliding-block puzzle: boards, moves, and a game with undo.
 *
 * A board is a set of tiles; x grows right and y down, and every other cell is wall. A move slides
 * one block until the next cell is wall or another block. A level is won when a block that powers
 * it rests on every plate.
 *
 * A TsrCell is always in the board's own coordinates, as a level file gives them, which may start
 * anywhere. Only a TsrMove counts from the top left of tsr_board_bounds().
 *
 * Threads: a board or a game belongs to one thread at a time, or to many that only read it. */
#ifndef TESSERA_PUZZLE_H
#define TESSERA_PUZZLE_H

#include <tessera/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TSR_BOARD_MAX_SIDE 128
#define TSR_BOARD_MAX_BLOCKS 256
#define TSR_BOARD_MAX_COORDINATE 1000000000 /* either side of 0 */

/* Colours are numbered from 0. This one, on a block or a plate, matches any. */
#define TSR_COLOR_ANY (-1)

/* Colours below this number each have a name, an RGB value and a symbol of their own. */
#define TSR_PALETTE_SIZE 8

/* 64 hex digits and a NUL. */
#define TSR_FINGERPRINT_SIZE 65

typedef struct {
    int x, y;
} TsrCell;

typedef struct {
    int x, y, width, height;
} TsrBounds;

typedef enum {
    TSR_BLOCK_STANDARD, /* powers a plate of its colour */
    TSR_BLOCK_HOLLOW,   /* only gets in the way */
} TsrBlockKind;

typedef struct {
    TsrCell cell;
    TsrBlockKind kind;
    int color;
} TsrBlock;

typedef struct {
    TsrCell cell;
    int color;
} TsrPlate;

typedef enum {
    TSR_UP,
    TSR_DOWN,
    TSR_LEFT,
    TSR_RIGHT,
} TsrDirection;

/* Written "x,yD", as in "1,0D". x and y count from the top left of the tiles' bounding box. */
typedef struct {
    int x, y;
    TsrDirection direction;
} TsrMove;

/* Distance is in cells. */
typedef struct {
    int64_t moves, distance;
} TsrScore;

/* The two parts of a score. Each has its own best. */
typedef enum {
    TSR_METRIC_MOVES,
    TSR_METRIC_DISTANCE,
} TsrMetric;

/* ---- Colours ---- */

/* How every front end shows a colour, TSR_COLOR_ANY included: a lower-case English name, 0xRRGGBB,
 * and one character that tells it apart without colour. Past the palette, names and RGB values
 * repeat, each time with other symbols. */
TSR_API const char *tsr_color_name(int color);
TSR_API uint32_t tsr_color_rgb(int color);
TSR_API const char *tsr_color_symbol(int color);

/* Whether this block would power this plate if it rested there. */
TSR_API bool tsr_block_powers(TsrBlock block, TsrPlate plate);

/* ---- Boards ---- */

/* A board may be unfinished, but never malformed: it is within the limits above, and each plate
 * and block is on a tile, at most one of each to a cell. */
typedef struct TsrBoard TsrBoard;

/* An empty board. The caller frees it, and a copy too. */
TSR_API TsrBoard *tsr_board_new(void);
TSR_API TsrBoard *tsr_board_copy(const TsrBoard *board);
TSR_API void tsr_board_free(TsrBoard *board);

/* Each changes nothing when it fails, and names the fault and its cell: past a limit, off the
 * tiles, a second plate or block on a cell, a colour below -1. A tile may be added twice. */
TSR_API bool tsr_board_add_tile(TsrBoard *board, TsrCell cell, TsrError *error);
TSR_API bool tsr_board_add_plate(TsrBoard *board, TsrPlate plate, TsrError *error);
TSR_API bool tsr_board_add_block(TsrBoard *board, TsrBlock block, TsrError *error);

/* Each returns whether there was one. A tile takes its plate and its block with it. */
TSR_API bool tsr_board_remove_tile(TsrBoard *board, TsrCell cell);
TSR_API bool tsr_board_remove_plate(TsrBoard *board, TsrCell cell);
TSR_API bool tsr_board_remove_block(TsrBoard *board, TsrCell cell);

/* The tiles' bounding box; all zero if there are none. */
TSR_API TsrBounds tsr_board_bounds(const TsrBoard *board);

/* Tiles, plates and blocks, each in reading order: row by row, from the left. `index` must be
 * below the count. */
TSR_API size_t tsr_board_tile_count(const TsrBoard *board);
TSR_API size_t tsr_board_plate_count(const TsrBoard *board);
TSR_API size_t tsr_board_block_count(const TsrBoard *board);
TSR_API TsrCell tsr_board_tile(const TsrBoard *board, size_t index);
TSR_API TsrPlate tsr_board_plate(const TsrBoard *board, size_t index);
TSR_API TsrBlock tsr_board_block(const TsrBoard *board, size_t index);

/* What is on a cell. The last two return NULL if nothing is. */
TSR_API bool tsr_board_has_tile(const TsrBoard *board, TsrCell cell);
TSR_API const TsrPlate *tsr_board_plate_at(const TsrBoard *board, TsrCell cell);
TSR_API const TsrBlock *tsr_board_block_at(const TsrBoard *board, TsrCell cell);

/* Whether the two have the same tiles, plates and blocks, on the same cells in the same colours. */
TSR_API bool tsr_board_equal(const TsrBoard *a, const TsrBoard *b);

/* Fails, saying what is missing, if the board is unfinished: it has no tiles or no plates.
 * Whether it can be won is the solver's question. */
TSR_API bool tsr_board_check(const TsrBoard *board, TsrError *error);

/* A hash of what affects play, the same in every release. It is blind to order, to offset, to the
 * colour of a hollow block and to which number each colour has. */
TSR_API void tsr_board_fingerprint(const TsrBoard *board, char fingerprint[TSR_FINGERPRINT_SIZE]);

/* ---- Moves ---- */

/* Reads moves such as "1,0D 1,2R", in either case, with spaces, commas, semicolons or line ends
 * between them. Text with no moves gives a count of 0. Free the array with tsr_free(). */
TSR_API TsrMove *tsr_moves_parse(const char *text, size_t *count, TsrError *error);

/* Writes moves with one space between them. The caller frees the result. */
TSR_API char *tsr_moves_format(const TsrMove *moves, size_t count);

/* ---- Games ---- */

/* A block keeps its index, the one it has on the starting board, however it moves. */
typedef struct TsrGame TsrGame;

/* One block's journey, for animation. */
typedef struct {
    size_t block;
    TsrCell from, to;
} TsrSlide;

/* Starts a game on a copy of the board, which must pass tsr_board_check(). The caller frees it. */
TSR_API TsrGame *tsr_game_new(const TsrBoard *board, TsrError *error);
TSR_API void tsr_game_free(TsrGame *game);

/* The board as it was at the start. */
TSR_API const TsrBoard *tsr_game_board(const TsrGame *game);

/* A new board with the blocks where they are now: solve it for a hint. The caller frees it. */
TSR_API TsrBoard *tsr_game_position(const TsrGame *game);

/* A block as it is now. `block` must be below the board's block count, here and below. */
TSR_API TsrBlock tsr_game_block(const TsrGame *game, size_t block);

/* Whether a block is on the cell now, and which. `block` may be NULL. */
TSR_API bool tsr_game_block_at(const TsrGame *game, TsrCell cell, size_t *block);

/* Whether the plate with this index on the board is powered now. */
TSR_API bool tsr_game_is_powered(const TsrGame *game, size_t plate);
TSR_API bool tsr_game_is_won(const TsrGame *game);

/* What tsr_game_slide() would return and do. In all of these, `slide` may be NULL. */
TSR_API bool tsr_game_preview(const TsrGame *game, size_t block, TsrDirection direction,
                              TsrSlide *slide);

/* Slides a block, and forgets what could be redone. Returns false, and makes no move, if the block
 * cannot budge or the game is won. */
TSR_API bool tsr_game_slide(TsrGame *game, size_t block, TsrDirection direction, TsrSlide *slide);

/* As tsr_game_slide(), for a written move, and says why it cannot be made. */
TSR_API bool tsr_game_play(TsrGame *game, TsrMove move, TsrSlide *slide, TsrError *error);

/* Plays written moves from the position now. If one cannot be read or made, the error says which,
 * and the game is left as it was. */
TSR_API bool tsr_game_replay(TsrGame *game, const char *moves, TsrError *error);

/* Undo and redo return false if there is nothing to do. An undone slide runs backwards. */
TSR_API bool tsr_game_can_undo(const TsrGame *game);
TSR_API bool tsr_game_can_redo(const TsrGame *game);
TSR_API bool tsr_game_undo(TsrGame *game, TsrSlide *slide);
TSR_API bool tsr_game_redo(TsrGame *game, TsrSlide *slide);

/* Undoes every move. They can be redone, so a restart by mistake loses nothing. */
TSR_API void tsr_game_restart(TsrGame *game);

/* The score and the text of the moves that lead to the position now. The caller frees the text. */
TSR_API TsrScore tsr_game_score(const TsrGame *game);
TSR_API char *tsr_game_moves(const TsrGame *game);

/* Keeps written moves that win from the position now, such as the solver's, to give hints from.
 * Fails, keeping the plan that it had, if they don't win. */
TSR_API bool tsr_game_set_plan(TsrGame *game, const char *moves, TsrError *error);

/* Gives the plan's next move, marks the game as hinted, and returns how many moves are left, that
 * one included. Returns 0 and does neither if the game is won, has left the plan, or is undone to
 * before its start. So a player who follows the hints waits for only one search. */
TSR_API size_t tsr_game_hint(TsrGame *game, size_t *block, TsrDirection *direction);

/* Records that the player saw a hint. Neither undo nor restart takes that back. */
TSR_API void tsr_game_mark_hinted(TsrGame *game);
TSR_API bool tsr_game_is_hinted(const TsrGame *game);

#ifdef __cplusplus
}
#endif

#endif
