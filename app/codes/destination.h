/* A file that an export replaces whole or not at all. */
#ifndef APP_CODES_DESTINATION_H
#define APP_CODES_DESTINATION_H

#include <gio/gio.h>

#include "view/codes/export.h"

/* The file is not touched until the first write. */
ViewDestination app_file_destination(GFile *file);

#endif
