#ifndef TSR_SPINNER_WHEEL_H
#define TSR_SPINNER_WHEEL_H

#include <glib.h>
#include <tessera/spinner.h>

#include "autoptr.h"

/* Reports a wheel or list with too many entries, and is false. */
bool tsr_wheel_fail_full(TsrError *error);

/* The colour as it was given to tsr_wheel_add(), or NULL. */
const char *tsr_wheel_given_color(const TsrWheel *wheel, size_t entry);

/* Besides "\n", word processors and web pages end lines with these. */
static inline bool tsr_is_line_break(gunichar c)
{
    return c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

/* Trims valid UTF-8 and makes each run of white space inside one space, in place. Returns it. */
char *tsr_label_tidy(char *text);

/* A checked and tidied copy of a label or name. `what` stands for it in messages. */
char *tsr_label_new(const char *text, const char *what, TsrError *error);

#endif
