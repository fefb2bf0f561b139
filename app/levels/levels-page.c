/* Which store is open, and the way between the level select, a game and the editor. */
#include "levels/levels-page.h"

#include "editor/editor-view.h"
#include "levels/import/importer.h"
#include "levels/select/select-view.h"
#include "play/play-view.h"
#include "view/editor/opening.h"
#include "view/play/opening.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

/* What has been asked for from outside. The store comes first, so that the files go into it. */
typedef struct {
    bool changes_store;
    char *folder; /* NULL for the user's own store */
    GPtrArray *paths;
} Request;

struct _AppLevelsPage {
    AppPage parent;
    GtkBox *views;
    AdwStatusPage *failure;
    AppOpenStore *store;
    AppSelectView *select;
    GtkWidget *cover; /* the game or the editor that hides the select view, or NULL */
    bool has_last;
    TsrUuid last;     /* the level to come back to */
    Request incoming; /* gathered until the main loop is idle, so that files arrive together */
    Request waiting;  /* held while the editor asks about unsaved work */
    guint request_source;
};

G_DEFINE_FINAL_TYPE(AppLevelsPage, app_levels_page, APP_TYPE_PAGE)

static const AppShortcut shortcuts[] = {
    APP_SELECT_SHORTCUTS,
    APP_PLAY_SHORTCUTS,
    APP_EDITOR_SHORTCUTS,
    {NULL},
};

static void take_focus(AppPage *page)
{
    AppLevelsPage *self = APP_LEVELS_PAGE(page);
    if (self->select)
        gtk_widget_grab_focus(self->cover ? self->cover : GTK_WIDGET(self->select));
    else
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static void note_level(AppLevelsPage *self, const TsrUuid *uuid)
{
    self->last = *uuid;
    self->has_last = true;
}

/* NULL uncovers the select view. The old view goes last, once it no longer has the focus. */
static void cover_with(AppLevelsPage *self, GtkWidget *view)
{
    GtkWidget *old = self->cover;
    self->cover = view;
    if (view)
        gtk_box_append(self->views, view);
    else
        gtk_widget_show(GTK_WIDGET(self->select));
    take_focus(APP_PAGE(self));
    gtk_widget_set_visible(GTK_WIDGET(self->select), !view);
    if (old)
        gtk_box_remove(self->views, old);
}

static void go_back(AppLevelsPage *self)
{
    if (!self->cover)
        return;
    cover_with(self, NULL);
    if (self->has_last)
        view_select_reveal(app_select_view_session(self->select), self->last);
    self->has_last = false;
}

/* NULL starts a new level. */
static void edit(AppLevelsPage *self, const TsrUuid *uuid)
{
    ViewDocument *document = view_open_to_edit(app_select_view_session(self->select), uuid);
    if (!document)
        return;
    AppEditorView *view = app_editor_view_new(document);
    if (uuid)
        note_level(self, uuid);
    g_signal_connect_swapped(view, "leave", G_CALLBACK(go_back), self);
    g_signal_connect_swapped(view, "saved", G_CALLBACK(note_level), self);
    cover_with(self, GTK_WIDGET(view));
}

/* NULL after a message. */
static AppPlayView *play(AppLevelsPage *self, const TsrUuid *uuid);

static void play_next(AppLevelsPage *self, const TsrUuid *uuid)
{
    play(self, uuid);
}

static AppPlayView *play(AppLevelsPage *self, const TsrUuid *uuid)
{
    TsrLevel *level = view_open_to_play(app_select_view_session(self->select), uuid);
    if (!level)
        return NULL;
    AppPlayView *view = app_play_view_new(app_open_store_get(self->store), level);
    tsr_level_free(level);
    note_level(self, uuid);
    g_signal_connect_swapped(view, "leave", G_CALLBACK(go_back), self);
    g_signal_connect_swapped(view, "continue", G_CALLBACK(play_next), self);
    g_signal_connect_swapped(view, "edit", G_CALLBACK(edit), self);
    cover_with(self, GTK_WIDGET(view));
    return view;
}

/* An import may finish after the editor has been opened, and must not close it. */
static void open_level(GtkWidget *widget, const char *action, GVariant *level)
{
    AppLevelsPage *self = APP_LEVELS_PAGE(widget);
    TsrUuid uuid;
    if (APP_IS_EDITOR_VIEW(self->cover) ||
        !tsr_uuid_parse(g_variant_get_string(level, NULL), &uuid, NULL))
        return;
    if (g_str_equal(action, "levels.edit")) {
        edit(self, &uuid);
        return;
    }
    AppPlayView *view = play(self, &uuid);
    if (view && !g_str_equal(action, "levels.play"))
        app_play_view_watch_best(view, g_str_equal(action, "levels.watch-moves")
                                           ? TSR_METRIC_MOVES
                                           : TSR_METRIC_DISTANCE);
}

static void new_level(GtkWidget *widget, const char *action, GVariant *unused)
{
    edit(APP_LEVELS_PAGE(widget), NULL);
}

static void fit_width(AppLevelsPage *self)
{
    if (self->select)
        view_select_set_narrow(app_select_view_session(self->select),
                               app_page_is_narrow(APP_PAGE(self)));
}

static void report_store_failure(AppLevelsPage *self, const TsrError *error)
{
    if (self->select) {
        app_show_error(GTK_WIDGET(self), "Could Not Open the Store", error);
        return;
    }
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_status_page_set_description(self->failure, markup);
    gtk_widget_show(GTK_WIDGET(self->failure));
    take_focus(APP_PAGE(self));
}

static bool switch_store(AppLevelsPage *self, const char *folder)
{
    TsrError error;
    AppOpenStore *store = app_open_store_new(folder, &error);
    if (!store) {
        report_store_failure(self, &error);
        return false;
    }
    GtkWidget *old = GTK_WIDGET(self->select);
    g_autoptr(AppOpenStore) old_store = self->store;
    self->store = store;
    self->select = app_select_view_new(store);
    fit_width(self);
    gtk_box_append(self->views, GTK_WIDGET(self->select));
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        take_focus(APP_PAGE(self));
    gtk_widget_hide(GTK_WIDGET(self->failure));
    if (old)
        gtk_box_remove(self->views, old);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "levels.own-store", folder != NULL);
    return true;
}

static bool editor_lets_go(AppLevelsPage *self, AppEditorDoneFunc later)
{
    return !APP_IS_EDITOR_VIEW(self->cover) ||
           app_editor_view_may_leave(APP_EDITOR_VIEW(self->cover), later, GTK_WIDGET(self));
}

static void clear_request(Request *request)
{
    g_free(request->folder);
    g_clear_pointer(&request->paths, g_ptr_array_unref);
    *request = (Request){0};
}

static void serve_request(GtkWidget *widget)
{
    AppLevelsPage *self = APP_LEVELS_PAGE(widget);
    if (!editor_lets_go(self, serve_request))
        return;
    go_back(self);
    Request *request = &self->waiting;
    bool has_store =
        (self->store && !request->changes_store) || switch_store(self, request->folder);
    if (has_store && request->paths)
        app_import(self->select, (const char *const *)request->paths->pdata);
    clear_request(request);
}

static gboolean take_request(gpointer data)
{
    AppLevelsPage *self = data;
    self->request_source = 0;
    clear_request(&self->waiting);
    self->waiting = self->incoming;
    self->incoming = (Request){0};
    serve_request(data);
    return G_SOURCE_REMOVE;
}

static Request *begin_request(AppLevelsPage *self)
{
    if (!self->request_source)
        self->request_source = g_idle_add_full(G_PRIORITY_HIGH, take_request, self, NULL);
    return &self->incoming;
}

static void open_file(AppPage *page, GFile *file)
{
    static const TsrError remote = {TSR_ERROR_UNSUPPORTED, "only files on this computer open here"};
    if (!g_file_peek_path(file)) {
        app_show_error(GTK_WIDGET(page), "Could Not Open the Level", &remote);
        return;
    }
    Request *request = begin_request(APP_LEVELS_PAGE(page));
    if (!request->paths)
        request->paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(request->paths, g_file_get_path(file));
}

static void ask_for_store(AppLevelsPage *self, const char *folder)
{
    Request *request = begin_request(self);
    request->changes_store = true;
    g_free(request->folder);
    request->folder = g_strdup(folder);
}

void app_levels_page_open_store(AppLevelsPage *self, GFile *folder)
{
    /* A folder with no path is refused as one with no name, and never taken for the user's own. */
    ask_for_store(self, g_file_peek_path(folder) ? g_file_peek_path(folder) : "");
}

static void take_chosen_file(GtkWidget *widget, GFile *file)
{
    open_file(APP_PAGE(widget), file);
}

static void take_chosen_store(GtkWidget *widget, GFile *folder)
{
    app_levels_page_open_store(APP_LEVELS_PAGE(widget), folder);
}

static void choose_level(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_choose_file(widget, "Open a Level or a Pack", "Levels and Packs",
                    "blevel blevels level json", take_chosen_file);
}

static void choose_import(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_choose_folder(widget, "Import a Blockade Folder or a Store", take_chosen_file);
}

static void choose_store(GtkWidget *widget, const char *action, GVariant *unused)
{
    app_choose_folder(widget, "Open Another Store", take_chosen_store);
}

static void use_own_store(GtkWidget *widget, const char *action, GVariant *unused)
{
    ask_for_store(APP_LEVELS_PAGE(widget), NULL);
}

static void close_window(GtkWidget *widget)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
}

static bool may_close(AppPage *page)
{
    return editor_lets_go(APP_LEVELS_PAGE(page), close_window);
}

static void dispose(GObject *object)
{
    AppLevelsPage *self = APP_LEVELS_PAGE(object);
    g_clear_handle_id(&self->request_source, g_source_remove);
    clear_request(&self->incoming);
    clear_request(&self->waiting);
    G_OBJECT_CLASS(app_levels_page_parent_class)->dispose(object);
    /* The views borrow the store, so it goes after them. */
    g_clear_object(&self->store);
}

static void app_levels_page_class_init(AppLevelsPageClass *class)
{
    static const char *const level_actions[] = {"levels.play", "levels.edit", "levels.watch-moves",
                                                "levels.watch-distance"};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    AppPageClass *page = APP_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    page->shortcuts = shortcuts;
    page->take_focus = take_focus;
    page->open_file = open_file;
    page->may_close = may_close;
    app_load_style("/org/tessera/Tessera/levels/levels.css");
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/levels-page.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelsPage, views);
    gtk_widget_class_bind_template_child(widget, AppLevelsPage, failure);
    for (size_t i = 0; i < G_N_ELEMENTS(level_actions); i++)
        gtk_widget_class_install_action(widget, level_actions[i], "s", open_level);
    gtk_widget_class_install_action(widget, "levels.new", NULL, new_level);
    gtk_widget_class_install_action(widget, "levels.open", NULL, choose_level);
    gtk_widget_class_install_action(widget, "levels.import", NULL, choose_import);
    gtk_widget_class_install_action(widget, "levels.choose-store", NULL, choose_store);
    gtk_widget_class_install_action(widget, "levels.own-store", NULL, use_own_store);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_o, GDK_CONTROL_MASK, "levels.open", NULL);
}

static void app_levels_page_init(AppLevelsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "notify::narrow", G_CALLBACK(fit_width), NULL);
    begin_request(self);
}
