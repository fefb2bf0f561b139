/* A level: a board, with its UUID, name, creators and the creator's score, and its file.
 *
 * A level holds on to the keys of its file that Tessera doesn't know, and writes them back.
 *
 * Threads: a level may be read by many threads, or changed by one. */
#ifndef TESSERA_LEVEL_H
#define TESSERA_LEVEL_H

#include <tessera/base.h>
#include <tessera/puzzle.h>
#include <tessera/solver.h>
#include <tessera/uuid.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most bytes in a level's name, or a creator's, that can be set or imported. A file that has a
 * longer one is still read whole. */
#define TSR_LEVEL_MAX_NAME 1000

typedef struct TsrLevel TsrLevel;

typedef enum {
    TSR_LEVEL_UNSOLVED,
    TSR_LEVEL_SOLVED,
    TSR_LEVEL_MATCHED,    /* solved with the creator's score */
    TSR_LEVEL_BEATEN,     /* solved with a better one */
    TSR_LEVEL_CHANGED,    /* solved only when its board was different */
    TSR_LEVEL_UNFINISHED, /* it can be edited, but not played yet */
    TSR_LEVEL_MISSING,    /* on a page, but its file is gone */
    TSR_LEVEL_UNREADABLE, /* its file is damaged, or too new */
} TsrLevelState;

/* A level with a new UUID, no name and an empty board. */
TSR_API TsrLevel *tsr_level_new(TsrError *error);

/* A level with a new UUID round the board that tsr_generator_make() gives. It is named after that
 * board, as in "Puzzle 3fa9c1", its creator is "Tessera", and the creator's score is the proved
 * best in moves and in distance. `progress` counts the boards tried, and stays at the last count
 * during the proof. Fails as that function does, or with TSR_ERROR_LIMIT if the proof runs out of
 * memory. */
TSR_API TsrLevel *tsr_level_generate(const TsrGenerator *generator, TsrRandom *random,
                                     TsrProgressFunc progress, void *data, TsrError *error);

/* Reads a .level or .blevel file, or one of Blockade's. Its UUID is the file's name where that is
 * a UUID, else the one inside, else one made from its name and board. A level without a name takes
 * the file's. An unfinished level is read too: see tsr_board_check(). */
TSR_API TsrLevel *tsr_level_load(const char *path, TsrError *error);

/* The same for the `size` bytes of a file called `name`. */
TSR_API TsrLevel *tsr_level_parse(const void *bytes, size_t size, const char *name,
                                  TsrError *error);

/* The same level again, UUID included. */
TSR_API TsrLevel *tsr_level_copy(const TsrLevel *level);

/* A copy with a new UUID, and so with no progress. Its name gains " (copy)", and is cut short
 * if that would not fit. */
TSR_API TsrLevel *tsr_level_duplicate(const TsrLevel *level, TsrError *error);

TSR_API void tsr_level_free(TsrLevel *level);

/* The text of the level's file. The caller frees the result. */
TSR_API char *tsr_level_format(const TsrLevel *level, TsrError *error);

/* Writes that text to a file, atomically, replacing anything but a level of a newer format. */
TSR_API bool tsr_level_export(const TsrLevel *level, const char *path, TsrError *error);

/* A name for an exported file, such as "One Step.blevel", that is safe on any system.
 * The caller frees the result. */
TSR_API char *tsr_level_file_name(const TsrLevel *level);

TSR_API const TsrUuid *tsr_level_uuid(const TsrLevel *level);

/* "" for a new level. */
TSR_API const char *tsr_level_name(const TsrLevel *level);

/* Drops the space round the name. Fails if nothing is left, or with TSR_ERROR_LIMIT if it is too
 * long and did not come with the level's file. */
TSR_API bool tsr_level_set_name(TsrLevel *level, const char *name, TsrError *error);

/* The list ends in NULL, and may be empty. */
TSR_API const char *const *tsr_level_creators(const TsrLevel *level);

/* Takes a list that ends in NULL. Drops the space round each name, and names that are blank.
 * Each has the same limit as the level's name. */
TSR_API bool tsr_level_set_creators(TsrLevel *level, const char *const *creators, TsrError *error);

/* A line that teaches what the level brings in, or "". It may be long, so cut it short to show it.
 */
TSR_API const char *tsr_level_lesson(const TsrLevel *level);

/* Is `flag`, such as "showMoveButtonsUntilHover", among the level's flags? */
TSR_API bool tsr_level_has_flag(const TsrLevel *level, const char *flag);

TSR_API const TsrBoard *tsr_level_board(const TsrLevel *level);

/* Takes a copy of the board. If it plays differently, the creator's score is cleared; setting the
 * old board again, as an undo does, brings it back. A mirrored or rotated board plays the same.
 * Unknown keys stay with each tile, plate and block that is still in its cell, or that the
 * functions of editor.h took from this level's board to another cell. */
TSR_API void tsr_level_set_board(TsrLevel *level, const TsrBoard *board);

/* Moves or distance is 0 where the creator gave none. */
TSR_API TsrScore tsr_level_creator_score(const TsrLevel *level);

/* Replays a win of the creator's own. Its moves and its distance each become the creator's score
 * where there is none, or a worse one. Fails, changing nothing, if the moves don't win. */
TSR_API bool tsr_level_record_creator_win(TsrLevel *level, const char *solution, TsrError *error);

/* How a win stands against the creator's score: TSR_LEVEL_SOLVED, _MATCHED or _BEATEN. Moves
 * decide, and distance breaks a tie. */
TSR_API TsrLevelState tsr_level_rate(const TsrLevel *level, TsrScore score);

#ifdef __cplusplus
}
#endif

#endif
