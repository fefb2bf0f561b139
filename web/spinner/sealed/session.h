/* The sealed raffle, and the receipts that are checked. */
#ifndef WEB_SPINNER_SEALED_SESSION_H
#define WEB_SPINNER_SEALED_SESSION_H

#include "web/bridge/bridge.h"

WEB_EXPORT bool web_sealed_is_under_way(void);

/* Call it once, before any that follow. Its news comes on the channel "sealed". */
WEB_EXPORT void web_sealed_start(void);
WEB_EXPORT WEB_JSON(SealedPage) web_sealed_page(void);
WEB_EXPORT void web_sealed_refresh(void);

/* These write. */
WEB_EXPORT void web_sealed_enter(void);
WEB_EXPORT void web_sealed_leave(void);
WEB_EXPORT char *web_sealed_seal(const char *count, bool once);
WEB_EXPORT char *web_sealed_draw(const char *numbers);
WEB_EXPORT void web_sealed_ask_numbers(void);
WEB_EXPORT void web_sealed_show_seal(void);
WEB_EXPORT void web_sealed_discard(void);
WEB_EXPORT void web_sealed_start_over(void);
WEB_EXPORT void web_sealed_spin(void);
WEB_EXPORT void web_sealed_show_all(void);

WEB_EXPORT WEB_JSON(Question) web_sealed_discard_question(void);
WEB_EXPORT void web_sealed_spin_next(void);
WEB_EXPORT bool web_sealed_tick(double now);

WEB_EXPORT void web_sealed_check_file(const char *path);
WEB_EXPORT void web_sealed_check_link(const char *fragment);
WEB_EXPORT void web_sealed_check_earlier(const char *id);
WEB_EXPORT void web_sealed_compare(const char *seal);

WEB_EXPORT char *web_sealed_seal_text(void);
WEB_EXPORT const char *web_sealed_seal_copied(void);
WEB_EXPORT char *web_sealed_receipt(void);
WEB_EXPORT char *web_sealed_file_name(void);
/* NULL after an alert. */
WEB_EXPORT char *web_sealed_link(void);

WEB_EXPORT WEB_JSON(SealedRows) web_sealed_earlier(void);
WEB_EXPORT WEB_JSON(SealedRows) web_sealed_winners(void);
WEB_EXPORT WEB_JSON(SealedRows) web_sealed_entries(const char *search);

#endif
