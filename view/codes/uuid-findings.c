#include "view/codes/uuid-findings.h"

#include <glib.h>

static const struct {
    const char *key;
    const char *label;
} variants[] = {
    [TSR_UUID_VARIANT_RFC] = {"rfc9562", "RFC 9562"},
    [TSR_UUID_VARIANT_NIL] = {"nil", "the nil UUID"},
    [TSR_UUID_VARIANT_MAX] = {"max", "the max UUID"},
    [TSR_UUID_VARIANT_NCS] = {"ncs", "Apollo NCS"},
    [TSR_UUID_VARIANT_MICROSOFT] = {"microsoft", "Microsoft"},
    [TSR_UUID_VARIANT_RESERVED] = {"reserved", "reserved"},
};

static const struct {
    const char *made_from;
    const char *reveals;
} versions[16] = {
    [1] = {"time and node", "when it was made"},
    [2] = {"DCE security", "a user or group number"},
    [3] = {"MD5 of a name", "its name, to anyone who can guess it"},
    [4] = {"random", "nothing"},
    [5] = {"SHA-1 of a name", "its name, to anyone who can guess it"},
    [6] = {"sortable time and node", "when it was made"},
    [7] = {"sortable time and chance", "when it was made"},
    [8] = {"custom", "whatever its maker put in it"},
};

static void find_time(const TsrUuid *uuid, ViewUuidFindings *found)
{
    int64_t seconds;
    uint32_t nanoseconds;
    if (!tsr_uuid_time(uuid, &seconds, &nanoseconds))
        return;
    /* Version 7 reaches the year 10889. GLib's calendar ends in 9999, and a browser's time_t in
     * 2038, but the calendar repeats every 400 years. */
    const int64_t cycle = INT64_C(146097) * 24 * 60 * 60;
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(seconds % cycle);
    int year = g_date_time_get_year(date) + 400 * (int)(seconds / cycle);
    g_autofree char *rest = g_date_time_format(date, "%m-%dT%H:%M:%S");
    bool in_milliseconds = found->version == 7;
    g_snprintf(found->time, sizeof found->time, "%d-%s.%0*uZ", year, rest, in_milliseconds ? 3 : 7,
               nanoseconds / (in_milliseconds ? 1000000 : 100));
}

ViewUuidFindings view_examine_uuid(const TsrUuid *uuid)
{
    ViewUuidFindings found = {.variant = tsr_uuid_variant(uuid), .version = tsr_uuid_version(uuid)};
    found.variant_key = variants[found.variant].key;
    tsr_uuid_format(uuid, found.uuid);
    find_time(uuid, &found);
    uint8_t node[TSR_UUID_NODE_SIZE];
    if (tsr_uuid_node(uuid, node, &found.is_mac))
        g_snprintf(found.node, sizeof found.node, "%02x:%02x:%02x:%02x:%02x:%02x", node[0], node[1],
                   node[2], node[3], node[4], node[5]);
    return found;
}

void view_list_uuid_findings(const ViewUuidFindings *found, ViewUuidRowFunc row, void *data)
{
    row(data, "UUID", found->uuid, "");
    row(data, "Variant", variants[found->variant].label, "");
    if (found->version < 0)
        return;
    const char *made_from = versions[found->version].made_from;
    g_autofree char *version =
        g_strdup_printf("%d (%s)", found->version, made_from ? made_from : "not defined");
    row(data, "Version", version, "");
    if (*found->time)
        row(data, "Time", found->time, "");
    if (*found->node)
        row(data, found->is_mac ? "MAC address" : "Node", found->node,
            found->is_mac ? "" : " (random, not a MAC address)");
    if (made_from)
        row(data, "Gives away", versions[found->version].reveals,
            found->is_mac ? ", and the machine that made it" : "");
}
