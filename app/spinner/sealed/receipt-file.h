/* Receipts on the disk. */
#ifndef APP_SPINNER_SEALED_RECEIPT_FILE_H
#define APP_SPINNER_SEALED_RECEIPT_FILE_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* Whether it looks like a raffle's file. A damaged one does too, so that it gets a verdict. */
bool app_is_receipt(GFile *file);

/* False after a dialog. */
bool app_save_receipt(GtkWidget *owner, GFile *file, const char *receipt);

#endif
