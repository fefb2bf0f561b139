/* The controls that say how a list is read. "changed" is emitted when the user changes one. */
#ifndef APP_SPINNER_READING_CHOICES_H
#define APP_SPINNER_READING_CHOICES_H

#include <adwaita.h>
#include <tessera/spinner.h>

G_DECLARE_FINAL_TYPE(AppReadingChoices, app_reading_choices, APP, READING_CHOICES, AdwBin)

/* Columns count from 1. A 0 leaves the matter to the library. */
typedef struct {
    guint labels;
    guint joined;
    guint weights; /* 1 is none, and 2 the first column */
    guint skip;    /* 1 more than the lines to skip */
    guint whole_lines;
} AppReading;

AppReading app_reading_choices_get(AppReadingChoices *self);
void app_reading_choices_set(AppReadingChoices *self, AppReading reading);

/* Reads the list as chosen, and offers the columns that were found in it. */
TsrWheel *app_reading_choices_read(AppReadingChoices *self, TsrWheelList *list, TsrError *error);

#endif
