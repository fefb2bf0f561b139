#include "play/game-view.h"

#include <inttypes.h>

#include "board/keys.h"
#include "platform/accessibility.h"
#include "play/hints.h"
#include "play/steering.h"
#include "view/board/wording.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"

#define WATCH_STEP_MS 650

struct _AppGameView {
    AdwBin parent;
    AppStage *stage;
    AppWinCard *card;
    GtkWidget *controls, *card_revealer, *hint_button, *stop_button;
    GtkLabel *message, *moves, *distance, *moves_target, *distance_target;
    AppSteering *steering;
    AppHints *hints;
    TsrGame *game;
    TsrGame *film; /* a solution being watched, whose moves wait to be redone */
    guint film_timer;
};

G_DEFINE_FINAL_TYPE(AppGameView, app_game_view, ADW_TYPE_BIN)

static guint won_signal, watched_signal;

static TsrGame *shown_game(AppGameView *self)
{
    return self->film ? self->film : self->game;
}

static void say(AppGameView *self, const char *text)
{
    gtk_label_set_text(self->message, text);
    app_announce(GTK_WIDGET(self), text);
}

static void show_count(GtkLabel *label, const char *name, int64_t count)
{
    g_autofree char *number = g_strdup_printf("%" PRId64, count);
    g_autofree char *spoken = g_strconcat(name, ": ", number, NULL);
    gtk_label_set_text(label, number);
    app_name_control(GTK_WIDGET(label), spoken);
}

static void show_card(AppGameView *self, bool shown)
{
    if (shown == gtk_widget_get_visible(self->card_revealer))
        return;
    /* The card rises from the height of the controls, so that the board makes way smoothly. */
    gtk_widget_set_size_request(self->card_revealer, -1, gtk_widget_get_height(self->controls));
    gtk_widget_set_visible(self->card_revealer, shown);
    gtk_revealer_set_reveal_child(GTK_REVEALER(self->card_revealer), shown);
    gtk_widget_set_visible(self->controls, !shown);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void refresh(AppGameView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const TsrGame *game = shown_game(self);
    show_count(self->moves, "Moves", tsr_game_score(game).moves);
    show_count(self->distance, "Distance", tsr_game_score(game).distance);
    gtk_widget_action_set_enabled(widget, "game.undo", tsr_game_can_undo(game));
    gtk_widget_action_set_enabled(widget, "game.redo", tsr_game_can_redo(game));
    gtk_widget_action_set_enabled(widget, "game.restart", tsr_game_can_undo(game));
    gtk_widget_action_set_enabled(widget, "game.hint", !self->film && !tsr_game_is_won(game));
    gtk_widget_set_visible(self->hint_button, !self->film);
    gtk_widget_set_visible(self->stop_button, self->film != NULL);
    if (self->film || !tsr_game_is_won(game))
        show_card(self, false);
    app_keep_focus(widget);
}

static void announce_slide(AppGameView *self, TsrSlide slide)
{
    const TsrGame *game = shown_game(self);
    size_t plates = tsr_board_plate_count(tsr_game_board(game));
    size_t powered = 0;
    for (size_t i = 0; i < plates; i++)
        powered += tsr_game_is_powered(game, i);
    g_autofree char *block = view_spell_placed_block(game, slide.block);
    g_autofree char *words = g_strdup_printf("%s; %zu of %zu plates lit", block, powered, plates);
    app_announce(GTK_WIDGET(self), words);
}

static void show_slide(AppGameView *self, TsrSlide slide)
{
    if (!self->film) {
        app_hints_cancel(self->hints);
        gtk_label_set_text(self->message, "");
        app_steering_follow(self->steering, slide.block);
        if (tsr_game_is_won(self->game))
            g_signal_emit(self, won_signal, 0, self->game);
    }
    refresh(self);
    announce_slide(self, slide);
    app_stage_slide(self->stage, slide);
}

static void settle(AppGameView *self)
{
    if (self->film || !tsr_game_is_won(self->game))
        return;
    show_card(self, true);
    app_win_card_announce(self->card);
    app_stage_celebrate(self->stage);
}

static const char *greeting(const TsrGame *game)
{
    if (tsr_game_can_undo(game))
        return "";
    return tsr_game_is_won(game) ? "Every plate is lit already."
                                 : "Slide the blocks to light every plate.";
}

static void show_afresh(AppGameView *self)
{
    app_hints_cancel(self->hints);
    app_stage_set_game(self->stage, shown_game(self));
    app_steering_set_game(self->steering, self->film ? NULL : self->game);
    if (!self->film)
        gtk_label_set_text(self->message, greeting(self->game));
    refresh(self);
}

static void request_slide(void *owner, AppArrow arrow)
{
    AppGameView *self = owner;
    TsrSlide slide;
    if (tsr_game_slide(self->game, arrow.block, arrow.direction, &slide)) {
        show_slide(self, slide);
    } else {
        app_stage_nudge(self->stage, arrow);
        app_announce(owner, "Blocked");
    }
}

/* Stepping through a solution by hand pauses it. */
static void step(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    TsrSlide slide;
    g_clear_handle_id(&self->film_timer, g_source_remove);
    if ((g_str_equal(action, "game.undo") ? tsr_game_undo : tsr_game_redo)(shown_game(self),
                                                                           &slide))
        show_slide(self, slide);
}

static gboolean roll_film(gpointer data)
{
    AppGameView *self = data;
    TsrSlide slide;
    if (!tsr_game_redo(self->film, &slide)) {
        self->film_timer = 0;
        return G_SOURCE_REMOVE;
    }
    show_slide(self, slide);
    return G_SOURCE_CONTINUE;
}

static void restart(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    g_clear_handle_id(&self->film_timer, g_source_remove);
    if (self->film)
        self->film_timer = g_timeout_add(WATCH_STEP_MS, roll_film, self);
    tsr_game_restart(shown_game(self));
    show_afresh(self);
    app_announce(widget, "Back at the start");
}

/* Unlike a restart, this is a new attempt, which has seen no hints. */
static void replay(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    TsrGame *old = self->game;
    self->game = tsr_game_new(tsr_game_board(old), NULL);
    show_afresh(self);
    tsr_game_free(old);
}

static void show_hint(void *owner, AppArrow arrow, const char *words)
{
    AppGameView *self = owner;
    say(self, words);
    if (arrow.block == APP_NO_BLOCK)
        return;
    app_steering_hint(self->steering, arrow);
    g_autofree char *block = view_spell_placed_block(self->game, arrow.block);
    g_autofree char *spoken = g_strdup_printf("%s Chosen: %s", words, block);
    app_announce(owner, spoken);
}

static void ask_for_hint(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    gtk_label_set_text(self->message, "Looking for the best move…");
    gtk_widget_grab_focus(widget);
    app_hints_ask(self->hints, self->game);
}

static gboolean stop_watching(GtkWidget *widget, GVariant *unused, gpointer data)
{
    AppGameView *self = APP_GAME_VIEW(widget);
    if (!self->film)
        return FALSE;
    g_clear_handle_id(&self->film_timer, g_source_remove);
    TsrGame *film = g_steal_pointer(&self->film);
    show_afresh(self);
    tsr_game_free(film);
    show_card(self, tsr_game_can_undo(self->game) && tsr_game_is_won(self->game));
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
    return gtk_widget_grab_focus(gtk_widget_get_visible(self->card_revealer)
                                     ? GTK_WIDGET(self->card)
                                     : GTK_WIDGET(self->stage));
}

static void dispose(GObject *object)
{
    AppGameView *self = APP_GAME_VIEW(object);
    g_clear_handle_id(&self->film_timer, g_source_remove);
    g_clear_pointer(&self->hints, app_hints_free);
    G_OBJECT_CLASS(app_game_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    AppGameView *self = APP_GAME_VIEW(object);
    tsr_game_free(self->game);
    tsr_game_free(self->film);
    G_OBJECT_CLASS(app_game_view_parent_class)->finalize(object);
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
    gtk_widget_class_install_action(widget, "game.undo", NULL, step);
    gtk_widget_class_install_action(widget, "game.redo", NULL, step);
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
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    g_type_ensure(APP_TYPE_STAGE);
    g_type_ensure(APP_TYPE_WIN_CARD);
    app_load_style("/org/tessera/Tessera/board/board.css");
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/play/game-view.ui");
    gtk_widget_class_bind_template_child(widget, AppGameView, stage);
    gtk_widget_class_bind_template_child(widget, AppGameView, card);
    gtk_widget_class_bind_template_child(widget, AppGameView, card_revealer);
    gtk_widget_class_bind_template_child(widget, AppGameView, controls);
    gtk_widget_class_bind_template_child(widget, AppGameView, hint_button);
    gtk_widget_class_bind_template_child(widget, AppGameView, stop_button);
    gtk_widget_class_bind_template_child(widget, AppGameView, message);
    gtk_widget_class_bind_template_child(widget, AppGameView, moves);
    gtk_widget_class_bind_template_child(widget, AppGameView, distance);
    gtk_widget_class_bind_template_child(widget, AppGameView, moves_target);
    gtk_widget_class_bind_template_child(widget, AppGameView, distance_target);
    gtk_widget_class_bind_template_callback(widget, settle);
    add_actions(widget);
    won_signal = g_signal_new("won", APP_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
    watched_signal = g_signal_new("watched", APP_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void app_game_view_init(AppGameView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->hints = app_hints_new(show_hint, self);
    app_win_card_add_button(self->card, "Replay", "game.replay");
}

AppGameView *app_game_view_new(const TsrLevel *level, TsrError *error)
{
    TsrGame *game = tsr_game_new(tsr_level_board(level), error);
    if (!game)
        return NULL;
    AppGameView *self = g_object_new(APP_TYPE_GAME_VIEW, NULL);
    self->game = game;
    self->steering = app_steering_attach(self->stage, level, request_slide, self);
    app_game_view_set_target(self, tsr_level_creator_score(level));
    show_afresh(self);
    return self;
}

AppWinCard *app_game_view_card(AppGameView *self)
{
    return self->card;
}

static void show_target(GtkLabel *label, int64_t target)
{
    g_autofree char *text = g_strdup_printf("/ %" PRId64, target);
    g_autofree char *spoken = g_strdup_printf("The creator’s: %" PRId64, target);
    g_object_set(label, "label", text, "tooltip-text", spoken, "visible", target > 0, NULL);
    app_name_control(GTK_WIDGET(label), spoken);
}

void app_game_view_set_target(AppGameView *self, TsrScore target)
{
    show_target(self->moves_target, target.moves);
    show_target(self->distance_target, target.distance);
}

void app_game_view_watch(AppGameView *self, const char *solution, const char *what)
{
    TsrError error;
    TsrGame *film = tsr_game_new(tsr_game_board(self->game), NULL);
    if (!tsr_game_replay(film, solution, &error)) {
        tsr_game_free(film);
        app_show_error(GTK_WIDGET(self), "Could Not Play the Solution", &error);
        return;
    }
    g_autofree char *moves = view_spell_moves(tsr_game_score(film).moves);
    g_autofree char *text = g_strdup_printf("Watching %s: %s", what, moves);
    TsrGame *old = self->film;
    self->film = film;
    restart(GTK_WIDGET(self), NULL, NULL);
    tsr_game_free(old);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    say(self, text);
}
