#ifndef TSR_SPINNER_SAVED_H
#define TSR_SPINNER_SAVED_H

#include <tessera/spinner.h>

typedef struct {
    char *name; /* that it has in the folder; the caller frees it */
    bool is_renamed;
    bool was_there;
} TsrWheelArrival;

/* Adds a wheel's file from elsewhere, which messages call `source`. While its name is taken by
 * other entries, it tries "NAME (2)" and so on. */
bool tsr_wheel_take_in(const char *folder, const void *bytes, size_t size, const char *source,
                       TsrWheelArrival *arrival, TsrError *error);

#endif
