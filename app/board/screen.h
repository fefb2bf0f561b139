/* The look that the game's screen and the editor's share. */
#ifndef APP_BOARD_SCREEN_H
#define APP_BOARD_SCREEN_H

#include <gtk/gtk.h>

void app_style_board_screen(GtkWidget *screen);

#endif
