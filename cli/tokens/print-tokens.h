#ifndef CLI_TOKENS_PRINT_TOKENS_H
#define CLI_TOKENS_PRINT_TOKENS_H

#include <glib.h>
#include <stdbool.h>

/* `tokens` holds TsrToken. No hash is printed. */
void cli_print_tokens(const GPtrArray *tokens, bool as_json);

#endif
