/* The controls that say how a list is read. "changed" is emitted when the user changes one. */
#ifndef APP_SPINNER_READING_CHOICES_H
#define APP_SPINNER_READING_CHOICES_H

#include <adwaita.h>

#include "view/spinner/list/entries.h"

G_DECLARE_FINAL_TYPE(AppReadingChoices, app_reading_choices, APP, READING_CHOICES, AdwBin)

ViewReading app_reading_choices_get(AppReadingChoices *self);
void app_reading_choices_show(AppReadingChoices *self, const ViewEntries *entries);

#endif
