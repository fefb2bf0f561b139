/* A record's file, which stands beside its wheel's. A change needs the folder's lock. */
#ifndef TSR_SPINNER_RECORD_FILE_H
#define TSR_SPINNER_RECORD_FILE_H

#include <tessera/record.h>

#include "spinner/slot.h"

/* Reads a record's file from elsewhere, which messages call `source`. */
TsrRecord *tsr_record_parse(const void *bytes, size_t size, const char *source, TsrError *error);

/* A damaged record goes with its wheel. One that may be whole, but can't be read, keeps both. */
bool tsr_record_file_check_removable(const TsrWheelSlot *slot, TsrError *error);
bool tsr_record_file_remove(const TsrWheelSlot *slot, TsrError *error);

#endif
