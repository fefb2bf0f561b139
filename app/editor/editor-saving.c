/* Naming, saving, drafts, and the questions that each may raise. */
#include "editor/editor-private.h"
#include "platform/accessibility.h"
#include "view/board/wording.h"
#include "view/host.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"
#include "widgets/files.h"

#define DRAFT_DELAY_MS 400

static guint saved_signal;

static TsrLevel *level_of(AppEditorView *self)
{
    return app_document_level(self->document);
}

void app_editor_view_flush_draft(AppEditorView *self)
{
    if (!self->draft_timer)
        return;
    g_clear_handle_id(&self->draft_timer, g_source_remove);
    TsrError error;
    bool written = app_document_update_draft(self->document, &error);
    if (!written && !self->draft_failed && gtk_widget_get_mapped(GTK_WIDGET(self)))
        app_toast(GTK_WIDGET(self), "No draft is being kept: %s", error.message);
    self->draft_failed = !written;
}

static gboolean write_draft(gpointer data)
{
    app_editor_view_flush_draft(data);
    return G_SOURCE_REMOVE;
}

/* The timer is never put back, so that steady drawing can't keep the draft waiting. */
void app_editor_view_schedule_draft(AppEditorView *self)
{
    if (!self->draft_timer)
        self->draft_timer = g_timeout_add(DRAFT_DELAY_MS, write_draft, self);
}

static gboolean call_done(gpointer data)
{
    AppEditorView *self = data;
    AppEditorDoneFunc done = self->done;
    self->done = NULL;
    if (done && gtk_widget_get_root(data))
        done(self->done_owner);
    return G_SOURCE_REMOVE;
}

/* Waits until the dialog that led here is gone, as it must not outlive a window that `done` closes.
 */
static void finish(AppEditorView *self)
{
    if (self->done)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, call_done, g_object_ref(self), g_object_unref);
}

static void report_saved(AppEditorView *self, const char *verb)
{
    TsrUuid uuid = *tsr_level_uuid(level_of(self));
    app_editor_view_refresh(self);
    g_autofree char *name = view_shortened(tsr_level_name(level_of(self)));
    app_toast(GTK_WIDGET(self), "%s “%s”", verb, name);
    g_signal_emit(self, saved_signal, 0, &uuid);
    finish(self);
}

static void report_unsaved(AppEditorView *self, const TsrError *error)
{
    static const AppChoice choices[] = {{"close", "_Close"}, {NULL}};
    g_autofree char *cause = view_sentence(error->message);
    g_autofree char *body = g_strconcat(cause, "\n\nYour work is still in the editor.", NULL);
    app_ask(GTK_WIDGET(self), "Could Not Save the Level", body, choices, NULL, NULL);
}

static void duplicate(AppEditorView *self)
{
    TsrError error;
    if (app_document_duplicate(self->document, &error))
        report_saved(self, "Now editing");
    else
        report_unsaved(self, &error);
}

static void answer_conflict(GtkWidget *owner, const char *id, AdwMessageDialog *dialog);

static void write_level(AppEditorView *self, TsrSaveMode mode)
{
    static const AppChoice choices[] = {{"cancel", "_Cancel"},
                                        {"replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE},
                                        {"copy", "_Keep Both", ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    TsrError error;
    if (app_document_save(self->document, mode, &error))
        report_saved(self, "Saved");
    else if (error.code != TSR_ERROR_CONFLICT)
        report_unsaved(self, &error);
    else
        app_ask(GTK_WIDGET(self), "This Level Has Changed on Disk",
                "Something else saved it after you opened it. Keep both to save yours as a copy, "
                "or replace the other version, which then goes to the store’s trash.",
                choices, NULL, answer_conflict);
}

static void answer_conflict(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "replace"))
        write_level(APP_EDITOR_VIEW(owner), TSR_SAVE_OVERWRITE);
    else if (g_str_equal(id, "copy"))
        duplicate(APP_EDITOR_VIEW(owner));
}

static void answer_scores(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    if (g_str_equal(id, "save"))
        write_level(APP_EDITOR_VIEW(owner), TSR_SAVE_IF_UNCHANGED);
    else if (g_str_equal(id, "copy"))
        duplicate(APP_EDITOR_VIEW(owner));
}

static void save(AppEditorView *self)
{
    static const AppChoice choices[] = {{"cancel", "_Cancel"},
                                        {"copy", "Save a C_opy"},
                                        {"save", "_Save", ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    TsrSaveEffect effect = app_document_save_effect(self->document);
    if (effect == TSR_SCORES_UNAFFECTED)
        write_level(self, TSR_SAVE_IF_UNCHANGED);
    else
        app_ask(GTK_WIDGET(self), "Save the Changed Board?",
                effect == TSR_SCORES_SET_ASIDE
                    ? "Your scores are for the old board, so the level will show as changed since "
                      "you solved it. They are kept, and come back if you change the board back."
                    : "You have solved this board before, so your scores for it come back. Any "
                      "for the board that it replaces are kept.",
                choices, NULL, answer_scores);
}

static const char *field_text(AdwMessageDialog *dialog, const char *field)
{
    return gtk_editable_get_text(g_object_get_data(G_OBJECT(dialog), field));
}

static void answer_details(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    AppEditorView *self = APP_EDITOR_VIEW(owner);
    if (!g_str_equal(id, "accept"))
        return;
    /* Unless the text is touched, a creator with a comma in their name stays one creator. */
    const char *typed = field_text(dialog, "creators");
    g_autofree char *old = view_spell_creators(level_of(self));
    g_auto(GStrv) creators = g_str_equal(typed, old)
                                 ? g_strdupv((char **)tsr_level_creators(level_of(self)))
                                 : g_strsplit(typed, ",", -1);
    bool first = *tsr_level_name(level_of(self)) == '\0';
    TsrError error;
    if (!app_document_set_details(self->document, field_text(dialog, "name"),
                                  (const char *const *)creators, &error)) {
        app_show_error(owner, "Could Not Name the Level", &error);
        return;
    }
    if (first)
        view_set_setting("editor", "creators", typed);
    app_editor_view_refresh(self);
    if (self->after_naming)
        self->after_naming(self);
}

static void check_name(AdwMessageDialog *dialog)
{
    g_autofree char *name = g_strstrip(g_strdup(field_text(dialog, "name")));
    adw_message_dialog_set_response_enabled(dialog, "accept", *name != '\0');
}

static GtkWidget *add_field(GtkWidget *form, const char *name, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE,
                                    "margin-bottom", 6, NULL);
    gtk_widget_add_css_class(label, "caption-heading");
    app_name_control(entry, name);
    gtk_box_append(GTK_BOX(form), label);
    gtk_box_append(GTK_BOX(form), entry);
    return entry;
}

static void ask_details(AppEditorView *self, void (*then)(AppEditorView *self))
{
    const AppChoice choices[] = {{"cancel", "_Cancel"},
                                 {"accept", then == save ? "_Save" : "_OK", ADW_RESPONSE_SUGGESTED},
                                 {NULL}};
    g_autofree char *name = view_shortened(tsr_level_name(level_of(self)));
    g_autofree char *creators =
        *name ? view_spell_creators(level_of(self)) : view_setting("editor", "creators", "");
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *name_field = add_field(form, "Name", name);
    GtkWidget *creators_field = add_field(form, "Creators", creators);
    gtk_entry_set_placeholder_text(GTK_ENTRY(creators_field), "Separated by commas");

    self->after_naming = then;
    AdwMessageDialog *dialog =
        app_ask(GTK_WIDGET(self), *name ? "Name and Creators" : "Name Your Level", NULL, choices,
                form, answer_details);
    g_object_set_data(G_OBJECT(dialog), "name", name_field);
    g_object_set_data(G_OBJECT(dialog), "creators", creators_field);
    g_signal_connect_object(name_field, "changed", G_CALLBACK(check_name), dialog,
                            G_CONNECT_SWAPPED);
    check_name(dialog);
    gtk_widget_grab_focus(name_field);
}

static void once_named(AppEditorView *self, void (*then)(AppEditorView *self))
{
    if (*tsr_level_name(level_of(self)))
        then(self);
    else
        ask_details(self, then);
}

static void export_to(GtkWidget *owner, GFile *file)
{
    TsrError error;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    if (tsr_level_export(level_of(APP_EDITOR_VIEW(owner)), g_file_peek_path(file), &error))
        app_toast(owner, "Exported %s", name);
    else
        app_show_error(owner, "Could Not Export the Level", &error);
}

static void export(AppEditorView *self)
{
    g_autofree char *name = tsr_level_file_name(level_of(self));
    app_choose_destination(GTK_WIDGET(self), "Export Level", name, export_to);
}

static void activate(GtkWidget *widget, const char *action, GVariant *unused)
{
    AppEditorView *self = APP_EDITOR_VIEW(widget);
    self->done = NULL;
    app_brush_lift(self->brush);
    if (g_str_equal(action, "editor.details"))
        ask_details(self, NULL);
    else if (g_str_equal(action, "editor.duplicate"))
        once_named(self, duplicate);
    else
        once_named(self, g_str_equal(action, "editor.export") ? export : save);
}

static void answer_leaving(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    AppEditorView *self = APP_EDITOR_VIEW(owner);
    if (g_str_equal(id, "save")) {
        once_named(self, save);
    } else if (g_str_equal(id, "discard")) {
        app_document_abandon(self->document);
        finish(self);
    }
}

bool app_editor_view_may_leave(AppEditorView *self, AppEditorDoneFunc done, GtkWidget *owner)
{
    static const AppChoice choices[] = {{"cancel", "_Cancel"},
                                        {"discard", "_Discard", ADW_RESPONSE_DESTRUCTIVE},
                                        {"save", "_Save", ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    app_brush_lift(self->brush);
    app_editor_view_flush_draft(self);
    if (!app_document_is_modified(self->document))
        return true;
    self->done = done;
    self->done_owner = owner;
    app_ask(GTK_WIDGET(self), "Save Your Changes?", "This level has work that is not saved.",
            choices, NULL, answer_leaving);
    return false;
}

void app_editor_view_install_saving(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "editor.save", NULL, activate);
    gtk_widget_class_install_action(class, "editor.details", NULL, activate);
    gtk_widget_class_install_action(class, "editor.duplicate", NULL, activate);
    gtk_widget_class_install_action(class, "editor.export", NULL, activate);
    saved_signal = g_signal_new("saved", APP_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}
