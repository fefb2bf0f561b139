/* The app's settings, which the command changes only for a backup. */
#ifndef CLI_BACKUP_SETTINGS_H
#define CLI_BACKUP_SETTINGS_H

#include <tessera/base.h>

#include "view/backup/settings.h"

/* The caller frees the result. It is NULL, after a message, if the file can't be read. */
char *cli_pack_settings(void);

/* `text` may be NULL. */
ViewSettingsMerge cli_merge_settings(const char *text);

/* Copies what release 1.0 kept there for a saved wheel into its record. It fails only where trying
 * again could work: a record that can't be read is reported by whatever asks for it. */
bool cli_carry_over_settings(TsrError *error);

#endif
