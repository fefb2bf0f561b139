/* A run of codes, in a worker of its own. It sends its Figures on the channel "figures". */
#ifndef WEB_CODES_RUN_H
#define WEB_CODES_RUN_H

#include "web/bridge/bridge.h"

/* After the method and the count come the fields of web_codes_fill(). This may take long. */
WEB_EXPORT void web_codes_start(const char *method, unsigned count, const char *elements,
                                size_t slots, const char *pattern, const char *separator,
                                unsigned flags, const char *blocked, const char *excluded,
                                size_t encoding, const char *sheet);

/* Only the end of its worker stops a start. In the next, this stands for the run that was stopped.
 */
WEB_EXPORT void web_codes_start_stopped(const char *method, unsigned count);

WEB_EXPORT bool web_codes_tick(void);
WEB_EXPORT void web_codes_stop(void);
WEB_EXPORT void web_codes_draw_graph(double width, double height);
WEB_EXPORT char *web_codes_copy(const char *ranges);

/* Gives a name for the file. */
WEB_EXPORT char *web_codes_export(const char *suffix);

#endif
