/* Turns the pointer and the keys on a canvas into strokes, and into zooming and panning. */
#ifndef APP_BRUSH_H
#define APP_BRUSH_H

#include "editor/canvas.h"

typedef struct AppBrush AppBrush;

typedef void (*AppPaintedFunc)(void *owner);

/* The canvas owns the result. `painted` is called after each stroke that changed the board. */
AppBrush *app_brush_attach(AppCanvas *canvas, TsrEditor *editor, AppPaintedFunc painted,
                           void *owner);

void app_brush_load(AppBrush *brush, TsrTool tool, int color);

/* Ends a drag that is under way, and keeps what it has painted. */
void app_brush_lift(AppBrush *brush);

#endif
