#include "view/spinner/saved/aside.h"

#include <glib/gstdio.h>

#include "internal/shorten.h"
#include "view/spinner/list/arrival.h"
#include "view/wording/sentence.h"

enum {
    FORMAT = 1,
    TITLE_BYTES = 60,
};

static const char GROUP[] = "list";
static const char EXTENSION[] = ".aside";

static char *path_of(const char *id)
{
    g_autofree char *home = tsr_home();
    return g_build_filename(home, "wheels", id, NULL);
}

static char *encode(const ViewWholeList *list)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    ViewReading how = list->reading;
    int reading[] = {(int)how.labels, (int)how.joined, (int)how.weights, (int)how.skip,
                     how.whole_lines};
    g_key_file_set_integer(file, GROUP, "format", FORMAT);
    g_key_file_set_string(file, GROUP, "name", list->name);
    g_key_file_set_string(file, GROUP, "text", list->text);
    g_key_file_set_integer_list(file, GROUP, "reading", reading, G_N_ELEMENTS(reading));
    if (list->out->len > 0)
        g_key_file_set_string_list(file, GROUP, "out", (const char *const *)list->out->pdata,
                                   list->out->len);
    return g_key_file_to_data(file, NULL, NULL);
}

/* NULL if it is damaged, or of another format. */
static ViewWholeList *decode(GKeyFile *file)
{
    gsize count = 0;
    g_autofree int *how = g_key_file_get_integer_list(file, GROUP, "reading", &count, NULL);
    if (g_key_file_get_integer(file, GROUP, "format", NULL) != FORMAT || count != 5)
        return NULL;
    g_autoptr(ViewWholeList) list = g_new(ViewWholeList, 1);
    *list = (ViewWholeList){
        g_key_file_get_string(file, GROUP, "text", NULL),
        {(unsigned)how[0], (unsigned)how[1], (unsigned)how[2], (unsigned)how[3], how[4] != 0},
        g_key_file_get_string(file, GROUP, "name", NULL),
        g_ptr_array_new_with_free_func(g_free),
    };
    g_autofree char **out = g_key_file_get_string_list(file, GROUP, "out", NULL, NULL);
    for (size_t i = 0; out && out[i]; i++)
        g_ptr_array_add(list->out, out[i]);
    return list->text && list->name ? g_steal_pointer(&list) : NULL;
}

bool view_set_list_aside(const ViewWholeList *list, TsrError *error)
{
    g_autofree char *text = encode(list);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *id = g_strdup_printf("%.32s%s", hash, EXTENSION);
    g_autofree char *folder = path_of(NULL);
    g_autofree char *path = path_of(id);
    g_mkdir_with_parents(folder, 0777);
    GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    if (!g_file_set_contents_full(path, text, -1, safely, 0666, NULL))
        return view_fail(error, TSR_ERROR_SYSTEM, "your own list could not be kept, so it stays");
    return true;
}

ViewWholeList *view_load_list_aside(const char *id, TsrError *error)
{
    g_autofree char *path = path_of(id);
    g_autoptr(GKeyFile) file = g_key_file_new();
    bool is_read = g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    ViewWholeList *list = is_read ? decode(file) : NULL;
    if (!list)
        view_fail(error, TSR_ERROR_INVALID, "this list has been removed, or is damaged");
    return list;
}

/* Its name, or else how it starts. */
static char *title_of(const ViewWholeList *list)
{
    g_autofree char *text =
        *list->name ? g_strdup(list->name) : view_kept_list_text(list->text, list->reading);
    g_autofree char *start = tsr_shortened(text, TITLE_BYTES);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(start), "\n", -1);
    return g_strjoinv(", ", lines);
}

static gint64 time_of(const char *id)
{
    g_autofree char *path = path_of(id);
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

static int newest_first(const void *one, const void *other)
{
    gint64 gap = time_of(*(char *const *)other) - time_of(*(char *const *)one);
    return (gap > 0) - (gap < 0);
}

void view_each_list_aside(ViewSavedWheelFunc add_row, void *data)
{
    g_autofree char *path = path_of(NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    for (const char *id; folder && (id = g_dir_read_name(folder));)
        if (g_str_has_suffix(id, EXTENSION))
            g_ptr_array_add(ids, g_strdup(id));
    g_ptr_array_sort(ids, newest_first);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(ViewWholeList) list = view_load_list_aside(ids->pdata[i], NULL);
        g_autofree char *title = list ? title_of(list) : g_strdup("A damaged list");
        add_row(&(ViewSavedWheelRow){ids->pdata[i], title, ""}, data);
    }
}

ViewQuestion view_remove_aside_question(void)
{
    return (ViewQuestion){
        "Remove the List?",
        "It was set aside when another list took its place, and will be gone for good.",
        {view_cancel(), {"remove", "_Remove", VIEW_DESTRUCTIVE}},
    };
}

void view_remove_list_aside(const char *id)
{
    g_autofree char *path = path_of(id);
    g_unlink(path);
}
