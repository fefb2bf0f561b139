/* The editor's grid with its cursor. It passes the pointer and the keys on to the brush. */
#ifndef APP_DRAWING_BOARD_H
#define APP_DRAWING_BOARD_H

#include "board/surface.h"
#include "view/editor/session.h"

#define APP_TYPE_DRAWING_BOARD (app_drawing_board_get_type())
G_DECLARE_FINAL_TYPE(AppDrawingBoard, app_drawing_board, APP, DRAWING_BOARD, AppSurface)

/* Call it once, before the board is shown. The session must outlive the board. */
void app_drawing_board_attach(AppDrawingBoard *self, ViewEditor *editor);

void app_drawing_board_show_picture(AppDrawingBoard *self);
void app_drawing_board_show_cursor(AppDrawingBoard *self);

#endif
