#include "board/keys.h"
#include "editor/editor-private.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

#define ZOOM_STEP 1.3

G_DEFINE_FINAL_TYPE(AppEditorView, app_editor_view, ADW_TYPE_BIN)

static guint leave_signal;

static void enable_actions(AppEditorView *self)
{
    static const char *const drawing_actions[] = {
        "editor.tool",    "editor.next-color", "editor.previous-color",
        "editor.zoom-in", "editor.zoom-out",   "editor.fit",
    };
    GtkWidget *widget = GTK_WIDGET(self);
    const TsrEditor *editor = app_document_editor(self->document);
    const TsrBoard *board = tsr_editor_board(editor);
    bool drawing = !self->playtest;
    for (size_t i = 0; i < G_N_ELEMENTS(drawing_actions); i++)
        gtk_widget_action_set_enabled(widget, drawing_actions[i], drawing);
    gtk_widget_action_set_enabled(widget, "editor.undo", drawing && tsr_editor_can_undo(editor));
    gtk_widget_action_set_enabled(widget, "editor.redo", drawing && tsr_editor_can_redo(editor));
    gtk_widget_action_set_enabled(widget, "editor.clear",
                                  drawing && tsr_board_tile_count(board) > 0);
    gtk_widget_action_set_enabled(widget, "editor.playtest", tsr_board_check(board, NULL));
    gtk_widget_action_set_enabled(widget, "editor.solution",
                                  drawing && app_verdict_solution(self->verdict));
}

static void show_title(AppEditorView *self)
{
    const TsrLevel *level = app_document_level(self->document);
    g_autofree char *name =
        view_shortened(*tsr_level_name(level) ? tsr_level_name(level) : "New Level");
    g_autofree char *title =
        g_strconcat(app_document_is_modified(self->document) ? "• " : "", name, NULL);
    char uuid[TSR_UUID_TEXT_SIZE];
    g_object_set(self->title, "title", title, "subtitle",
                 self->playtest ? "Playtest" : tsr_uuid_format(tsr_level_uuid(level), uuid), NULL);
}

void app_editor_view_refresh(AppEditorView *self)
{
    const char *back = self->playtest ? "Back to Editor" : "Back to Levels";
    gtk_widget_set_tooltip_text(self->back_button, back);
    app_name_control(self->back_button, back);
    gtk_widget_set_visible(self->workbench, !self->playtest);
    gtk_widget_set_visible(self->history_buttons, !self->playtest);
    show_title(self);
    app_canvas_make_room(self->canvas);
    app_verdict_judge(self->verdict, tsr_level_board(app_document_level(self->document)));
    enable_actions(self);
    app_keep_focus(GTK_WIDGET(self));
    app_editor_view_schedule_draft(self);
}

static void take_change(void *data)
{
    AppEditorView *self = data;
    app_document_sync(self->document);
    app_editor_view_refresh(self);
}

static void step(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    TsrEditor *editor = app_document_editor(self->document);
    app_brush_lift(self->brush);
    bool back = g_str_equal(action, "editor.undo");
    if (!(back ? tsr_editor_undo(editor) : tsr_editor_redo(editor)))
        return;
    take_change(self);
    app_announce(widget, back ? "Undone" : "Redone");
}

static void clear_board(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    tsr_editor_set_board(app_document_editor(self->document), NULL);
    gtk_widget_grab_focus(widget);
    take_change(self);
}

static void load_brush(AppEditorView *self)
{
    app_brush_load(self->brush, app_palette_tool(self->palette), app_palette_color(self->palette));
}

static void choose_tool(GtkWidget *widget, const char *action, GVariant *tool)
{
    guint32 index = g_variant_get_uint32(tool);
    app_palette_choose_tool(APP_EDITOR_VIEW(widget)->palette, MIN(index, TSR_TOOL_ERASER));
}

static void step_color(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_palette_step_color(APP_EDITOR_VIEW(widget)->palette,
                           g_str_equal(action, "editor.next-color") ? 1 : -1);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppCanvas *canvas = APP_EDITOR_VIEW(widget)->canvas;
    if (g_str_equal(action, "editor.fit"))
        app_canvas_fit(canvas);
    else
        app_canvas_zoom(canvas, g_str_equal(action, "editor.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
                        gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0,
                        gtk_widget_get_height(GTK_WIDGET(canvas)) / 2.0);
}

static void record_win(AppEditorView *self, const TsrGame *game)
{
    TsrLevel *level = app_document_level(self->document);
    TsrScore before = tsr_level_creator_score(level);
    g_autofree char *solution = tsr_game_moves(game);
    TsrError error;
    if (!tsr_level_record_creator_win(level, solution, &error))
        app_show_error(GTK_WIDGET(self), "Could Not Keep Your Score", &error);
    TsrScore after = tsr_level_creator_score(level);
    bool improved = after.moves != before.moves || after.distance != before.distance;
    app_win_card_fill(app_game_view_card(self->playtest), TSR_LEVEL_SOLVED, tsr_game_score(game),
                      after, improved ? "This sets the creator score" : "The creator score stands");
    app_game_view_set_target(self->playtest, after);
    take_change(self);
}

static void end_playtest(AppEditorView *self)
{
    GtkWidget *playtest = GTK_WIDGET(g_steal_pointer(&self->playtest));
    app_editor_view_refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_box_remove(self->box, playtest);
}

static bool begin_playtest(AppEditorView *self)
{
    TsrError error;
    self->playtest = app_game_view_new(app_document_level(self->document), &error);
    if (!self->playtest) {
        app_show_error(GTK_WIDGET(self), "Could Not Play the Level", &error);
        return false;
    }
    app_win_card_add_button(app_game_view_card(self->playtest), "Keep Editing", "editor.back");
    g_signal_connect_swapped(self->playtest, "won", G_CALLBACK(record_win), self);
    g_signal_connect_swapped(self->playtest, "watched", G_CALLBACK(end_playtest), self);
    gtk_box_append(self->box, GTK_WIDGET(self->playtest));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    app_editor_view_refresh(self);
    return true;
}

static void toggle_playtest(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    app_brush_lift(self->brush);
    if (self->playtest)
        end_playtest(self);
    else
        begin_playtest(self);
}

static void play_solution(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    app_brush_lift(self->brush);
    if (app_verdict_solution(self->verdict) && begin_playtest(self))
        app_game_view_watch(self->playtest, app_verdict_solution(self->verdict), "the solution");
}

static void leave(GtkWidget *widget)
{
    g_signal_emit(widget, leave_signal, 0);
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    if (self->playtest)
        end_playtest(self);
    else if (app_editor_view_may_leave(self, leave, widget))
        leave(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    return gtk_widget_grab_focus(self->playtest ? GTK_WIDGET(self->playtest)
                                                : GTK_WIDGET(self->canvas));
}

static void unmap(GtkWidget *widget)
{
    app_brush_lift(APP_EDITOR_VIEW(widget)->brush);
    app_editor_view_flush_draft(APP_EDITOR_VIEW(widget));
    GTK_WIDGET_CLASS(app_editor_view_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    AppEditorView *self = APP_EDITOR_VIEW(object);
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    app_document_free(self->document);
    G_OBJECT_CLASS(app_editor_view_parent_class)->finalize(object);
}

static void add_actions(GtkWidgetClass *widget)
{
    static const AppBinding keys[] = {
        {"<Control>z", "editor.undo"},
        {"<Control><Shift>z|<Control>y", "editor.redo"},
        {"c", "editor.next-color"},
        {"<Shift>c", "editor.previous-color"},
        {"plus|equal|KP_Add|<Control>plus|<Control>equal", "editor.zoom-in"},
        {"minus|KP_Subtract|<Control>minus", "editor.zoom-out"},
        {"0|KP_0|<Control>0", "editor.fit"},
        {"<Control>Return", "editor.playtest"},
        {"<Control>s", "editor.save"},
        {"F2", "editor.details"},
        {"Escape", "editor.back"},
        {NULL},
    };
    gtk_widget_class_install_action(widget, "editor.undo", NULL, step);
    gtk_widget_class_install_action(widget, "editor.redo", NULL, step);
    gtk_widget_class_install_action(widget, "editor.clear", NULL, clear_board);
    gtk_widget_class_install_action(widget, "editor.tool", "u", choose_tool);
    gtk_widget_class_install_action(widget, "editor.next-color", NULL, step_color);
    gtk_widget_class_install_action(widget, "editor.previous-color", NULL, step_color);
    gtk_widget_class_install_action(widget, "editor.zoom-in", NULL, zoom);
    gtk_widget_class_install_action(widget, "editor.zoom-out", NULL, zoom);
    gtk_widget_class_install_action(widget, "editor.fit", NULL, zoom);
    gtk_widget_class_install_action(widget, "editor.playtest", NULL, toggle_playtest);
    gtk_widget_class_install_action(widget, "editor.solution", NULL, play_solution);
    gtk_widget_class_install_action(widget, "editor.back", NULL, go_back);
    app_editor_view_install_saving(widget);
    app_bind_keys(widget, keys);
    for (guint tool = 0; tool <= TSR_TOOL_ERASER; tool++)
        gtk_widget_class_add_binding_action(widget, GDK_KEY_1 + tool, 0, "editor.tool", "u", tool);
}

static void app_editor_view_class_init(AppEditorViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->grab_focus = grab_focus;
    widget->focus = app_focus_bin_child;
    widget->unmap = unmap;
    g_type_ensure(APP_TYPE_CANVAS);
    g_type_ensure(APP_TYPE_PALETTE);
    g_type_ensure(APP_TYPE_VERDICT);
    g_type_class_ref(APP_TYPE_GAME_VIEW); /* it loads the style sheet that both use */
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/editor/editor-view.ui");
    gtk_widget_class_bind_template_child(widget, AppEditorView, box);
    gtk_widget_class_bind_template_child(widget, AppEditorView, workbench);
    gtk_widget_class_bind_template_child(widget, AppEditorView, back_button);
    gtk_widget_class_bind_template_child(widget, AppEditorView, history_buttons);
    gtk_widget_class_bind_template_child(widget, AppEditorView, title);
    gtk_widget_class_bind_template_child(widget, AppEditorView, canvas);
    gtk_widget_class_bind_template_child(widget, AppEditorView, palette);
    gtk_widget_class_bind_template_child(widget, AppEditorView, verdict);
    gtk_widget_class_bind_template_callback(widget, load_brush);
    gtk_widget_class_bind_template_callback(widget, enable_actions);
    add_actions(widget);
    leave_signal = g_signal_new("leave", APP_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void app_editor_view_init(AppEditorView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

AppEditorView *app_editor_view_new(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    AppDocument *document = app_document_open(store, uuid, error);
    if (!document)
        return NULL;
    AppEditorView *self = g_object_new(APP_TYPE_EDITOR_VIEW, NULL);
    self->document = document;
    app_canvas_set_editor(self->canvas, app_document_editor(document));
    self->brush = app_brush_attach(self->canvas, app_document_editor(document), take_change, self);
    load_brush(self);
    app_editor_view_refresh(self);
    return self;
}
