/* Bars for the exact odds, the throws so far, and the odds of other dice. */
#ifndef APP_ODDS_CHART_H
#define APP_ODDS_CHART_H

#include <gtk/gtk.h>

#include "view/dice/odds-chart.h"

G_DECLARE_FINAL_TYPE(AppOddsChart, app_odds_chart, APP, ODDS_CHART, GtkWidget)

/* What the chart points to is borrowed until the next call. */
void app_odds_chart_show(AppOddsChart *self, ViewOddsChart chart);

#endif
