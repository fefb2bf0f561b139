#include "widgets/page.h"

typedef struct {
    bool narrow;
    bool full_screen;
} AppPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(AppPage, app_page, ADW_TYPE_BIN)

enum {
    PROP_NARROW = 1,
    PROP_FULL_SCREEN,
};

void app_page_take_focus(AppPage *self)
{
    AppPageClass *class = APP_PAGE_GET_CLASS(self);
    if (class->take_focus)
        class->take_focus(self);
    else
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

void app_page_follow_focus(AppPage *self)
{
    AppPageClass *class = APP_PAGE_GET_CLASS(self);
    if (class->follow_focus)
        class->follow_focus(self);
}

static gboolean escape(GtkWidget *widget, GVariant *unused, gpointer data)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    const GtkWidget *before = gtk_root_get_focus(root);
    app_page_take_focus(APP_PAGE(widget));
    return gtk_root_get_focus(root) != before;
}

void app_page_class_bind_escape(AppPageClass *class)
{
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, escape, NULL);
}

void app_page_open_file(AppPage *self, GFile *file)
{
    AppPageClass *class = APP_PAGE_GET_CLASS(self);
    if (class->open_file)
        class->open_file(self, file);
}

bool app_page_may_close(AppPage *self)
{
    AppPageClass *class = APP_PAGE_GET_CLASS(self);
    return !class->may_close || class->may_close(self);
}

bool app_page_is_narrow(AppPage *self)
{
    const AppPagePrivate *state = app_page_get_instance_private(self);
    return state->narrow;
}

bool app_page_is_full_screen(AppPage *self)
{
    const AppPagePrivate *state = app_page_get_instance_private(self);
    return state->full_screen;
}

bool app_holds_focus(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, widget);
}

void app_load_style(const char *resource)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static bool *find_flag(GObject *object, guint id)
{
    AppPagePrivate *state = app_page_get_instance_private(APP_PAGE(object));
    return id == PROP_NARROW ? &state->narrow : &state->full_screen;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, *find_flag(object, id));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    bool *flag = find_flag(object, id);
    bool wanted = g_value_get_boolean(value);
    if (wanted == *flag)
        return;
    *flag = wanted;
    g_object_notify_by_pspec(object, spec);
}

static void install_flag(GObjectClass *class, guint id, const char *name)
{
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(class, id,
                                    g_param_spec_boolean(name, NULL, NULL, FALSE, flags));
}

static void app_page_class_init(AppPageClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = get_property;
    object->set_property = set_property;
    install_flag(object, PROP_NARROW, "narrow");
    install_flag(object, PROP_FULL_SCREEN, "full-screen");
}

static void app_page_init(AppPage *self)
{
}
