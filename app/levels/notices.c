#include "levels/notices.h"

#include "internal/autoptr.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

struct _AppNotices {
    GtkBox parent;
    GtkWidget *problem_bar;
    GtkLabel *problem;
    GtkWidget *draft_bar;
    GtkLabel *draft;
    AppOpenStore *store;
    TsrUuid offered;
    TsrUuid doomed; /* the draft that the user is being asked about */
};

G_DEFINE_FINAL_TYPE(AppNotices, app_notices, GTK_TYPE_BOX)

void app_notices_show_order_problem(AppNotices *self, const char *problem)
{
    gtk_widget_set_visible(self->problem_bar, problem != NULL);
    if (!problem)
        return;
    g_autofree char *text = g_strdup_printf(
        "The order of the levels can’t be read, so they are all in My Levels.\n%s", problem);
    gtk_label_set_text(self->problem, text);
}

void app_notices_offer_drafts(AppNotices *self, AppOpenStore *store)
{
    g_set_object(&self->store, store);
    TsrLevelList *drafts = tsr_store_list_drafts(app_open_store_get(store), NULL);
    const TsrLevelEntry *newest = drafts ? tsr_level_list_entry(drafts, 0) : NULL;
    gtk_widget_set_visible(self->draft_bar, newest != NULL);
    if (newest) {
        g_autofree char *name = view_shortened(tsr_level_entry_name(newest));
        g_autoptr(GString) text = g_string_new(NULL);
        if (tsr_level_entry_state(newest) == TSR_LEVEL_UNREADABLE)
            g_string_assign(text, "There is unsaved work that can’t be read.");
        else if (*name)
            g_string_printf(text, "There is unsaved work on “%s”.", name);
        else
            g_string_assign(text, "There is unsaved work on a new level.");
        if (tsr_level_list_count(drafts) > 1)
            g_string_append_printf(text, " (1 of %zu)", tsr_level_list_count(drafts));
        gtk_label_set_text(self->draft, text->str);
        self->offered = *tsr_level_entry_uuid(newest);
    }
    tsr_level_list_free(drafts);
}

bool app_set_unreadable_draft_aside(GtkWidget *owner, const TsrStore *store, const TsrUuid *uuid)
{
    static const AppChoice choices[] = {{"close", "_Close"}, {NULL}};
    TsrError damage;
    g_autoptr(TsrLevel) draft = tsr_store_load_draft(store, uuid, &damage);
    if (draft || damage.code == TSR_ERROR_NOT_FOUND)
        return false;
    g_autofree char *cause = view_sentence(damage.message);
    g_autofree char *body = g_strconcat(cause, "\n\n",
                                        tsr_store_discard_draft(store, uuid, NULL)
                                            ? "The file is now kept in the store’s trash folder."
                                            : "The file has been left as it is.",
                                        NULL);
    app_ask(owner, "Could Not Recover the Unsaved Work", body, choices, NULL, NULL);
    return true;
}

static void recover(GtkWidget *widget, const char *action, GVariant *unused)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    gtk_widget_activate_action(widget, "levels.edit", "s",
                               tsr_uuid_format(&APP_NOTICES(widget)->offered, uuid));
}

static void finish_discard(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    AppNotices *self = APP_NOTICES(widget);
    TsrError error;
    if (!g_str_equal(answer, "discard"))
        return;
    if (!tsr_store_discard_draft(app_open_store_get(self->store), &self->doomed, &error))
        app_show_error(widget, "Could Not Discard the Work", &error);
    app_notices_offer_drafts(self, self->store);
    gtk_widget_grab_focus(gtk_widget_get_parent(widget));
}

static void discard(GtkWidget *widget, const char *action, GVariant *unused)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"},
        {"discard", "_Discard", ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    APP_NOTICES(widget)->doomed = APP_NOTICES(widget)->offered;
    app_ask(widget, "Discard the Unsaved Work?", "This can’t be undone.", choices, NULL,
            finish_discard);
}

static void finalize(GObject *object)
{
    g_clear_object(&APP_NOTICES(object)->store);
    G_OBJECT_CLASS(app_notices_parent_class)->finalize(object);
}

static void app_notices_class_init(AppNoticesClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget, "/org/tessera/Tessera/levels/notices.ui");
    gtk_widget_class_bind_template_child(widget, AppNotices, problem_bar);
    gtk_widget_class_bind_template_child(widget, AppNotices, problem);
    gtk_widget_class_bind_template_child(widget, AppNotices, draft_bar);
    gtk_widget_class_bind_template_child(widget, AppNotices, draft);
    gtk_widget_class_install_action(widget, "draft.recover", NULL, recover);
    gtk_widget_class_install_action(widget, "draft.discard", NULL, discard);
}

static void app_notices_init(AppNotices *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
