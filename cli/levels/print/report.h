#ifndef CLI_LEVELS_PRINT_REPORT_H
#define CLI_LEVELS_PRINT_REPORT_H

#include <jansson.h>
#include <tessera/import.h>

/* {"levels": N, "items": [{"outcome", "path", "uuid", "message"}, ...]} */
json_t *cli_report_json(const TsrReport *report);

/* "PATH: MESSAGE" on standard output. */
void cli_print_report_item(const TsrReport *report, size_t index);

#endif
