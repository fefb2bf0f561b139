/* The wording of another game's level. The caller frees each result. */
#ifndef VIEW_LEVELS_OTHER_GAME_H
#define VIEW_LEVELS_OTHER_GAME_H

#include <tessera/other-game.h>

/* The name of an entry's game, short and on one line, or NULL for a puzzle. `entry` may be NULL. */
char *view_spell_game(const TsrLevelEntry *entry);

/* "12.34" */
char *view_spell_best_value(const TsrBest *best);

/* "time 12.34, steps 40" with this between them, or "". Past `most` of them, the last is "and 2
 * more". */
char *view_spell_named_bests(const TsrLevelEntry *entry, const char *between, size_t most);

#endif
