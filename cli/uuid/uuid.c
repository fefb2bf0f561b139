#include <string.h>
#include <tessera/uuid.h>

#include "commands.h"
#include "frame/output.h"
#include "frame/progress.h"
#include "internal/autoptr.h"
#include "uuid/inspect.h"

enum {
    BATCH = 1024,
};

static const CliOption options[] = {
    /* In the order of TsrUuidKind. */
    {"kind", CLI_CHOICE, "v4|v7|level|v1|v6|v3|v5", "The kind to make (default v4; v5 for a name)"},
    {"count", CLI_COUNT, "N", "How many to make (default 1)"},
    {"namespace", CLI_TEXT, "NS", "For v3 and v5: dns, url, oid, x500 or a UUID"},
    {"name", CLI_TEXT, "TEXT", "For v3 and v5: the name within the namespace"},
    {"inspect", CLI_TEXT, "UUID", "Show a UUID's version and what it gives away"},
    {NULL},
};

static void print_lines(const TsrUuid *uuids, size_t count)
{
    char lines[BATCH][TSR_UUID_TEXT_SIZE];
    for (size_t i = 0; i < count; i++)
        tsr_uuid_format(&uuids[i], lines[i])[TSR_UUID_TEXT_SIZE - 1] = '\n';
    cli_write(lines, count * sizeof lines[0]);
}

static void print_json_items(const TsrUuid *uuids, size_t count, bool first)
{
    char items[BATCH][TSR_UUID_TEXT_SIZE + 3];
    for (size_t i = 0; i < count; i++) {
        items[i][0] = ',';
        items[i][1] = ' ';
        items[i][2] = '"';
        tsr_uuid_format(&uuids[i], &items[i][3])[TSR_UUID_TEXT_SIZE - 1] = '"';
    }
    size_t skip = first ? strlen(", ") : 0;
    cli_write((const char *)items + skip, count * sizeof items[0] - skip);
}

static int print_new(TsrUuidKind kind, uint64_t total, bool as_json)
{
    TsrError error;
    g_autoptr(TsrUuidSource) source = tsr_uuid_source_new(kind, &error);
    if (!source)
        return cli_report(&error);
    cli_catch_interrupt();
    if (as_json)
        cli_print("{\"uuids\": [");
    for (uint64_t done = 0; done < total && cli_flush();) {
        if (!cli_progress(done, total, (void *)"UUIDs"))
            break;
        TsrUuid uuids[BATCH];
        size_t count = (size_t)MIN(total - done, BATCH);
        tsr_uuid_source_next(source, uuids, count);
        if (as_json)
            print_json_items(uuids, count, done == 0);
        else
            print_lines(uuids, count);
        done += count;
    }
    if (as_json)
        cli_print("]}\n");
    if (!cli_interrupted())
        return CLI_DONE;
    cli_note("stopped");
    return CLI_INTERRUPTED;
}

static int print_named(const CliCall *call, TsrUuidKind kind)
{
    const char *name = cli_text(call, "name");
    const char *space_text = cli_text(call, "namespace");
    if (kind != TSR_UUID_KIND_V3 && kind != TSR_UUID_KIND_V5)
        return cli_fail("--namespace and --name are for --kind v3 or v5");
    if (!name || !space_text)
        return cli_fail("a UUID made from a name needs both --namespace and --name");
    if (cli_count(call, "count", 1) != 1)
        return cli_fail("a name has exactly one UUID, so --count must be 1");

    TsrError error;
    TsrUuid name_space;
    TsrUuid uuid;
    if (!tsr_uuid_parse_namespace(space_text, &name_space, &error) ||
        !tsr_uuid_from_name(kind, &name_space, name, strlen(name), &uuid, &error))
        return cli_report(&error);
    char text[TSR_UUID_TEXT_SIZE];
    tsr_uuid_format(&uuid, text);
    if (cli_given(call, "json"))
        cli_print_json(json_pack("{s[s]}", "uuids", text));
    else
        cli_print("%s\n", text);
    return CLI_DONE;
}

static int run(const CliCall *call)
{
    if (cli_given(call, "inspect")) {
        for (const CliOption *option = options; strcmp(option->name, "inspect") != 0; option++) {
            if (!cli_at_most_one(call, "inspect", option->name, NULL))
                return CLI_FAILED;
        }
        return cli_uuid_inspect(cli_text(call, "inspect"), cli_given(call, "json"));
    }
    bool named = cli_given(call, "name") || cli_given(call, "namespace");
    TsrUuidKind kind =
        (TsrUuidKind)cli_count(call, "kind", named ? TSR_UUID_KIND_V5 : TSR_UUID_KIND_V4);
    if (named || kind == TSR_UUID_KIND_V3 || kind == TSR_UUID_KIND_V5)
        return print_named(call, kind);
    return print_new(kind, cli_count(call, "count", 1), cli_given(call, "json"));
}

const CliCommand cli_uuid_command = {
    .name = "uuid",
    .summary = "Make UUIDs, or see what one gives away",
    .details = "The kinds are those of RFC 9562, and one for levels:\n"
               "  v4     random\n"
               "  v7     the time and chance; sorts by age, so it suits database keys\n"
               "  level  a hash of the MAC address, the time and chance; reveals neither\n"
               "  v1     the time and this machine's MAC address, for anyone to read\n"
               "  v6     the time and a random node; sorts by age\n"
               "  v3 v5  the MD5 or SHA-1 of a name; the same on every machine",
    .examples = "tessera uuid\n"
                "tessera uuid --kind v7 --count 5\n"
                "tessera uuid --kind v5 --namespace dns --name www.example.com\n"
                "tessera uuid --inspect c232ab00-9414-11ec-b3c8-9f6bdeced846",
    .options = {options},
    .run = run,
};
