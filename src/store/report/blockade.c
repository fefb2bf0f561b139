#include "store/report/blockade.h"

#include "store/format/board-json.h"
#include "store/format/level.h"

/* Blockade is JavaScript. It tests "passable" for being exactly false, and the rest for truth. */
static bool is_false(const json_t *value)
{
    return json_is_false(value);
}

static bool is_not_false(const json_t *value)
{
    return !json_is_false(value);
}

static bool is_truthy(const json_t *value)
{
    return json_is_true(value) || json_number_value(value) != 0 || json_string_length(value) > 0 ||
           json_is_array(value) || json_is_object(value);
}

static bool is_falsy(const json_t *value)
{
    return !is_truthy(value);
}

/* The attributes that Blockade honours and Tessera only keeps. */
typedef struct {
    const char *layer;
    const char *key;
    bool (*matters)(const json_t *value);
    const char *noun;
    const char *effect;
    bool unless_hollow;
} Attribute;

static const Attribute attributes[] = {
    {"Blocks", "moveable", is_falsy, "block", "can't be moved"},
    {"Blocks", "passable", is_not_false, "block", "lets others through"},
    {"Blocks", "pressable", is_falsy, "block", "powers no plate", .unless_hollow = true},
    {"Tiles", "passable", is_false, "tile", "is a wall"},
    {"Plates", "passable", is_false, "plate", "is a wall"},
    {"Plates", "active", is_truthy, "plate", "starts powered"},
};

static char *find_attribute(const TsrLevel *level, const Attribute *attribute)
{
    const json_t *items =
        json_object_get(json_object_get(level->document, "board"), attribute->layer);
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        const json_t *value = json_object_get(json_object_get(item, "attributes"), attribute->key);
        TsrCell cell;
        if (!value || !attribute->matters(value) || !tsr_piece_cell_from_json(item, &cell))
            continue;
        if (!attribute->unless_hollow ||
            tsr_board_block_at(level->board, cell)->kind != TSR_BLOCK_HOLLOW)
            return g_strdup_printf("the %s at %d,%d %s (\"%s\")", attribute->noun, cell.x, cell.y,
                                   attribute->effect, attribute->key);
    }
    return NULL;
}

/* In Blockade a plate is powered by a block's arrival, and here by its presence. */
static char *find_head_start(const TsrBoard *board)
{
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        const TsrPlate *plate = tsr_board_plate_at(board, block.cell);
        if (plate && tsr_block_powers(block, *plate))
            return g_strdup_printf(
                "the block that starts on the plate at %d,%d doesn't count until "
                "it arrives there again",
                block.cell.x, block.cell.y);
    }
    return NULL;
}

/* Takes over `clause`, which may be NULL. */
static void add_clause(GString *text, char *clause)
{
    if (clause)
        g_string_append_printf(text, "%s%s", text->len ? "; " : "", clause);
    g_free(clause);
}

void tsr_blockade_note_differences(TsrReport *report, const char *path, const TsrLevel *level)
{
    if (level->is_other_game)
        return;
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++)
        add_clause(found, find_attribute(level, &attributes[i]));
    add_clause(found, find_head_start(level->board));
    if (found->len > 0)
        tsr_report_add(report, TSR_OUTCOME_NOTE, path, &level->uuid,
                       "'%s' plays differently here than in Blockade, where %s", level->name,
                       found->str);
}
