#include "store/format/level.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "internal/shorten.h"
#include "puzzle/editor/parts.h"
#include "puzzle/rules.h"

enum {
    LONGEST_GAME_SHOWN = 200, /* bytes */
};

TsrLevel *tsr_level_wrap(json_t *document)
{
    TsrLevel *level = g_new0(TsrLevel, 1);
    level->document = document;
    level->long_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    level->creator_scores = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return level;
}

TsrLevel *tsr_level_new(TsrError *error)
{
    g_autoptr(TsrLevel) level = tsr_level_wrap(json_pack(
        "{s{}s{sss[]s{}s[]}}", "board", "info", "name", "", "creators", "creator-score", "flags"));
    level->name = g_strdup("");
    level->creators = g_new0(char *, 1);
    level->board = tsr_board_new();
    tsr_board_fingerprint(level->board, level->fingerprint);
    return tsr_uuid_make(TSR_UUID_KIND_LEVEL, &level->uuid, error) ? g_steal_pointer(&level) : NULL;
}

static void copy_score(void *fingerprint, void *score, void *scores)
{
    g_hash_table_insert(scores, g_strdup(fingerprint), g_memdup2(score, sizeof(TsrScore)));
}

void tsr_level_recall_creator_scores(TsrLevel *level, const TsrLevel *other)
{
    g_hash_table_foreach(other->creator_scores, copy_score, level->creator_scores);
}

TsrLevel *tsr_level_copy(const TsrLevel *level)
{
    TsrLevel *copy = tsr_level_wrap(json_copy(level->document));
    tsr_json_unshare(copy->document, "info");
    copy->uuid = level->uuid;
    copy->name = g_strdup(level->name);
    copy->creators = g_strdupv(level->creators);
    g_hash_table_unref(copy->long_names);
    copy->long_names = g_hash_table_ref(level->long_names);
    copy->is_other_game = level->is_other_game;
    copy->board = tsr_board_copy(level->board);
    memcpy(copy->fingerprint, level->fingerprint, sizeof copy->fingerprint);
    tsr_level_recall_creator_scores(copy, level);
    copy->stamp = json_incref(level->stamp);
    copy->base = g_strdup(level->base);
    return copy;
}

TsrLevel *tsr_level_duplicate(const TsrLevel *level, TsrError *error)
{
    g_autoptr(TsrLevel) copy = tsr_level_copy(level);
    g_clear_pointer(&copy->base, g_free);
    g_clear_pointer(&copy->stamp, json_decref);
    static const char ending[] = " (copy)";
    g_autofree char *start = tsr_shortened(level->name, TSR_LEVEL_MAX_NAME - strlen(ending));
    g_autofree char *name = g_strconcat(start, ending, NULL);
    if (*level->name)
        (void)tsr_level_set_name(copy, name, NULL);
    return tsr_uuid_make(TSR_UUID_KIND_LEVEL, &copy->uuid, error) ? g_steal_pointer(&copy) : NULL;
}

void tsr_level_free(TsrLevel *level)
{
    if (!level)
        return;
    g_free(level->name);
    g_strfreev(level->creators);
    g_hash_table_unref(level->long_names);
    tsr_board_free(level->board);
    g_hash_table_unref(level->creator_scores);
    json_decref(level->document);
    json_decref(level->stamp);
    g_free(level->base);
    g_free(level);
}

const TsrUuid *tsr_level_uuid(const TsrLevel *level)
{
    return &level->uuid;
}

const char *tsr_level_name(const TsrLevel *level)
{
    return level->name;
}

static json_t *info_of(const TsrLevel *level)
{
    return json_object_get(level->document, "info");
}

static bool check_length(const char *name, const char *whose, TsrError *error)
{
    return strlen(name) <= TSR_LEVEL_MAX_NAME ||
           TSR_FAIL(error, TSR_ERROR_LIMIT, "%s name is longer than the limit of 1,000 bytes",
                    whose);
}

bool tsr_level_check_names(const TsrLevel *level, TsrError *error)
{
    for (char **creator = level->creators; *creator; creator++)
        if (!check_length(*creator, "a creator's", error))
            return false;
    return check_length(level->name, "the level's", error) &&
           (!level->is_other_game || check_length(tsr_level_game(level), "the game's", error));
}

static bool may_set(const TsrLevel *level, const char *name, const char *whose, TsrError *error)
{
    return g_hash_table_contains(level->long_names, name) || check_length(name, whose, error);
}

bool tsr_level_set_name(TsrLevel *level, const char *name, TsrError *error)
{
    if (!g_utf8_validate(name, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the name is not UTF-8 text");
    g_autofree char *trimmed = tsr_text_trim(g_strdup(name));
    if (!*trimmed)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a level's name cannot be empty");
    if (!may_set(level, trimmed, "the level's", error))
        return false;
    json_object_set_new(info_of(level), "name", json_string(trimmed));
    g_free(level->name);
    level->name = g_steal_pointer(&trimmed);
    return true;
}

const char *const *tsr_level_creators(const TsrLevel *level)
{
    return (const char *const *)level->creators;
}

bool tsr_level_set_creators(TsrLevel *level, const char *const *creators, TsrError *error)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(json_t) list = json_array();
    for (size_t i = 0; creators[i]; i++) {
        if (!g_utf8_validate(creators[i], -1, NULL))
            return TSR_FAIL(error, TSR_ERROR_INVALID, "creator %zu is not UTF-8 text", i + 1);
        g_autofree char *name = tsr_text_trim(g_strdup(creators[i]));
        if (!may_set(level, name, "a creator's", error))
            return false;
        if (*name) {
            g_strv_builder_add(names, name);
            json_array_append_new(list, json_string(name));
        }
    }
    json_object_set(info_of(level), "creators", list);
    g_strfreev(level->creators);
    level->creators = g_strv_builder_end(names);
    return true;
}

bool tsr_level_has_flag(const TsrLevel *level, const char *flag)
{
    const json_t *flags = json_object_get(info_of(level), "flags");
    for (size_t i = 0; i < json_array_size(flags); i++)
        if (g_strcmp0(json_string_value(json_array_get(flags, i)), flag) == 0)
            return true;
    return json_is_true(json_object_get(flags, flag));
}

bool tsr_level_is_marked_unfinished(const TsrLevel *level)
{
    return json_is_true(json_object_get(info_of(level), "unfinished"));
}

const char *tsr_level_game(const TsrLevel *level)
{
    return level->is_other_game ? json_string_value(json_object_get(level->document, "game"))
                                : NULL;
}

const char *tsr_level_fingerprint(const TsrLevel *level)
{
    return level->fingerprint;
}

bool tsr_level_check_finished(const TsrLevel *level, TsrError *error)
{
    return level->is_other_game || tsr_board_check(level->board, error);
}

bool tsr_level_check_playable(const TsrLevel *level, TsrError *error)
{
    if (!level->is_other_game)
        return tsr_board_check(level->board, error);
    g_autofree char *game = tsr_shortened(tsr_level_game(level), LONGEST_GAME_SHOWN);
    return TSR_FAIL(error, TSR_ERROR_INVALID, "this level is for another game, '%s'", game);
}

const TsrBoard *tsr_level_board(const TsrLevel *level)
{
    return level->board;
}

void tsr_level_set_board(TsrLevel *level, const TsrBoard *board)
{
    if (level->is_other_game)
        return;
    TsrScore score = tsr_level_creator_score(level);
    g_autoptr(TsrBoard) before = level->board;
    level->board = tsr_board_copy(board);
    tsr_board_fingerprint(level->board, level->fingerprint);
    if ((score.moves > 0 || score.distance > 0) && tsr_board_turns_into(before, level->board))
        tsr_level_set_creator_score(level, score);
}

TsrScore tsr_level_creator_score(const TsrLevel *level)
{
    const TsrScore *score = g_hash_table_lookup(level->creator_scores, level->fingerprint);
    return score ? *score : (TsrScore){0, 0};
}

void tsr_level_set_creator_score(TsrLevel *level, TsrScore score)
{
    copy_score(level->fingerprint, &score, level->creator_scores);
}

bool tsr_level_replay(const TsrLevel *level, const char *solution, TsrScore *score, char **moves,
                      TsrError *error)
{
    g_autoptr(TsrGame) game =
        tsr_level_check_playable(level, error) ? tsr_game_new(level->board, error) : NULL;
    if (!game || !tsr_game_replay(game, solution, error))
        return false;
    if (!tsr_game_is_won(game))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "these moves don't win the level");
    *score = tsr_game_score(game);
    if (moves)
        *moves = tsr_game_moves(game);
    return true;
}

static int64_t better_of(int64_t known, int64_t earned)
{
    return known > 0 ? MIN(known, earned) : earned;
}

bool tsr_level_record_creator_win(TsrLevel *level, const char *solution, TsrError *error)
{
    TsrScore earned;
    if (!tsr_level_replay(level, solution, &earned, NULL, error))
        return false;
    TsrScore known = tsr_level_creator_score(level);
    tsr_level_set_creator_score(level, (TsrScore){better_of(known.moves, earned.moves),
                                                  better_of(known.distance, earned.distance)});
    return true;
}

TsrLevelState tsr_level_rate(const TsrLevel *level, TsrScore score)
{
    TsrScore creator = tsr_level_creator_score(level);
    bool by_moves = creator.moves > 0 && score.moves > 0;
    bool by_distance = creator.distance > 0 && score.distance > 0;
    if (by_moves && score.moves != creator.moves)
        return score.moves < creator.moves ? TSR_LEVEL_BEATEN : TSR_LEVEL_SOLVED;
    if (by_distance && score.distance != creator.distance)
        return score.distance < creator.distance ? TSR_LEVEL_BEATEN : TSR_LEVEL_SOLVED;
    return by_moves || by_distance ? TSR_LEVEL_MATCHED : TSR_LEVEL_SOLVED;
}
