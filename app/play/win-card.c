#include "play/win-card.h"

#include "board/keys.h"
#include "levels/grid/marks.h"
#include "platform/accessibility.h"

struct _AppWinCard {
    AdwBin parent;
    GtkLabel *heading, *note, *moves, *distance, *creator_moves, *creator_distance;
    GtkLabel *finished, *page_title, *summary, *advice;
    GtkWidget *milestone, *trophy;
    GtkBox *marks, *buttons;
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
    gtk_widget_class_bind_template_child(widget, AppWinCard, milestone);
    gtk_widget_class_bind_template_child(widget, AppWinCard, trophy);
    gtk_widget_class_bind_template_child(widget, AppWinCard, finished);
    gtk_widget_class_bind_template_child(widget, AppWinCard, page_title);
    gtk_widget_class_bind_template_child(widget, AppWinCard, marks);
    gtk_widget_class_bind_template_child(widget, AppWinCard, summary);
    gtk_widget_class_bind_template_child(widget, AppWinCard, advice);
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

static void show_line(GtkLabel *label, const char *text)
{
    g_object_set(label, "label", text, "visible", text != NULL, NULL);
}

static void show_marks(AppWinCard *self, const ViewMilestone *milestone)
{
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->marks)));)
        gtk_box_remove(self->marks, old);
    for (size_t i = 0; i < milestone->mark_count; i++) {
        GtkImage *mark =
            g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        app_mark_show(mark, milestone->marks[i]);
        gtk_box_append(self->marks, GTK_WIDGET(mark));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->marks), milestone->mark_count > 0);
}

static void show_milestone(AppWinCard *self, const ViewMilestone *milestone)
{
    static const char *const styles[][4] = {
        [VIEW_FINISHED_LEVEL] = {"card", "win-card"},
        [VIEW_FINISHED_PAGE] = {"card", "win-card", "finished-page"},
        [VIEW_FINISHED_GAME] = {"card", "win-card", "finished-game"},
    };
    gtk_widget_set_css_classes(GTK_WIDGET(self), (const char **)styles[milestone->finished]);
    gtk_widget_set_visible(self->milestone, milestone->finished != VIEW_FINISHED_LEVEL);
    gtk_widget_set_visible(self->trophy, milestone->finished == VIEW_FINISHED_GAME);
    show_line(self->finished, milestone->heading);
    show_line(self->page_title, milestone->title);
    show_line(self->summary, milestone->summary);
    show_line(self->advice, milestone->advice);
    show_marks(self, milestone);
}

void app_win_card_show(AppWinCard *self, const ViewGame *game)
{
    const ViewWin *win = view_game_win(game);
    show_milestone(self, view_game_milestone(game));
    gtk_label_set_text(self->heading, view_rating_heading(win->rating));
    show_line(self->note, view_game_win_note(game));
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
