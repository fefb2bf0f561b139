/* Who has won, who is out and who is absent. */
#ifndef WEB_SPINNER_RESULTS_H
#define WEB_SPINNER_RESULTS_H

#include "web/bridge/bridge.h"

/* Whether these are kept in a file, as a saved wheel's are. */
WEB_EXPORT bool web_spinner_has_record(void);
WEB_EXPORT void web_spinner_refresh(void);

WEB_EXPORT WEB_JSON(Raffle) web_spinner_raffle(void);
WEB_EXPORT WEB_JSON(TurnRows) web_spinner_history(void);
WEB_EXPORT WEB_JSON(TurnRows) web_spinner_out(void);
WEB_EXPORT WEB_JSON(TurnRows) web_spinner_people(const char *search);

WEB_EXPORT void web_spinner_toggle_out(void);
WEB_EXPORT void web_spinner_bring_back(const char *label);
WEB_EXPORT WEB_JSON(Question) web_spinner_round_question(void);
WEB_EXPORT void web_spinner_put_all_back(void);

WEB_EXPORT WEB_JSON(Wording) web_spinner_register_wording(void);
WEB_EXPORT void web_spinner_set_absent(const char *label, bool absent);
WEB_EXPORT void web_spinner_excuse_winner(void);

WEB_EXPORT char *web_spinner_history_text(void);
WEB_EXPORT const char *web_spinner_history_copied(void);
WEB_EXPORT char *web_spinner_history_csv(void);
WEB_EXPORT char *web_spinner_history_file_name(void);
WEB_EXPORT WEB_JSON(Question) web_spinner_clear_history_question(void);
WEB_EXPORT void web_spinner_clear_history(void);

#endif
