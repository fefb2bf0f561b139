/* A file that an export replaces whole or not at all. */
#ifndef APP_CODES_DESTINATION_H
#define APP_CODES_DESTINATION_H

#include <gio/gio.h>

#include "view/codes/export.h"

/* The file must be local. It is not touched until the document is closed. */
ViewDestination app_file_destination(GFile *file);

#endif
