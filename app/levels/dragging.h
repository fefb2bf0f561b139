#ifndef APP_DRAGGING_H
#define APP_DRAGGING_H

#include "levels/arranger.h"

/* In Arrange, lets levels be dragged from this grid and onto it. A drag that rests on one of the
 * pages' arrows turns the page, and one that ends there moves the level to that page. */
void app_dragging_attach(AppArranger *arranger, AppLevelGrid *grid);

#endif
