/* What an import says or asks when it is over. The caller frees each ending's body. */
#ifndef VIEW_LEVELS_IMPORT_ENDING_H
#define VIEW_LEVELS_IMPORT_ENDING_H

#include <tessera/import.h>

#include "view/question.h"

typedef enum {
    VIEW_ENDING_NONE,
    VIEW_ENDING_REPORT,         /* there is nothing to decide */
    VIEW_ENDING_CONFLICTS,      /* skip, replace or keep both? */
    VIEW_ENDING_DIFFERENCES,    /* keep the user's version, or replace it? */
    VIEW_ENDING_WINS,           /* cancel, leave the wins out, or take them? */
    VIEW_ENDING_PACK_CONFLICTS, /* keep the user's version, replace it, or keep both? */
} ViewEndingKind;

typedef struct {
    ViewEndingKind kind;
    const char *heading;
    char *body;
    const TsrReport *report; /* to list under the body, or NULL */
} ViewImportEnding;

/* The report, with a question if the user has other versions of its levels. */
ViewImportEnding view_ending_with_report(const TsrReport *report);

/* That question alone, after an opening of the caller's. */
ViewImportEnding view_ending_of_rivals(const TsrReport *report, const char *opening);

ViewImportEnding view_ending_about_wins(void);

/* It borrows from the ending, whose kind must not be VIEW_ENDING_NONE. */
ViewQuestion view_ending_question(const ViewImportEnding *ending);

typedef enum {
    VIEW_WINS_TAKE,
    VIEW_WINS_LEAVE,
    VIEW_WINS_ASK, /* if the files hold any, import nothing, and end in VIEW_ENDING_WINS */
} ViewWins;

/* Given the answer to an ending's question and the terms of the try that it ended, gives the terms
 * for a new import of the same paths. False if there is to be none. */
bool view_import_next_try(const char *answer, TsrConflictChoice *choice, ViewWins *wins);

#endif
