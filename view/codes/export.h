/* The job that writes a list of codes out as one document. */
#ifndef VIEW_CODES_EXPORT_H
#define VIEW_CODES_EXPORT_H

#include "view/codes/code-list.h"
#include "view/job.h"

/* Where the front end puts a document: a file, say, or a download. */
typedef struct {
    TsrWriteFunc write; /* off the main thread, as is `close` */
    /* Keeps the document if every write went well. Otherwise it leaves no trace, and says why. */
    bool (*close)(void *data, TsrError *error);
    void (*free)(void *data); /* a document that was never closed leaves no trace either */
    void *data;
} ViewDestination;

typedef struct {
    ViewJob *job;
    ViewCodeList *list;
    TsrCodeFormat format;
    ViewDestination destination;
    uint64_t escaped;
} ViewCodeExport;

/* The format of a file that ends in "csv" or "json". Any other has lines. */
TsrCodeFormat view_code_format_for(const char *suffix);

/* Takes over the destination. The list must have codes, and have stopped growing. */
ViewCodeExport *view_code_export_new(ViewCodeList *list, TsrCodeFormat format,
                                     ViewDestination destination);

/* For a ViewJobKind. */
bool view_code_export_run(void *data, ViewJob *job, TsrError *error);
void view_code_export_free(void *data);

/* What to say once it has succeeded. The caller frees the result. */
char *view_code_export_outcome(const ViewCodeExport *export);

#endif
