#include "textbook.h"

#include <glib.h>
#include <string.h>

/* A position has a byte for each block: its tile, counted from 1. Blocks of one kind and colour are
 * together, in ascending order. */
typedef unsigned char Position[TSR_BOARD_MAX_BLOCKS];
typedef uint16_t Cost;

/* A hash table with linear probing. A slot is a position and then its cost; an empty one is 0. */
typedef struct {
    size_t width; /* of a position */
    size_t capacity, count;
    unsigned char *slots;
} Table;

typedef struct {
    const TsrBoard *board;
    size_t count;
    TsrBlock blocks[TSR_BOARD_MAX_BLOCKS];
    unsigned char neighbour[256][4]; /* 0 is wall */
    const TsrPlate *plate[256];
    Table costs;
    GPtrArray *layers; /* by cost, each an array of positions */
    int64_t best;

    /* Only where ties are broken: the least other cost among the cheapest ways to a position. */
    bool breaks_ties;
    Table other_costs;
    int64_t best_other;
} Textbook;

static Table table_new(size_t width, size_t capacity)
{
    return (Table){width, capacity, .slots = g_malloc0_n(capacity, width + sizeof(Cost))};
}

static unsigned char *slot_at(const Table *table, size_t index)
{
    return table->slots + (index & (table->capacity - 1)) * (table->width + sizeof(Cost));
}

/* The slot that has the position, or the empty one where it belongs. */
static unsigned char *find(const Table *table, const unsigned char *position)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < table->width; i++)
        hash = (hash + position[i]) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t index = hash >> 32U;; index++) {
        unsigned char *slot = slot_at(table, index);
        if (!slot[0] || memcmp(slot, position, table->width) == 0)
            return slot;
    }
}

static void grow(Table *table)
{
    Table larger = table_new(table->width, 2 * table->capacity);
    larger.count = table->count;
    for (size_t i = 0; i < table->capacity; i++) {
        const unsigned char *slot = slot_at(table, i);
        if (slot[0])
            memcpy(find(&larger, slot), slot, table->width + sizeof(Cost));
    }
    g_free(table->slots);
    *table = larger;
}

/* Where the position's cost is kept. If the position was not there, its cost is the highest. */
static unsigned char *cost_slot(Table *table, const unsigned char *position)
{
    if (table->count * 3 > table->capacity * 2)
        grow(table);
    unsigned char *slot = find(table, position);
    if (!slot[0]) {
        table->count++;
        memcpy(slot, position, table->width);
        memset(slot + table->width, 0xff, sizeof(Cost));
    }
    return slot + table->width;
}

static Cost get(const unsigned char *slot)
{
    Cost cost;
    memcpy(&cost, slot, sizeof cost);
    return cost;
}

static void set(unsigned char *slot, Cost cost)
{
    memcpy(slot, &cost, sizeof cost);
}

static unsigned char tile_number(const TsrBoard *board, int x, int y)
{
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        if (tsr_board_tile(board, i).x == x && tsr_board_tile(board, i).y == y)
            return (unsigned char)(i + 1);
    }
    return 0;
}

static int compare_blocks(const void *first, const void *second)
{
    const TsrBlock *a = first;
    const TsrBlock *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->color - b->color;
}

static bool wins(const Textbook *book, const Position position)
{
    size_t powered = 0;
    for (size_t i = 0; i < book->count; i++) {
        const TsrPlate *plate = book->plate[position[i]];
        int color = book->blocks[i].color;
        powered += plate && book->blocks[i].kind == TSR_BLOCK_STANDARD &&
                   (color == plate->color || color == -1 || plate->color == -1);
    }
    return powered == tsr_board_plate_count(book->board);
}

static void note_other_cost(Textbook *book, const Position position, guint cost, guint other,
                            bool cheaper)
{
    unsigned char *slot = cost_slot(&book->other_costs, position);
    if (!cheaper && other >= get(slot))
        return;
    set(slot, (Cost)other);
    if ((cost < book->best || (cost == book->best && other < book->best_other)) &&
        wins(book, position))
        book->best_other = other;
}

static void reach(Textbook *book, Position position, guint cost, guint other)
{
    for (size_t i = 1; i < book->count; i++) {
        for (size_t j = i; j > 0 && position[j - 1] > position[j] &&
                           compare_blocks(&book->blocks[j - 1], &book->blocks[j]) == 0;
             j--) {
            unsigned char tile = position[j];
            position[j] = position[j - 1];
            position[j - 1] = tile;
        }
    }
    unsigned char *slot = cost_slot(&book->costs, position);
    if (book->breaks_ties && cost <= get(slot))
        note_other_cost(book, position, cost, other, cost < get(slot));
    if (cost >= get(slot))
        return;
    set(slot, (Cost)cost);
    while (book->layers->len <= cost)
        g_ptr_array_add(book->layers, g_array_new(FALSE, FALSE, (guint)book->count));
    g_array_append_vals(book->layers->pdata[cost], position, 1);
    if (cost < book->best && wins(book, position))
        book->best = cost;
}

static void expand(Textbook *book, const unsigned char *position, guint cost, TsrMetric metric)
{
    guint other = book->breaks_ties ? get(cost_slot(&book->other_costs, position)) : 0;
    for (size_t i = 0; i < book->count; i++) {
        for (int direction = 0; direction < 4; direction++) {
            unsigned char tile = position[i];
            guint length = 0;
            for (; book->neighbour[tile][direction] &&
                   !memchr(position, book->neighbour[tile][direction], book->count);
                 length++)
                tile = book->neighbour[tile][direction];
            if (length == 0)
                continue;
            Position next;
            memcpy(next, position, book->count);
            next[i] = tile;
            if (metric == TSR_METRIC_MOVES)
                reach(book, next, cost + 1, other + length);
            else
                reach(book, next, cost + length, other + 1);
        }
    }
}

static void read_board(Textbook *book, const TsrBoard *board, Position start)
{
    g_assert_cmpuint(tsr_board_tile_count(board), <=, 255);
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell cell = tsr_board_tile(board, i);
        book->neighbour[i + 1][0] = tile_number(board, cell.x, cell.y - 1);
        book->neighbour[i + 1][1] = tile_number(board, cell.x, cell.y + 1);
        book->neighbour[i + 1][2] = tile_number(board, cell.x - 1, cell.y);
        book->neighbour[i + 1][3] = tile_number(board, cell.x + 1, cell.y);
        book->plate[i + 1] = tsr_board_plate_at(board, cell);
    }
    book->count = tsr_board_block_count(board);
    for (size_t i = 0; i < book->count; i++)
        book->blocks[i] = tsr_board_block(board, i);
    qsort(book->blocks, book->count, sizeof(TsrBlock), compare_blocks);
    for (size_t i = 0; i < book->count; i++)
        start[i] = tile_number(board, book->blocks[i].cell.x, book->blocks[i].cell.y);
}

static TextbookAnswer search(const TsrBoard *board, TsrMetric metric, bool breaks_ties)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Textbook book = {board, .layers = layers, .best = INT64_MAX, .breaks_ties = breaks_ties};
    Position start = {0};
    read_board(&book, board, start);
    if (book.count == 0)
        return (TextbookAnswer){wins(&book, start) ? 0 : -1, 1};
    book.costs = table_new(book.count, 64);
    book.other_costs = table_new(book.count, 64);
    reach(&book, start, 0, 0);
    for (guint cost = 0; cost < layers->len; cost++) {
        g_assert_cmpuint(cost + TSR_BOARD_MAX_SIDE, <=, UINT16_MAX);
        const GArray *layer = layers->pdata[cost];
        for (guint i = 0; i < layer->len && book.best > cost + !breaks_ties; i++)
            expand(&book, (unsigned char *)layer->data + i * book.count, cost, metric);
    }
    g_free(book.costs.slots);
    g_free(book.other_costs.slots);
    return (TextbookAnswer){book.best == INT64_MAX ? -1 : book.best, book.costs.count,
                            book.best_other};
}

TextbookAnswer textbook_solve(const TsrBoard *board, TsrMetric metric)
{
    return search(board, metric, false);
}

TextbookAnswer textbook_solve_and_break_ties(const TsrBoard *board, TsrMetric metric)
{
    return search(board, metric, true);
}
