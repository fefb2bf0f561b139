#include "spinner/teams/teams-screen.h"

#include "platform/accessibility.h"
#include "spinner/teams/team-cards.h"
#include "view/spinner/teams/wording.h"
#include "widgets/dialogs.h"
#include "widgets/listener.h"

struct _AppTeamsScreen {
    AppCover parent;
    ViewTeams *session;
    GtkLabel *heading, *summary, *absence, *placeholder;
    GtkWidget *scroller, *shuffle_button;
    AppTeamCards *cards;
    GtkBox *bar;
    GtkToggleButton *by_number, *by_size;
    GtkSpinButton *number;
};

G_DEFINE_FINAL_TYPE(AppTeamsScreen, app_teams_screen, APP_TYPE_COVER)

static const AppShortcut shortcuts[] = {
    {NULL, "Teams"},
    {"space", "Shuffle again"},
    {"plus minus", "Raise or lower the number"},
    {"<Control>c", "Copy the teams"},
    {"Escape", "Back to the wheel"},
    {NULL},
};

static void show_label(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static void show(void *widget, unsigned what)
{
    AppTeamsScreen *self = widget;
    const ViewTeamsPage *page = view_teams_page(self->session);
    bool has_teams = page->split.teams != NULL;
    if (what & VIEW_TEAMS_SPLIT)
        app_team_cards_show(self->cards, page);
    show_label(self->heading, page->heading);
    show_label(self->summary, page->summary);
    show_label(self->absence, page->absence);
    show_label(self->placeholder, page->placeholder);
    gtk_widget_set_sensitive(GTK_WIDGET(self->bar), has_teams);
    gtk_toggle_button_set_active(page->is_by_size ? self->by_size : self->by_number, TRUE);
    gtk_adjustment_configure(gtk_spin_button_get_adjustment(self->number), page->number, 1,
                             page->most, 1, 5, 0);
    app_name_control(GTK_WIDGET(self->number), page->number_name);
    gtk_widget_action_set_enabled(widget, "teams.copy", has_teams);
}

static void choose_rule(AppTeamsScreen *self)
{
    view_teams_set_by_size(self->session, gtk_toggle_button_get_active(self->by_size));
}

static void choose_number(AppTeamsScreen *self)
{
    view_teams_set_number(self->session, gtk_spin_button_get_value_as_int(self->number));
}

static void step(GtkWidget *widget, const char *action, GVariant *by)
{
    ViewTeams *session = APP_TEAMS_SCREEN(widget)->session;
    view_teams_set_number(session, view_teams_page(session)->number + g_variant_get_int32(by));
}

static void shuffle(GtkWidget *widget, const char *action, GVariant *unused)
{
    view_teams_shuffle(APP_TEAMS_SCREEN(widget)->session);
}

static void copy(GtkWidget *widget, const char *action, GVariant *unused)
{
    ViewSplit split = view_teams_page(APP_TEAMS_SCREEN(widget)->session)->split;
    g_autofree char *text = view_teams_text(split);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    app_toast(widget, VIEW_TEAMS_COPIED);
}

static void scroll(GtkWidget *widget, const char *action, GVariant *how)
{
    gboolean has_scrolled = FALSE;
    g_signal_emit_by_name(APP_TEAMS_SCREEN(widget)->scroller, "scroll-child",
                          g_variant_get_int32(how), FALSE, &has_scrolled);
}

static void enter(AppCover *cover)
{
    view_teams_refresh(APP_TEAMS_SCREEN(cover)->session, app_cover_spinner(cover));
}

static bool is_full_screen(AppTeamsScreen *self)
{
    gboolean full_screen = FALSE;
    g_object_get(self, "full-screen", &full_screen, NULL);
    return full_screen;
}

static void place_focus(AppTeamsScreen *self)
{
    bool has_button = view_teams_page(self->session)->split.teams && !is_full_screen(self);
    gtk_widget_grab_focus(has_button ? self->shuffle_button : GTK_WIDGET(self->cards));
}

static void take_focus(AppPage *page)
{
    place_focus(APP_TEAMS_SCREEN(page));
    view_teams_announce(APP_TEAMS_SCREEN(page)->session);
}

static void follow_width(AppTeamsScreen *self)
{
    bool is_narrow = app_page_is_narrow(APP_PAGE(self));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->bar), is_narrow
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_spacing(self->bar, is_narrow ? 8 : 28);
}

static void follow_full_screen(AppTeamsScreen *self)
{
    if (is_full_screen(self))
        gtk_widget_add_css_class(GTK_WIDGET(self), "show");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(self), "show");
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        place_focus(self);
}

static void finalize(GObject *object)
{
    view_teams_free(APP_TEAMS_SCREEN(object)->session);
    G_OBJECT_CLASS(app_teams_screen_parent_class)->finalize(object);
}

static void bind_keys(GtkWidgetClass *widget)
{
    static const struct {
        const char *action;
        guint key;
        int argument;
    } keys[] = {
        {"teams.step", GDK_KEY_plus, 1},
        {"teams.step", GDK_KEY_equal, 1},
        {"teams.step", GDK_KEY_KP_Add, 1},
        {"teams.step", GDK_KEY_minus, -1},
        {"teams.step", GDK_KEY_KP_Subtract, -1},
        {"teams.scroll", GDK_KEY_Page_Up, GTK_SCROLL_PAGE_BACKWARD},
        {"teams.scroll", GDK_KEY_Page_Down, GTK_SCROLL_PAGE_FORWARD},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding_action(widget, keys[i].key, 0, keys[i].action, "i",
                                            keys[i].argument);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_space, 0, "teams.shuffle", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_c, GDK_CONTROL_MASK, "teams.copy", NULL);
}

static void app_teams_screen_class_init(AppTeamsScreenClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->shortcuts = shortcuts;
    APP_PAGE_CLASS(class)->take_focus = take_focus;
    APP_COVER_CLASS(class)->enter = enter;
    app_load_style("/org/tessera/Tessera/spinner/teams/teams.css");
    gtk_widget_class_set_css_name(widget, "teamsscreen");
    gtk_widget_class_install_action(widget, "teams.shuffle", NULL, shuffle);
    gtk_widget_class_install_action(widget, "teams.copy", NULL, copy);
    gtk_widget_class_install_action(widget, "teams.step", "i", step);
    gtk_widget_class_install_action(widget, "teams.scroll", "i", scroll);
    bind_keys(widget);

    g_type_ensure(APP_TYPE_TEAM_CARDS);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/spinner/teams/teams-screen.ui");
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, heading);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, summary);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, absence);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, placeholder);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, scroller);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, shuffle_button);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, cards);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, bar);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, by_number);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, by_size);
    gtk_widget_class_bind_template_child(widget, AppTeamsScreen, number);
    gtk_widget_class_bind_template_callback(widget, choose_rule);
    gtk_widget_class_bind_template_callback(widget, choose_number);
    gtk_widget_class_bind_template_callback(widget, follow_width);
    gtk_widget_class_bind_template_callback(widget, follow_full_screen);
}

static void app_teams_screen_init(AppTeamsScreen *self)
{
    self->session = view_teams_new(app_listener(GTK_WIDGET(self), show), NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_width(self);
}
