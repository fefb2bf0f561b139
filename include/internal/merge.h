/* Three-way merges of a store's sequence.json and level files, for Git. Not promised. */
#ifndef TSR_INTERNAL_MERGE_H
#define TSR_INTERNAL_MERGE_H

#include <glib.h>
#include <tessera/base.h>

typedef struct {
    /* Files that hold the three versions. An empty base means that both sides added the file. */
    const char *base;
    const char *ours;
    const char *theirs;
    /* Where the file belongs. This says what kind it is, and of which store. */
    const char *path;
    /* The result is to be the base of another merge, so what is disputed keeps the base's value,
     * and there is nothing to tell. */
    bool makes_base;
    /* The text of a level's file that is not on disk, or NULL. The merge frees it. May be NULL. */
    char *(*recall)(const char *path);
} TsrMergeRequest;

/* One way to settle a conflict, as in "To call it 'Maze'", and the shell line that does it. */
typedef struct {
    char *aim;
    char *command;
} TsrMergeRemedy;

typedef struct {
    bool is_conflict;
    char *message;
    GPtrArray *remedies; /* of TsrMergeRemedy */
} TsrMergeRemark;

/* Replaces `ours` with the result, and returns TsrMergeRemark for all that people must be told.
 * After a conflict the result is still a sound file with all else merged, and a version of a level
 * that lost is in the store's trash. If a version can't be understood, that is a conflict, and
 * `ours` is left alone. NULL if a file can't be read or written at all. */
GPtrArray *tsr_merge_files(const TsrMergeRequest *request, TsrError *error);

/* Text as one word of a shell line, in quotes only if it needs them. */
char *tsr_shell_word(const char *text);

#endif
