#include "store/format/board-json.h"

#include <limits.h>

#include "base/error.h"
#include "base/text.h"
#include "puzzle/origins.h"
#include "puzzle/rules.h"

typedef enum {
    TILES,
    PLATES,
    BLOCKS,
    LAYER_COUNT,
} Layer;

static const struct {
    const char *key;
    const char *older_key;
    const char *noun;
} layers[LAYER_COUNT] = {
    {"Tiles", "tiles", "tile"},
    {"Plates", "plates", "plate"},
    {"Blocks", "blocks", "block"},
};

static const char *const classes[] = {
    [TSR_BLOCK_STANDARD] = "Standard",
    [TSR_BLOCK_HOLLOW] = "Hollow",
};

/* A block has all that a tile or a plate has, so it stands for any of them. */
typedef TsrBlock Piece;

static bool read_int(const json_t *value, int *number)
{
    int64_t whole = 0;
    if (!tsr_json_whole(value, &whole) || whole < INT_MIN || whole > INT_MAX)
        return false;
    *number = (int)whole;
    return true;
}

static bool read_cell(const json_t *value, TsrCell *cell)
{
    return json_array_size(value) == 2 && read_int(json_array_get(value, 0), &cell->x) &&
           read_int(json_array_get(value, 1), &cell->y);
}

bool tsr_piece_cell_from_json(const json_t *item, TsrCell *cell)
{
    return read_cell(json_object_get(item, "position"), cell);
}

static bool read_class(const json_t *item, Layer layer, Piece *piece, TsrError *error)
{
    const json_t *value = tsr_json_member(item, "class");
    if (!value)
        return true;
    if (!json_is_string(value))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"class\" must be text, such as \"Standard\"");
    g_autofree char *name = tsr_text_trim(g_strdup(json_string_value(value)));
    if (layer == BLOCKS && g_ascii_strcasecmp(name, classes[TSR_BLOCK_HOLLOW]) == 0)
        piece->kind = TSR_BLOCK_HOLLOW;
    else if (g_ascii_strcasecmp(name, classes[TSR_BLOCK_STANDARD]) != 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the %s at %d,%d has the unknown class \"%s\"",
                        layers[layer].noun, piece->cell.x, piece->cell.y, name);
    return true;
}

static bool read_color(const json_t *item, Piece *piece, TsrError *error)
{
    const json_t *attributes = tsr_json_member(item, "attributes");
    if (attributes && !json_is_object(attributes))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"attributes\" must be like {\"color\": 0}");
    const json_t *color = tsr_json_member(attributes, "color");
    if (color && !read_int(color, &piece->color))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"color\" must be a whole number");
    return true;
}

static bool read_piece(const json_t *item, Layer layer, Piece *piece, TsrError *error)
{
    *piece = (Piece){.kind = TSR_BLOCK_STANDARD};
    if (!tsr_piece_cell_from_json(item, &piece->cell))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a %s needs a \"position\" of two whole numbers, such as [2, 0]",
                        layers[layer].noun);
    return read_class(item, layer, piece, error) &&
           (layer == TILES || read_color(item, piece, error));
}

static bool add_piece(TsrBoard *board, Layer layer, Piece piece, TsrError *error)
{
    if (layer == TILES)
        return tsr_board_add_tile(board, piece.cell, error);
    if (layer == PLATES)
        return tsr_board_add_plate(board, (TsrPlate){piece.cell, piece.color}, error);
    return tsr_board_add_block(board, piece, error);
}

static bool read_layer(const json_t *value, Layer layer, TsrBoard *board, TsrError *error)
{
    const char *key = layers[layer].key;
    const json_t *items = tsr_json_member(value, key);
    if (!json_is_array(items) && (items || layer != PLATES))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"board\" needs a list of \"%s\"", key);
    for (size_t i = 0; i < json_array_size(items); i++) {
        Piece piece;
        if (!read_piece(json_array_get(items, i), layer, &piece, error) ||
            !add_piece(board, layer, piece, error)) {
            tsr_error_prefix(error, "%s[%zu]", key, i);
            return false;
        }
    }
    return true;
}

TsrBoard *tsr_board_from_json(const json_t *value, TsrError *error)
{
    g_autoptr(TsrBoard) board = tsr_board_new();
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (!read_layer(value, layer, board, error))
            return NULL;
    return g_steal_pointer(&board);
}

static bool find_piece(const TsrBoard *board, Layer layer, TsrCell cell, Piece *piece)
{
    const TsrPlate *plate = layer == PLATES ? tsr_board_plate_at(board, cell) : NULL;
    const TsrBlock *block = layer == BLOCKS ? tsr_board_block_at(board, cell) : NULL;
    *piece = block ? *block : (Piece){cell, TSR_BLOCK_STANDARD, plate ? plate->color : 0};
    return layer == TILES ? tsr_board_has_tile(board, cell) : plate || block;
}

static void write_color(json_t *item, int color)
{
    json_object_set_new(tsr_json_unshare(item, "attributes"), "color", json_integer(color));
}

static json_t *new_item(Layer layer, Piece piece)
{
    json_t *item = json_pack("{sss[ii]}", "class", classes[piece.kind], "position", piece.cell.x,
                             piece.cell.y);
    if (layer != TILES)
        write_color(item, piece.color);
    return item;
}

static size_t cell_index(TsrBounds bounds, TsrCell cell)
{
    return (size_t)(cell.y - bounds.y) * (size_t)bounds.width + (size_t)(cell.x - bounds.x);
}

static bool same_cell(TsrCell a, TsrCell b)
{
    return a.x == b.x && a.y == b.y;
}

/* A copy of the item that described `was`, for the piece as it is now. */
static json_t *updated_item(json_t *old_item, Piece was, Piece now)
{
    json_t *item = json_copy(old_item);
    if (!same_cell(now.cell, was.cell))
        json_object_set_new(item, "position", json_pack("[ii]", now.cell.x, now.cell.y));
    if (now.kind != was.kind)
        json_object_set_new(item, "class", json_string(classes[now.kind]));
    if (now.color != was.color)
        write_color(item, now.color);
    return item;
}

/* No two cells of one board have the same key. */
static void *cell_key(TsrCell cell)
{
    return GUINT_TO_POINTER((unsigned)cell.x << 16 | ((unsigned)cell.y & 0xffff));
}

static json_t *updated_layer(const TsrBoard *board, Layer layer, const json_t *old_items)
{
    TsrBounds bounds = tsr_board_bounds(board);
    g_autofree bool *written = g_new0(bool, (size_t)bounds.width *(size_t)bounds.height + 1);
    g_autoptr(GHashTable) old_by_cell = g_hash_table_new(NULL, NULL);
    json_t *items = json_array();
    Piece was, now;
    for (size_t i = 0; i < json_array_size(old_items); i++) {
        json_t *item = json_array_get(old_items, i);
        if (!read_piece(item, layer, &was, NULL))
            continue;
        g_hash_table_insert(old_by_cell, cell_key(was.cell), item);
        if (find_piece(board, layer, was.cell, &now) &&
            same_cell(tsr_board_origin(board, now.cell), now.cell)) {
            json_array_append_new(items, updated_item(item, was, now));
            written[cell_index(bounds, now.cell)] = true;
        }
    }
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        if (written[cell_index(bounds, cell)] || !find_piece(board, layer, cell, &now))
            continue;
        TsrCell origin = tsr_board_origin(board, cell);
        json_t *item = g_hash_table_lookup(old_by_cell, cell_key(origin));
        bool known = item && read_piece(item, layer, &was, NULL) && same_cell(was.cell, origin);
        json_array_append_new(items, known ? updated_item(item, was, now) : new_item(layer, now));
    }
    return items;
}

void tsr_board_update_json(const TsrBoard *board, json_t *value)
{
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const char *key = layers[layer].key;
        json_object_set_new(value, key, updated_layer(board, layer, json_object_get(value, key)));
    }
}

static bool convert_cells(const json_t *cells, Layer layer, json_t *items, TsrError *error)
{
    const char *key = layers[layer].older_key;
    if (!json_is_array(cells) && (cells || layer != PLATES))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "\"%s\" must be a list of cells", key);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        Piece piece = {.kind = TSR_BLOCK_STANDARD};
        if (!read_cell(json_array_get(cells, i), &piece.cell))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "%s[%zu]: a cell is two whole numbers, such as [2, 0]", key, i);
        json_array_append_new(items, new_item(layer, piece));
    }
    return true;
}

json_t *tsr_board_json_from_cells(json_t *document, TsrError *error)
{
    g_autoptr(json_t) value = json_object();
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        json_t *items = json_array();
        json_object_set_new(value, layers[layer].key, items);
        if (!convert_cells(tsr_json_member(document, layers[layer].older_key), layer, items, error))
            return NULL;
        json_object_del(document, layers[layer].older_key);
    }
    json_object_del(document, "grid");
    return g_steal_pointer(&value);
}
