#include "play/screen.h"

#include <inttypes.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "play/card.h"
#include "play/wrap.h"
#include "view/levels/wording.h"

enum {
    MARGIN = 1,
    TEXT_ROWS = 4, /* apart from the message's */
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
static const char *const last_keys[] = {
    "r play again   u undo   q quit",
    "r again  q quit",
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

static void add_heading(GPtrArray *lines, const ViewStoredLevel *stored)
{
    const TsrLevelEntry *entry = view_stored_level_entry(stored);
    const char *page = view_stored_level_page_title(stored);
    g_autofree char *title =
        view_spell_level_title(tsr_level_entry_number(entry), tsr_level_entry_name(entry));
    g_autofree char *heading = g_strconcat(title, page ? " · " : NULL, page, NULL);
    add_line(lines, CLI_BOLD, heading);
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

/* A lesson keeps its rows while other messages show, so that the board stays where it is. */
static int message_rows(const ViewGame *game)
{
    g_auto(GStrv) lesson = wrap_text(view_game_lesson(game), cli_columns() - 2 * MARGIN);
    return MIN((int)g_strv_length(lesson), MAX(cli_rows() / 6, 1));
}

static void add_message(GPtrArray *lines, CliStyle style, const char *message, int rows)
{
    g_auto(GStrv) wrapped = wrap_text(message, cli_columns() - 2 * MARGIN);
    char **rest = wrapped;
    for (int row = 1; row < rows; row++)
        add_line(lines, style, *rest ? *rest++ : "");
    g_autofree char *last = g_strjoinv(" ", rest);
    add_line(lines, style, rows == 1 ? message : last);
}

static void add_keys(GPtrArray *lines, const ViewGame *game)
{
    const char *const *keys = playing_keys;
    if (view_game_shows_card(game))
        keys = view_game_milestone(game)->onward == VIEW_ONWARD_LEVEL ? won_keys : last_keys;
    add_line(lines, CLI_DIM, longest_that_fits(keys));
}

static void add_lines(GPtrArray *lines, Picture *picture, const char *message)
{
    const ViewGame *game = picture->game;
    const ViewMilestone *reached = view_game_milestone(game);
    bool won = view_game_shows_card(game);
    bool has_card = won && reached->finished != VIEW_FINISHED_LEVEL;
    bool is_whole = true;
    int columns = cli_columns() - 2 * MARGIN;
    int rows = cli_rows() - TEXT_ROWS - message_rows(game);
    g_auto(GStrv) middle = has_card ? card_draw(reached, columns, rows)
                                    : picture_draw(picture, columns, rows, &is_whole);
    if (!message)
        message = is_whole ? view_game_lesson(game)
                           : "This is part of the board. Shift and an arrow look around.";

    add_heading(lines, view_game_stored_level(game));
    bool roomy = (int)g_strv_length(middle) + 2 <= rows;
    if (roomy)
        add_line(lines, CLI_PLAIN, "");
    for (char **line = middle; *line; line++)
        g_ptr_array_add(lines, g_strdup(*line));
    if (roomy)
        add_line(lines, CLI_PLAIN, "");
    /* The counters have no news after a win, so advice may take their row. */
    if (won && !has_card && reached->advice)
        add_line(lines, CLI_BOLD, reached->advice);
    else
        add_counters(lines, game);
    add_message(lines, won ? CLI_GREEN : CLI_YELLOW, message, message_rows(game));
    add_keys(lines, game);
}

bool screen_draw(Picture *picture, const char *message)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    add_lines(lines, picture, message);

    /* One write, over the last frame, so that nothing flickers. */
    g_autoptr(GString) frame = g_string_new("\033[H");
    for (int i = 0; i < MIN((int)lines->len, cli_rows()); i++)
        g_string_append_printf(frame, "%s%*s%s\033[K", i ? "\n" : "", MARGIN, "",
                               (char *)lines->pdata[i]);
    g_string_append(frame, "\033[J");
    return cli_write(frame->str, frame->len) && cli_flush();
}
