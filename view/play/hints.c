#include "view/play/hints.h"

#include <glib.h>

#include "view/board/wording.h"

ViewHint view_hint_from_plan(TsrGame *game)
{
    ViewHint hint = {VIEW_HINT_MOVE};
    hint.moves_left = tsr_game_hint(game, &hint.arrow.block, &hint.arrow.direction);
    return hint.moves_left > 0 ? hint : (ViewHint){VIEW_HINT_NONE};
}

ViewHint view_hint_from_answer(TsrGame *game, const ViewAnswer *answer)
{
    if (!answer)
        return (ViewHint){VIEW_HINT_STOPPED};
    if (answer->result == TSR_SOLVE_SOLVED && tsr_game_set_plan(game, answer->solution, NULL))
        return view_hint_from_plan(game);
    if (answer->result != TSR_SOLVE_UNSOLVABLE)
        return (ViewHint){VIEW_HINT_TOO_BIG};
    if (!tsr_game_can_undo(game))
        return (ViewHint){VIEW_HINT_UNSOLVABLE};
    tsr_game_mark_hinted(game);
    return (ViewHint){VIEW_HINT_LOST};
}

char *view_spell_hint(const TsrGame *game, ViewHint hint)
{
    static const char *const sentences[] = {
        [VIEW_HINT_NONE] = "",
        [VIEW_HINT_SEARCHING] = "Looking for the best move…",
        [VIEW_HINT_LOST] = "No way to win from here. Undo or restart.",
        [VIEW_HINT_UNSOLVABLE] = "This level can’t be solved.",
        [VIEW_HINT_TOO_BIG] = "No hint: this position is too big to search.",
        [VIEW_HINT_STOPPED] = "Stopped looking for a hint.",
    };
    if (hint.kind != VIEW_HINT_MOVE)
        return g_strdup(sentences[hint.kind]);
    g_autofree char *block = view_spell_block(tsr_game_block(game, hint.arrow.block));
    g_autofree char *left = view_spell_moves((int64_t)hint.moves_left);
    return g_strdup_printf("Slide the %s %s. %s to go.", block,
                           view_direction_name(hint.arrow.direction), left);
}
