#include "levels/pack/packer.h"

#include "levels/pack/page-picker.h"
#include "levels/progress-dialog.h"
#include "view/host.h"
#include "view/levels/pack/packing.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

/* It goes when the packing is over, or with the view. */
typedef struct {
    GtkWidget *view;
    ViewPacking *packing;
    AppProgressDialog *progress;
} Packer;

static ViewProgressBar read_progress(void *packing)
{
    return view_packing_progress(packing, view_now());
}

static void stop(void *packing)
{
    view_packing_stop(packing);
}

static void free_packer(gpointer data, GObject *view)
{
    Packer *self = data;
    g_clear_pointer(&self->progress, app_progress_dialog_free);
    view_packing_free(self->packing);
    g_free(self);
}

static void follow(void *data, unsigned what)
{
    Packer *self = data;
    if (what & VIEW_PACKING_RAN)
        g_clear_pointer(&self->progress, app_progress_dialog_free);
    if (what & VIEW_PACKING_OVER) {
        g_object_weak_unref(G_OBJECT(self->view), free_packer, self);
        free_packer(self, NULL);
    }
}

static void write_pack(GtkWidget *view, GFile *file)
{
    g_autoptr(AppPagePicker) picker = g_object_steal_data(G_OBJECT(view), "packing");
    Packer *self = g_new(Packer, 1);
    self->view = view;
    self->packing = view_packing_new(g_object_get_data(G_OBJECT(picker), "select"),
                                     app_page_picker_choice(picker), g_file_peek_path(file),
                                     (ViewListener){self, follow});
    self->progress = app_progress_dialog_new(view, view_packing_progress_question(), read_progress,
                                             stop, self->packing);
    g_object_weak_ref(G_OBJECT(view), free_packer, self);
    view_packing_start(self->packing, view_now());
}

static void choose_file(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    if (!g_str_equal(answer, "pack"))
        return;
    AppPagePicker *picker = APP_PAGE_PICKER(adw_message_dialog_get_extra_child(dialog));
    g_object_set_data_full(G_OBJECT(view), "packing", g_object_ref(picker), g_object_unref);
    g_autofree char *name = view_pack_choice_file_name(app_page_picker_choice(picker));
    app_choose_destination(view, "Save the Pack", name, write_pack);
}

static void require_pages(AdwMessageDialog *dialog, AppPagePicker *picker)
{
    adw_message_dialog_set_response_enabled(
        dialog, "pack", view_pack_choice_is_ready(app_page_picker_choice(picker)));
}

void app_make_pack(GtkWidget *view, ViewSelect *select)
{
    ViewPackChoice *choice = view_pack_choice_new(select);
    if (!choice)
        return;
    GtkWidget *picker = app_page_picker_new(choice);
    g_object_set_data(G_OBJECT(picker), "select", select);
    AdwMessageDialog *dialog = app_ask(view, view_pack_question(), picker, choose_file);
    g_signal_connect_object(picker, "changed", G_CALLBACK(require_pages), dialog,
                            G_CONNECT_SWAPPED);
}
