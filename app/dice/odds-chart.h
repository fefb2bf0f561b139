/* Bars for the exact odds, the throws so far, and the odds of other dice. */
#ifndef APP_ODDS_CHART_H
#define APP_ODDS_CHART_H

#include <gtk/gtk.h>
#include <tessera/dice.h>

G_DECLARE_FINAL_TYPE(AppOddsChart, app_odds_chart, APP, ODDS_CHART, GtkWidget)

/* `totals` holds an int64_t for each throw. All three are borrowed until the next call. Without
 * `odds` the chart is blank, and `other` may be NULL too. */
void app_odds_chart_show(AppOddsChart *self, const TsrOdds *odds, const GArray *totals,
                         const TsrOdds *other);

#endif
