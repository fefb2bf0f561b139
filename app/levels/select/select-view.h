/* The level select: the pages, My Levels, Arrange and the side panel, for one store. To play or
 * edit a level it activates the "levels." actions of the page round it.
 * gtk_widget_grab_focus() puts the focus on the chosen level. */
#ifndef APP_SELECT_VIEW_H
#define APP_SELECT_VIEW_H

#include <gtk/gtk.h>

#include "levels/open-store.h"
#include "view/levels/select.h"

/* Rows for a page's table of AppShortcut. */
/* clang-format off */
#define APP_SELECT_SHORTCUTS \
    {NULL, "Choosing a Level"}, \
    {"Left Right Up Down", "Choose a level"}, \
    {"Page_Up Page_Down", "Turn the page"}, \
    {"Return", "Play"}, \
    {"<Control>1...3", "Pages, My Levels or Arrange"}, \
    {"<Control>f", "Search My Levels"}, \
    {"<Control>n", "New level"}, \
    {"<Control>e", "Edit"}, \
    {"F2", "Rename"}, \
    {"<Control>d", "Duplicate"}, \
    {"<Control>Delete", "Remove"}, \
    {"<Control>o", "Open a level or a pack"}, \
    {"<Control><Shift>e", "Export"}, \
    {NULL, "Arranging Levels"}, \
    {"<Shift>Left <Shift>Right", "Move within the page"}, \
    {"<Shift>Page_Up", "Move to the previous page"}, \
    {"<Shift>Page_Down", "Move to the next page"}, \
    {"<Control>m", "Move to any page and place"}, \
    {"Return", "Add one of My Levels to the page"}, \
    {"Delete", "Take off the page"}, \
    {"<Shift>F2", "Title the page"}, \
    {"<Control><Shift>Page_Up", "Move the page earlier"}, \
    {"<Control><Shift>Page_Down", "Move the page later"}, \
    {"<Control><Shift>m", "Move the page anywhere"}, \
    {"<Control>z", "Undo"}
/* clang-format on */

#define APP_TYPE_SELECT_VIEW (app_select_view_get_type())
G_DECLARE_FINAL_TYPE(AppSelectView, app_select_view, APP, SELECT_VIEW, GtkBox)

AppSelectView *app_select_view_new(AppOpenStore *store);

/* It lasts as long as the view. */
ViewSelect *app_select_view_session(AppSelectView *self);

#endif
