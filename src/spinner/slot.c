#include "spinner/slot.h"

#include "base/error.h"
#include "spinner/wheel.h"

enum {
    FILE_NAME_DIGITS = 32,
};

char *tsr_wheel_folder(const char *folder)
{
    g_autofree char *home = tsr_home();
    return folder ? g_strdup(folder) : g_build_filename(home, "wheels", NULL);
}

char *tsr_wheel_name_fold(const char *name)
{
    g_autofree char *decomposed = g_utf8_normalize(name, -1, G_NORMALIZE_NFD);
    g_autofree char *folded = g_utf8_casefold(decomposed, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

bool tsr_wheel_slot_find(TsrWheelSlot *slot, const char *folder, const char *name, TsrError *error)
{
    slot->name = tsr_label_new(name, "wheel's name", error);
    if (!slot->name)
        return false;
    g_autofree char *folded = tsr_wheel_name_fold(slot->name);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    hash[FILE_NAME_DIGITS] = '\0';
    slot->folder = tsr_wheel_folder(folder);
    g_autofree char *stem = g_build_filename(slot->folder, hash, NULL);
    slot->path = g_strconcat(stem, TSR_WHEEL_EXTENSION, NULL);
    slot->record_path = g_strconcat(stem, TSR_RECORD_EXTENSION, NULL);
    return true;
}

void tsr_wheel_slot_clear(TsrWheelSlot *slot)
{
    g_free(slot->name);
    g_free(slot->folder);
    g_free(slot->path);
    g_free(slot->record_path);
}

bool tsr_wheel_slot_check_filled(const TsrWheelSlot *slot, TsrError *error)
{
    return g_file_test(slot->path, G_FILE_TEST_EXISTS) ||
           TSR_FAIL(error, TSR_ERROR_NOT_FOUND, "there is no saved wheel '%s'", slot->name);
}
