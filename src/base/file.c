#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

enum {
    READ_CHUNK = 16384,
    MEBIBYTE = 1 << 20,
};

static bool fail_errno(TsrError *error, int number, const char *action, const char *path)
{
    tsr_error_set_errno(error, number, action, path);
    return false;
}

/* Returns 0 or an errno, EFBIG for a file over the limit. */
static int read_all(int fd, size_t limit, GString *content)
{
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit)
        return EFBIG;
    while (content->len <= limit) {
        char chunk[READ_CHUNK];
        ssize_t got = read(fd, chunk, sizeof chunk);
        if (got == 0)
            return 0;
        if (got > 0)
            g_string_append_len(content, chunk, got);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

char *tsr_file_read(const char *path, size_t limit, size_t *size, TsrError *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        tsr_error_set_errno(error, errno, "read", path);
        return NULL;
    }
    GString *content = g_string_new(NULL);
    int failure = read_all(fd, limit, content);
    close(fd);
    if (failure == EFBIG && limit % MEBIBYTE == 0)
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s: larger than the limit of %zu MiB", path,
                      limit / MEBIBYTE);
    else if (failure == EFBIG)
        tsr_error_set(error, TSR_ERROR_LIMIT, "%s: larger than the limit of %zu bytes", path,
                      limit);
    else if (failure)
        tsr_error_set_errno(error, failure, "read", path);
    else if (size)
        *size = content->len;
    return g_string_free(content, failure != 0);
}

/* Returns 0 or an errno. EINVAL means that this kind of file has nothing to sync. */
static int sync_and_close(int fd)
{
    int failure = fsync(fd) != 0 && errno != EINVAL ? errno : 0;
    if (close(fd) != 0 && !failure)
        failure = errno;
    return failure;
}

/* Returns 0 or an errno. */
static int write_and_close(int fd, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t put = write(fd, bytes, size);
        if (put < 0 && errno == EINTR)
            continue;
        if (put < 0) {
            int failure = errno;
            close(fd);
            return failure;
        }
        bytes += put;
        size -= (size_t)put;
    }
    return sync_and_close(fd);
}

bool tsr_folder_sync(const char *folder, TsrError *error)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int failure = fd < 0 ? errno : sync_and_close(fd);
    return !failure || fail_errno(error, failure, "sync", folder);
}

static bool sync_parent(const char *path, TsrError *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return tsr_folder_sync(folder, error);
}

/* The name of a file being written, around its random part. */
#define TEMPORARY_NAME(middle) ".tessera-" middle ".tmp"

/* Not every writer holds a lock, so a young file may still be in use. */
static bool is_abandoned(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_mtime < (g_get_real_time() - G_TIME_SPAN_DAY) / G_TIME_SPAN_SECOND;
}

void tsr_folder_sweep(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        if (name[0] != '.' || !g_pattern_match_simple(TEMPORARY_NAME("??????"), name))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_abandoned(path))
            (void)unlink(path);
    }
}

/* Returns 0 or an errno. `old` is the file being replaced, if there is one. */
static int replace(const char *path, const struct stat *old, const void *bytes, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, TEMPORARY_NAME("XXXXXX"), NULL);
    int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (fd < 0)
        return errno;
    if (old)
        (void)fchmod(fd, old->st_mode & 0777); /* FAT and the like have no permissions to keep */
    int failure = write_and_close(fd, bytes, size);
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    return failure;
}

bool tsr_file_write(const char *path, const void *bytes, size_t size, TsrError *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        int fd = open(path, O_WRONLY | O_CLOEXEC);
        int failure = fd < 0 ? errno : write_and_close(fd, bytes, size);
        return !failure || fail_errno(error, failure, "write", path);
    }
    g_autofree char *resolved = exists ? realpath(path, NULL) : NULL;
    const char *target = resolved ? resolved : path;
    int failure = replace(target, exists ? &old : NULL, bytes, size);
    return failure ? fail_errno(error, failure, "write", path) : sync_parent(target, error);
}

bool tsr_file_add(const char *path, const void *bytes, size_t size, TsrError *error)
{
    int failure = replace(path, NULL, bytes, size);
    return !failure || fail_errno(error, failure, "write", path);
}

/* Returns 0 or an errno. Only link() refuses a name that is taken, but FAT and the like have none.
 */
static int take_free_name(const char *temporary, const char *path)
{
    struct stat taken;
    if (link(temporary, path) == 0)
        return 0;
    if (errno == EEXIST || lstat(path, &taken) == 0)
        return EEXIST;
    return rename(temporary, path) == 0 ? 0 : errno;
}

bool tsr_file_create(const char *path, const void *bytes, size_t size, unsigned mode,
                     TsrError *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, TEMPORARY_NAME("XXXXXX"), NULL);
    int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, (int)mode);
    if (fd < 0)
        return fail_errno(error, errno, "write", path);
    int failure = write_and_close(fd, bytes, size);
    if (!failure)
        failure = take_free_name(temporary, path);
    (void)unlink(temporary);
    if (failure == EEXIST)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT, "%s exists already", path);
    if (failure)
        return fail_errno(error, failure, "write", path);
    if (sync_parent(path, error))
        return true;
    (void)unlink(path);
    return false;
}

bool tsr_file_move(const char *from, const char *to, TsrError *error)
{
    if (rename(from, to) != 0)
        return fail_errno(error, errno, "move", from);
    return sync_parent(to, error) && sync_parent(from, error);
}

bool tsr_file_remove(const char *path, TsrError *error)
{
    if (unlink(path) != 0)
        return errno == ENOENT || fail_errno(error, errno, "remove", path);
    return sync_parent(path, error);
}

bool tsr_folder_make(const char *path, TsrError *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return true;
    g_autofree char *parent = g_path_get_dirname(path);
    if (!g_str_equal(parent, path) && !tsr_folder_make(parent, error))
        return false;
    if (mkdir(path, 0777) != 0) {
        int failure = errno == EEXIST ? ENOTDIR : errno;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            return fail_errno(error, failure, "create the folder", path);
    }
    return sync_parent(path, error);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Returns 0 or an errno. GDir is no use here, since it takes a failed read for the end. */
static int list_and_close(DIR *folder, GPtrArray *names)
{
    const struct dirent *entry = NULL;
    for (errno = 0; (entry = readdir(folder)); errno = 0)
        if (entry->d_name[0] != '.')
            g_ptr_array_add(names, g_strdup(entry->d_name));
    int failure = errno;
    closedir(folder);
    return failure;
}

GPtrArray *tsr_folder_list(const char *path, TsrError *error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    DIR *folder = opendir(path);
    int failure = folder ? list_and_close(folder, names) : errno;
    if (failure && failure != ENOENT) {
        tsr_error_set_errno(error, failure, "read", path);
        return NULL;
    }
    g_ptr_array_sort(names, compare_names);
    return g_steal_pointer(&names);
}

static TsrFileStamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (TsrFileStamp){0};
    return (TsrFileStamp){status.st_ino,
                          status.st_ctim.tv_sec * INT64_C(1000000000) + status.st_ctim.tv_nsec};
}

int64_t tsr_file_touched(const char *path)
{
    return stamp_of(path).touched;
}

bool tsr_file_stamp(const char *path, TsrFileStamp *stamp)
{
    const int64_t coarsest_tick = 2 * G_USEC_PER_SEC; /* FAT's */
    int64_t now = g_get_real_time();
    *stamp = stamp_of(path);
    return stamp->touched != 0 && stamp->touched / 1000 + coarsest_tick < now;
}
