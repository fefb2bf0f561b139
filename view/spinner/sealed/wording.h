/* The words of each step. Each function replaces a page, which starts as all zeros. */
#ifndef VIEW_SPINNER_SEALED_WORDING_H
#define VIEW_SPINNER_SEALED_WORDING_H

#include <tessera/raffle.h>

#include "view/spinner/sealed/page.h"

void view_word_setup(ViewSealedPage *page, const TsrWheel *entries, const char *title);
void view_word_undrawn(ViewSealedPage *page, const TsrRaffle *raffle, bool asks_numbers);
void view_word_winners(ViewSealedPage *page, const TsrRaffle *raffle, size_t shown,
                       bool is_spinning);
void view_word_receipt(ViewSealedPage *page, const TsrRaffle *raffle, const char *typed_seal);
void view_word_failure(ViewSealedPage *page, const TsrError *failure, bool is_disproved);

void view_sealed_page_clear(ViewSealedPage *page);

/* A seal in groups of four digits, with `line_break` after every fourth group and spaces after the
 * others. The caller frees it. */
char *view_grouped_seal(const char *seal, char line_break);

#endif
