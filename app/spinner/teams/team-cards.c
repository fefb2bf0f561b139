#include "spinner/teams/team-cards.h"

#include "platform/accessibility.h"
#include "platform/canvas.h"
#include "view/spinner/teams/art.h"

/* Those of GtkScrollable. Only the vertical adjustment has any use. */
enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

struct _AppTeamCards {
    GtkWidget parent;
    GtkAdjustment *scroll;
    ViewSplit split;
    ViewTeamsLayout layout;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(AppTeamCards, app_team_cards, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppTeamCards *self = APP_TEAM_CARDS(widget);
    g_autoptr(ViewCanvas) canvas = app_canvas_new_picture(widget, 1, 1);
    self->layout = self->split.teams ? view_teams_lay_out(canvas, self->split, width, height)
                                     : (ViewTeamsLayout){.height = height};
    gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0,
                             self->layout.height, 0.1 * height, 0.9 * height, height);
}

static void snapshot_cards(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppTeamCards *self = APP_TEAM_CARDS(widget);
    g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
    view_draw_teams(canvas, self->split, &self->layout, gtk_adjustment_get_value(self->scroll),
                    gtk_widget_get_height(widget));
}

void app_team_cards_show(AppTeamCards *self, const ViewTeamsPage *page)
{
    self->split = page->split;
    self->layout.count = 0;
    gtk_adjustment_set_value(self->scroll, 0);
    app_name_control(GTK_WIDGET(self), page->split.teams ? page->reading : "No teams");
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    AppTeamCards *self = APP_TEAM_CARDS(object);
    if (id != PROP_VADJUSTMENT || !g_value_get_object(value))
        return;
    g_signal_handlers_disconnect_by_data(self->scroll, self);
    g_set_object(&self->scroll, g_value_get_object(value));
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id == PROP_VADJUSTMENT)
        g_value_set_object(value, APP_TEAM_CARDS(object)->scroll);
}

static void finalize(GObject *object)
{
    g_object_unref(APP_TEAM_CARDS(object)->scroll);
    G_OBJECT_CLASS(app_team_cards_parent_class)->finalize(object);
}

static void app_team_cards_class_init(AppTeamCardsClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->set_property = set_property;
    object->get_property = get_property;
    object->finalize = finalize;
    widget->size_allocate = allocate;
    widget->snapshot = snapshot_cards;
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget, "teamcards");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void app_team_cards_init(AppTeamCards *self)
{
    self->scroll = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
