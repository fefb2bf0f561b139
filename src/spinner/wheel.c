#include "spinner/wheel.h"

#include <math.h>
#include <string.h>

#include "base/abort.h"
#include "base/color.h"
#include "base/error.h"
#include "base/text.h"
#include "spinner/weight.h"

typedef struct {
    TsrWeight weight;
    /* The entries form a Fenwick tree, so that taking one out and drawing both take log n steps.
     * This is the weight still in among the last lowest_bit(index + 1) entries up to this one. */
    TsrWeight subtotal;
    char *label;
    char *weight_text;
    char *color_text;
    size_t next_alike;
    uint32_t color;
    bool has_color;
    bool out;
} Entry;

struct TsrWheel {
    GArray *entries;
    GHashTable *last_alike; /* from each label to its last entry, plus 1 */
    TsrWeight total;
    size_t remaining;
};

/* Light and dark by turns, so that neighbours differ by more than their hue. */
static const uint32_t palette[] = {
    0xFFC233, 0xD92E45, 0x4FD1B5, 0x2667D6, 0xFF9147,
    0x7B45C9, 0xA5D94E, 0x0B7F86, 0xFF9EC4, 0x3A3F9E,
};

/* A colour for one of `count` entries that differs from those for its neighbours. */
static uint32_t choose_color(size_t entry, size_t count)
{
    size_t index = entry % G_N_ELEMENTS(palette);
    bool meets_its_twin = index == 0 && entry > 0 && entry + 1 == count;
    return palette[meets_its_twin ? G_N_ELEMENTS(palette) / 2 : index];
}

static Entry *entry_of(const TsrWheel *wheel, size_t index)
{
    TSR_ASSERT(index < wheel->entries->len);
    return &g_array_index(wheel->entries, Entry, index);
}

static size_t lowest_bit(size_t number)
{
    return number & -number;
}

static TsrWeight weight_before(const TsrWheel *wheel, size_t index)
{
    TsrWeight sum = 0;
    for (; index > 0; index -= lowest_bit(index))
        sum += entry_of(wheel, index - 1)->subtotal;
    return sum;
}

/* With each entry holding as many tickets as it weighs, the one that holds this ticket. */
static size_t find_holder(const TsrWheel *wheel, TsrWeight ticket)
{
    size_t count = wheel->entries->len;
    size_t passed = 0;
    for (size_t step = (size_t)1 << g_bit_storage(count); step > 0; step /= 2) {
        if (passed + step <= count && entry_of(wheel, passed + step - 1)->subtotal <= ticket) {
            passed += step;
            ticket -= entry_of(wheel, passed - 1)->subtotal;
        }
    }
    return passed;
}

static void clear_entry(void *data)
{
    Entry *entry = data;
    g_free(entry->label);
    g_free(entry->weight_text);
    g_free(entry->color_text);
}

/* Under g_str_hash() a whole list of labels collides as easily as "Ab" and "BA" do. */
static guint hash_label(const void *label)
{
    uint64_t hash = 0;
    for (const unsigned char *byte = label; *byte; byte++) {
        hash = (hash ^ *byte) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

TsrWheel *tsr_wheel_new(void)
{
    TsrWheel *wheel = g_new0(TsrWheel, 1);
    wheel->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(wheel->entries, clear_entry);
    wheel->last_alike = g_hash_table_new(hash_label, g_str_equal);
    return wheel;
}

TsrWheel *tsr_wheel_new_classic(void)
{
    static const char *const labels[] = {"yellow", "green", "red", "orange", "blue", "purple"};
    TsrWheel *wheel = tsr_wheel_new();
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        tsr_wheel_add(wheel, labels[i], NULL, NULL, NULL);
    return wheel;
}

void tsr_wheel_free(TsrWheel *wheel)
{
    if (!wheel)
        return;
    g_hash_table_unref(wheel->last_alike);
    g_array_unref(wheel->entries);
    g_free(wheel);
}

char *tsr_label_new(const char *text, const char *what, TsrError *error)
{
    if (!g_utf8_validate(text, -1, NULL)) {
        tsr_error_set(error, TSR_ERROR_INVALID, "the %s '%s' is not UTF-8 text", what, text);
        return NULL;
    }
    g_autofree char *label = tsr_text_tidy(g_strdup(text));
    if (!*label)
        tsr_error_set(error, TSR_ERROR_INVALID, "a %s cannot be blank", what);
    else if (strlen(label) > TSR_WHEEL_MAX_LABEL_BYTES)
        tsr_error_set(error, TSR_ERROR_LIMIT, "the %s '%.*s...' is past the limit of 1,000 bytes",
                      what, (int)(g_utf8_offset_to_pointer(label, 20) - label), label);
    else
        return g_steal_pointer(&label);
    return NULL;
}

size_t tsr_wheel_find_last(const TsrWheel *wheel, const char *label)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(wheel->last_alike, label)) - 1;
}

/* Entries with one label form a ring, in the wheel's order. */
static void join_alike(TsrWheel *wheel, size_t index)
{
    Entry *entry = entry_of(wheel, index);
    size_t last = tsr_wheel_find_last(wheel, entry->label);
    entry->next_alike = index;
    if (last != SIZE_MAX) {
        entry->next_alike = entry_of(wheel, last)->next_alike;
        entry_of(wheel, last)->next_alike = index;
    }
    g_hash_table_insert(wheel->last_alike, entry->label, GSIZE_TO_POINTER(index + 1));
}

bool tsr_wheel_add(TsrWheel *wheel, const char *label, const char *weight, const char *color,
                   TsrError *error)
{
    size_t index = wheel->entries->len;
    if (index == TSR_WHEEL_MAX_ENTRIES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "more than the limit of 100,000 entries");
    Entry entry = {0};
    if (!tsr_weight_parse(weight ? weight : "1", &entry.weight, error))
        return false;
    if (color && !tsr_color_parse(color, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "'%s' is not a colour; write #rrggbb or a name such as red", color);
    entry.label = tsr_label_new(label, "label", error);
    if (!entry.label)
        return false;
    entry.weight_text = tsr_weight_format(entry.weight);
    entry.color_text = g_strdup(color);
    entry.has_color = tsr_color_parse(color ? color : entry.label, &entry.color);
    wheel->total += entry.weight;
    wheel->remaining += entry.weight > 0;
    entry.subtotal = wheel->total - weight_before(wheel, index + 1 - lowest_bit(index + 1));
    g_array_append_val(wheel->entries, entry);
    join_alike(wheel, index);
    return true;
}

size_t tsr_wheel_count(const TsrWheel *wheel)
{
    return wheel->entries->len;
}

size_t tsr_wheel_remaining(const TsrWheel *wheel)
{
    return wheel->remaining;
}

const char *tsr_wheel_label(const TsrWheel *wheel, size_t entry)
{
    return entry_of(wheel, entry)->label;
}

const char *tsr_wheel_weight(const TsrWheel *wheel, size_t entry)
{
    return entry_of(wheel, entry)->weight_text;
}

uint32_t tsr_wheel_color(const TsrWheel *wheel, size_t entry)
{
    const Entry *found = entry_of(wheel, entry);
    return found->has_color ? found->color : choose_color(entry, wheel->entries->len);
}

const char *tsr_wheel_given_color(const TsrWheel *wheel, size_t entry)
{
    return entry_of(wheel, entry)->color_text;
}

static double share_of(const TsrWheel *wheel, TsrWeight weight)
{
    return wheel->total > 0 ? (double)weight / (double)wheel->total : 0;
}

double tsr_wheel_chance(const TsrWheel *wheel, size_t entry)
{
    const Entry *found = entry_of(wheel, entry);
    return found->out ? 0 : share_of(wheel, found->weight);
}

double tsr_wheel_place(const TsrWheel *wheel, size_t entry)
{
    return share_of(wheel, weight_before(wheel, entry));
}

size_t tsr_wheel_entry_at(const TsrWheel *wheel, double place)
{
    if (wheel->total == 0)
        return SIZE_MAX;
    double part = isfinite(place) ? place - floor(place) : 0;
    TsrWeight ticket = (TsrWeight)(part * (double)wheel->total);
    return find_holder(wheel, MIN(ticket, wheel->total - 1));
}

void tsr_wheel_set_out(TsrWheel *wheel, size_t entry, bool out)
{
    Entry *found = entry_of(wheel, entry);
    if (found->out == out)
        return;
    found->out = out;
    TsrWeight change = out ? -found->weight : found->weight; /* unsigned sums wrap */
    for (size_t i = entry + 1; i <= wheel->entries->len; i += lowest_bit(i))
        entry_of(wheel, i - 1)->subtotal += change;
    wheel->total += change;
    if (found->weight > 0)
        wheel->remaining = out ? wheel->remaining - 1 : wheel->remaining + 1;
}

bool tsr_wheel_is_out(const TsrWheel *wheel, size_t entry)
{
    return entry_of(wheel, entry)->out;
}

size_t tsr_wheel_next_alike(const TsrWheel *wheel, size_t entry)
{
    return entry_of(wheel, entry)->next_alike;
}

void tsr_wheel_carry_over(TsrWheel *wheel, const TsrWheel *earlier)
{
    g_autoptr(GHashTable) owed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < earlier->entries->len; i++) {
        const Entry *entry = entry_of(earlier, i);
        if (!entry->out)
            continue;
        size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(owed, entry->label));
        g_hash_table_insert(owed, entry->label, GSIZE_TO_POINTER(count + 1));
    }
    for (size_t i = 0; i < wheel->entries->len; i++) {
        char *label = entry_of(wheel, i)->label;
        size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(owed, label));
        if (count > 0) {
            g_hash_table_insert(owed, label, GSIZE_TO_POINTER(count - 1));
            tsr_wheel_set_out(wheel, i, true);
        }
    }
}

/* docs/seeds.md defines this exactly, since seeds depend on it. */
static TsrWeight draw_ticket(TsrRandom *random, TsrWeight total)
{
    TsrWeight mask = total - 1;
    for (int shift = 1; shift < 128; shift *= 2)
        mask |= mask >> shift;
    for (;;) {
        TsrWeight low = tsr_random_below(random, 0);
        TsrWeight high = tsr_random_below(random, 0);
        TsrWeight ticket = (high << 64 | low) & mask;
        if (ticket < total)
            return ticket;
    }
}

bool tsr_wheel_draw(const TsrWheel *wheel, TsrRandom *random, size_t *winner, TsrError *error)
{
    if (wheel->remaining == 0)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "no entries left");
    *winner = find_holder(wheel, draw_ticket(random, wheel->total));
    return true;
}
