/* One place in a grid of levels: a thumbnail, a number, a name and a mark. */
#ifndef APP_LEVEL_CARD_H
#define APP_LEVEL_CARD_H

#include <adwaita.h>

#include "view/levels/grid/grid.h"

#define APP_TYPE_LEVEL_CARD (app_level_card_get_type())
G_DECLARE_FINAL_TYPE(AppLevelCard, app_level_card, APP, LEVEL_CARD, AdwBin)

void app_level_card_show(AppLevelCard *self, const ViewLevelCard *card, const TsrBoard *board);

/* Only the chosen card takes the focus, so that Tab passes a grid in one step. */
void app_level_card_set_chosen(AppLevelCard *self, bool chosen);

/* A small card has no room for the name of a level that has a number. */
void app_level_card_set_small(AppLevelCard *self, bool small);

#endif
