#include "play/play-view.h"

#include "board/keys.h"
#include "internal/autoptr.h"
#include "play/game-view.h"
#include "view/board/wording.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

struct _AppPlayView {
    AdwBin parent;
    AdwWindowTitle *title;
    GtkBox *box;
    AppGameView *game;
    GtkWidget *continue_button;
    const TsrStore *store;
    TsrLevel *level;
    TsrUuid next;
};

G_DEFINE_FINAL_TYPE(AppPlayView, app_play_view, ADW_TYPE_BIN)

static guint leave_signal, continue_signal, edit_signal;

static void show_entry(AppPlayView *self)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(self->store, self->level);
    size_t number = tsr_level_entry_number(entry);
    g_autofree char *name = view_shortened(tsr_level_name(self->level));
    g_autofree char *title = number ? g_strdup_printf("%zu · %s", number, name) : g_strdup(name);
    g_autofree char *creators = view_spell_creators(self->level);
    g_autofree char *byline = *creators ? g_strconcat("by ", creators, NULL) : g_strdup("");
    g_object_set(self->title, "title", title, "subtitle", byline, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "play.watch",
                                  tsr_level_entry_solution(entry, TSR_METRIC_MOVES) != NULL);
}

static const char *win_note(const TsrLevelEntry *before, const TsrGame *game)
{
    TsrScore best = tsr_level_entry_best(before);
    TsrScore score = tsr_game_score(game);
    if (score.moves < best.moves || score.distance < best.distance)
        return tsr_game_is_hinted(game) ? "A new personal best, with hints" : "A new personal best";
    return tsr_game_is_hinted(game) ? "With hints" : NULL;
}

static void record_win(AppPlayView *self, const TsrGame *game)
{
    g_autoptr(TsrLevelEntry) before = tsr_store_entry(self->store, self->level);
    g_autofree char *solution = tsr_game_moves(game);
    TsrScore score = tsr_game_score(game);
    const char *note = win_note(before, game);
    TsrError error;
    if (!tsr_store_record_win(self->store, self->level, solution, tsr_game_is_hinted(game),
                              &error)) {
        note = "This score was not saved";
        app_show_error(GTK_WIDGET(self), "Could Not Save Your Score", &error);
    }
    app_win_card_fill(app_game_view_card(self->game), tsr_level_rate(self->level, score), score,
                      tsr_level_creator_score(self->level), note);

    size_t number = tsr_level_entry_number(before);
    g_autoptr(TsrLevelEntry) next = number ? tsr_store_next(self->store, number, NULL) : NULL;
    if (next)
        self->next = *tsr_level_entry_uuid(next);
    gtk_widget_set_visible(self->continue_button, next != NULL);
    show_entry(self);
}

static void leave(GtkWidget *widget, const char *action, GVariant *unused)
{
    g_signal_emit(widget, leave_signal, 0);
}

/* Each passes a copy of the UUID, as a handler may destroy the view. */
static void go_on(GtkWidget *widget, const char *action, GVariant *unused)
{
    TsrUuid next = APP_PLAY_VIEW(widget)->next;
    g_signal_emit(widget, continue_signal, 0, &next);
}

static void edit(GtkWidget *widget, const char *action, GVariant *unused)
{
    TsrUuid uuid = *tsr_level_uuid(APP_PLAY_VIEW(widget)->level);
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

static void finalize(GObject *object)
{
    tsr_level_free(APP_PLAY_VIEW(object)->level);
    G_OBJECT_CLASS(app_play_view_parent_class)->finalize(object);
}

static void app_play_view_class_init(AppPlayViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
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
}

AppPlayView *app_play_view_new(const TsrStore *store, const TsrLevel *level, TsrError *error)
{
    AppGameView *game = app_game_view_new(level, error);
    if (!game)
        return NULL;
    AppPlayView *self = g_object_new(APP_TYPE_PLAY_VIEW, NULL);
    self->store = store;
    self->level = tsr_level_copy(level);
    self->game = game;
    gtk_box_append(self->box, GTK_WIDGET(game));
    app_win_card_add_button(app_game_view_card(game), "Levels", "play.leave");
    self->continue_button =
        app_win_card_add_button(app_game_view_card(game), "Continue", "play.continue");
    g_signal_connect_swapped(game, "won", G_CALLBACK(record_win), self);
    show_entry(self);
    return self;
}

void app_play_view_watch_best(AppPlayView *self, TsrMetric best)
{
    g_autoptr(TsrLevelEntry) entry = tsr_store_entry(self->store, self->level);
    const char *solution = tsr_level_entry_solution(entry, best);
    if (solution)
        app_game_view_watch(self->game, solution, "your best");
}
