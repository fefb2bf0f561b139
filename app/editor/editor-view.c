#include "editor/editor-view.h"

#include "board/keys.h"
#include "board/screen.h"
#include "editor/actions.h"
#include "editor/drawing-board.h"
#include "editor/modes.h"
#include "editor/palette.h"
#include "editor/questions.h"
#include "editor/selection-bar.h"
#include "platform/accessibility.h"
#include "play/game-view.h"
#include "view/editor/session.h"
#include "view/host.h"
#include "widgets/files.h"
#include "widgets/listener.h"
#include "widgets/page.h"

struct _AppEditorView {
    AdwBin parent;
    GtkBox *box;
    GtkWidget *workbench, *back_button, *history_buttons, *solvability, *take_best;
    GtkImage *solvability_icon;
    GtkLabel *solvability_label, *remark;
    AdwWindowTitle *title;
    AppDrawingBoard *board;
    AppPalette *palette;
    AppModes *modes;
    AppSelectionBar *selection_bar;
    AppGameView *playtest; /* NULL while drawing */
    ViewEditor *editor;
    guint timer;
    /* Who waits to leave. */
    AppEditorDoneFunc done;
    GtkWidget *done_owner;
};

G_DEFINE_FINAL_TYPE(AppEditorView, app_editor_view, ADW_TYPE_BIN)

static guint leave_signal, saved_signal;

static void show_actions(AppEditorView *self)
{
    g_autofree char *tip = view_editor_action_tip(self->editor, VIEW_EDITOR_TAKE_BEST);
    app_editor_enable_actions(GTK_WIDGET(self), self->editor);
    app_selection_bar_show(self->selection_bar, self->editor);
    gtk_widget_set_tooltip_text(self->take_best, tip);
    gtk_widget_set_visible(self->take_best,
                           view_editor_offers(self->editor, VIEW_EDITOR_TAKE_BEST));
    app_keep_focus(GTK_WIDGET(self));
}

static void show_solvability(AppEditorView *self)
{
    static const struct {
        const char *icon, *style;
    } looks[] = {
        [VIEW_SOLVABILITY_UNFINISHED] = {"document-edit-symbolic"},
        [VIEW_SOLVABILITY_SEARCHING] = {"content-loading-symbolic"},
        [VIEW_SOLVABILITY_SOLVABLE] = {"object-select-symbolic", "success"},
        [VIEW_SOLVABILITY_ALREADY_WON] = {"dialog-warning-symbolic", "warning"},
        [VIEW_SOLVABILITY_UNSOLVABLE] = {"action-unavailable-symbolic", "error"},
        [VIEW_SOLVABILITY_UNPROVEN] = {"dialog-question-symbolic", "warning"},
    };
    const ViewSolvability *solvability = view_editor_solvability(self->editor);
    ViewSolvabilityState state = view_solvability_state(solvability);
    const char *text = view_solvability_text(solvability);
    gtk_image_set_from_icon_name(self->solvability_icon, *text ? looks[state].icon : NULL);
    gtk_widget_set_css_classes(self->solvability,
                               (const char *[]){"solvability", looks[state].style, NULL});
    gtk_label_set_text(self->solvability_label, text);
    const char *remark = view_solvability_remark(solvability);
    gtk_label_set_text(self->remark, remark);
    gtk_widget_set_visible(GTK_WIDGET(self->remark), *remark != '\0');
    show_actions(self);
}

static void show_controls(AppEditorView *self)
{
    const char *back = view_editor_back_label(self->editor);
    g_autofree char *title = view_editor_title(self->editor);
    g_autofree char *subtitle = view_editor_subtitle(self->editor);
    gtk_widget_set_tooltip_text(self->back_button, back);
    app_name_control(self->back_button, back);
    gtk_widget_set_visible(self->workbench, !self->playtest);
    gtk_widget_set_visible(self->history_buttons, !self->playtest);
    g_object_set(self->title, "title", title, "subtitle", subtitle, NULL);
    show_actions(self);
}

static void record_win(AppEditorView *self)
{
    view_editor_record_win(self->editor, app_game_view_game(self->playtest));
}

static void begin_playtest(AppEditorView *self)
{
    self->playtest = app_game_view_new(view_editor_level(self->editor), NULL);
    app_win_card_add_button(app_game_view_card(self->playtest), "Keep Editing", "editor.back");
    g_signal_connect_swapped(self->playtest, "won", G_CALLBACK(record_win), self);
    g_signal_connect_swapped(self->playtest, "watched", G_CALLBACK(view_editor_end_playtest),
                             self->editor);
    gtk_box_append(self->box, GTK_WIDGET(self->playtest));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    show_controls(self);
    view_editor_start_game(self->editor, app_game_view_game(self->playtest));
}

static void end_playtest(AppEditorView *self)
{
    GtkWidget *playtest = GTK_WIDGET(g_steal_pointer(&self->playtest));
    show_controls(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_box_remove(self->box, playtest);
}

static gboolean tick(gpointer data)
{
    AppEditorView *self = data;
    if (!view_editor_tick(self->editor, view_now()))
        self->timer = 0;
    return self->timer != 0;
}

static void show_level(AppEditorView *self)
{
    if (view_editor_is_playtesting(self->editor) == (self->playtest != NULL))
        show_controls(self);
    else if (self->playtest)
        end_playtest(self);
    else
        begin_playtest(self);
    if (!self->timer)
        self->timer = g_timeout_add(VIEW_EDITOR_TICK_MS, tick, self);
}

static void export_to(GtkWidget *owner, GFile *file)
{
    view_saving_export_to(view_editor_saving(APP_EDITOR_VIEW(owner)->editor),
                          g_file_peek_path(file));
}

static gboolean call_done(gpointer data)
{
    AppEditorView *self = data;
    if (gtk_widget_get_root(data))
        self->done(self->done_owner);
    return G_SOURCE_REMOVE;
}

static void follow_session(void *widget, unsigned what)
{
    AppEditorView *self = widget;
    if (what & VIEW_EDITOR_SOLVABILITY)
        show_solvability(self);
    if (what & VIEW_EDITOR_LEVEL)
        show_level(self);
    if (what & VIEW_EDITOR_PICTURE)
        app_drawing_board_show_picture(self->board);
    if (what & (VIEW_EDITOR_CURSOR | VIEW_EDITOR_PALETTE))
        app_drawing_board_show_cursor(self->board);
    if (what & VIEW_EDITOR_PALETTE) {
        app_palette_show_choice(self->palette);
        app_modes_show_choice(self->modes);
    }
    if (what & VIEW_EDITOR_ASK)
        app_ask_saving_question(widget, view_editor_saving(self->editor));
    if (what & VIEW_EDITOR_CHOOSE_FILE) {
        g_autofree char *name = view_saving_file_name(view_editor_saving(self->editor));
        app_choose_destination(widget, "Export Level", name, export_to);
    }
    if (what & VIEW_EDITOR_SAVED) {
        TsrUuid uuid = *tsr_level_uuid(view_editor_level(self->editor));
        g_signal_emit(self, saved_signal, 0, &uuid);
    }
    /* Once the dialog that led here is gone, as it must not outlive a window that `done` closes. */
    if (what & VIEW_EDITOR_MAY_LEAVE)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, call_done, g_object_ref(self), g_object_unref);
}

static ViewEditor *editor_of(GtkWidget *widget)
{
    return APP_EDITOR_VIEW(widget)->editor;
}

bool app_editor_view_may_leave(AppEditorView *self, AppEditorDoneFunc done, GtkWidget *owner)
{
    self->done = done;
    self->done_owner = owner;
    return view_editor_may_leave(self->editor);
}

static void leave(GtkWidget *widget)
{
    g_signal_emit(widget, leave_signal, 0);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    if (self->playtest)
        view_editor_end_playtest(self->editor);
    else if (app_editor_view_may_leave(self, leave, widget))
        leave(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    return gtk_widget_grab_focus(self->playtest ? GTK_WIDGET(self->playtest)
                                                : GTK_WIDGET(self->board));
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(app_editor_view_parent_class)->map(widget);
    view_editor_set_shown(APP_EDITOR_VIEW(widget)->editor, true);
}

static void unmap(GtkWidget *widget)
{
    view_editor_set_shown(APP_EDITOR_VIEW(widget)->editor, false);
    GTK_WIDGET_CLASS(app_editor_view_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    AppEditorView *self = APP_EDITOR_VIEW(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    view_editor_free(self->editor);
    G_OBJECT_CLASS(app_editor_view_parent_class)->finalize(object);
}

static void app_editor_view_class_init(AppEditorViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    widget->map = map;
    widget->unmap = unmap;
    g_type_ensure(APP_TYPE_DRAWING_BOARD);
    g_type_ensure(APP_TYPE_MODES);
    g_type_ensure(APP_TYPE_PALETTE);
    g_type_ensure(APP_TYPE_SELECTION_BAR);
    app_load_style("/org/tessera/Tessera/editor/editor.css");
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/editor/editor-view.ui");
    gtk_widget_class_bind_template_child(widget, AppEditorView, box);
    gtk_widget_class_bind_template_child(widget, AppEditorView, workbench);
    gtk_widget_class_bind_template_child(widget, AppEditorView, back_button);
    gtk_widget_class_bind_template_child(widget, AppEditorView, history_buttons);
    gtk_widget_class_bind_template_child(widget, AppEditorView, solvability);
    gtk_widget_class_bind_template_child(widget, AppEditorView, solvability_icon);
    gtk_widget_class_bind_template_child(widget, AppEditorView, solvability_label);
    gtk_widget_class_bind_template_child(widget, AppEditorView, title);
    gtk_widget_class_bind_template_child(widget, AppEditorView, board);
    gtk_widget_class_bind_template_child(widget, AppEditorView, palette);
    gtk_widget_class_bind_template_child(widget, AppEditorView, modes);
    gtk_widget_class_bind_template_child(widget, AppEditorView, selection_bar);
    gtk_widget_class_bind_template_child(widget, AppEditorView, take_best);
    gtk_widget_class_bind_template_child(widget, AppEditorView, remark);
    app_editor_install_actions(widget, editor_of);
    gtk_widget_class_install_action(widget, "editor.back", NULL, go_back);
    leave_signal = g_signal_new("leave", APP_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    saved_signal = g_signal_new("saved", APP_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void app_editor_view_init(AppEditorView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    app_style_board_screen(GTK_WIDGET(self));
}

AppEditorView *app_editor_view_new(ViewDocument *document)
{
    AppEditorView *self = g_object_new(APP_TYPE_EDITOR_VIEW, NULL);
    self->editor = view_editor_new(document, app_listener(GTK_WIDGET(self), follow_session));
    app_drawing_board_attach(self->board, self->editor);
    app_palette_attach(self->palette, view_editor_brush(self->editor));
    app_modes_attach(self->modes, view_editor_brush(self->editor));
    follow_session(self, VIEW_EDITOR_LEVEL | VIEW_EDITOR_SOLVABILITY | VIEW_EDITOR_PICTURE);
    return self;
}
