/* Batches, and the SQL that those who move a counter keep them with. $1 is always the series.
 *
 * Stored batches follow one another without a gap. What lies between the last of them and the
 * counter is the *loose* batch: codes that leases or release 1.0 have reserved since. It is read
 * like any other, and is stored before another is added or one is cancelled. */
#ifndef TSR_LEDGER_BATCH_H
#define TSR_LEDGER_BATCH_H

#include <tessera/batch.h>

#include "ledger/series.h"

struct TsrBatch {
    char *label;
    uint64_t first_serial, last_serial, count, redeemed;
    int64_t created, expires, cancelled_at;
    TsrCodeStatus status;
};

#define TSR_LATEST_BATCH(column, otherwise)                                                        \
    "coalesce((SELECT " column " FROM tessera_batches WHERE series = $1 "                          \
    "ORDER BY last_serial DESC LIMIT 1), " otherwise ")"
#define TSR_BATCHED_COUNTER TSR_LATEST_BATCH("last_serial", "0")
#define TSR_BATCHED_ISSUED TSR_LATEST_BATCH("issued", "0")

/* What the next batch is labelled, unless it is given a label. */
#define TSR_NEXT_NUMBER TSR_LATEST_BATCH("next_number", "1")
#define TSR_NEXT_LABEL "CAST(" TSR_NEXT_NUMBER " AS TEXT)"

/* And the number of the one after, which passes over any that is a label already. */
#define TSR_NUMBER_AFTER(label)                                                                    \
    "(WITH RECURSIVE tried (n) AS (SELECT " TSR_NEXT_NUMBER " + 1 "                                \
    "UNION ALL SELECT n + 1 FROM tried WHERE CAST(n AS TEXT) = " label " OR EXISTS "               \
    "(SELECT 1 FROM tessera_batches WHERE series = $1 AND label = CAST(n AS TEXT))) "              \
    "SELECT max(n) FROM tried)"

/* PostgreSQL may work this out even for a series that is used up, where it must not overflow. */
#define TSR_FIRST_LOOSE_SERIAL "nullif(" TSR_BATCHED_COUNTER ", 9223372036854775807) + 1"

/* The loose batch as a row of the table, if there is one. */
#define TSR_LOOSE_BATCH(next_number)                                                               \
    "SELECT series, counter AS last_serial, " TSR_FIRST_LOOSE_SERIAL " AS first_serial, "          \
    "issued - " TSR_BATCHED_ISSUED " AS codes, issued, " TSR_NEXT_LABEL " AS label, " next_number  \
    " AS next_number, 0 AS created, 0 AS expires, 0 AS cancelled "                                 \
    "FROM tessera_counters WHERE series = $1 AND issued > " TSR_BATCHED_ISSUED

/* A change of the batches starts with these two. The first keeps the counter still. */
#define TSR_HOLD_COUNTER "UPDATE tessera_counters SET counter = counter WHERE series = $1"
#define TSR_STORE_LOOSE_BATCH "INSERT INTO tessera_batches " TSR_LOOSE_BATCH(TSR_NUMBER_AFTER("''"))

/* Moves the counter on to the end of the last batch, if that lies ahead. */
#define TSR_FOLLOW_BATCHES                                                                         \
    "UPDATE tessera_counters SET counter = " TSR_BATCHED_COUNTER ", issued = " TSR_BATCHED_ISSUED  \
    " WHERE series = $1 AND counter < " TSR_BATCHED_COUNTER

/* To join the stored batch that holds a serial number, as `batch`. */
#define TSR_BATCH_OF(serial)                                                                       \
    "tessera_batches AS batch ON batch.series = $1 AND batch.last_serial = "                       \
    "(SELECT min(last_serial) FROM tessera_batches WHERE series = $1 AND last_serial >= " serial   \
    ")"
#define TSR_BATCH_OF_SERIAL TSR_BATCH_OF("$2")

/* Gives the cells that tsr_batch_from_cells() reads, of the batches `from`. */
#define TSR_SELECT_BATCHES(from)                                                                   \
    "SELECT label, first_serial, last_serial, codes, created, expires, cancelled, "                \
    "(SELECT count(*) FROM tessera_redemptions WHERE series = $1 "                                 \
    "AND serial BETWEEN first_serial AND last_serial) FROM " from " AS batch WHERE series = $1 "

/* From the cell `at` on. `now` is the ledger's time. The caller frees the result. */
TsrBatch *tsr_batch_from_cells(const TsrSeries *series, const GPtrArray *cells, unsigned at,
                               int64_t now, TsrError *error);

/* The status of a code that was issued and is not redeemed. */
TsrCodeStatus tsr_unredeemed_status(int64_t cancelled_at, int64_t expires, int64_t now);

/* The caller frees the result. */
TsrCodes *tsr_batch_codes(TsrSeries *series, const TsrBatch *batch, TsrError *error);

#endif
