#include "dice/odds-chart.h"

#include "platform/canvas.h"

struct _AppOddsChart {
    GtkWidget parent;
    ViewOddsChart chart;
};

G_DEFINE_FINAL_TYPE(AppOddsChart, app_odds_chart, GTK_TYPE_WIDGET)

static void snapshot_chart(GtkWidget *widget, GtkSnapshot *snapshot)
{
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    view_draw_odds_chart(canvas, &APP_ODDS_CHART(widget)->chart, gtk_widget_get_width(widget),
                         gtk_widget_get_height(widget));
}

void app_odds_chart_show(AppOddsChart *self, ViewOddsChart chart)
{
    self->chart = chart;
    g_autofree char *description = view_odds_chart_description(&chart);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void app_odds_chart_class_init(AppOddsChartClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot_chart;
    gtk_widget_class_set_css_name(widget, "oddschart");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void app_odds_chart_init(AppOddsChart *self)
{
}
