/* Saving what an editor has made. */
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/change/trash.h"
#include "store/format/level.h"
#include "store/level-files.h"

static char *digest_of_file(const char *path, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, TSR_LEVEL_MAX_BYTES, &size, error);
    return bytes ? tsr_level_digest(bytes, size) : NULL;
}

/* Makes sure that writing a file with the digest `ours` loses nobody's work. */
static bool clear_the_way(const TsrStore *store, const TsrLevel *level, const char *path,
                          const char *ours, TsrSaveMode mode, TsrError *error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *theirs = digest_of_file(path, error);
    if (!theirs)
        return false;
    if (g_strcmp0(theirs, level->base) == 0 || g_str_equal(theirs, ours))
        return true;
    if (!tsr_level_may_overwrite(path, error))
        return false;
    if (mode != TSR_SAVE_OVERWRITE)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT,
                        "%s: the file has changed since this level was opened", path);
    g_autofree char *kept = tsr_trash_keep_version(store, &level->uuid, path, error);
    return kept != NULL;
}

bool tsr_store_save(const TsrStore *store, TsrLevel *level, TsrSaveMode mode, TsrError *error)
{
    g_autofree char *text = tsr_level_format_stored(level, error);
    g_autoptr(TsrLock) lock = text ? tsr_store_lock(store, error) : NULL;
    if (!lock)
        return false;
    g_auto(TsrLevelFiles) files = {store};
    g_autofree char *path = tsr_level_files_path(&files, &level->uuid);
    g_autofree char *ours = tsr_level_digest(text, strlen(text));
    if (!clear_the_way(store, level, path, ours, mode, error))
        return false;
    bool written = tsr_level_files_write(&files, &level->uuid, text, error) &&
                   tsr_level_files_sync(&files, error);

    /* If only the last sync failed, the file is ours, and the next save must know that. */
    g_autofree char *on_disk = written ? NULL : digest_of_file(path, NULL);
    if (written || g_strcmp0(on_disk, ours) == 0) {
        g_free(level->base);
        level->base = g_steal_pointer(&ours);
    }
    if (written)
        (void)tsr_store_discard_draft(store, &level->uuid, NULL); /* the save stands regardless */
    return written;
}

TsrSaveEffect tsr_store_save_effect(const TsrStore *store, const TsrLevel *level)
{
    g_autoptr(TsrLevel) stored = tsr_store_load(store, &level->uuid, NULL);
    g_autoptr(TsrScores) scores = tsr_store_read_scores(store, &level->uuid, NULL);
    if (!stored || !scores || g_str_equal(stored->fingerprint, level->fingerprint))
        return TSR_SCORES_UNAFFECTED;
    if (tsr_scores_completed(scores, level->fingerprint))
        return TSR_SCORES_RESTORED;
    return tsr_scores_completed(scores, stored->fingerprint) ? TSR_SCORES_SET_ASIDE
                                                             : TSR_SCORES_UNAFFECTED;
}

bool tsr_store_rename(const TsrStore *store, const TsrUuid *uuid, const char *name, TsrError *error)
{
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_auto(TsrLevelFiles) files = {store};
    g_autoptr(TsrLevel) level = lock ? tsr_level_files_load(&files, uuid, error) : NULL;
    if (!level || !tsr_level_set_name(level, name, error))
        return false;
    g_autofree char *text = tsr_level_format_stored(level, error);
    return text && tsr_level_files_write(&files, uuid, text, error);
}
