/* A backup, made or loaded in a worker. A failure is an alert, and gives NULL. */
#ifndef WEB_DATA_BACKUP_H
#define WEB_DATA_BACKUP_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(Wording) web_data_wording(bool is_loading);

/* Of a data folder among the given files, and of settings as a JSON object by "group/key". Returns
 * the name of the file that it has written. */
WEB_EXPORT char *web_data_save(const char *home, const char *settings);

/* Adds to that folder, as a list set aside, the one that such settings hold. */
WEB_EXPORT bool web_data_set_aside(const char *home, const char *settings);

WEB_EXPORT WEB_JSON(Loaded) web_data_load(const char *path);

#endif
