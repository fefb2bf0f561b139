/* What the app remembers between runs, in app.ini in the data folder. Each page has a group.
 * Changes are written a moment later, and at exit. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

/* The caller frees the result. */
char *app_settings_text(const char *group, const char *key, const char *otherwise);
/* NULL forgets the key. */
void app_settings_set_text(const char *group, const char *key, const char *text);

int app_settings_number(const char *group, const char *key, int otherwise);
void app_settings_set_number(const char *group, const char *key, int number);

void app_settings_flush(void);

#endif
