/* How the commands show a level's entry. */
#ifndef CLI_LEVELS_PRINT_ENTRY_H
#define CLI_LEVELS_PRINT_ENTRY_H

#include <jansson.h>
#include <tessera/other-game.h>

#include "frame/terminal.h"

typedef struct {
    const char *mark;
    CliStyle style;
} CliStateLook;

const CliStateLook *cli_state_look(const TsrLevelEntry *entry);

/* Null if there is no score; a part that is not known is null too. */
json_t *cli_score_json(TsrScore score);

/* Another game's bests, by name. */
json_t *cli_named_scores_json(const TsrLevelEntry *entry, bool with_replays);
json_t *cli_level_json(const TsrLevelEntry *entry);

/* Those bests on one line, as cli_visible() gives it. The caller frees the result. */
char *cli_named_scores_text(const TsrLevelEntry *entry, size_t most);

/* A level's name for people: cut short if it is past the limit, and as cli_visible() gives it. The
 * caller frees the result. */
char *cli_name_text(const char *name);

#endif
