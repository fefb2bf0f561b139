/* Work that must not hold the window up. */
#ifndef APP_CODES_WORK_H
#define APP_CODES_WORK_H

#include <gio/gio.h>
#include <tessera/base.h>

typedef struct {
    bool (*work)(void *job, TsrError *error); /* on a thread of its own */
    /* Back on the main thread, unless the owner is gone. `error` is NULL after success. */
    void (*done)(void *owner, void *job, const TsrError *error);
    GDestroyNotify free;
} AppWorkKind;

/* Takes over `job`. `owner` is a GObject. The process lives on until the work has ended. */
void app_work_start(const AppWorkKind *kind, void *owner, void *job);

/* Fills in an error of the app's own, and returns false. */
bool app_work_fail(TsrError *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
