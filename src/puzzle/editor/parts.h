/* Parts of boards, cell by cell. */
#ifndef TSR_PUZZLE_EDITOR_PARTS_H
#define TSR_PUZZLE_EDITOR_PARTS_H

#include <tessera/editor.h>

/* A new board of the cells that `keeps` is true of. */
TsrBoard *tsr_board_filter(const TsrBoard *board, bool (*keeps)(TsrCell cell, const void *data),
                           const void *data);

/* Whether mirroring and rotating the board can give one with the other's fingerprint. */
bool tsr_board_turns_into(const TsrBoard *board, const TsrBoard *other);

#endif
