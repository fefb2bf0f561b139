/* The lists of the sealed raffle's screen. */
#include <string.h>

#include "internal/shorten.h"
#include "view/spinner/sealed/session.h"
#include "view/spinner/sealed/state.h"
#include "view/wording/names.h"

enum {
    SUMMARY_BYTES = 80,
};

typedef struct {
    ViewSealedFunc add_row;
    void *data;
    size_t count; /* of all rows, given or not */
} Rows;

/* Counts one more, and says whether to give it. */
static bool has_room(Rows *rows)
{
    return rows->count++ < VIEW_SPINNER_MOST_ROWS;
}

static size_t left_over(const Rows *rows)
{
    return MAX(rows->count, VIEW_SPINNER_MOST_ROWS) - VIEW_SPINNER_MOST_ROWS;
}

/* "Summer Fair: Ada, Ben". */
static char *summary_of(const TsrRaffle *raffle)
{
    g_autoptr(GString) text = g_string_new(tsr_raffle_title(raffle));
    for (size_t place = 0; place < tsr_raffle_count(raffle) && text->len <= SUMMARY_BYTES;
         place++) {
        if (text->len > 0)
            g_string_append(text, place == 0 ? ": " : ", ");
        g_string_append(text, view_winner_label(raffle, place));
    }
    return tsr_shortened(text->str, SUMMARY_BYTES);
}

static char *date_of(int64_t time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(time);
    return date ? g_date_time_format(date, "%Y-%m-%d %H:%M") : g_strdup("");
}

static void add_earlier(const TsrRaffle *raffle, int64_t time, const TsrError *problem, void *data)
{
    Rows *rows = data;
    if (!raffle || !tsr_raffle_public(raffle) || !has_room(rows))
        return;
    g_autofree char *summary = summary_of(raffle);
    g_autofree char *date = date_of(time);
    rows->add_row(&(ViewSealedRow){tsr_raffle_seal(raffle), summary, date}, rows->data);
}

size_t view_sealed_each_earlier(ViewSealedFunc add_row, void *data)
{
    Rows rows = {add_row, data};
    tsr_raffle_each_kept(NULL, add_earlier, &rows, NULL);
    return left_over(&rows);
}

static size_t known_winners(const ViewSealed *sealed)
{
    return sealed->page.has_receipt              ? tsr_raffle_count(sealed->raffle)
           : sealed->role == VIEW_SEALED_HOSTING ? sealed->reveal.shown
                                                 : 0;
}

size_t view_sealed_each_winner(const ViewSealed *sealed, ViewSealedFunc add_row, void *data)
{
    Rows rows = {add_row, data};
    for (size_t place = 0; place < known_winners(sealed); place++) {
        if (!has_room(&rows))
            continue;
        g_autofree char *label =
            g_strdup_printf("%zu. %s", place + 1, view_winner_label(sealed->raffle, place));
        add_row(&(ViewSealedRow){NULL, label, "", true}, data);
    }
    return left_over(&rows);
}

/* All the entries that have one label. */
typedef struct {
    size_t entries;
    double chance;
    size_t place; /* of the first win, from 1, or 0 */
} Person;

static Person gather(const TsrWheel *wheel, size_t first, const size_t *places, bool *is_seen)
{
    Person person = {0};
    for (size_t entry = first; !is_seen[entry]; entry = tsr_wheel_next_alike(wheel, entry)) {
        is_seen[entry] = true;
        person.entries++;
        person.chance += tsr_wheel_chance(wheel, entry);
        if (places[entry] > 0 && (person.place == 0 || places[entry] < person.place))
            person.place = places[entry];
    }
    return person;
}

static char *detail_of(Person person, const char *weight)
{
    GString *detail = g_string_new(NULL);
    if (person.place > 0)
        g_string_append_printf(detail, "Winner %zu · ", person.place);
    if (person.entries > 1)
        g_string_append_printf(detail, "%zu entries · ", person.entries);
    else if (!g_str_equal(weight, "1"))
        g_string_append_printf(detail, "weight %s · ", weight);
    g_string_append_printf(detail, "%.3g%%", 100 * person.chance);
    return g_string_free(detail, FALSE);
}

size_t view_sealed_each_entry(const ViewSealed *sealed, const char *search, ViewSealedFunc add_row,
                              void *data)
{
    if (!sealed->raffle)
        return 0;
    const TsrWheel *wheel = tsr_raffle_entries(sealed->raffle);
    size_t count = tsr_wheel_count(wheel);
    g_autofree size_t *places = g_new0(size_t, count);
    for (size_t place = 0; place < known_winners(sealed); place++)
        places[tsr_raffle_winner(sealed->raffle, place)] = place + 1;

    Rows rows = {add_row, data};
    g_autofree bool *is_seen = g_new0(bool, count);
    g_autofree char *wanted = view_searchable(search);
    for (size_t entry = 0; entry < count; entry++) {
        if (is_seen[entry])
            continue;
        Person person = gather(wheel, entry, places, is_seen);
        const char *label = tsr_wheel_label(wheel, entry);
        g_autofree char *name = *wanted ? view_searchable(label) : NULL;
        if ((name && !strstr(name, wanted)) || !has_room(&rows))
            continue;
        g_autofree char *detail = detail_of(person, tsr_wheel_weight(wheel, entry));
        add_row(&(ViewSealedRow){NULL, label, detail, person.place > 0}, data);
    }
    return left_over(&rows);
}
