/* The exact odds of the dice, beside the throws so far and the odds of any other dice. The signal
 * "done" follows the choice of those. */
#ifndef APP_ODDS_PANEL_H
#define APP_ODDS_PANEL_H

#include <adwaita.h>
#include <stdint.h>

G_DECLARE_FINAL_TYPE(AppOddsPanel, app_odds_panel, APP, ODDS_PANEL, AdwBin)

/* Forgets the throws. The odds are counted in the background, once the panel shows. */
void app_odds_panel_set_dice(AppOddsPanel *self, const char *notation);

void app_odds_panel_add_throw(AppOddsPanel *self, int64_t total);

#endif
