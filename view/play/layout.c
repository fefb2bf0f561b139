#include "view/play/layout.h"

#include <glib.h>

#include "view/board/wording.h"
#include "view/wording/sentence.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

char *view_describe_plates(const TsrBoard *board)
{
    TsrBounds bounds = tsr_board_bounds(board);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d column%s and %d row%s.", bounds.width, plural(bounds.width),
                    bounds.height, plural(bounds.height));
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        g_autofree char *what = view_spell_plate(plate);
        g_autofree char *name = view_sentence(what);
        g_string_append_printf(text, " %s at column %d, row %d.", name, plate.cell.x - bounds.x + 1,
                               plate.cell.y - bounds.y + 1);
    }
    return g_string_free(text, FALSE);
}

static bool is_wall(const TsrBoard *board, TsrBounds bounds, int column, int row)
{
    return column >= 1 && column <= bounds.width &&
           !tsr_board_has_tile(board, (TsrCell){bounds.x + column - 1, bounds.y + row - 1});
}

/* NULL if it has no wall. */
static char *describe_row(const TsrBoard *board, TsrBounds bounds, int row)
{
    g_autoptr(GString) columns = g_string_new(NULL);
    int count = 0;
    for (int column = 1; column <= bounds.width; column++) {
        if (!is_wall(board, bounds, column, row))
            continue;
        if (!is_wall(board, bounds, column - 1, row))
            g_string_append_printf(columns, "%s%d", count ? ", " : "", column);
        else if (!is_wall(board, bounds, column + 1, row))
            g_string_append_printf(columns, " to %d", column);
        count++;
    }
    if (count == 0)
        return NULL;
    return g_strdup_printf("Row %d: wall at column%s %s.", row, plural(count), columns->str);
}

char **view_describe_walls(const TsrBoard *board)
{
    TsrBounds bounds = tsr_board_bounds(board);
    char **lines = g_new0(char *, bounds.height + 1);
    for (int row = 1, count = 0; row <= bounds.height; row++) {
        lines[count] = describe_row(board, bounds, row);
        count += lines[count] != NULL;
    }
    return lines;
}
