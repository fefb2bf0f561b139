#include "play/card.h"

#include "frame/terminal.h"
#include "play/wrap.h"

enum {
    WIDEST = 60,
    PAGE_CONFETTI_ROWS = 1,
    GAME_CONFETTI_ROWS = 3,
};

/* `styled` takes `cells` cells. */
static void add_centred(GPtrArray *lines, const char *styled, int cells, int width)
{
    g_ptr_array_add(lines, g_strdup_printf("%*s%s%s", MAX(width - cells, 0) / 2, "", styled,
                                           cli_style(CLI_PLAIN)));
}

static void add_text(GPtrArray *lines, CliStyle style, const char *text, int width)
{
    if (!text)
        return;
    g_auto(GStrv) wrapped = wrap_text(text, width);
    for (char **line = wrapped; *line; line++) {
        g_autofree char *styled = g_strconcat(cli_style(style), *line, NULL);
        add_centred(lines, styled, cli_text_width(*line), width);
    }
}

static void add_marks(GPtrArray *lines, const ViewMilestone *milestone, int width)
{
    static const struct {
        CliStyle style;
        const char *mark;
    } looks[] = {
        [TSR_LEVEL_SOLVED] = {CLI_GREEN, "✓"},
        [TSR_LEVEL_MATCHED] = {CLI_YELLOW, "★"},
        [TSR_LEVEL_BEATEN] = {CLI_CYAN, "♛"},
    };
    int cells = 2 * (int)milestone->mark_count - 1;
    if (cells < 0 || cells > width)
        return;
    g_autoptr(GString) marks = g_string_new(NULL);
    for (size_t i = 0; i < milestone->mark_count; i++)
        g_string_append_printf(marks, "%s%s%s", i ? " " : "",
                               cli_style(looks[milestone->marks[i]].style),
                               looks[milestone->marks[i]].mark);
    add_centred(lines, marks->str, cells, width);
}

static char *confetti_row(int row, int width)
{
    static const char *const flakes[] = {"●", "▲", "■", "◆", "▼", "★"};
    GString *line = g_string_new(NULL);
    for (int cell = row % 2 * 2, i = row * 4; cell < width; cell += 4, i++)
        g_string_append_printf(line, "%*s%s%s", line->len ? 3 : cell, "",
                               cli_foreground(tsr_color_rgb(i % (int)G_N_ELEMENTS(flakes))).text,
                               flakes[i % G_N_ELEMENTS(flakes)]);
    return g_string_free(g_string_append(line, cli_style(CLI_PLAIN)), FALSE);
}

/* Above and below, with a blank line inside each, in the rows that the words have left. */
static void add_confetti(GPtrArray *lines, int wanted, int width, int rows)
{
    int count = MIN(wanted, (rows - (int)lines->len) / 2 - 1);
    for (int row = 0; count > 0 && row <= count; row++) {
        g_ptr_array_insert(lines, 0, row ? confetti_row(row - 1, width) : g_strdup(""));
        g_ptr_array_add(lines, row ? confetti_row(row + 1, width) : g_strdup(""));
    }
}

GStrv card_draw(const ViewMilestone *milestone, int columns, int rows)
{
    int width = MIN(columns, WIDEST);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    add_text(lines, CLI_BOLD, milestone->heading, width);
    add_text(lines, CLI_CYAN, milestone->title, width);
    add_marks(lines, milestone, width);
    add_text(lines, CLI_PLAIN, milestone->summary, width);
    if (milestone->advice)
        g_ptr_array_add(lines, g_strdup(""));
    add_text(lines, CLI_PLAIN, milestone->advice, width);
    bool is_game = milestone->finished == VIEW_FINISHED_GAME;
    add_confetti(lines, is_game ? GAME_CONFETTI_ROWS : PAGE_CONFETTI_ROWS, width, rows);
    g_ptr_array_set_size(lines, CLAMP(rows, 0, (int)lines->len));
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}
