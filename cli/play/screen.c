#include "play/screen.h"

#include <inttypes.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/levels/wording.h"

enum {
    MARGIN = 1,
    TEXT_ROWS = 5,
};

/* Each list reads from the longest wording to the shortest. */
static const char *const playing_keys[] = {
    "Arrows slide   Tab or 1-9 choose   u undo  y redo  r restart  h hint  q quit",
    "Arrows  Tab  u undo  r restart  h hint  q quit",
    "Arrows Tab u y r h q",
    NULL,
};
static const char *const won_keys[] = {
    "Enter next level   r play again   u undo   q quit",
    "Enter next  r again  q quit",
    NULL,
};

static const char *longest_that_fits(const char *const *wordings)
{
    while (wordings[1] && cli_text_width(*wordings) > cli_columns() - 2 * MARGIN)
        wordings++;
    return *wordings;
}

static void add_line(GPtrArray *lines, CliStyle style, const char *text)
{
    g_autofree char *fitted = cli_fit(text, cli_columns() - 2 * MARGIN);
    g_ptr_array_add(lines, g_strconcat(cli_style(style), g_strchomp(fitted), cli_style(CLI_PLAIN),
                                       (char *)NULL));
}

static void append_score(GString *text, const char *whose, TsrScore score)
{
    if (score.moves == 0 && score.distance == 0)
        return;
    g_autofree char *words = view_spell_score(score);
    g_string_append_printf(text, "%s%s: %s", text->len ? "   " : "", whose, words);
}

static void add_heading(GPtrArray *lines, const TsrLevelEntry *entry)
{
    g_autofree char *title =
        view_spell_level_title(tsr_level_entry_number(entry), tsr_level_entry_name(entry));
    add_line(lines, CLI_BOLD, title);
    g_autoptr(GString) scores = g_string_new(NULL);
    append_score(scores, "Creator", tsr_level_entry_creator_score(entry));
    append_score(scores, "Your best", tsr_level_entry_best(entry));
    add_line(lines, CLI_DIM, scores->str);
}

static void add_counters(GPtrArray *lines, const ViewGame *game)
{
    size_t plates = tsr_board_plate_count(tsr_game_board(view_game_shown(game)));
    TsrScore score = tsr_game_score(view_game_shown(game));
    g_autofree char *text =
        g_strdup_printf("Moves %" PRId64 "   Distance %" PRId64 "   Plates %zu/%zu", score.moves,
                        score.distance, view_game_lit_plates(game), plates);
    add_line(lines, CLI_BOLD, text);
}

bool screen_draw(Picture *picture, const char *message)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    int rows = cli_rows();
    bool won = view_game_shows_card(picture->game);
    bool is_whole = true;
    g_auto(GStrv) board =
        picture_draw(picture, cli_columns() - 2 * MARGIN, rows - TEXT_ROWS, &is_whole);
    if (!message)
        message = is_whole ? "" : "This is part of the board. Shift and an arrow look around.";

    add_heading(lines, view_stored_level_entry(view_game_stored_level(picture->game)));
    bool roomy = (int)g_strv_length(board) + TEXT_ROWS + 2 <= rows;
    if (roomy)
        add_line(lines, CLI_PLAIN, "");
    for (char **line = board; *line; line++)
        g_ptr_array_add(lines, g_strdup(*line));
    if (roomy)
        add_line(lines, CLI_PLAIN, "");
    add_counters(lines, picture->game);
    add_line(lines, won ? CLI_GREEN : CLI_YELLOW, message);
    add_line(lines, CLI_DIM, longest_that_fits(won ? won_keys : playing_keys));

    /* One write, over the last frame, so that nothing flickers. */
    g_autoptr(GString) frame = g_string_new("\033[H");
    for (int i = 0; i < MIN((int)lines->len, rows); i++)
        g_string_append_printf(frame, "%s%*s%s\033[K", i ? "\n" : "", MARGIN, "",
                               (char *)lines->pdata[i]);
    g_string_append(frame, "\033[J");
    return cli_write(frame->str, frame->len) && cli_flush();
}
