/* The "board" of a level file. */
#ifndef TSR_STORE_FORMAT_BOARD_JSON_H
#define TSR_STORE_FORMAT_BOARD_JSON_H

#include <tessera/puzzle.h>

#include "base/json.h"

TsrBoard *tsr_board_from_json(const json_t *value, TsrError *error);

/* Where a tile, a plate or a block is. */
bool tsr_piece_cell_from_json(const json_t *item, TsrCell *cell);

/* Makes `value`, which tsr_board_from_json() accepts, describe `board`. Each piece that is still in
 * its cell keeps its place in its list and its unknown keys, and one that was moved or copied
 * takes the keys along. What `value` held is replaced, not changed, so it may be shared. */
void tsr_board_update_json(const TsrBoard *board, json_t *value);

/* Takes the bare cells of Blockade's older body out of `document`, and returns them as a board. */
json_t *tsr_board_json_from_cells(json_t *document, TsrError *error);

#endif
