/* How the puzzle is put into words. The caller frees each result that is not const. */
#ifndef APP_WORDS_H
#define APP_WORDS_H

#include <tessera/level.h>

/* "up" */
const char *app_direction_word(TsrDirection direction);
/* "1 move", "2 moves" */
char *app_moves_words(int64_t moves);
/* "blue block", "hollow block", "wildcard plate" */
char *app_block_words(TsrBlock block);
char *app_plate_words(TsrPlate plate);
/* "blue block at column 2, row 1", counting from the top left of the board. */
char *app_placed_block_words(const TsrGame *game, size_t block);
/* "A, B" */
char *app_creators_words(const TsrLevel *level);

#endif
