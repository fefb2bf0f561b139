/* An edition of a pack, as its levels have arrived, and the receipt that it leaves on each page of
 * the store that it fills. Pages count from 0. */
#ifndef TSR_STORE_PACK_EDITION_H
#define TSR_STORE_PACK_EDITION_H

#include <tessera/store.h>

#include "store/format/sequence.h"

#define TSR_PAGE_RECEIPT "from-pack" /* the name of that detail */
#define TSR_NO_PAGE SIZE_MAX

typedef struct {
    int64_t made;
    bool is_whole;
    TsrSequence *pages;
    GHashTable *numbers; /* from a level's UUID to its page, plus 1 */
    char *id;            /* tells it from another pack that was made at the same time */
} TsrEdition;

TsrEdition tsr_edition_make(int64_t made, bool is_whole);
void tsr_edition_clear(TsrEdition *edition);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrEdition, tsr_edition_clear)

/* Puts a level last on a page, unless the edition has it already. */
void tsr_edition_add(TsrEdition *edition, size_t page, const TsrUuid *uuid);

/* Sets the id, once all its levels and titles are there. */
bool tsr_edition_finish(TsrEdition *edition, TsrError *error);

/* TSR_NO_PAGE if the level is on none. */
size_t tsr_edition_page_of(const TsrEdition *edition, const TsrUuid *uuid);

const char *tsr_edition_title(const TsrEdition *edition, size_t page);

/* What an edition last had for a page of the store, whatever the player has done with it since. */
typedef struct {
    int64_t made;
    const char *edition; /* its id. This and the title are borrowed from the sequence. */
    const char *title;
    size_t count;
    TsrUuid levels[TSR_STORE_PAGE_SIZE];
} TsrPageReceipt;

/* False if the store's page came from no pack. */
bool tsr_page_receipt_read(const TsrSequence *sequence, size_t page, TsrPageReceipt *receipt);

/* For the store's `page`, and the edition's `own`: leaves its receipt, or says if that is there. */
void tsr_page_receipt_write(TsrSequence *sequence, size_t page, const TsrEdition *edition,
                            size_t own);
bool tsr_page_receipt_is_of(const TsrSequence *sequence, size_t page, const TsrEdition *edition,
                            size_t own);

void tsr_page_receipt_remove(TsrSequence *sequence, size_t page);

#endif
