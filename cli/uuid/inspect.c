#include "uuid/inspect.h"

#include "frame/call.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "view/codes/uuid-findings.h"

static void print_json(const ViewUuidFindings *found)
{
    json_t *version = found->version < 0 ? NULL : json_integer(found->version);
    cli_print_json(
        json_pack("{ss ss so? ss? ss? ss?}", "uuid", found->uuid, "variant", found->variant_key,
                  "version", version, "time", *found->time ? found->time : NULL, "node",
                  *found->node ? found->node : NULL, "mac", found->is_mac ? found->node : NULL));
}

static void print_row(void *unused, const char *label, const char *value, const char *more)
{
    cli_print("%s%-12s%s %s%s\n", cli_style(CLI_DIM), label, cli_style(CLI_PLAIN), value, more);
}

int cli_uuid_inspect(const char *text, bool as_json)
{
    TsrError error;
    TsrUuid uuid;
    if (!tsr_uuid_parse(text, &uuid, &error))
        return cli_report(&error);
    ViewUuidFindings found = view_examine_uuid(&uuid);
    if (as_json)
        print_json(&found);
    else
        view_list_uuid_findings(&found, print_row, NULL);
    return CLI_DONE;
}
