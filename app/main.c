#include <signal.h>

#include "application.h"

int main(int argc, char **argv)
{
    /* A file size limit then shows as a failed save, which is handled. */
    signal(SIGXFSZ, SIG_IGN);
    g_autoptr(GApplication) application = app_application_new();
    return g_application_run(application, argc, argv);
}
