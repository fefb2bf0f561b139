/* A move that the player might make: a block, and the way for it to go. */
#ifndef VIEW_PLAY_ARROW_H
#define VIEW_PLAY_ARROW_H

#include <tessera/puzzle.h>

#define VIEW_NO_BLOCK SIZE_MAX

typedef struct {
    size_t block; /* or VIEW_NO_BLOCK */
    TsrDirection direction;
} ViewArrow;

#define VIEW_NO_ARROW ((ViewArrow){VIEW_NO_BLOCK})

#endif
