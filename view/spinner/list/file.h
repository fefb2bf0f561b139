/* Text for the entries, from a paste or a file. A list past a limit is refused; one with a lesser
 * fault is let in, to be corrected. `error` may not be NULL. */
#ifndef VIEW_SPINNER_LIST_FILE_H
#define VIEW_SPINNER_LIST_FILE_H

#include "view/spinner/list/table.h"

/* The caller frees the result. */
char *view_pasted_list(const char *text, TsrError *error);

/* Where a table came from: a file, which might be read in another way, or a paste. */
typedef struct {
    char *path;    /* "" if there is none */
    char *remarks; /* on its encoding or its sheets, or on why it can't be read; may be "" */
    bool is_workbook;
    char **choices;   /* "Automatic", then its sheets or else the encodings, then NULL */
    ViewTable *table; /* once the session has taken its text; may be NULL */
} ViewListFile;

/* With nothing to say and no choices. The caller frees it. */
ViewListFile *view_list_file_new(void);
/* Returns the file's text, which is "" if it needs an encoding chosen, and sets `*file`. The caller
 * frees both. */
char *view_list_file_open(const char *path, ViewListFile **file, TsrError *error);
void view_list_file_free(ViewListFile *file);

/* The text under one of the choices, or "" with remarks that say why. The caller frees it. */
char *view_list_file_reopen(ViewListFile *file, size_t choice);

/* For a front end that can't hold a text of more than `most` MiB. Takes over a text of the
 * file, and returns it if it fits, or else only its entries, with a remark on the file. Fails if
 * even they are too long. The caller frees the result. */
char *view_list_file_condense(char *text, unsigned most, ViewListFile *file, TsrError *error);

/* What the choices are of: "Sheet" or "Encoding". */
const char *view_list_file_menu_title(const ViewListFile *file);
bool view_list_file_has_menu(const ViewListFile *file);

#endif
