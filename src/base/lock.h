/* One writer at a time, across threads and processes. A lock dies with its process. */
#ifndef TSR_BASE_LOCK_H
#define TSR_BASE_LOCK_H

#include <glib.h>
#include <tessera/base.h>

typedef struct TsrLock TsrLock;

/* Waits for the lock on a folder that exists. It leaves no file behind. Taking it twice on one
 * thread waits for ever. */
TsrLock *tsr_lock_take(const char *folder, TsrError *error);
void tsr_lock_release(TsrLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLock, tsr_lock_release)

#endif
