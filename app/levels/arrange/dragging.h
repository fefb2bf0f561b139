#ifndef APP_DRAGGING_H
#define APP_DRAGGING_H

#include "levels/grid/level-grid.h"
#include "view/levels/arranger.h"

/* Lets levels be dragged within and between the grids, and onto the pages' arrows. The arranger
 * must outlive the grids. */
void app_dragging_attach(ViewArranger *arranger, AppLevelGrid *pages, AppLevelGrid *mine);

#endif
