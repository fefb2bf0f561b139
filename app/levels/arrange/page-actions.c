#include "levels/arrange/page-actions.h"

#include "levels/arrange/number-field.h"
#include "levels/pack/packer.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"
#include "widgets/dialogs.h"

static ViewSelect *session_of(gpointer view)
{
    return g_object_get_data(view, "select");
}

static ViewArranger *arranger_of(gpointer view)
{
    return g_object_get_data(view, "arranger");
}

static ViewPages *pages_of(gpointer view)
{
    return view_select_pages(session_of(view));
}

static size_t page_showing(gpointer view)
{
    return view_grid_page(view_pages_grid(pages_of(view)))->page;
}

static void ask_about_page(gpointer view, ViewQuestion question, GtkWidget *field,
                           AppAnswerFunc answered)
{
    AdwMessageDialog *dialog = app_ask(view, question, field, answered);
    g_object_set_data(G_OBJECT(dialog), "page", GSIZE_TO_POINTER(page_showing(view)));
}

static size_t page_asked_about(AdwMessageDialog *dialog)
{
    return GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(dialog), "page"));
}

static void finish_title(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    if (g_str_equal(answer, "title"))
        view_arranger_title_page(arranger_of(view), page_asked_about(dialog),
                                 app_answer_text(dialog));
}

static void title_page(GSimpleAction *action, GVariant *unused, gpointer view)
{
    g_autofree char *title = view_shortened(view_pages_title(pages_of(view)));
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "text", title, "placeholder-text", "No title",
                                    "activates-default", TRUE, NULL);
    app_name_control(field, "Title");
    ask_about_page(view, view_title_page_question(), field, finish_title);
}

static void finish_move(GtkWidget *view, const char *answer, AdwMessageDialog *dialog)
{
    if (g_str_equal(answer, "move"))
        view_arranger_move_page(arranger_of(view), page_asked_about(dialog),
                                app_read_number_field(dialog, 0));
}

static void move_page(GSimpleAction *action, GVariant *unused, gpointer view)
{
    GtkWidget *fields = app_number_fields_new();
    app_add_number_field(fields, 0, "Page", page_showing(view), view_pages_last(pages_of(view)));
    ask_about_page(view, view_move_page_question(), fields, finish_move);
}

static void slide_page(GSimpleAction *action, GVariant *pages, gpointer view)
{
    view_arranger_slide_page(arranger_of(view), g_variant_get_int32(pages));
}

static void make_pack(GSimpleAction *action, GVariant *unused, gpointer view)
{
    app_make_pack(view, session_of(view));
}

void app_page_actions_bind_keys(GtkWidgetClass *class)
{
    GdkModifierType both = GDK_CONTROL_MASK | GDK_SHIFT_MASK;
    gtk_widget_class_add_binding_action(class, GDK_KEY_F2, GDK_SHIFT_MASK, "page.title", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_m, both, "page.move", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Page_Up, both, "page.slide", "i", -1);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Page_Down, both, "page.slide", "i", 1);
}

void app_page_actions_attach(GtkWidget *view, ViewSelect *select, ViewArranger *arranger)
{
    static const GActionEntry entries[] = {
        {"title", title_page},
        {"move", move_page},
        {"slide", slide_page, "i"},
        {"pack", make_pack},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), view);
    gtk_widget_insert_action_group(view, "page", G_ACTION_GROUP(actions));
    g_object_set_data(G_OBJECT(view), "select", select);
    g_object_set_data(G_OBJECT(view), "arranger", arranger);
    g_object_set_data(G_OBJECT(view), "page-actions", actions);
}

static void enable(GtkWidget *view, const char *name, bool enabled)
{
    GActionMap *actions = g_object_get_data(G_OBJECT(view), "page-actions");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

void app_page_actions_update(GtkWidget *view)
{
    enable(view, "title", view_arranger_can_title_page(arranger_of(view)));
    enable(view, "move", view_arranger_can_move_page(arranger_of(view)));
}
