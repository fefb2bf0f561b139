/* What a win shows: a verdict, the score beside the creator's, and what to do next. */
#ifndef APP_WIN_CARD_H
#define APP_WIN_CARD_H

#include <adwaita.h>
#include <tessera/level.h>

#define APP_TYPE_WIN_CARD (app_win_card_get_type())
G_DECLARE_FINAL_TYPE(AppWinCard, app_win_card, APP, WIN_CARD, AdwBin)

/* The last button that is visible is the suggested one, and takes the card's focus. */
GtkWidget *app_win_card_add_button(AppWinCard *self, const char *label, const char *action);

/* `note` is a line under the verdict, or NULL. */
void app_win_card_fill(AppWinCard *self, TsrLevelState rating, TsrScore score, TsrScore creator,
                       const char *note);

void app_win_card_announce(AppWinCard *self);

#endif
