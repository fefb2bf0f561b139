#ifndef TSR_SPINNER_WHEEL_H
#define TSR_SPINNER_WHEEL_H

#include <glib.h>
#include <tessera/spinner.h>

#include "internal/autoptr.h"

/* The colour as it was given to tsr_wheel_add(), or NULL. */
const char *tsr_wheel_given_color(const TsrWheel *wheel, size_t entry);

/* The last entry with exactly this label, or SIZE_MAX. */
size_t tsr_wheel_find_last(const TsrWheel *wheel, const char *label);

/* A checked and tidied copy of a label or name. `what` stands for it in messages. */
char *tsr_label_new(const char *text, const char *what, TsrError *error);

/* Appends a label as a cell of CSV that no spreadsheet runs. */
void tsr_label_append_cell(GString *text, const char *label);

#endif
