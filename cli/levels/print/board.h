/* Boards as text. */
#ifndef CLI_LEVELS_PRINT_BOARD_H
#define CLI_LEVELS_PRINT_BOARD_H

#include <tessera/puzzle.h>

/* Lines that each end in "\n": the x of each column, then a row of the board to a line, after its
 * y. They are in colour where the terminal takes it. The block on `chosen`, which may be NULL,
 * stands out. For a game, pass tsr_game_position(). The caller frees the result. */
char *cli_draw_board(const TsrBoard *board, const TsrCell *chosen);

/* One line that says what the marks on this board mean. The caller frees it. */
char *cli_draw_legend(const TsrBoard *board);

#endif
