/* The session of a run of UUIDs. It makes them all at once, and lets them out as a run of codes
 * does. */
#ifndef VIEW_CODES_UUID_RUN_H
#define VIEW_CODES_UUID_RUN_H

#include <tessera/uuid.h>

#include "view/codes/code-list.h"

enum {
    VIEW_MOST_UUIDS = 1000000,
};

typedef struct {
    TsrUuidKind kind;
    bool is_named;
    const char *label;
    const char *note; /* what it is made from and gives away */
} ViewUuidChoice;

/* The kinds, in the order of a menu, and then NULL. */
const ViewUuidChoice *view_uuid_choice(size_t place);

typedef struct {
    const ViewUuidChoice *choice;
    uint64_t count;                /* a name has one, whatever this is */
    const char *name_space, *name; /* only for a kind that is named */
} ViewUuidOrder;

typedef struct {
    ViewListener listener;
    ViewCodeList *list; /* empty if it failed */
    char *status;
} ViewUuidRun;

/* It announces its status. */
ViewUuidRun *view_uuid_run_new(ViewListener listener, ViewUuidOrder order);
void view_uuid_run_free(ViewUuidRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewUuidRun, view_uuid_run_free)

/* As view_code_list_copy(). */
char *view_uuid_run_copy(const ViewUuidRun *run, ViewCodeSelection selection);

/* Writes lines, a column headed "uuid", or the command's JSON. It notes a success. */
bool view_uuid_run_export(const ViewUuidRun *run, TsrCodeFormat format, TsrWriteFunc write,
                          void *data);

#endif
