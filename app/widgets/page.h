/* What the window expects of a page. A page is mapped only while it is the one showing, and must
 * fit 360 pixels of width.
 *
 * Its keys belong in its class (gtk_widget_class_add_binding_action), where they work while the
 * focus is anywhere inside it and leave text fields their typing. */
#ifndef APP_PAGE_H
#define APP_PAGE_H

#include <adwaita.h>
#include <stdbool.h>

/* A row of the shortcuts window. A row without keys starts a group; {NULL} ends the list. */
typedef struct {
    const char *keys; /* as GtkShortcutLabel spells them: "<Control>z", "Left Right" */
    const char *title;
} AppShortcut;

#define APP_TYPE_PAGE (app_page_get_type())
G_DECLARE_DERIVABLE_TYPE(AppPage, app_page, APP, PAGE, AdwBin)

/* Every member is optional. The boolean property "narrow" is true in a window under 720 pixels,
 * and "full-screen" in one that fills the screen. */
struct _AppPageClass {
    AdwBinClass parent;
    const AppShortcut *shortcuts;
    /* In full screen the window hides its bars, and the page gives the pointer a way out. */
    bool fills_screen;
    /* Puts the focus where the page's main keys work. */
    void (*take_focus)(AppPage *self);
    /* The focus has moved, so a prompt may have to name another key. */
    void (*follow_focus)(AppPage *self);
    /* Takes a file or folder that was dropped on the window or named on the command line. */
    void (*open_file)(AppPage *self, GFile *file);
    /* False keeps the window open. The page then asks the user, and closes the window again. */
    bool (*may_close)(AppPage *self);
};

void app_page_take_focus(AppPage *self);
void app_page_follow_focus(AppPage *self);
void app_page_open_file(AppPage *self, GFile *file);
bool app_page_may_close(AppPage *self);
bool app_page_is_narrow(AppPage *self);
bool app_page_is_full_screen(AppPage *self);

/* Makes Escape bring the focus back to where `take_focus` puts it. Once it is there, Escape is the
 * window's. */
void app_page_class_bind_escape(AppPageClass *class);

/* Is the focus on something inside the widget? */
bool app_holds_focus(gpointer widget);

/* Adds a style sheet from the app's resources. Call it once. The sheet applies to the whole
 * display, so each selector must start with a name that only its folder uses. */
void app_load_style(const char *resource);

#endif
