#include "play/game-view.h"

#include "board/keys.h"
#include "platform/accessibility.h"
#include "play/playfield.h"
#include "widgets/listener.h"
#include "widgets/page.h"

struct _AppGameView {
    AdwBin parent;
    AppPlayfield *playfield;
    AppWinCard *card;
    GtkWidget *controls, *card_revealer, *hint_button, *stop_button;
    GtkLabel *message, *lesson_room, *moves, *distance, *moves_target, *distance_target;
    ViewGame *game;
    bool has_been_focused;
};

G_DEFINE_FINAL_TYPE(AppGameView, app_game_view, ADW_TYPE_BIN)

static guint won_signal, watched_signal;

static void show_counter(AppGameView *self, TsrMetric metric, GtkLabel *count, GtkLabel *target)
{
    app_show_score(count, view_counter_cell(tsr_game_score(view_game_shown(self->game)), metric));
    ViewScoreCell cell = view_target_cell(view_game_target(self->game), metric);
    app_show_score(target, cell);
    g_object_set(target, "tooltip-text", cell.spoken, "visible", *cell.shown != '\0', NULL);
}

static void show_card(AppGameView *self, bool shown)
{
    if (shown == gtk_widget_get_visible(self->card_revealer))
        return;
    if (shown)
        app_win_card_show(self->card, self->game);
    /* The card rises from the height of the controls, so that the board makes way smoothly. */
    gtk_widget_set_size_request(self->card_revealer, -1, gtk_widget_get_height(self->controls));
    gtk_widget_set_visible(self->card_revealer, shown);
    gtk_revealer_set_reveal_child(GTK_REVEALER(self->card_revealer), shown);
    gtk_widget_set_visible(self->controls, !shown);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void show_controls(AppGameView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const ViewGame *game = self->game;
    gtk_label_set_text(self->message, view_game_message(game));
    show_counter(self, TSR_METRIC_MOVES, self->moves, self->moves_target);
    show_counter(self, TSR_METRIC_DISTANCE, self->distance, self->distance_target);
    gtk_widget_action_set_enabled(widget, "game.undo", view_game_can_undo(game));
    gtk_widget_action_set_enabled(widget, "game.redo", view_game_can_redo(game));
    gtk_widget_action_set_enabled(widget, "game.restart", view_game_can_undo(game));
    gtk_widget_action_set_enabled(widget, "game.hint", view_game_can_hint(game));
    gtk_widget_set_visible(self->hint_button, !view_game_is_watching(game));
    gtk_widget_set_visible(self->stop_button, view_game_is_watching(game));
    show_card(self, view_game_shows_card(game));
    app_keep_focus(widget);
}

static void follow_game(void *widget, unsigned what)
{
    AppGameView *self = widget;
    if (what & VIEW_GAME_WON)
        g_signal_emit(self, won_signal, 0);
    if (what & VIEW_GAME_PLAYFIELD)
        app_playfield_refresh(self->playfield);
    if (what & VIEW_GAME_CONTROLS)
        show_controls(self);
}

static void undo(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_game_undo(APP_GAME_VIEW(widget)->game);
}

static void redo(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_game_redo(APP_GAME_VIEW(widget)->game);
}

static void restart(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_game_restart(APP_GAME_VIEW(widget)->game);
}

static void replay(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_game_replay(APP_GAME_VIEW(widget)->game);
}

static void ask_for_hint(GtkWidget *widget, const char *action, GVariant *unused)
{
    gtk_widget_grab_focus(widget);
    view_game_ask_for_hint(APP_GAME_VIEW(widget)->game);
}

static gboolean stop_watching(GtkWidget *widget, GVariant *unused, gpointer data)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    if (!view_game_is_watching(self->game))
        return FALSE;
    view_game_stop_watching(self->game);
    gtk_widget_grab_focus(widget);
    g_signal_emit(self, watched_signal, 0);
    return TRUE;
}

static void click_stop(GtkWidget *widget, const char *action, GVariant *unused)
{
    stop_watching(widget, NULL, NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    if (!gtk_widget_grab_focus(gtk_widget_get_visible(self->card_revealer)
                                   ? GTK_WIDGET(self->card)
                                   : GTK_WIDGET(self->playfield)))
        return FALSE;
    /* Only a focused control can announce. */
    if (!self->has_been_focused)
        view_game_announce_lesson(self->game);
    self->has_been_focused = true;
    return TRUE;
}

/* The game goes after the playfield that borrows it, and before a hint can come to no widgets. */
static void dispose(GObject *object)
{
    G_OBJECT_CLASS(app_game_view_parent_class)->dispose(object);
    g_clear_pointer(&APP_GAME_VIEW(object)->game, view_game_free);
}

static void add_actions(GtkWidgetClass *widget)
{
    static const AppBinding keys[] = {
        {"z|BackSpace|<Control>z", "game.undo"},
        {"y|<Control>y|<Control><Shift>z", "game.redo"},
        {"r", "game.restart"},
        {"h", "game.hint"},
        {NULL},
    };
    gtk_widget_class_install_action(widget, "game.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "game.redo", NULL, redo);
    gtk_widget_class_install_action(widget, "game.restart", NULL, restart);
    gtk_widget_class_install_action(widget, "game.replay", NULL, replay);
    gtk_widget_class_install_action(widget, "game.hint", NULL, ask_for_hint);
    gtk_widget_class_install_action(widget, "game.stop", NULL, click_stop);
    app_bind_keys(widget, keys);
    gtk_widget_class_add_binding(widget, GDK_KEY_Escape, 0, stop_watching, NULL);
}

static void app_game_view_class_init(AppGameViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    g_type_ensure(APP_TYPE_PLAYFIELD);
    g_type_ensure(APP_TYPE_WIN_CARD);
    app_load_style("/org/tessera/Tessera/play/play.css");
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/play/game-view.ui");
    gtk_widget_class_bind_template_child(widget, AppGameView, playfield);
    gtk_widget_class_bind_template_child(widget, AppGameView, card);
    gtk_widget_class_bind_template_child(widget, AppGameView, card_revealer);
    gtk_widget_class_bind_template_child(widget, AppGameView, controls);
    gtk_widget_class_bind_template_child(widget, AppGameView, hint_button);
    gtk_widget_class_bind_template_child(widget, AppGameView, stop_button);
    gtk_widget_class_bind_template_child(widget, AppGameView, message);
    gtk_widget_class_bind_template_child(widget, AppGameView, lesson_room);
    gtk_widget_class_bind_template_child(widget, AppGameView, moves);
    gtk_widget_class_bind_template_child(widget, AppGameView, distance);
    gtk_widget_class_bind_template_child(widget, AppGameView, moves_target);
    gtk_widget_class_bind_template_child(widget, AppGameView, distance_target);
    add_actions(widget);
    won_signal = g_signal_new("won", APP_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
    watched_signal = g_signal_new("watched", APP_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void app_game_view_init(AppGameView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    app_win_card_add_button(self->card, "Replay", "game.replay");
}

AppGameView *app_game_view_new(const TsrLevel *level, const TsrStore *store)
{
    AppGameView *self = g_object_new(APP_TYPE_GAME_VIEW, NULL);
    self->game = view_game_new(level, store, app_listener(GTK_WIDGET(self), follow_game), NULL);
    app_playfield_set_game(self->playfield, self->game);
    gtk_label_set_text(self->lesson_room, view_game_lesson(self->game));
    follow_game(self, VIEW_GAME_PLAYFIELD | VIEW_GAME_CONTROLS);
    return self;
}

ViewGame *app_game_view_game(AppGameView *self)
{
    return self->game;
}

AppWinCard *app_game_view_card(AppGameView *self)
{
    return self->card;
}
