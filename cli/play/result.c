#include "play/result.h"

#include "frame/output.h"
#include "frame/terminal.h"

void result_print_json(const TsrUuid *level, const TsrGame *game)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    char *moves = tsr_game_moves(game);
    TsrScore score = tsr_game_score(game);
    cli_print_json(json_pack("{ss sb sI sI ss sb}", "uuid", tsr_uuid_format(level, uuid), "won",
                             tsr_game_is_won(game), "moves", (json_int_t)score.moves, "distance",
                             (json_int_t)score.distance, "solution", moves, "hinted",
                             tsr_game_is_hinted(game)));
    tsr_free(moves);
}

char *result_spell_milestone(const ViewMilestone *milestone)
{
    if (milestone->finished == VIEW_FINISHED_LEVEL)
        return g_strdup("");
    g_autofree char *line = view_spell_milestone(milestone);
    g_autofree char *visible = cli_visible(line);
    return g_strconcat(visible, "\n", NULL);
}
