/* Preloaded into the command, to log each step that changes the disk and to spoil one of them.
 *
 * FAULT_LOG names the log. FAULT_AT is the step to spoil, counted from 1, and FAULT_KIND is "fail"
 * for a full disk or "kill" for SIGKILL. Reads of level files are logged too, but are not steps. */
#undef _FILE_OFFSET_BITS
#undef _FORTIFY_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void record(const char *call, const char *path)
{
    const char *name = getenv("FAULT_LOG");
    int log = name ? open(name, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (log < 0)
        return;
    dprintf(log, "%s %s\n", call, path);
    close(log);
}

static bool is_the_step(const char *call, const char *path)
{
    static long steps;
    record(call, path);
    const char *at = getenv("FAULT_AT");
    return at && ++steps == strtol(at, NULL, 10);
}

static int spoil(void)
{
    const char *kind = getenv("FAULT_KIND");
    if (kind && strcmp(kind, "kill") == 0)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

static const char *path_of(int fd)
{
    static _Thread_local char path[4096];
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    ssize_t length = readlink(link, path, sizeof path - 1);
    path[length < 0 ? 0 : length] = '\0';
    return path;
}

/* Half of a spoiled write reaches the file. */
ssize_t write(int fd, const void *buf, size_t n)
{
    bool spoiled = fd > STDERR_FILENO && path_of(fd)[0] == '/' && is_the_step("write", path_of(fd));
    ssize_t written = syscall(SYS_write, fd, buf, spoiled ? n / 2 : n);
    return spoiled ? spoil() : written;
}

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset)
{
    bool spoiled = is_the_step("write", path_of(fd));
    ssize_t written = syscall(SYS_pwrite64, fd, buf, spoiled ? n / 2 : n, offset);
    return spoiled ? spoil() : written;
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    if (strstr(path_of(fd), ".level"))
        record("read", path_of(fd));
    return syscall(SYS_read, fd, buf, nbytes);
}

/* The real sync is left out: it is slow, and a killed process loses nothing without it. */
int fsync(int fd)
{
    return is_the_step("sync", path_of(fd)) ? spoil() : 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

/* SQLite commits by deleting its journal. */
int unlink(const char *name)
{
    bool spoiled = strstr(name, "-journal") && is_the_step("delete", name);
    return spoiled ? spoil() : unlinkat(AT_FDCWD, name, 0);
}

int rename(const char *old, const char *new)
{
    return is_the_step("rename", new) ? spoil() : renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int mkdir(const char *path, mode_t mode)
{
    return is_the_step("mkdir", path) ? spoil() : mkdirat(AT_FDCWD, path, mode);
}
