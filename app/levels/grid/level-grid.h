/* Shows a ViewLevelGrid. gtk_widget_grab_focus() puts the focus on the chosen card.
 *
 * Signals:
 *   "entered" ()     the user has turned to this grid, by pointer or by keyboard
 *   "activated" ()   Enter or a double click on the chosen level */
#ifndef APP_LEVEL_GRID_H
#define APP_LEVEL_GRID_H

#include "levels/grid/level-card.h"

#define APP_TYPE_LEVEL_GRID (app_level_grid_get_type())
G_DECLARE_FINAL_TYPE(AppLevelGrid, app_level_grid, APP, LEVEL_GRID, GtkBox)

/* The model is borrowed. `back` and `forward` name the buttons that turn the pages. */
void app_level_grid_bind(AppLevelGrid *self, ViewLevelGrid *model, const char *back,
                         const char *forward);
ViewLevelGrid *app_level_grid_model(AppLevelGrid *self);

/* Each of these catches up with one kind of change in the model. */
void app_level_grid_show_shape(AppLevelGrid *self, bool small);
/* `spoken` names the cards as a whole. With NULL, the pager's text does. */
void app_level_grid_show_cards(AppLevelGrid *self, const char *spoken);
void app_level_grid_show_choice(AppLevelGrid *self);

/* The parts that take drags and drops. `arrow` is -1 or 1. */
GtkWidget *app_level_grid_card(AppLevelGrid *self, size_t card);
GtkWidget *app_level_grid_arrow(AppLevelGrid *self, int arrow);

#endif
