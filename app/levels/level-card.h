/* One place in a grid of levels: a thumbnail, a number, a name and a mark. */
#ifndef APP_LEVEL_CARD_H
#define APP_LEVEL_CARD_H

#include <adwaita.h>
#include <tessera/store.h>

#define APP_TYPE_LEVEL_CARD (app_level_card_get_type())
G_DECLARE_FINAL_TYPE(AppLevelCard, app_level_card, APP, LEVEL_CARD, AdwBin)

/* Reads the level's file for its board. */
void app_level_card_show(AppLevelCard *self, const TsrStore *store, const TsrLevelEntry *entry);

/* `number` is the one that a level here would have, or 0. */
void app_level_card_show_empty(AppLevelCard *self, size_t number);

/* Only the chosen card takes the focus, so that Tab passes a grid in one step. */
void app_level_card_set_chosen(AppLevelCard *self, bool chosen);

/* A small card has no room for the name of a level that has a number. */
void app_level_card_set_small(AppLevelCard *self, bool small);

/* NULL if it shows none. */
const TsrBoard *app_level_card_board(AppLevelCard *self);

#endif
