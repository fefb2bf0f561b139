/* What a saved wheel remembers: who is out, who is absent for the day, and who won when.
 *
 * A record knows entries by label, so it outlasts edits to its wheel. Labels are tidied and checked
 * as by tsr_wheel_add(). A `time` is local, as RFC 3339 writes it: "2026-03-02T09:14:00+01:00".
 * Its first ten characters are the day. Nothing here reads a clock.
 *
 * Threads: a record belongs to one thread at a time, or to many as `const`. Any number of threads
 * and processes may load and change the record of one wheel at once. */
#ifndef TESSERA_RECORD_H
#define TESSERA_RECORD_H

#include <tessera/spinner.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TsrRecord TsrRecord;

/* In round 1, with everyone in and no wins. The caller frees the result. */
TSR_API TsrRecord *tsr_record_new(void);
TSR_API void tsr_record_free(TsrRecord *record);

/* The record of a saved wheel, whose `folder` and `name` are as for tsr_wheel_load(). Replacing the
 * wheel keeps it, and removing the wheel removes it. Fails with TSR_ERROR_NOT_FOUND if there is no
 * such wheel. The caller frees the result. */
TSR_API TsrRecord *tsr_record_load(const char *folder, const char *name, TsrError *error);

/* It may not save, remove or change a wheel of the same folder. */
typedef bool (*TsrRecordFunc)(TsrRecord *record, void *data, TsrError *error);
/* Loads the record, passes it to `change` and, if that succeeds, saves it, all with other writers
 * held off. So two draws that are made in `change` never pick the same entry. Returns the record as
 * saved. If it is as it was, nothing is written. The caller frees the result. */
TSR_API TsrRecord *tsr_record_change(const char *folder, const char *name, TsrRecordFunc change,
                                     void *data, TsrError *error);

/* Takes out those who are out, and those absent at `time`, which may be NULL, and puts the rest
 * back. Among entries with one label, those that are out already go first, and those that weigh 0
 * last. */
TSR_API void tsr_record_apply(const TsrRecord *record, TsrWheel *wheel, const char *time);

/* ---- Rounds ---- */

/* A label for each entry that is out, oldest first, then NULL. */
TSR_API const char *tsr_record_out(const TsrRecord *record, size_t index);
/* Each takes out, or puts back, one entry with that label. */
TSR_API bool tsr_record_take_out(TsrRecord *record, const char *label, TsrError *error);
TSR_API void tsr_record_put_back(TsrRecord *record, const char *label);

/* From 1. */
TSR_API size_t tsr_record_round(const TsrRecord *record);
/* Puts back all who are out and, if there were any, starts the next round. The absent stay so. */
TSR_API void tsr_record_new_round(TsrRecord *record);

/* ---- Absence ---- */

/* Those who are absent on the day of `time`, then NULL. */
TSR_API const char *tsr_record_absent(const TsrRecord *record, const char *time, size_t index);
/* It holds for every entry with that label, on the day of `time`. Other days' marks are dropped. */
TSR_API bool tsr_record_set_absent(TsrRecord *record, const char *label, bool absent,
                                   const char *time, TsrError *error);

/* ---- History ----
 *
 * Oldest first. A `win` argument must be less than tsr_record_win_count(). */

TSR_API size_t tsr_record_win_count(const TsrRecord *record);
TSR_API const char *tsr_record_win_label(const TsrRecord *record, size_t win);
/* NULL if it is not known. */
TSR_API const char *tsr_record_win_time(const TsrRecord *record, size_t win);
TSR_API size_t tsr_record_win_round(const TsrRecord *record, size_t win);

/* In the present round. It takes nobody out. `time` may be NULL. */
TSR_API bool tsr_record_add_win(TsrRecord *record, const char *label, const char *time,
                                TsrError *error);
TSR_API void tsr_record_remove_win(TsrRecord *record, size_t win);

/* CSV with the columns `date`, `time`, `round` and `label`. The caller frees the result. */
TSR_API char *tsr_record_history_to_text(const TsrRecord *record);

#ifdef __cplusplus
}
#endif

#endif
