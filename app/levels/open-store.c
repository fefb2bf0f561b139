#include "levels/open-store.h"

#include "view/levels/select.h"

enum {
    SETTLE_MS = 150,
};

struct _AppOpenStore {
    GObject parent;
    TsrStore *store;
    bool is_own;
    GPtrArray *monitors;
    guint settle_source;
};

G_DEFINE_FINAL_TYPE(AppOpenStore, app_open_store, G_TYPE_OBJECT)

static void watch(AppOpenStore *self);

static gboolean tell_of_changes(gpointer data)
{
    AppOpenStore *self = data;
    self->settle_source = 0;
    watch(self);
    g_signal_emit_by_name(self, "changed");
    return G_SOURCE_REMOVE;
}

/* One change is several events, and an import is thousands. */
static void note_event(AppOpenStore *self)
{
    if (!self->settle_source)
        self->settle_source = g_timeout_add(SETTLE_MS, tell_of_changes, self);
}

/* A folder that is not there yet is watched through the nearest one above it that is. */
static GFile *nearest_folder(const char *path)
{
    GFile *folder = g_file_new_for_path(path);
    while (!g_file_query_exists(folder, NULL) && g_file_has_parent(folder, NULL)) {
        g_autoptr(GFile) child = folder;
        folder = g_file_get_parent(child);
    }
    return folder;
}

static void stop_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

/* The old monitors stop only once the new ones run, so that nothing is missed. */
static void watch(AppOpenStore *self)
{
    g_autoptr(GPtrArray) old = self->monitors;
    self->monitors = g_ptr_array_new_with_free_func(stop_monitor);
    for (const char *const *path = tsr_store_watch_folders(self->store); *path; path++) {
        g_autoptr(GFile) folder = nearest_folder(*path);
        GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(note_event), self);
        g_ptr_array_add(self->monitors, monitor);
    }
}

AppOpenStore *app_open_store_new(const char *folder, TsrError *error)
{
    TsrStore *store = view_open_store(folder, error);
    if (!store)
        return NULL;
    AppOpenStore *self = g_object_new(APP_TYPE_OPEN_STORE, NULL);
    self->store = store;
    self->is_own = !folder;
    watch(self);
    return self;
}

const TsrStore *app_open_store_get(AppOpenStore *self)
{
    return self->store;
}

bool app_open_store_is_own(AppOpenStore *self)
{
    return self->is_own;
}

static void finalize(GObject *object)
{
    AppOpenStore *self = APP_OPEN_STORE(object);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_ptr_array_unref(self->monitors);
    tsr_store_free(self->store);
    G_OBJECT_CLASS(app_open_store_parent_class)->finalize(object);
}

static void app_open_store_class_init(AppOpenStoreClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", APP_TYPE_OPEN_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void app_open_store_init(AppOpenStore *self)
{
}
