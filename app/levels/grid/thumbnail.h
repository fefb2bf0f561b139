/* A picture of a board, as large as its place allows. */
#ifndef APP_THUMBNAIL_H
#define APP_THUMBNAIL_H

#include <gtk/gtk.h>
#include <tessera/puzzle.h>

#define APP_TYPE_THUMBNAIL (app_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(AppThumbnail, app_thumbnail, APP, THUMBNAIL, GtkWidget)

/* Copies the board. NULL shows nothing. */
void app_thumbnail_set_board(AppThumbnail *self, const TsrBoard *board);

/* Another game, to be pictured while there is no board. It may be NULL. */
void app_thumbnail_set_game(AppThumbnail *self, const char *game);

#endif
