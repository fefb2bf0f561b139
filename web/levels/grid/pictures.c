#include "web/levels/grid/pictures.h"

#include <glib.h>

#include "view/levels/grid/thumbnail-art.h"
#include "web/bridge/canvas.h"

static struct {
    TsrBoard *board;
    char *game;
    int version;
} slots[WEB_PANEL_SLOT + 1];

json_t *web_picture(size_t slot, const TsrBoard *board, const char *game)
{
    TsrBoard *old = slots[slot].board;
    if (board && old ? !tsr_board_equal(board, old) : board != old) {
        slots[slot].board = board ? tsr_board_copy(board) : NULL;
        slots[slot].version++;
        tsr_board_free(old);
    }
    if (g_strcmp0(game, slots[slot].game) != 0) {
        g_free(slots[slot].game);
        slots[slot].game = g_strdup(game);
        slots[slot].version++;
    }
    return json_pack("{si si}", "slot", (int)slot, "version", slots[slot].version);
}

void web_levels_draw_picture(size_t slot, int width, int height)
{
    if (slot <= WEB_PANEL_SLOT && slots[slot].board)
        view_draw_thumbnail(web_canvas(), slots[slot].board, width, height, 1);
    else if (slot <= WEB_PANEL_SLOT && slots[slot].game)
        view_draw_game_thumbnail(web_canvas(), slots[slot].game, width, height, 1);
}
