#ifndef TSR_STORE_FORMAT_LEVEL_H
#define TSR_STORE_FORMAT_LEVEL_H

#include <tessera/level.h>
#include <tessera/other-game.h>

#include "base/json.h"
#include "internal/autoptr.h"
#include "internal/review.h"

enum {
    TSR_LEVEL_FORMAT = 1,
    TSR_LEVEL_MAX_BYTES = 8 << 20,
};

#define TSR_LEVEL_STAMP "from-pack" /* under "info" */

struct TsrLevel {
    TsrUuid uuid;
    char *name;
    char **creators;
    /* The set of names and creators past the limit that the file came with. They can be set again,
     * as an undo does. It never changes once read, so copies share it. */
    GHashTable *long_names;
    bool is_other_game;
    TsrBoard *board; /* empty for another game */
    char fingerprint[TSR_FINGERPRINT_SIZE];
    /* From fingerprint to TsrScore, for each board that the level has had since it was read. */
    GHashTable *creator_scores;
    /* The file's content, in today's layout. Its UUID, board and score stay as they were read, and
     * are brought up to date in a copy for writing, so that an undone edit loses no unknown key.
     * Copies share all that lies below the keys of the top and of "info": replace such a value,
     * and never change it. */
    json_t *document;
    /* As pack/stamp.h has it, or NULL. It never changes once made, so copies share it. */
    json_t *stamp;
    /* The digest of the file that the level was read from or last saved to, or NULL. */
    char *base;
    /* As tsr_text_assumed_encoding() says of the file that it was read from. */
    const char *assumed_encoding;
};

/* A level with no UUID, name or board yet. Takes over the reference to `document`. */
TsrLevel *tsr_level_wrap(json_t *document);

/* Fails with TSR_ERROR_LIMIT if the level's name, its game's or a creator's is too long. */
bool tsr_level_check_names(const TsrLevel *level, TsrError *error);

/* Is it fit to be placed and played? Only its own game can judge another game's level, so that
 * always is. */
bool tsr_level_check_finished(const TsrLevel *level, TsrError *error);

/* Takes on the creator's score for each board that `other` has had. */
void tsr_level_recall_creator_scores(TsrLevel *level, const TsrLevel *other);

/* The score of moves that win. Unless `moves` is NULL, it gets their usual spelling. */
bool tsr_level_replay(const TsrLevel *level, const char *solution, TsrScore *score, char **moves,
                      TsrError *error);

/* Does this JSON have a puzzle's board, sound or not? */
bool tsr_level_json_has_body(const json_t *document);

/* Release 1.0.0 kept "game" as it did any unknown key, so one of its puzzles may have it. Another
 * game's level that passes for such a puzzle is written with this key of "info" set to true. */
#define TSR_OTHER_GAME_MARK "other-game"
bool tsr_level_json_passes_for_puzzle(const json_t *document);

/* `document` may be changed. `name` is the file's. */
TsrLevel *tsr_level_from_json(json_t *document, const char *name, TsrError *error);

/* The same for a file that lies in a store, where a puzzle with a "game" key stays a puzzle. */
TsrLevel *tsr_level_from_stored_json(json_t *document, const char *name, TsrError *error);

/* As tsr_level_load() for a file of the store's own, which is not held to the limits on a level's
 * parts. */
TsrLevel *tsr_level_load_stored(const char *path, TsrError *error);

/* As tsr_level_parse() for a copy of such a file, as a backup has. */
TsrLevel *tsr_level_parse_stored(const void *bytes, size_t size, const char *name, TsrError *error);

/* Reads "moves" and "distance" from an object that may be NULL. Below 1 is read as 0. */
bool tsr_score_from_json(const json_t *value, TsrScore *score, TsrError *error);

/* The score that a level's "info" gives. */
bool tsr_creator_score_from_json(const json_t *info, TsrScore *score, TsrError *error);

/* What the level's file would hold now. */
json_t *tsr_level_to_json(const TsrLevel *level);

/* As tsr_level_format(), with a pack's stamp, which only the store's own file has. */
char *tsr_level_format_stored(const TsrLevel *level, TsrError *error);

/* Did Tessera save it as work in progress? Without that mark, having no plates is damage. */
bool tsr_level_is_marked_unfinished(const TsrLevel *level);

/* Fails if the file is there and is of a newer format. */
bool tsr_level_may_overwrite(const char *path, TsrError *error);

/* The SHA-256 of a file's bytes, in hex. */
char *tsr_level_digest(const void *bytes, size_t size);

#endif
