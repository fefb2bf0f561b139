/* The web app's files. */
#ifndef SERVER_HTTP_SITE_H
#define SERVER_HTTP_SITE_H

#include <microhttpd.h>
#include <tessera/base.h>

#define SERVER_NO_SITE                                                                             \
    "the web app and its Door page are not here, so only the API is served; 'make web' builds "    \
    "them, and --site FOLDER names a copy"

/* Sets `*folder`, which the caller frees, to the one that is named, or else to the one that came
 * with the program, or to NULL if none did. */
bool server_site_find(const char *named, char **folder, TsrError *error);

/* A file, a redirection or "not modified", for a path that is still percent-encoded. NULL unless it
 * leads to a regular file within the folder. `known_tag` is If-None-Match, or NULL. */
struct MHD_Response *server_site_respond(const char *folder, const char *path,
                                         const char *known_tag, unsigned *status);

#endif
