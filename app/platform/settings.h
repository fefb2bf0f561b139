/* Where the settings of view/host.h are kept: app.ini in the data folder. Changes are written a
 * moment later, and at exit. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include <glib.h>

/* Borrowed, and only for reading. */
GKeyFile *app_settings_all(void);

char *app_settings_recall(const char *group, const char *key);
void app_settings_remember(const char *group, const char *key, const char *text);
void app_settings_flush(void);

#endif
