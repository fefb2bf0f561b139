#include "play/picture.h"

#include <math.h>

#include "frame/terminal.h"

enum {
    RIM_COLUMNS = 2,
    RIM_ROWS = 1,
    MOST_ROWS = 3,
    WHITE = 0xFFFFFF,
    BLACK = 0x000000,
    NO_COLOR = -1,
};

/* In a stamp, @ is the colour's symbol, # the block's key, and ? the plate under the block. Where
 * there is no key or plate, the character before is repeated. */
typedef const char *Stamp[MOST_ROWS];

typedef struct {
    int width, height;
    Stamp floor, plate, block, chosen;
} Size;

static const Size sizes[] = {
    {
        7,
        3,
        {"       ", "   @   ", "       "},
        {"┌     ┐", "   @   ", "└     ┘"},
        {"╭─#───╮", "│  @  │", "╰───?─╯"},
        {"╔═#═══╗", "║  @  ║", "╚═══?═╝"},
    },
    {5, 2, {"  @  ", "     "}, {"┌ @ ┐", "└   ┘"}, {"╭─@─╮", "╰─#?╯"}, {"╔═@═╗", "╚═#?╝"}},
    {3, 1, {" @ "}, {"(@)"}, {"[@]"}, {">@<"}},
};

/* One row leaves no room for the plate under a block, so the block's own brackets show it. */
static const Stamp small_powered = {"{@}"};
static const Stamp small_on_plate = {"[@)"};

typedef struct {
    CliStyle style;
    int32_t foreground, background; /* 0xRRGGBB, or NO_COLOR */
} Ink;

typedef struct {
    gunichar character;
    Ink ink;
} Glyph;

typedef struct {
    const char *symbol, *key, *under; /* the last two may be NULL */
} Marks;

typedef struct {
    const Size *size;
    TsrBounds board; /* in cells */
    TsrBounds view;  /* in characters, from the board's top left */
    Glyph *glyphs;
} Grid;

static const Ink plain = {CLI_PLAIN, NO_COLOR, NO_COLOR};
static const Ink dim = {CLI_DIM, NO_COLOR, NO_COLOR};
static const Ink bright = {CLI_YELLOW, NO_COLOR, NO_COLOR};

static void put(Grid *grid, int x, int y, gunichar character, Ink ink)
{
    x -= grid->view.x;
    y -= grid->view.y;
    if (x >= 0 && x < grid->view.width && y >= 0 && y < grid->view.height)
        grid->glyphs[y * grid->view.width + x] = (Glyph){character, ink};
}

static TsrCell corner_of(const Grid *grid, TsrCell cell)
{
    return (TsrCell){(cell.x - grid->board.x) * grid->size->width,
                     (cell.y - grid->board.y) * grid->size->height};
}

static TsrCell corner_of_block(const Grid *grid, const ViewGame *game, size_t block)
{
    ViewPose pose = view_playfield_pose(view_game_playfield(game), block);
    return (TsrCell){(int)lround((pose.x - grid->board.x) * grid->size->width),
                     (int)lround((pose.y - grid->board.y) * grid->size->height)};
}

static void stamp(Grid *grid, TsrCell corner, const Stamp rows, Marks marks, Ink ink)
{
    for (int y = 0; y < grid->size->height; y++) {
        const char *next = rows[y];
        const char *line = next;
        for (int x = 0; x < grid->size->width; x++, next = g_utf8_next_char(next)) {
            const char *shown = next;
            if (*next == '@')
                shown = marks.symbol;
            else if (*next == '#')
                shown = marks.key ? marks.key : line;
            else if (*next == '?')
                shown = marks.under ? marks.under : line;
            else
                line = next;
            put(grid, corner.x + x, corner.y + y, g_utf8_get_char(shown), ink);
        }
    }
}

/* Every tile gets a rim of wall, and then the floors cover all of it that is not outside. */
static void draw_ground(Grid *grid, const TsrBoard *board)
{
    for (size_t i = 0; i < tsr_board_tile_count(board); i++) {
        TsrCell corner = corner_of(grid, tsr_board_tile(board, i));
        for (int y = -RIM_ROWS; y < grid->size->height + RIM_ROWS; y++)
            for (int x = -RIM_COLUMNS; x < grid->size->width + RIM_COLUMNS; x++)
                put(grid, corner.x + x, corner.y + y, g_utf8_get_char("▒"), dim);
    }
    for (size_t i = 0; i < tsr_board_tile_count(board); i++)
        stamp(grid, corner_of(grid, tsr_board_tile(board, i)), grid->size->floor, (Marks){"·"},
              dim);
}

static void draw_plates(Grid *grid, const TsrBoard *board)
{
    for (size_t i = 0; i < tsr_board_plate_count(board); i++) {
        TsrPlate plate = tsr_board_plate(board, i);
        stamp(grid, corner_of(grid, plate.cell), grid->size->plate,
              (Marks){tsr_color_symbol(plate.color)},
              (Ink){CLI_BOLD, (int32_t)tsr_color_rgb(plate.color), NO_COLOR});
    }
}

static void draw_hint(Grid *grid, const TsrGame *game, ViewArrow hint)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"}; /* in the order of TsrDirection */
    const TsrBoard *board = tsr_game_board(game);
    const char *arrow = arrows[hint.direction];
    TsrCell step = view_direction_step(hint.direction);
    TsrSlide slide;
    if (!tsr_game_preview(game, hint.block, hint.direction, &slide))
        return;
    for (TsrCell cell = slide.to; cell.x != slide.from.x || cell.y != slide.from.y;
         cell = (TsrCell){cell.x - step.x, cell.y - step.y}) {
        TsrCell corner = corner_of(grid, cell);
        int beside_plate = tsr_board_plate_at(board, cell) ? 1 : 0;
        put(grid, corner.x + grid->size->width / 2 + beside_plate,
            corner.y + (grid->size->height - 1) / 2, g_utf8_get_char(arrow), bright);
    }
}

static void draw_block(Grid *grid, const ViewGame *game, size_t index)
{
    TsrBlock block = tsr_game_block(view_game_shown(game), index);
    ViewPose pose = view_playfield_pose(view_game_playfield(game), index);
    bool chosen = index == view_steering_chosen(view_game_steering(game));
    bool resting = pose.x == block.cell.x && pose.y == block.cell.y;
    char key[] = {(char)('1' + index), '\0'};
    Marks marks = {" ", index < PICTURE_NUMBERED_BLOCKS ? key : NULL};
    Ink ink = {chosen ? CLI_BOLD : CLI_PLAIN, NO_COLOR, NO_COLOR};
    if (block.kind == TSR_BLOCK_STANDARD) {
        marks.symbol = tsr_color_symbol(block.color);
        ink.foreground = chosen ? WHITE : BLACK;
        ink.background = (int32_t)tsr_color_rgb(block.color);
    }
    const char *const *rows = grid->size->block;
    const TsrPlate *plate = tsr_board_plate_at(tsr_game_board(view_game_shown(game)), block.cell);
    if (plate && resting) {
        bool powered = tsr_block_powers(block, *plate);
        marks.under = powered ? "✓" : tsr_color_symbol(plate->color);
        if (grid->size->height == 1)
            rows = powered ? small_powered : small_on_plate;
    }
    stamp(grid, corner_of_block(grid, game, index), chosen ? grid->size->chosen : rows, marks, ink);
}

static TsrBounds extent_at(TsrBounds board, const Size *size)
{
    return (TsrBounds){-RIM_COLUMNS, -RIM_ROWS, board.width * size->width + 2 * RIM_COLUMNS,
                       board.height * size->height + 2 * RIM_ROWS};
}

/* Along one axis, narrows [start, start + length) to `room` round `middle`. */
static void scroll(int *start, int *length, int room, int middle, int *look, int cell)
{
    int last = *start + MAX(*length - room, 0);
    int centred = CLAMP(middle - room / 2, *start, last);
    *look =
        CLAMP(*look, -((centred - *start + cell - 1) / cell), (last - centred + cell - 1) / cell);
    *start = CLAMP(centred + *look * cell, *start, last);
    *length = MIN(*length, room);
}

/* Returns whether all of the board is in view. */
static bool choose_view(Grid *grid, Picture *picture, int columns, int rows)
{
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        grid->size = &sizes[i];
        grid->view = extent_at(grid->board, grid->size);
        if (grid->view.width <= columns && grid->view.height <= rows)
            return true;
    }
    TsrCell middle = {0, 0};
    size_t chosen = view_steering_chosen(view_game_steering(picture->game));
    if (chosen < tsr_board_block_count(tsr_game_board(view_game_shown(picture->game))))
        middle = corner_of_block(grid, picture->game, chosen);
    scroll(&grid->view.x, &grid->view.width, columns, middle.x + 1, &picture->look.x,
           grid->size->width);
    scroll(&grid->view.y, &grid->view.height, rows, middle.y, &picture->look.y, grid->size->height);
    return false;
}

static char *spell_row(const Glyph *glyphs, int count)
{
    GString *line = g_string_new(NULL);
    Ink last = plain;
    for (int x = 0; x < count; x++) {
        Ink ink = glyphs[x].character ? glyphs[x].ink : plain;
        if (ink.style != last.style || ink.foreground != last.foreground ||
            ink.background != last.background) {
            g_string_append_printf(line, "%s%s", cli_style(CLI_PLAIN), cli_style(ink.style));
            if (ink.foreground != NO_COLOR)
                g_string_append(line, cli_foreground((uint32_t)ink.foreground).text);
            if (ink.background != NO_COLOR)
                g_string_append(line, cli_background((uint32_t)ink.background).text);
            last = ink;
        }
        g_string_append_unichar(line, glyphs[x].character ? glyphs[x].character : ' ');
    }
    g_string_append(line, cli_style(CLI_PLAIN));
    return g_string_free(line, FALSE);
}

GStrv picture_draw(Picture *picture, int columns, int rows, bool *is_whole)
{
    const TsrBoard *board = tsr_game_board(view_game_shown(picture->game));
    Grid grid = {.board = tsr_board_bounds(board)};
    *is_whole = choose_view(&grid, picture, MAX(columns, 1), MAX(rows, 1));
    g_autofree Glyph *glyphs = g_new0(Glyph, grid.view.width * grid.view.height);
    grid.glyphs = glyphs;

    draw_ground(&grid, board);
    draw_plates(&grid, board);
    ViewHint hint = view_game_hint(picture->game);
    if (hint.kind == VIEW_HINT_MOVE)
        draw_hint(&grid, view_game_shown(picture->game), hint.arrow);
    for (size_t i = 0; i < tsr_board_block_count(board); i++)
        draw_block(&grid, picture->game, i);

    GStrv lines = g_new0(char *, grid.view.height + 1);
    for (int y = 0; y < grid.view.height; y++)
        lines[y] = spell_row(&glyphs[y * grid.view.width], grid.view.width);
    return lines;
}
