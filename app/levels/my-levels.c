#include "levels/my-levels.h"

#include <string.h>

#include "platform/accessibility.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

struct _AppMyLevels {
    AppLevelGrid parent;
    GtkEditable *search;
    AppOpenStore *store;
    TsrLevelList *list;
    char *if_empty;
    GCancellable *reading; /* NULL when no thread is */
    bool stale;            /* the store has changed since that thread began */
    bool has_wanted;
    TsrUuid wanted;
};

G_DEFINE_FINAL_TYPE(AppMyLevels, app_my_levels, APP_TYPE_LEVEL_GRID)

typedef struct {
    const TsrStore *store; /* lives as long as the widget, which finish_reading() holds */
    char *search;          /* NULL for all */
    TsrLevelList *list;
    TsrError error;
} Reading;

static size_t level_count(AppMyLevels *self)
{
    return self->list ? tsr_level_list_count(self->list) : 0;
}

static void show_page(AppLevelGrid *grid, size_t page)
{
    AppMyLevels *self = APP_MY_LEVELS(grid);
    size_t count = level_count(self);
    size_t capacity = app_level_grid_capacity(grid);
    size_t last = MAX((count + capacity - 1) / capacity, 1);
    page = MIN(page, last);
    size_t first = (page - 1) * capacity;
    g_autofree char *title =
        last > 1 ? g_strdup_printf("%zu–%zu of %zu", first + 1, MIN(first + capacity, count), count)
                 : g_strdup_printf("%zu level%s", count, count == 1 ? "" : "s");
    app_level_grid_fill(grid, &(AppGridPage){
                                  .store = app_open_store_get(self->store),
                                  .list = self->list,
                                  .first = first,
                                  .page = page,
                                  .page_count = last,
                                  .title = self->list ? title : "",
                                  .if_empty = self->if_empty,
                              });
}

/* Shows the page that has this level. For NULL, or one that is not there, the page stays. */
static void show_level(AppMyLevels *self, const TsrUuid *uuid)
{
    AppLevelGrid *grid = APP_LEVEL_GRID(self);
    size_t capacity = app_level_grid_capacity(grid);
    for (size_t i = 0; uuid && i < level_count(self); i++) {
        const TsrUuid *there = tsr_level_entry_uuid(tsr_level_list_entry(self->list, i));
        if (memcmp(there, uuid, sizeof *uuid) == 0) {
            show_page(grid, i / capacity + 1);
            app_level_grid_choose(grid, i % capacity);
            return;
        }
    }
    show_page(grid, app_level_grid_page(grid));
}

static const TsrUuid *chosen_uuid(AppMyLevels *self)
{
    const TsrLevelEntry *chosen = app_level_grid_chosen(APP_LEVEL_GRID(self));
    return chosen ? tsr_level_entry_uuid(chosen) : NULL;
}

static void reading_free(gpointer data)
{
    Reading *reading = data;
    tsr_level_list_free(reading->list);
    g_free(reading->search);
    g_free(reading);
}

static bool keep_reading(uint64_t done, uint64_t total, void *cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void read_levels(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Reading *reading = data;
    reading->list = tsr_store_list_unlisted(reading->store, reading->search, keep_reading,
                                            cancellable, &reading->error);
    g_task_return_boolean(task, TRUE);
}

static char *explain_emptiness(const Reading *reading)
{
    if (!reading->list)
        return view_sentence(reading->error.message);
    return g_strdup(reading->search ? "No level matches."
                                    : "Levels that you design, open or take off a page wait here.");
}

static void take_list(AppMyLevels *self, Reading *reading)
{
    TsrLevelList *old = self->list;
    g_free(self->if_empty);
    self->if_empty = explain_emptiness(reading);
    self->list = g_steal_pointer(&reading->list);
    show_level(self, self->has_wanted ? &self->wanted : chosen_uuid(self));
    self->has_wanted = false;
    tsr_level_list_free(old);
    if (reading->search && gtk_widget_get_focus_child(GTK_WIDGET(self->search))) {
        g_autofree char *found = g_strdup_printf("%zu found", level_count(self));
        app_announce(GTK_WIDGET(self), found);
    }
}

static void finish_reading(GObject *unused, GAsyncResult *result, gpointer data)
{
    g_autoptr(AppMyLevels) self = data;
    g_autoptr(GCancellable) reading = g_steal_pointer(&self->reading);
    if (!g_cancellable_is_cancelled(reading))
        take_list(self, g_task_get_task_data(G_TASK(result)));
    if (self->stale && gtk_widget_get_root(data))
        app_my_levels_reload(self);
}

/* A thread that is running may finish: a stream of changes must not keep the list from showing. */
void app_my_levels_reload(AppMyLevels *self)
{
    self->stale = self->reading != NULL;
    if (self->stale)
        return;
    g_autofree char *words = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));
    Reading *reading = g_new0(Reading, 1);
    reading->store = app_open_store_get(self->store);
    reading->search = *words ? g_steal_pointer(&words) : NULL;
    self->reading = g_cancellable_new();
    /* As the task's source object, the widget could lose its last reference on the other thread. */
    g_autoptr(GTask) task = g_task_new(NULL, self->reading, finish_reading, g_object_ref(self));
    g_task_set_task_data(task, reading, reading_free);
    g_task_run_in_thread(task, read_levels);
}

static void start_again(AppMyLevels *self)
{
    g_cancellable_cancel(self->reading);
    app_my_levels_reload(self);
}

static void end_search(AppMyLevels *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void app_my_levels_reveal(AppMyLevels *self, const TsrUuid *uuid)
{
    self->wanted = *uuid;
    self->has_wanted = true;
    gtk_editable_set_text(self->search, "");
    start_again(self);
}

void app_my_levels_set_store(AppMyLevels *self, AppOpenStore *store)
{
    g_set_object(&self->store, store);
}

void app_my_levels_set_shape(AppMyLevels *self, int columns, int rows, bool small)
{
    app_level_grid_set_shape(APP_LEVEL_GRID(self), columns, rows, small);
    show_level(self, chosen_uuid(self));
}

void app_my_levels_focus_search(AppMyLevels *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void finalize(GObject *object)
{
    AppMyLevels *self = APP_MY_LEVELS(object);
    tsr_level_list_free(self->list);
    g_free(self->if_empty);
    g_clear_object(&self->store);
    G_OBJECT_CLASS(app_my_levels_parent_class)->finalize(object);
}

static void app_my_levels_class_init(AppMyLevelsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_LEVEL_GRID_CLASS(class)->show_page = show_page;
}

static void app_my_levels_init(AppMyLevels *self)
{
    GtkWidget *search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Search My Levels", NULL);
    self->search = GTK_EDITABLE(search);
    self->if_empty = g_strdup("Reading the levels…");
    app_name_control(search, "Search My Levels");
    gtk_box_prepend(GTK_BOX(self), search);
    g_signal_connect_swapped(search, "search-changed", G_CALLBACK(start_again), self);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(end_search), self);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(gtk_widget_grab_focus), self);
    app_level_grid_name_turns(APP_LEVEL_GRID(self), "Earlier Levels", "More Levels");
}
