/* A member's name is only ever compared, so nothing in a pack can choose where a file goes. */
#include "store/pack/pack.h"

#include <string.h>

#include "base/error.h"
#include "store/format/level.h"
#include "store/format/names.h"
#include "store/listing/list.h"

const TsrZipKind tsr_pack_kind = {"pack", "ask for it again"};

void tsr_pack_free(TsrPack *pack)
{
    if (!pack)
        return;
    g_ptr_array_unref(pack->strangers);
    g_hash_table_unref(pack->members);
    tsr_sequence_free(pack->pages);
    tsr_marked_zip_clear(&pack->file);
    g_free(pack);
}

static bool read_marker(TsrPack *pack, TsrError *error)
{
    pack->is_whole = json_is_true(json_object_get(pack->file.marker, "whole"));
    return tsr_json_whole(json_object_get(pack->file.marker, "made"), &pack->made) ||
           tsr_zip_fail_damaged(&tsr_pack_kind, TSR_PACK_MARKER, "\"made\" must be a whole number",
                                error);
}

static bool read_order(TsrPack *pack, TsrError *error)
{
    g_autofree char *name = g_strconcat(pack->file.top, TSR_PACK_ORDER, NULL);
    TsrZipMember member;
    if (!tsr_zip_find(pack->file.zip, name, &member))
        return tsr_zip_fail_damaged(&tsr_pack_kind, TSR_PACK_ORDER, "it is missing", error);
    g_autofree char *bytes = tsr_zip_read(pack->file.zip, &member, error);
    pack->pages =
        bytes ? tsr_sequence_parse_foreign(bytes, member.size, TSR_PACK_ORDER, error) : NULL;
    return pack->pages != NULL;
}

static bool check_page(const TsrPack *pack, size_t page, GHashTable *named, TsrError *error)
{
    const char *title = tsr_sequence_title(pack->pages, page);
    size_t length = tsr_sequence_length(pack->pages, page);
    if (!tsr_sequence_check_length(pack->pages, page, error))
        return false;
    for (size_t place = 0; place < length; place++) {
        const char *name = tsr_sequence_name(pack->pages, page, place);
        TsrUuid uuid;
        if (!tsr_name_is_for(name, ".level", &uuid))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "page %zu names '%s', and a pack's levels are named <uuid>.level",
                            page + 1, name);
        if (!tsr_uuid_set_add(named, &uuid))
            return TSR_FAIL(error, TSR_ERROR_INVALID, "page %zu: %s is placed twice", page + 1,
                            name);
    }
    return !title || tsr_sequence_check_title(title, page, error);
}

static bool check_order(TsrPack *pack, GHashTable *named, TsrError *error)
{
    for (size_t page = 0; page < tsr_sequence_page_count(pack->pages); page++)
        if (!check_page(pack, page, named, error))
            return false;
    pack->level_count = g_hash_table_size(named);
    if (pack->level_count > TSR_STORE_MAX_LEVELS)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the pack is past the limit of 100,000 levels");
    return pack->level_count > 0 || TSR_FAIL(error, TSR_ERROR_INVALID, "the pack has no levels");
}

static bool take_member(TsrPack *pack, const TsrZipMember *member, GHashTable *named,
                        TsrError *error)
{
    const char *path = tsr_marked_zip_path(&pack->file, member);
    TsrUuid uuid;
    if (g_str_has_prefix(path, TSR_PACK_LEVELS) &&
        tsr_name_is_for(path + strlen(TSR_PACK_LEVELS), ".level", &uuid) &&
        g_hash_table_contains(named, &uuid)) {
        /* Programs disagree on which of the two counts. */
        if (g_hash_table_contains(pack->members, &uuid))
            return tsr_zip_fail_damaged(&tsr_pack_kind, path, "it is there twice", error);
        g_hash_table_insert(pack->members, g_memdup2(&uuid, sizeof uuid),
                            g_memdup2(member, sizeof *member));
        g_autofree char *bytes = tsr_zip_read(pack->file.zip, member, error);
        return bytes != NULL;
    }
    if (!g_str_equal(path, TSR_PACK_ORDER) && !tsr_marked_zip_is_litter(member, TSR_PACK_MARKER))
        g_ptr_array_add(pack->strangers, (char *)member->name);
    return true;
}

TsrPack *tsr_pack_open(const char *path, TsrProgressFunc progress, void *data, TsrError *error)
{
    g_autoptr(TsrPack) pack = g_new(TsrPack, 1);
    *pack = (TsrPack){
        .members = g_hash_table_new_full(tsr_uuid_hash, tsr_uuid_equal, g_free, g_free),
        .strangers = g_ptr_array_new(),
    };
    g_autoptr(GHashTable) named = tsr_uuid_set_new();
    if (!tsr_marked_zip_open(&pack->file, &tsr_pack_kind, TSR_PACK_MARKER, TSR_PACK_FORMAT, path,
                             error) ||
        !read_marker(pack, error) || !read_order(pack, error) || !check_order(pack, named, error))
        return NULL;
    TsrZipMember member;
    for (size_t i = 0; tsr_zip_member(pack->file.zip, i, &member); i++)
        if (!tsr_store_tick(progress, 0, 0, data, error) ||
            !take_member(pack, &member, named, error))
            return NULL;
    return g_steal_pointer(&pack);
}

TsrLevel *tsr_pack_load(const TsrPack *pack, const TsrUuid *uuid, TsrError *error)
{
    g_autofree char *name = tsr_name_for(uuid, ".level");
    const TsrZipMember *member = g_hash_table_lookup(pack->members, uuid);
    if (!member)
        tsr_error_set(error, TSR_ERROR_INVALID, "%s: it is missing from the pack", name);
    g_autofree char *bytes = member ? tsr_zip_read(pack->file.zip, member, error) : NULL;
    return bytes ? tsr_level_parse(bytes, member->size, name, error) : NULL;
}
