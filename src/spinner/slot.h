/* Where the wheel of some name is kept. */
#ifndef TSR_SPINNER_SLOT_H
#define TSR_SPINNER_SLOT_H

#include <glib.h>
#include <tessera/base.h>

#define TSR_WHEEL_EXTENSION ".wheel"
#define TSR_RECORD_EXTENSION ".record"

typedef struct {
    char *name;
    char *folder;
    char *path;
    char *record_path;
} TsrWheelSlot;

/* `folder` and `name` are as for tsr_wheel_load(). */
bool tsr_wheel_slot_find(TsrWheelSlot *slot, const char *folder, const char *name, TsrError *error);
void tsr_wheel_slot_clear(TsrWheelSlot *slot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrWheelSlot, tsr_wheel_slot_clear)

bool tsr_wheel_slot_check_filled(const TsrWheelSlot *slot, TsrError *error);

/* A copy of `folder`, or for NULL the usual one. */
char *tsr_wheel_folder(const char *folder);

/* What is the same for all spellings of a name. The caller frees it. */
char *tsr_wheel_name_fold(const char *name);

#endif
