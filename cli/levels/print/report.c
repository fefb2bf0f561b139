#include "levels/print/report.h"

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/levels/import/report.h"

static const struct {
    const char *key;
    CliStyle style;
} outcomes[] = {
    [TSR_OUTCOME_ADDED] = {"added", CLI_GREEN},
    [TSR_OUTCOME_PRESENT] = {"present", CLI_DIM},
    [TSR_OUTCOME_REPLACED] = {"replaced", CLI_YELLOW},
    [TSR_OUTCOME_KEPT_BOTH] = {"kept-both", CLI_GREEN},
    [TSR_OUTCOME_CONFLICT] = {"conflict", CLI_RED},
    [TSR_OUTCOME_MERGED] = {"merged", CLI_CYAN},
    [TSR_OUTCOME_NOTE] = {"note", CLI_YELLOW},
    [TSR_OUTCOME_PROBLEM] = {"problem", CLI_RED},
};

static char *message_of(const TsrReport *report, size_t index)
{
    bool differs = tsr_report_differs(report, index);
    return g_strconcat(tsr_report_message(report, index),
                       differs ? "; to take it, import it with --replace" : "", NULL);
}

static json_t *item_json(const TsrReport *report, size_t index)
{
    char text[TSR_UUID_TEXT_SIZE];
    const TsrUuid *uuid = tsr_report_uuid(report, index);
    g_autofree char *message = message_of(report, index);
    return json_pack("{ss so ss? ss sb}", "outcome",
                     outcomes[tsr_report_outcome(report, index)].key, "path",
                     cli_json_text(tsr_report_path(report, index)), "uuid",
                     uuid ? tsr_uuid_format(uuid, text) : NULL, "message", message, "differs",
                     tsr_report_differs(report, index));
}

json_t *cli_report_json(const TsrReport *report)
{
    json_t *items = json_array();
    for (size_t i = 0; i < tsr_report_count(report); i++)
        json_array_append_new(items, item_json(report, i));
    return json_pack("{sIso}", "levels", (json_int_t)tsr_report_level_count(report), "items",
                     items);
}

void cli_print_report_item(const TsrReport *report, size_t index)
{
    TsrOutcome outcome = view_report_shown_outcome(report, index);
    g_autofree char *path = cli_visible(tsr_report_path(report, index));
    g_autofree char *message = message_of(report, index);
    g_autofree char *visible = cli_visible(message);
    cli_print("%s: %s%s%s\n", path, cli_style(outcomes[outcome].style), visible,
              cli_style(CLI_PLAIN));
}
