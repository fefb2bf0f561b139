/* Opening the store, and finding the level that a LEVEL argument names. */
#ifndef CLI_LEVELS_OPEN_H
#define CLI_LEVELS_OPEN_H

#include <tessera/store.h>

#include "frame/call.h"

#define CLI_LEVEL_HELP "LEVEL is a number, a UUID or a unique start of one, a name, or a file."

/* --store. The commands under `tessera levels` have it already. */
extern const CliOption cli_store_options[];

/* NULL after a message. */
TsrStore *cli_open_store(const CliCall *call);

/* Says so if the order can't be read, which makes every level seem unlisted. */
void cli_note_damaged_order(const TsrStore *store);

typedef struct {
    TsrStore *store;
    TsrLevel *level;
    TsrLevelEntry *entry; /* its number and the player's progress */
} CliLevel;

/* Opens the store and reads the level. False after a message. For `g_auto(CliLevel) found = {0}`.
 */
bool cli_open_level(const CliCall *call, const char *text, CliLevel *found);
void cli_close_level(CliLevel *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliLevel, cli_close_level)

/* Only the level, leaving the store unopened if `text` is a file. NULL after a message. */
TsrLevel *cli_read_level(const CliCall *call, const char *text);

/* Only the entry, so the level may be missing or unreadable. A file stands for the store's level
 * with its UUID. NULL after a message. */
TsrLevelEntry *cli_find_entry(const TsrStore *store, const char *text);

#endif
