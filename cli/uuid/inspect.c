#include "uuid/inspect.h"

#include <tessera/uuid.h>
#include <time.h>

#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"

static const struct {
    const char *key;
    const char *words;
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

typedef struct {
    char uuid[TSR_UUID_TEXT_SIZE];
    TsrUuidVariant variant;
    int version;
    char time[40]; /* empty where it holds none */
    char node[18]; /* likewise */
    bool is_mac;
} Findings;

static void find_time(const TsrUuid *uuid, Findings *found)
{
    int64_t seconds;
    uint32_t nanoseconds;
    struct tm date;
    if (!tsr_uuid_time(uuid, &seconds, &nanoseconds) || !gmtime_r(&(time_t){seconds}, &date))
        return;
    size_t length = strftime(found->time, sizeof found->time, "%Y-%m-%dT%H:%M:%S", &date);
    bool in_milliseconds = found->version == 7;
    g_snprintf(found->time + length, sizeof found->time - length, ".%0*uZ", in_milliseconds ? 3 : 7,
               nanoseconds / (in_milliseconds ? 1000000 : 100));
}

static Findings examine(const TsrUuid *uuid)
{
    Findings found = {.variant = tsr_uuid_variant(uuid), .version = tsr_uuid_version(uuid)};
    tsr_uuid_format(uuid, found.uuid);
    find_time(uuid, &found);
    uint8_t node[TSR_UUID_NODE_SIZE];
    if (tsr_uuid_node(uuid, node, &found.is_mac))
        g_snprintf(found.node, sizeof found.node, "%02x:%02x:%02x:%02x:%02x:%02x", node[0], node[1],
                   node[2], node[3], node[4], node[5]);
    return found;
}

static void print_json(const Findings *found)
{
    json_t *version = found->version < 0 ? NULL : json_integer(found->version);
    cli_print_json(json_pack(
        "{ss ss so? ss? ss? ss?}", "uuid", found->uuid, "variant", variants[found->variant].key,
        "version", version, "time", *found->time ? found->time : NULL, "node",
        *found->node ? found->node : NULL, "mac", found->is_mac ? found->node : NULL));
}

static void print_row(const char *label, const char *value, const char *more)
{
    cli_print("%s%-12s%s %s%s\n", cli_style(CLI_DIM), label, cli_style(CLI_PLAIN), value, more);
}

static void print_table(const Findings *found)
{
    print_row("UUID", found->uuid, "");
    print_row("Variant", variants[found->variant].words, "");
    if (found->version < 0)
        return;
    const char *made_from = versions[found->version].made_from;
    g_autofree char *version =
        g_strdup_printf("%d (%s)", found->version, made_from ? made_from : "not defined");
    print_row("Version", version, "");
    if (*found->time)
        print_row("Time", found->time, "");
    if (*found->node)
        print_row(found->is_mac ? "MAC address" : "Node", found->node,
                  found->is_mac ? "" : " (random, not a MAC address)");
    if (made_from)
        print_row("Gives away", versions[found->version].reveals,
                  found->is_mac ? ", and the machine that made it" : "");
}

int cli_uuid_inspect(const char *text, bool as_json)
{
    TsrError error;
    TsrUuid uuid;
    if (!tsr_uuid_parse(text, &uuid, &error))
        return cli_report(&error);
    Findings found = examine(&uuid);
    if (as_json)
        print_json(&found);
    else
        print_table(&found);
    return CLI_DONE;
}
