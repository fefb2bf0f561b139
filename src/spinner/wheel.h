#ifndef TSR_SPINNER_WHEEL_H
#define TSR_SPINNER_WHEEL_H

#include <glib.h>
#include <tessera/spinner.h>

#include "internal/autoptr.h"

/* The colour as it was given to tsr_wheel_add(), or NULL. */
const char *tsr_wheel_given_color(const TsrWheel *wheel, size_t entry);

/* A checked and tidied copy of a label or name. `what` stands for it in messages. */
char *tsr_label_new(const char *text, const char *what, TsrError *error);

#endif
