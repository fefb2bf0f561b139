#include "store/pack/stamp.h"

static int add_bytes(const char *bytes, size_t size, void *checksum)
{
    g_checksum_update(checksum, (const guchar *)bytes, (gssize)size);
    return 0;
}

static json_t *digest_of(const TsrLevel *level)
{
    g_autoptr(json_t) document = tsr_level_to_json(level);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    json_dump_callback(document, add_bytes, checksum, JSON_COMPACT | JSON_SORT_KEYS);
    return json_string(g_checksum_get_string(checksum));
}

void tsr_level_stamp(TsrLevel *level, int64_t made)
{
    json_decref(level->stamp);
    level->stamp = json_pack("{sIso}", "made", (json_int_t)made, "digest", digest_of(level));
}

bool tsr_level_arrived_as(const TsrLevel *stored, const TsrLevel *level)
{
    return json_equal(json_object_get(stored->stamp, "digest"),
                      json_object_get(level->stamp, "digest"));
}

bool tsr_level_is_later(const TsrLevel *level, const TsrLevel *other)
{
    return json_integer_value(json_object_get(level->stamp, "made")) >
           json_integer_value(json_object_get(other->stamp, "made"));
}

bool tsr_level_is_as_stamped(const TsrLevel *stored)
{
    g_autoptr(json_t) digest = digest_of(stored);
    return json_equal(json_object_get(stored->stamp, "digest"), digest);
}
