/* Fingerprints are stored in progress files, so the text hashed here, which docs/formats.md
 * defines, must never change. */
#include <glib.h>
#include <tessera/puzzle.h>

/* Numbers colours from 0 in the order that they are met. */
static int renumber(GHashTable *seen, int color)
{
    if (color == TSR_COLOR_ANY)
        return color;
    gpointer key = GINT_TO_POINTER(color);
    if (!g_hash_table_contains(seen, key))
        g_hash_table_insert(seen, key, GUINT_TO_POINTER(g_hash_table_size(seen)));
    return GPOINTER_TO_INT(g_hash_table_lookup(seen, key));
}

void tsr_board_fingerprint(const TsrBoard *board, char fingerprint[TSR_FINGERPRINT_SIZE])
{
    TsrBounds bounds = tsr_board_bounds(board);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new("tessera-board-1\n");
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        g_string_append_printf(text, "%d,%d", cell.x - bounds.x, cell.y - bounds.y);
        const TsrPlate *plate = tsr_board_plate_at(board, cell);
        if (plate)
            g_string_append_printf(text, " P%d", renumber(seen, plate->color));
        const TsrBlock *block = tsr_board_block_at(board, cell);
        if (block && block->kind == TSR_BLOCK_HOLLOW)
            g_string_append(text, " H");
        else if (block)
            g_string_append_printf(text, " B%d", renumber(seen, block->color));
        g_string_append_c(text, '\n');
    }
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    g_strlcpy(fingerprint, hash, TSR_FINGERPRINT_SIZE);
}
