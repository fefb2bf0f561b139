#include "dice/faces.h"

#include <inttypes.h>
#include <string.h>

#include "frame/output.h"
#include "frame/terminal.h"

enum {
    LINES = 3,
    GAP = 2,
    UR_WIDTH = 6,
};

static void spell_value(char text[24], const TsrDice *dice, const TsrThrow *thrown, size_t die)
{
    int64_t value = tsr_throw_value(thrown, die);
    if (tsr_dice_kind(dice, die) == TSR_DIE_FUDGE)
        g_snprintf(text, 24, "%c", "- +"[value + 1]);
    else
        g_snprintf(text, 24, "%" PRId64, value);
}

static int die_width(const TsrDice *dice, const TsrThrow *thrown, size_t die)
{
    char value[24];
    spell_value(value, dice, thrown, die);
    return tsr_dice_kind(dice, die) == TSR_DIE_UR ? UR_WIDTH : (int)strlen(value) + 4;
}

static void draw_ur_line(bool marked, bool kept, int line)
{
    if (line > 0)
        cli_print("%s", line == 1 ? " ╱  ╲ " : kept ? "╱____╲" : "╱....╲");
    else if (marked)
        cli_print("  %s◢◣  ", cli_style(CLI_YELLOW));
    else
        cli_print("  ╱╲  ");
}

static void draw_box_line(const char *value, bool kept, int line)
{
    if (line == 1) {
        const char *side = kept ? "│" : "┆";
        cli_print("%s %s%s%s %s", side, kept ? cli_style(CLI_BOLD) : "", value,
                  kept ? cli_style(CLI_PLAIN) : "", side);
        return;
    }
    cli_print("%s", line == 0 ? "╭" : "╰");
    for (size_t i = 0; i < strlen(value) + 2; i++)
        cli_print("%s", kept ? "─" : "╌");
    cli_print("%s", line == 0 ? "╮" : "╯");
}

static void draw_dice(const TsrDice *dice, const TsrThrow *thrown, size_t count)
{
    for (int line = 0; line < LINES; line++) {
        for (size_t die = 0; die < count; die++) {
            char value[24];
            spell_value(value, dice, thrown, die);
            bool kept = tsr_throw_is_kept(thrown, die);
            cli_print("%*s%s", GAP, "", kept ? "" : cli_style(CLI_DIM));
            if (tsr_dice_kind(dice, die) == TSR_DIE_UR)
                draw_ur_line(tsr_throw_value(thrown, die) == 1, kept, line);
            else
                draw_box_line(value, kept, line);
            cli_print("%s", cli_style(CLI_PLAIN));
        }
        cli_print("\n");
    }
}

static bool fits(const TsrDice *dice, const TsrThrow *thrown)
{
    int room = cli_columns();
    for (size_t die = 0; die < tsr_dice_count(dice) && room > 0; die++)
        room -= GAP + die_width(dice, thrown, die);
    return room > 0 && cli_rows() > LINES;
}

void cli_draw_throw(const TsrDice *dice, const TsrThrow *thrown, const TsrDiceTable *table)
{
    size_t count = tsr_dice_count(dice);
    if (count == 0 || !fits(dice, thrown))
        return;
    /* There are no old dice to clear away, so the first appears at once. */
    for (size_t shown = 1; shown < count && cli_can_animate(); shown++) {
        draw_dice(dice, thrown, shown);
        cli_flush();
        double wait = tsr_dice_table_time(table, shown) - tsr_dice_table_time(table, shown - 1);
        g_usleep((gulong)(wait * G_USEC_PER_SEC));
        cli_print("\r\033[%dA", LINES);
    }
    draw_dice(dice, thrown, count);
}
