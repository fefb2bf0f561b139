/* Whatever is read as a level is written as a file that reads back the same, byte for byte. */
#include <string.h>

#include "fuzz.h"
#include "puzzle/rules.h"
#include "store/format/level.h"

static void check_round_trip(const TsrLevel *level)
{
    g_autofree char *text = tsr_level_format(level, NULL);
    g_assert_nonnull(text);
    g_autoptr(TsrLevel) again = tsr_level_parse(text, strlen(text), "other.level", NULL);
    g_assert_nonnull(again);
    g_assert_cmpmem(&again->uuid, sizeof again->uuid, &level->uuid, sizeof level->uuid);
    g_assert_cmpstr(again->name, ==, level->name);
    g_assert_cmpstrv(again->creators, level->creators);
    g_assert_cmpstr(tsr_level_game(again), ==, tsr_level_game(level));
    g_assert_cmpstr(again->fingerprint, ==, level->fingerprint);
    g_assert_true(tsr_board_equal(again->board, level->board));
    g_assert_cmpint(tsr_level_creator_score(again).moves, ==, tsr_level_creator_score(level).moves);
    g_autofree char *second = tsr_level_format(again, NULL);
    g_assert_cmpstr(second, ==, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsrError error;
    g_autoptr(TsrLevel) level = tsr_level_parse(data, size, "fuzz.level", &error);
    if (!level) {
        g_assert_true(g_str_has_prefix(error.message, "fuzz.level: "));
        return 0;
    }
    check_round_trip(level);

    g_autoptr(TsrBoard) edited = tsr_board_copy(level->board);
    if (tsr_board_tile_count(edited) > 0)
        tsr_board_remove_tile(edited, tsr_board_tile(edited, size % tsr_board_tile_count(edited)));
    tsr_level_set_board(level, edited);
    check_round_trip(level);

    g_autofree char *file = tsr_level_file_name(level);
    g_assert_true(!strchr(file, '/') && file[0] != '.' && strlen(file) < 255);
    return 0;
}
