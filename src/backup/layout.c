#include "backup/layout.h"

#include <string.h>

#include "raffle/kept.h"
#include "spinner/slot.h"
#include "store/format/names.h"

enum {
    LONGEST_NAME = 255,
};

const TsrZipKind tsr_backup_kind = {"backup", "copy or download it again"};

const char *tsr_backup_folder(TsrBackupPart part)
{
    static const char *const folders[TSR_BACKUP_PART_COUNT] = {
        [TSR_BACKUP_WHEELS] = "wheels",
        [TSR_BACKUP_RAFFLES] = "raffles",
        [TSR_BACKUP_LEVELS] = TSR_BACKUP_STORE "/levels",
        [TSR_BACKUP_ORDER] = TSR_BACKUP_STORE,
        [TSR_BACKUP_PROGRESS] = TSR_BACKUP_STORE "/save-data/progress",
        [TSR_BACKUP_DRAFTS] = TSR_BACKUP_STORE "/drafts",
        [TSR_BACKUP_TRASH] = TSR_BACKUP_STORE "/trash",
    };
    return folders[part];
}

bool tsr_backup_holds(TsrBackupPart part, const char *name)
{
    if (!*name || *name == '.' || strchr(name, '/') || strlen(name) > LONGEST_NAME)
        return false;
    TsrUuid unused;
    switch (part) {
    case TSR_BACKUP_WHEELS:
        return g_str_has_suffix(name, TSR_WHEEL_EXTENSION) ||
               g_str_has_suffix(name, TSR_RECORD_EXTENSION) ||
               g_str_has_suffix(name, TSR_BACKUP_ASIDE);
    case TSR_BACKUP_RAFFLES:
        return g_str_has_suffix(name, TSR_RAFFLE_EXTENSION);
    case TSR_BACKUP_LEVELS:
        return tsr_name_is_level(name);
    case TSR_BACKUP_ORDER:
        return g_str_equal(name, "sequence.json");
    case TSR_BACKUP_PROGRESS:
        return tsr_name_is_for(name, ".progress", &unused);
    case TSR_BACKUP_DRAFTS:
        return tsr_name_is_for(name, ".draft", &unused);
    default:
        return tsr_name_is_level(name) || g_str_has_suffix(name, ".place") ||
               g_str_has_suffix(name, ".draft");
    }
}

char *tsr_backup_partner(const char *name, const char *extension)
{
    return g_strdup_printf("%.*s%s", (int)(strrchr(name, '.') - name), name, extension);
}

char *tsr_backup_home(const char *home)
{
    return home ? g_strdup(home) : tsr_home();
}
