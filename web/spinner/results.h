/* Who has won, and who is out. */
#ifndef WEB_SPINNER_RESULTS_H
#define WEB_SPINNER_RESULTS_H

#include "web/bridge/bridge.h"

WEB_EXPORT WEB_JSON(Raffle) web_spinner_raffle(void);
WEB_EXPORT WEB_JSON(Results) web_spinner_history(void);
WEB_EXPORT WEB_JSON(Results) web_spinner_out(void);

WEB_EXPORT void web_spinner_toggle_out(void);
WEB_EXPORT void web_spinner_put_back(unsigned index);
WEB_EXPORT void web_spinner_put_all_back(void);

WEB_EXPORT char *web_spinner_history_text(void);
WEB_EXPORT const char *web_spinner_history_copied(void);
WEB_EXPORT WEB_JSON(Question) web_spinner_clear_history_question(void);
WEB_EXPORT void web_spinner_clear_history(void);

#endif
