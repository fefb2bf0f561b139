/* A screen that covers the spinner's first one, and has the keyboard to itself meanwhile.
 *
 * The page passes on to it all that the window expects of a page, but for opening files. */
#ifndef APP_SPINNER_COVER_H
#define APP_SPINNER_COVER_H

#include "view/spinner/session.h"
#include "widgets/page.h"

#define APP_TYPE_COVER (app_cover_get_type())
G_DECLARE_DERIVABLE_TYPE(AppCover, app_cover, APP, COVER, AppPage)

/* Every member is optional. */
struct _AppCoverClass {
    AppPageClass parent;
    /* Once, when the page is made and in its window. True opens the cover. */
    bool (*start)(AppCover *self);
    /* It is about to show, and it has been hidden again. */
    void (*enter)(AppCover *self);
    void (*leave)(AppCover *self);
    /* True keeps Escape from closing it. */
    bool (*escape)(AppCover *self);
    /* A file was opened or dropped. True keeps it from being read as a list. */
    bool (*take_file)(AppCover *self, GFile *file);
};

/* The spinner is borrowed, and outlives the cover. */
AppCover *app_cover_new(GType type, ViewSpinner *spinner);

/* It is NULL in the cover's init function. */
ViewSpinner *app_cover_spinner(AppCover *self);

/* Each emits the signal "asked", with whether to show. A button closes it with cover.close. */
void app_cover_open(AppCover *self);
void app_cover_close(AppCover *self);

#endif
