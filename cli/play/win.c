#include "play/win.h"

#include "view/levels/wording.h"
#include "view/wording/names.h"

char *win_level_title(const TsrLevelEntry *entry)
{
    size_t number = tsr_level_entry_number(entry);
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    return number ? g_strdup_printf("Level %zu: %s", number, name) : g_strdup(name);
}

static const char *describe_rating(TsrLevelState rating)
{
    if (rating == TSR_LEVEL_BEATEN)
        return " You beat the creator!";
    return rating == TSR_LEVEL_MATCHED ? " You matched the creator." : "";
}

static const char *describe_bests(TsrScore before, TsrScore after)
{
    bool moves = after.moves < before.moves;
    bool distance = after.distance < before.distance;
    if (moves && distance)
        return " A new best!";
    if (moves)
        return " Your fewest moves!";
    return distance ? " Your least distance!" : "";
}

char *win_record(CliLevel *found, const TsrGame *game, TsrError *error)
{
    char *moves = tsr_game_moves(game);
    bool hinted = tsr_game_is_hinted(game);
    bool recorded = tsr_store_record_win(found->store, found->level, moves, hinted, error);
    tsr_free(moves);
    if (!recorded)
        return NULL;

    TsrScore before = tsr_level_entry_best(found->entry);
    tsr_level_entry_free(found->entry);
    found->entry = tsr_store_entry(found->store, found->level);
    g_autofree char *score = view_spell_score(tsr_game_score(game));
    return g_strdup_printf("Won%s: %s.%s%s", hinted ? " with hints" : "", score,
                           describe_rating(tsr_level_rate(found->level, tsr_game_score(game))),
                           describe_bests(before, tsr_level_entry_best(found->entry)));
}

json_t *win_json(const CliLevel *found, const TsrGame *game)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    char *moves = tsr_game_moves(game);
    TsrScore score = tsr_game_score(game);
    json_t *json = json_pack(
        "{ss sb sI sI ss sb}", "uuid", tsr_uuid_format(tsr_level_uuid(found->level), uuid), "won",
        tsr_game_is_won(game), "moves", (json_int_t)score.moves, "distance",
        (json_int_t)score.distance, "solution", moves, "hinted", tsr_game_is_hinted(game));
    tsr_free(moves);
    return json;
}
