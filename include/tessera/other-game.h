/* Levels of any other game, and the player's scores on them.
 *
 * Such a level has a body, a JSON object that only its game understands, in place of a board. It is
 * named, saved, drafted, ordered, removed, exported, imported and packed as level.h, store.h and
 * import.h say. Its tsr_level_board() is empty, and tsr_level_set_board() leaves it as it is.
 *
 * Threads: as in level.h and store.h. */
#ifndef TESSERA_OTHER_GAME_H
#define TESSERA_OTHER_GAME_H

#include <tessera/base.h>
#include <tessera/store.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most bytes in a replay that can be recorded. The name of a game, or of a score, may have
 * TSR_LEVEL_MAX_NAME. */
#define TSR_BEST_MAX_REPLAY 1048576

/* ---- Levels ---- */

/* A level of the game called `game`, with a new UUID and no name. Names of games are compared
 * exactly. `body` is as for tsr_level_set_body(). */
TSR_API TsrLevel *tsr_level_new_for_game(const char *game, const char *body, TsrError *error);

/* The game that a level is for, or NULL for Tessera's own puzzle. An entry that is missing or
 * unreadable has NULL too. */
TSR_API const char *tsr_level_game(const TsrLevel *level);
TSR_API const char *tsr_level_entry_game(const TsrLevelEntry *entry);

/* The text of a JSON object: all of the level's file but Tessera's keys, in the same order. The
 * caller frees the result. Fails for Tessera's own puzzle. */
TSR_API char *tsr_level_body(const TsrLevel *level, TsrError *error);

/* Replaces the body with a JSON object in UTF-8. At its top, "game", "info", "tessera-draft-of"
 * and a "format" that is a number are Tessera's, and are refused. A failure changes nothing. */
TSR_API bool tsr_level_set_body(TsrLevel *level, const char *body, TsrError *error);

/* What scores are kept under: 64 hex digits that follow the game's name and the body, whatever
 * their layout and order of keys. For Tessera's own puzzle it is its board's fingerprint. */
TSR_API const char *tsr_level_fingerprint(const TsrLevel *level);

/* Can Tessera itself play the level? Otherwise the error says which game it is for, or what its
 * board lacks. */
TSR_API bool tsr_level_check_playable(const TsrLevel *level, TsrError *error);

/* As tsr_store_next(), which passes over other games' levels, for the levels of one game. NULL
 * stands for Tessera's own puzzle. */
TSR_API TsrLevelEntry *tsr_store_next_for_game(const TsrStore *store, const char *game,
                                               size_t number, TsrError *error);

/* ---- Scores ---- */

typedef enum {
    TSR_LOWER_IS_BETTER,
    TSR_HIGHER_IS_BETTER,
} TsrScoreOrder;

/* Keeps `value`, any finite number, if it is the best so far of the score called `name` on the
 * level's body as it is now. With it goes `replay`, which is NULL or any UTF-8 text. Unless
 * `is_best` is NULL, it learns whether this was a new best; a tie is not, and only supplies a
 * replay that was lacking. A level with any score is TSR_LEVEL_SOLVED. It need not be in the store.
 *
 * Fails for Tessera's own puzzle, whose wins are checked by tsr_store_record_win(), and with
 * TSR_ERROR_CONFLICT if the score is already kept in the other order. */
TSR_API bool tsr_store_record_score(const TsrStore *store, const TsrLevel *level, const char *name,
                                    double value, TsrScoreOrder order, const char *replay,
                                    bool *is_best, TsrError *error);

/* The player's best of one score. It lasts as long as its entry. */
typedef struct TsrBest TsrBest;

/* The bests on the body as it is now, in the order that they were first recorded. An index past
 * the last gives NULL, as does a name with no score. */
TSR_API size_t tsr_level_entry_best_count(const TsrLevelEntry *entry);
TSR_API const TsrBest *tsr_level_entry_best_at(const TsrLevelEntry *entry, size_t index);
TSR_API const TsrBest *tsr_level_entry_best_named(const TsrLevelEntry *entry, const char *name);

TSR_API const char *tsr_best_name(const TsrBest *best);
TSR_API double tsr_best_value(const TsrBest *best);
TSR_API TsrScoreOrder tsr_best_order(const TsrBest *best);

/* NULL if it came without one. */
TSR_API const char *tsr_best_replay(const TsrBest *best);

#ifdef __cplusplus
}
#endif

#endif
