#include "levels/print/board.h"

#include <glib.h>

#include "frame/terminal.h"

/* A cell is four columns: a bracket, a mark, a bracket and a gap. Square brackets are a block,
 * round ones a plate, and braces a block on a plate that it powers. */
typedef struct {
    const char *left, *mark, *right;
    int color;
    bool solid;
} Look;

static Look block_look(const TsrBlock *block, const TsrPlate *plate)
{
    bool hollow = block->kind == TSR_BLOCK_HOLLOW;
    bool powered = plate && tsr_block_powers(*block, *plate);
    int color = hollow ? TSR_COLOR_ANY : block->color;
    const char *mark = hollow ? " " : tsr_color_symbol(color);
    if (powered)
        return (Look){"{", mark, "}", color, true};
    return (Look){"[", mark, plate ? ")" : "]", color, !hollow};
}

static Look plate_look(const TsrPlate *plate)
{
    return (Look){"(", tsr_color_symbol(plate->color), ")", plate->color, false};
}

static void put_look(GString *text, Look look)
{
    uint32_t rgb = tsr_color_rgb(look.color);
    g_string_append_printf(text, "%s%s%s%s%s%s", cli_foreground(rgb).text,
                           look.solid ? cli_style(CLI_REVERSE) : "", look.left, look.mark,
                           look.right, cli_style(CLI_PLAIN));
}

static void put_floor(GString *text, const char *mark)
{
    g_string_append_printf(text, "%s%s%s", cli_style(CLI_DIM), mark, cli_style(CLI_PLAIN));
}

static void put_cell(GString *text, const TsrBoard *board, TsrCell cell)
{
    const TsrBlock *block = tsr_board_block_at(board, cell);
    const TsrPlate *plate = tsr_board_plate_at(board, cell);
    if (block)
        put_look(text, block_look(block, plate));
    else if (plate)
        put_look(text, plate_look(plate));
    else if (tsr_board_has_tile(board, cell))
        put_floor(text, " · ");
    else
        g_string_append(text, "   ");
}

static void put_gap(GString *text, TsrCell before, const TsrCell *chosen)
{
    int offset = chosen && chosen->y == before.y ? before.x - chosen->x : -1;
    if (offset == 0 || offset == 1)
        g_string_append_printf(text, "%s%c%s", cli_style(CLI_BOLD), offset ? '<' : '>',
                               cli_style(CLI_PLAIN));
    else
        g_string_append_c(text, ' ');
}

static void end_line(GString *text)
{
    while (text->len > 0 && text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

char *cli_draw_board(const TsrBoard *board, const TsrCell *chosen)
{
    TsrBounds bounds = tsr_board_bounds(board);
    GString *text = g_string_new(cli_style(CLI_DIM));
    g_string_append(text, "  ");
    for (int x = 0; x < bounds.width; x++)
        g_string_append_printf(text, "%4d", x);
    g_string_append(text, cli_style(CLI_PLAIN));
    end_line(text);
    for (int y = 0; y < bounds.height; y++) {
        g_string_append_printf(text, "%s%3d%s", cli_style(CLI_DIM), y, cli_style(CLI_PLAIN));
        for (int x = 0; x <= bounds.width; x++) {
            TsrCell cell = {bounds.x + x, bounds.y + y};
            put_gap(text, cell, chosen);
            put_cell(text, board, cell);
        }
        end_line(text);
    }
    return g_string_free(text, FALSE);
}

static void explain(GString *text, Look look, const char *meaning)
{
    put_look(text, look);
    g_string_append_printf(text, " %s  ", meaning);
}

char *cli_draw_legend(const TsrBoard *board)
{
    bool hollow = false;
    bool wild = false;
    TsrBlock sample = {.color = 0};
    for (size_t i = 0; i < tsr_board_block_count(board); i++) {
        TsrBlock block = tsr_board_block(board, i);
        hollow |= block.kind == TSR_BLOCK_HOLLOW;
        wild |= block.kind == TSR_BLOCK_STANDARD && block.color == TSR_COLOR_ANY;
    }
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        int color = tsr_board_plate(board, i).color;
        wild |= color == TSR_COLOR_ANY;
        sample.color = color == TSR_COLOR_ANY ? sample.color : color;
    }
    TsrPlate plate = {.color = sample.color};
    GString *text = g_string_new(NULL);
    explain(text, block_look(&sample, NULL), "block");
    explain(text, plate_look(&plate), "plate");
    explain(text, block_look(&sample, &plate), "powered");
    if (hollow)
        explain(text, block_look(&(TsrBlock){.kind = TSR_BLOCK_HOLLOW}, NULL), "hollow");
    if (wild)
        g_string_append_printf(text, "%s any colour", tsr_color_symbol(TSR_COLOR_ANY));
    return g_strchomp(g_string_free(text, FALSE));
}
