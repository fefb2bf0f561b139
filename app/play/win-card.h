/* What a win shows: what it has finished, a heading, the score beside the creator's, and what to do
 * next. */
#ifndef APP_WIN_CARD_H
#define APP_WIN_CARD_H

#include <adwaita.h>

#include "view/play/winning.h"

#define APP_TYPE_WIN_CARD (app_win_card_get_type())
G_DECLARE_FINAL_TYPE(AppWinCard, app_win_card, APP, WIN_CARD, AdwBin)

/* The last button that is visible is the suggested one, and takes the card's focus. */
GtkWidget *app_win_card_add_button(AppWinCard *self, const char *label, const char *action);

/* Shows the game's latest win. */
void app_win_card_show(AppWinCard *self, const ViewGame *game);

/* Shows part of a score, on the card or off it. */
void app_show_score(GtkLabel *label, ViewScoreCell score);

#endif
