/* The wheel in play, who is out and who has won. The last two are remembered between runs, by
 * label, so they also outlast edits to the list. */
#ifndef APP_SPINNER_RAFFLE_H
#define APP_SPINNER_RAFFLE_H

#include <glib.h>
#include <tessera/spinner.h>

#include "internal/autoptr.h"

#define APP_SPINNER_SETTINGS "spinner"

typedef struct {
    TsrWheel *wheel;
    GPtrArray *out;     /* of labels, oldest first */
    GPtrArray *history; /* likewise */
} AppRaffle;

void app_raffle_restore(AppRaffle *raffle);
void app_raffle_clear(AppRaffle *raffle);

/* Takes over the wheel, and takes out of it whoever is out. */
void app_raffle_set_wheel(AppRaffle *raffle, TsrWheel *wheel);

/* An entry with this label, and one that is out if there is any. SIZE_MAX if there is none. */
size_t app_raffle_find(const AppRaffle *raffle, const char *label);

void app_raffle_record(AppRaffle *raffle, size_t winner);
void app_raffle_forget_history(AppRaffle *raffle);

void app_raffle_set_out(AppRaffle *raffle, size_t entry, bool out);
/* `index` is into `out`. */
void app_raffle_put_back(AppRaffle *raffle, guint index);
/* Makes these labels the ones that are out; NULL puts all back. */
void app_raffle_reset_out(AppRaffle *raffle, const GPtrArray *labels);

/* The labels, each on a line. The caller frees the result. */
char *app_join_lines(const GPtrArray *labels);

#endif
