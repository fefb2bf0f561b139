/* Any text is refused with a message, or survives being written and read again. Playing it either
 * leaves the game as it was, or can be undone back to the start. */
#include "fuzz.h"
#include "puzzle/rules.h"

static TsrBoard *open_floor(void)
{
    TsrBoard *board = tsr_board_new();
    for (int i = 0; i < 12; i++)
        tsr_board_add_tile(board, (TsrCell){i % 4 - 2, i / 4 + 9}, NULL);
    tsr_board_add_plate(board, (TsrPlate){{0, 9}}, NULL);
    tsr_board_add_block(board, (TsrBlock){{-2, 9}, TSR_BLOCK_STANDARD}, NULL);
    tsr_board_add_block(board, (TsrBlock){{1, 11}, TSR_BLOCK_HOLLOW}, NULL);
    return board;
}

static void check_play(const char *text, const char *written)
{
    g_autoptr(TsrBoard) board = open_floor();
    g_autoptr(TsrGame) game = tsr_game_new(board, NULL);
    bool played = tsr_game_replay(game, text, NULL);
    g_autofree char *history = tsr_game_moves(game);
    g_assert_cmpstr(history, ==, played ? written : "");
    tsr_game_restart(game);
    g_autoptr(TsrBoard) position = tsr_game_position(game);
    g_assert_true(tsr_board_equal(position, board));
    g_assert_cmpint(tsr_game_score(game).distance, ==, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = size ? g_strndup((const char *)data, size) : g_strdup("");
    size_t count;
    TsrError error;
    g_autofree TsrMove *moves = tsr_moves_parse(text, &count, &error);
    if (!moves) {
        g_assert_true(g_str_has_prefix(error.message, "move "));
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
        return 0;
    }
    g_autofree char *written = tsr_moves_format(moves, count);
    size_t count_again;
    g_autofree TsrMove *again = tsr_moves_parse(written, &count_again, NULL);
    g_assert_cmpmem(moves, count * sizeof *moves, again, count_again * sizeof *again);
    check_play(text, written);
    return 0;
}
