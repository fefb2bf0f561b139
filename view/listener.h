/* How a session reaches the screen that shows it. Any member may be NULL. Texts are plain, and
 * borrowed for the call. */
#ifndef VIEW_LISTENER_H
#define VIEW_LISTENER_H

#include <glib.h>
#include <tessera/base.h>

typedef struct {
    void *data;
    /* Read the session again. `what` holds that session's flags for the parts that changed. */
    void (*changed)(void *data, unsigned what);
    /* For a screen reader to speak. */
    void (*announce)(void *data, const char *text);
    /* A passing note, to show and speak. */
    void (*note)(void *data, const char *text);
    /* A failure that the user must acknowledge, under a heading such as "Could Not Save". */
    void (*alert)(void *data, const char *heading, const char *body);
} ViewListener;

void view_changed(const ViewListener *listener, unsigned what);
void view_announce(const ViewListener *listener, const char *format, ...) G_GNUC_PRINTF(2, 3);
void view_note(const ViewListener *listener, const char *format, ...) G_GNUC_PRINTF(2, 3);
void view_alert(const ViewListener *listener, const char *heading, const TsrError *error);
void view_alert_text(const ViewListener *listener, const char *heading, const char *body);

#endif
