/* Whole files, read within a limit and changed atomically and durably. */
#ifndef TSR_BASE_FILE_H
#define TSR_BASE_FILE_H

#include <glib.h>
#include <tessera/base.h>

/* The bytes of a file or pipe, with a NUL after them. More than `limit` bytes is an error.
 * `size` may be NULL. */
char *tsr_file_read(const char *path, size_t limit, size_t *size, TsrError *error);

/* Replaces or creates a file. Whenever the process or the machine stops, the file is wholly old or
 * wholly new. A replaced file keeps its permissions, and a symbolic link stays one. A device or a
 * pipe is simply written to. */
bool tsr_file_write(const char *path, const void *bytes, size_t size, TsrError *error);

/* Creates a file as tsr_file_write() does, at half the cost: if the machine stops before the next
 * tsr_folder_sync(), the file is whole or absent. */
bool tsr_file_add(const char *path, const void *bytes, size_t size, TsrError *error);
bool tsr_folder_sync(const char *folder, TsrError *error);

/* Creates a file as tsr_file_write() does, with `mode` less the umask. A name that is taken is a
 * TSR_ERROR_CONFLICT. A failure leaves no new file. */
bool tsr_file_create(const char *path, const void *bytes, size_t size, unsigned mode,
                     TsrError *error);

/* Deletes, as far as it can, the temporary files that killed writers left a day ago or more. */
void tsr_folder_sweep(const char *folder);

/* Renames durably, replacing `to` if it exists. */
bool tsr_file_move(const char *from, const char *to, TsrError *error);

/* Removes durably. A file that is already gone is no error. */
bool tsr_file_remove(const char *path, TsrError *error);

/* Creates a folder and its missing parents, durably. */
bool tsr_folder_make(const char *path, TsrError *error);

/* The names in a folder that don't start with a dot, in byte order. A folder that doesn't exist is
 * empty. */
GPtrArray *tsr_folder_list(const char *path, TsrError *error);

/* When a file was last written or moved, in nanoseconds since 1970; 0 if it is gone. */
int64_t tsr_file_touched(const char *path);

typedef struct {
    uint64_t inode;
    int64_t touched;
} TsrFileStamp;

/* Any later change to the file gives another stamp. False if it is gone, or was changed so lately
 * that a file system's coarse clock could give the next change the same time. */
bool tsr_file_stamp(const char *path, TsrFileStamp *stamp);

#endif
