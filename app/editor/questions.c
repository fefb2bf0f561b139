#include "editor/questions.h"

#include "platform/accessibility.h"
#include "widgets/dialogs.h"

static const char *field_text(AdwMessageDialog *dialog, const char *field)
{
    return gtk_editable_get_text(g_object_get_data(G_OBJECT(dialog), field));
}

static void answer(GtkWidget *owner, const char *id, AdwMessageDialog *dialog)
{
    ViewSaving *saving = g_object_get_data(G_OBJECT(dialog), "saving");
    if (g_str_equal(id, VIEW_SAVING_ACCEPT))
        view_saving_answer_details(saving, field_text(dialog, "name"),
                                   field_text(dialog, "creators"));
    else
        view_saving_answer(saving, id);
}

static AdwMessageDialog *ask(GtkWidget *owner, ViewSaving *saving, GtkWidget *form)
{
    AdwMessageDialog *dialog = app_ask(owner, *view_saving_question(saving), form, answer);
    g_object_set_data(G_OBJECT(dialog), "saving", saving);
    return dialog;
}

static void check_name(AdwMessageDialog *dialog)
{
    adw_message_dialog_set_response_enabled(dialog, VIEW_SAVING_ACCEPT,
                                            view_saving_accepts_name(field_text(dialog, "name")));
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

static void ask_details(GtkWidget *owner, ViewSaving *saving)
{
    g_autofree char *name = view_saving_offered_name(saving);
    g_autofree char *creators = view_saving_offered_creators(saving);
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *name_field = add_field(form, "Name", name);
    GtkWidget *creators_field = add_field(form, "Creators", creators);
    gtk_entry_set_placeholder_text(GTK_ENTRY(creators_field), "Separated by commas");

    AdwMessageDialog *dialog = ask(owner, saving, form);
    g_object_set_data(G_OBJECT(dialog), "name", name_field);
    g_object_set_data(G_OBJECT(dialog), "creators", creators_field);
    g_signal_connect_object(name_field, "changed", G_CALLBACK(check_name), dialog,
                            G_CONNECT_SWAPPED);
    check_name(dialog);
    gtk_widget_grab_focus(name_field);
}

void app_ask_saving_question(GtkWidget *owner, ViewSaving *saving)
{
    if (g_str_equal(view_saving_question(saving)->choices[1].id, VIEW_SAVING_ACCEPT))
        ask_details(owner, saving);
    else
        ask(owner, saving, NULL);
}
