#include "play/win-card.h"

#include "board/keys.h"
#include "platform/accessibility.h"

struct _AppWinCard {
    AdwBin parent;
    GtkLabel *heading, *note, *moves, *distance, *creator_moves, *creator_distance;
    GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE(AppWinCard, app_win_card, ADW_TYPE_BIN)

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *suggested = NULL;
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(APP_WIN_CARD(widget)->buttons));
         button; button = gtk_widget_get_next_sibling(button)) {
        gtk_widget_remove_css_class(button, "suggested-action");
        if (gtk_widget_get_visible(button))
            suggested = button;
    }
    gtk_widget_add_css_class(suggested, "suggested-action");
    return gtk_widget_grab_focus(suggested);
}

static void app_win_card_class_init(AppWinCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/play/win-card.ui");
    gtk_widget_class_bind_template_child(widget, AppWinCard, heading);
    gtk_widget_class_bind_template_child(widget, AppWinCard, note);
    gtk_widget_class_bind_template_child(widget, AppWinCard, moves);
    gtk_widget_class_bind_template_child(widget, AppWinCard, distance);
    gtk_widget_class_bind_template_child(widget, AppWinCard, creator_moves);
    gtk_widget_class_bind_template_child(widget, AppWinCard, creator_distance);
    gtk_widget_class_bind_template_child(widget, AppWinCard, buttons);
}

static void app_win_card_init(AppWinCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *app_win_card_add_button(AppWinCard *self, const char *label, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);
    gtk_box_append(self->buttons, button);
    return button;
}

void app_win_card_show(AppWinCard *self, const ViewWin *win, const char *note)
{
    gtk_label_set_text(self->heading, view_rating_heading(win->rating));
    g_object_set(self->note, "label", note, "visible", note != NULL, NULL);
    app_show_score(self->moves, view_your_score_cell(win->score, TSR_METRIC_MOVES, false));
    app_show_score(self->distance, view_your_score_cell(win->score, TSR_METRIC_DISTANCE, false));
    app_show_score(self->creator_moves, view_creator_score_cell(win->creator, TSR_METRIC_MOVES));
    app_show_score(self->creator_distance,
                   view_creator_score_cell(win->creator, TSR_METRIC_DISTANCE));
}

void app_show_score(GtkLabel *label, ViewScoreCell score)
{
    gtk_label_set_text(label, score.shown);
    app_name_control(GTK_WIDGET(label), score.spoken);
}
