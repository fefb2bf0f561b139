/* Reading the three versions of a file, and deciding whether they can be merged at all. */
#include "internal/merge.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/merge/levels.h"
#include "store/merge/sequences.h"

enum {
    MAX_BYTES = 16 << 20,
};

typedef struct {
    char *bytes;
    size_t size;
    TsrUuid uuid; /* the one inside a level's file, whatever the file is called */
    bool has_uuid;
} Version;

typedef struct {
    TsrAccount account;
    char *name; /* the file's, without its folder */
    Version versions[TSR_SIDES];
    TsrSequence *sequences[TSR_SIDES];
    TsrLevel *levels[TSR_SIDES];
} Merge;

static void clear_merge(Merge *merge)
{
    tsr_account_clear(&merge->account);
    g_free(merge->name);
    for (TsrSide side = 0; side < TSR_SIDES; side++) {
        g_free(merge->versions[side].bytes);
        tsr_sequence_free(merge->sequences[side]);
        tsr_level_free(merge->levels[side]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merge, clear_merge)

static bool parse_sequence(Merge *merge, TsrSide side, TsrError *error)
{
    const Version *version = &merge->versions[side];
    merge->sequences[side] =
        side == TSR_BASE && version->size == 0
            ? tsr_sequence_new()
            : tsr_sequence_parse(version->bytes, version->size, merge->name, error);
    return merge->sequences[side] != NULL;
}

static bool parse_level(Merge *merge, TsrSide side, TsrError *error)
{
    Version *version = &merge->versions[side];
    if (side == TSR_BASE && version->size == 0)
        return true;
    g_autoptr(json_t) document = tsr_json_parse(version->bytes, version->size, merge->name, error);
    const char *uuid =
        json_string_value(json_object_get(json_object_get(document, "info"), "uuid"));
    version->has_uuid = uuid && tsr_uuid_parse(uuid, &version->uuid, NULL);
    merge->levels[side] =
        document ? tsr_level_from_stored_json(document, merge->name, error) : NULL;
    return merge->levels[side] != NULL;
}

static void refuse(Merge *merge, TsrSide side, const TsrError *failure)
{
    static const char *const whose[TSR_SIDES] = {"The version that both sides began from",
                                                 "The version that was checked out",
                                                 "The incoming version"};
    tsr_account_conflict(&merge->account,
                         "%s can't be read (%s). Nothing is merged, and the file is as it was.",
                         whose[side], failure->message);
    tsr_account_offer_git(&merge->account, "To take the incoming version whole",
                          "checkout --theirs");
    tsr_account_offer_git(&merge->account, "To compare it with the incoming one", "diff --theirs");
}

static bool differ(const Version *a, const Version *b)
{
    return a->has_uuid && b->has_uuid && !tsr_uuid_equal(&a->uuid, &b->uuid);
}

static bool replace_ours(const Merge *merge, const char *bytes, size_t size, TsrError *error)
{
    return tsr_file_write(merge->account.request->ours, bytes, size, error);
}

/* Level files are so alike that Git takes "remove one, add another" for a rename, and asks for two
 * different levels to be merged. If it gets ours back unchanged after two such "renames", it leaves
 * each side's new file as it was. */
static bool keep_apart(Merge *merge, TsrError *error)
{
    const Version *versions = merge->versions;
    TsrLevel *const *levels = merge->levels;
    bool is_ours_new = differ(&versions[TSR_OURS], &versions[TSR_BASE]);
    if (is_ours_new && differ(&versions[TSR_THEIRS], &versions[TSR_BASE])) {
        tsr_account_conflict(&merge->account,
                             "Both sides removed '%s', and Git took the new levels '%s' and '%s' "
                             "for its new names. Nothing is wrong: each file is as it should be.",
                             levels[TSR_BASE]->name, levels[TSR_OURS]->name,
                             levels[TSR_THEIRS]->name);
        return true;
    }
    TsrUuid named;
    if (tsr_name_uuid(merge->name, &named))
        is_ours_new = !tsr_uuid_equal(&named, &versions[TSR_THEIRS].uuid);
    TsrSide added = is_ours_new || !levels[TSR_BASE] ? TSR_OURS : TSR_THEIRS;
    TsrSide changed = added == TSR_OURS ? TSR_THEIRS : TSR_OURS;
    const Version *other = &versions[changed];
    g_autofree char *kept =
        tsr_account_keep(&merge->account, &other->uuid, other->bytes, other->size, error);
    if (!kept)
        return false;
    tsr_account_conflict(&merge->account,
                         "One side changed '%s', and the other has '%s' in its stead, which is a "
                         "different level. They are not blended: for now '%s' is in the trash.",
                         levels[changed]->name, levels[added]->name, levels[changed]->name);
    tsr_account_offer(&merge->account, "To bring it back", "import", kept);
    return replace_ours(merge, versions[added].bytes, versions[added].size, error);
}

static bool merge_versions(Merge *merge, bool is_level, TsrError *error)
{
    for (TsrSide side = TSR_SIDES; side-- > 0;) {
        TsrError failure;
        if (!(is_level ? parse_level : parse_sequence)(merge, side, &failure)) {
            refuse(merge, side, &failure);
            return true;
        }
    }
    if (differ(&merge->versions[TSR_OURS], &merge->versions[TSR_THEIRS]))
        return keep_apart(merge, error);
    g_autofree char *text = is_level
                                ? tsr_merge_levels(&merge->account, merge->levels, error)
                                : tsr_merge_sequences(&merge->account, merge->sequences, error);
    return text && replace_ours(merge, text, strlen(text), error);
}

GPtrArray *tsr_merge_files(const TsrMergeRequest *request, TsrError *error)
{
    g_auto(Merge) merge = {.name = g_path_get_basename(request->path)};
    bool is_level = tsr_name_is_level(merge.name);
    if (!is_level && !g_str_equal(merge.name, "sequence.json")) {
        tsr_error_set(error, TSR_ERROR_INVALID, "%s is neither a level nor a store's sequence.json",
                      request->path);
        return NULL;
    }
    g_autofree char *path = g_canonicalize_filename(request->path, NULL);
    g_autofree char *folder = g_canonicalize_filename(is_level ? "../.." : "..", path);
    if (!tsr_account_open(&merge.account, request, folder, error))
        return NULL;
    const char *files[TSR_SIDES] = {request->base, request->ours, request->theirs};
    for (TsrSide side = 0; side < TSR_SIDES; side++) {
        Version *version = &merge.versions[side];
        version->bytes = tsr_file_read(files[side], MAX_BYTES, &version->size, error);
        if (!version->bytes)
            return NULL;
    }
    if (!merge_versions(&merge, is_level, error))
        return NULL;
    tsr_account_finish(&merge.account, is_level);
    return g_steal_pointer(&merge.account.remarks);
}
