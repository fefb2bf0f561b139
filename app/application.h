#ifndef APP_APPLICATION_H
#define APP_APPLICATION_H

#include <gio/gio.h>

GApplication *app_application_new(void);

#endif
