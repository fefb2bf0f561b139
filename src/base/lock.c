#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"

struct TsrLock {
    int fd;
};

TsrLock *tsr_lock_take(const char *folder, TsrError *error)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int result = -1;
    while (fd >= 0 && (result = flock(fd, LOCK_EX)) != 0 && errno == EINTR)
        continue;
    if (result != 0) {
        tsr_error_set_errno(error, errno, "lock", folder);
        if (fd >= 0)
            close(fd);
        return NULL;
    }
    TsrLock *lock = g_new(TsrLock, 1);
    lock->fd = fd;
    return lock;
}

void tsr_lock_release(TsrLock *lock)
{
    if (!lock)
        return;
    /* A child forked meanwhile shares the descriptor, so closing it is not enough. */
    flock(lock->fd, LOCK_UN);
    close(lock->fd);
    g_free(lock);
}
