/* A store that views share, watched for changes.
 *
 * Signals:
 *   "changed" ()   its files have changed, by this program or another */
#ifndef APP_OPEN_STORE_H
#define APP_OPEN_STORE_H

#include <gio/gio.h>
#include <tessera/store.h>

#define APP_TYPE_OPEN_STORE (app_open_store_get_type())
G_DECLARE_FINAL_TYPE(AppOpenStore, app_open_store, APP, OPEN_STORE, GObject)

/* A `folder` of NULL is the user's own store. */
AppOpenStore *app_open_store_new(const char *folder, TsrError *error);

const TsrStore *app_open_store_get(AppOpenStore *self);
bool app_open_store_is_own(AppOpenStore *self);

#endif
