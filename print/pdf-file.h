/* A private file that is written piece by piece, and takes its name only once it is whole. */
#ifndef PRINT_PDF_FILE_H
#define PRINT_PDF_FILE_H

#include <glib.h>
#include <tessera/base.h>

typedef struct PrintPdfFile PrintPdfFile;

/* Fails with TSR_ERROR_CONFLICT if anything but a PDF is at `path`, which must outlive the file. */
PrintPdfFile *print_pdf_file_new(const char *path, TsrError *error);

/* A TsrWriteFunc. */
bool print_pdf_file_write(const void *bytes, size_t size, void *file);

/* False, and why, if a write has failed. */
bool print_pdf_file_check(const PrintPdfFile *file, TsrError *error);

bool print_pdf_file_keep(PrintPdfFile *file, TsrError *error);

/* A file that was not kept leaves no trace. */
void print_pdf_file_free(PrintPdfFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrintPdfFile, print_pdf_file_free)

#endif
