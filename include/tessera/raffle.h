/* Sealed raffles: a draw that anyone can check. docs/raffle.md defines it exactly.
 *
 * The seal is a hash of the entries, the rules and a secret, and the host shows it first. The
 * winners follow from that and a public text. The receipt gives the secret away, so that anyone can
 * work them out again.
 *
 * `folder` keeps each raffle with its secret and its result; NULL stands for raffles/ in
 * tsr_home(). A `seal` argument is all 64 digits, in any case, with any spaces or punctuation.
 *
 * Threads: a raffle belongs to one thread at a time, or to many as `const`. Any number of threads
 * and processes may use one folder at once. */
#ifndef TESSERA_RAFFLE_H
#define TESSERA_RAFFLE_H

#include <tessera/spinner.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TSR_RAFFLE_SEAL_DIGITS 64
#define TSR_RAFFLE_MAX_BYTES (128 << 20)

typedef struct TsrRaffle TsrRaffle;

/* ---- Holding one ---- */

/* The largest `count` that tsr_raffle_new() accepts. */
TSR_API size_t tsr_raffle_most_winners(const TsrWheel *wheel, bool once);

/* Seals the entries that are in, with a new secret, and keeps the raffle durably. Each winning
 * entry is taken out and, with `once`, so is every other with its label. `title` is NULL, or any
 * text that could be a label. The caller frees the result. */
TSR_API TsrRaffle *tsr_raffle_new(const TsrWheel *wheel, const char *title, size_t count, bool once,
                                  const char *folder, TsrError *error);
TSR_API void tsr_raffle_free(TsrRaffle *raffle);

/* Draws all the winners, and keeps the result durably before it returns. The text is tidied as a
 * label is, and loses what cannot be seen. It may not be blank.
 *
 * A raffle draws once. The same text gives the same result again. Another fails with
 * TSR_ERROR_CONFLICT, and `raffle` then holds what was drawn. After any other failure it is as it
 * was. TSR_ERROR_NOT_FOUND means that the folder does not have its secret. */
TSR_API bool tsr_raffle_draw(TsrRaffle *raffle, const char *folder, const char *public_text,
                             TsrError *error);

/* A kept raffle, drawn or not. The caller frees the result. */
TSR_API TsrRaffle *tsr_raffle_load(const char *folder, const char *seal, TsrError *error);

/* Gets a kept raffle, and when it was sealed in seconds since 1970. That time is not sealed, and no
 * receipt has it. For a file that cannot be read, `raffle` is NULL and `problem` says why. */
typedef void (*TsrKeptRaffleFunc)(const TsrRaffle *raffle, int64_t time, const TsrError *problem,
                                  void *data);
/* Calls `visit` for each unreadable file, then for each kept raffle, newest first. */
TSR_API bool tsr_raffle_each_kept(const char *folder, TsrKeptRaffleFunc visit, void *data,
                                  TsrError *error);

/* Removes a kept raffle for good, so that it can never be drawn. A receipt still verifies. Fails
 * with TSR_ERROR_CONFLICT if it has been drawn and `raffle` does not hold that result. */
TSR_API bool tsr_raffle_discard(const TsrRaffle *raffle, const char *folder, TsrError *error);

/* ---- What it holds. The seal covers all but the public text and the winners. ---- */

/* In lower case, with no spaces. */
TSR_API const char *tsr_raffle_seal(const TsrRaffle *raffle);
/* NULL if it has none. */
TSR_API const char *tsr_raffle_title(const TsrRaffle *raffle);
/* All of them are in. */
TSR_API const TsrWheel *tsr_raffle_entries(const TsrRaffle *raffle);
TSR_API size_t tsr_raffle_count(const TsrRaffle *raffle);
TSR_API bool tsr_raffle_once(const TsrRaffle *raffle);

/* NULL until it is drawn. */
TSR_API const char *tsr_raffle_public(const TsrRaffle *raffle);
/* The entry that won a place. It must be drawn, and `place` less than tsr_raffle_count(). */
TSR_API size_t tsr_raffle_winner(const TsrRaffle *raffle, size_t place);
/* The wheel from which a place was drawn: the entries, with the winners before it taken out.
 * `place` is 0, or once it is drawn up to tsr_raffle_count(). The caller frees the result. */
TSR_API TsrWheel *tsr_raffle_wheel(const TsrRaffle *raffle, size_t place);

/* ---- Files ---- */

/* JSON: the receipt or, until the draw, the sealed file, which has no secret. The caller frees the
 * result. */
TSR_API char *tsr_raffle_to_text(const TsrRaffle *raffle);
/* Writes that atomically and durably. A path that is taken is a TSR_ERROR_CONFLICT, unless
 * `replace` is set. */
TSR_API bool tsr_raffle_write(const TsrRaffle *raffle, const char *path, bool replace,
                              TsrError *error);

/* Reads a sealed file or a receipt. A receipt whose parts do not follow from each other fails with
 * TSR_ERROR_INVALID, and the message names the cause. It starts with `name` and a colon, unless
 * that is NULL. The caller frees the result. */
TSR_API TsrRaffle *tsr_raffle_parse(const void *bytes, size_t size, const char *name,
                                    TsrError *error);
TSR_API TsrRaffle *tsr_raffle_read(const char *path, TsrError *error);

/* Completes the check of a file that was read: it holds if it is drawn, and has the seal and the
 * public text that the room saw. Either may be NULL, which leaves it for people to compare. */
TSR_API bool tsr_raffle_verify(const TsrRaffle *raffle, const char *seal, const char *public_text,
                               TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
