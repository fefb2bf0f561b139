/* The app's settings, which the command touches only for a backup. */
#ifndef CLI_BACKUP_SETTINGS_H
#define CLI_BACKUP_SETTINGS_H

#include "view/backup/settings.h"

/* The caller frees the result. It is NULL, after a message, if the file can't be read. */
char *cli_pack_settings(void);

/* `text` may be NULL. */
ViewSettingsMerge cli_merge_settings(const char *text);

#endif
