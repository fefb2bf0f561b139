#include "play/play-view.h"

#include "board/keys.h"
#include "board/screen.h"
#include "play/game-view.h"

struct _AppPlayView {
    AdwBin parent;
    AdwWindowTitle *title;
    GtkBox *box;
    AppGameView *game;
    GtkWidget *onward_button;
    TsrUuid uuid;
};

G_DEFINE_FINAL_TYPE(AppPlayView, app_play_view, ADW_TYPE_BIN)

static guint leave_signal, continue_signal, edit_signal;

static const ViewStoredLevel *stored_level(AppPlayView *self)
{
    return view_game_stored_level(app_game_view_game(self->game));
}

static const ViewMilestone *milestone(AppPlayView *self)
{
    return view_game_milestone(app_game_view_game(self->game));
}

static void show_entry(AppPlayView *self)
{
    g_autofree char *title = view_stored_level_title(stored_level(self));
    g_autofree char *subtitle = view_stored_level_subtitle(stored_level(self));
    g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "play.watch",
                                  view_stored_level_has_solution(stored_level(self)));
}

static void follow_win(AppPlayView *self)
{
    g_object_set(self->onward_button, "label", milestone(self)->onward_label, "visible",
                 milestone(self)->onward != VIEW_ONWARD_NOWHERE, NULL);
    show_entry(self);
}

static void leave(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_signal_emit(widget, leave_signal, 0);
}

/* Each passes a copy of the UUID, as a handler may destroy the view. */
static void go_on(GtkWidget *widget, const char *action, GVariant *unused)
{
    const ViewMilestone *reached = milestone(APP_PLAY_VIEW(widget));
    TsrUuid next = reached->next;
    if (reached->onward == VIEW_ONWARD_EDITOR)
        g_signal_emit(widget, edit_signal, 0, NULL);
    else
        g_signal_emit(widget, continue_signal, 0, &next);
}

static void edit(GtkWidget *widget, const char *action, GVariant *unused)
{
    TsrUuid uuid = APP_PLAY_VIEW(widget)->uuid;
    g_signal_emit(widget, edit_signal, 0, &uuid);
}

static void watch(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_play_view_watch_best(APP_PLAY_VIEW(widget), TSR_METRIC_MOVES);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(APP_PLAY_VIEW(widget)->game));
}

static void app_play_view_class_init(AppPlayViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/play/play-view.ui");
    gtk_widget_class_bind_template_child(widget, AppPlayView, title);
    gtk_widget_class_bind_template_child(widget, AppPlayView, box);
    gtk_widget_class_install_action(widget, "play.leave", NULL, leave);
    gtk_widget_class_install_action(widget, "play.continue", NULL, go_on);
    gtk_widget_class_install_action(widget, "play.edit", NULL, edit);
    gtk_widget_class_install_action(widget, "play.watch", NULL, watch);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "play.leave", NULL);
    leave_signal = g_signal_new("leave", APP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    continue_signal = g_signal_new("continue", APP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    edit_signal = g_signal_new("edit", APP_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void app_play_view_init(AppPlayView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    app_style_board_screen(GTK_WIDGET(self));
}

AppPlayView *app_play_view_new(const TsrStore *store, const TsrLevel *level)
{
    AppGameView *game = app_game_view_new(level, store);
    AppPlayView *self = g_object_new(APP_TYPE_PLAY_VIEW, NULL);
    self->uuid = *tsr_level_uuid(level);
    self->game = game;
    gtk_box_append(self->box, GTK_WIDGET(game));
    app_win_card_add_button(app_game_view_card(game), "Levels", "play.leave");
    self->onward_button =
        app_win_card_add_button(app_game_view_card(game), "Continue", "play.continue");
    g_signal_connect_swapped(game, "won", G_CALLBACK(follow_win), self);
    show_entry(self);
    return self;
}

void app_play_view_watch_best(AppPlayView *self, TsrMetric best)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    view_game_watch_best(app_game_view_game(self->game), best);
}
