#include "table/rows/classify.h"

#include <math.h>
#include <string.h>

#include "table/body/header.h"
#include "table/meaning/title.h"
#include "table/rows/sums.h"

enum {
    FEWEST_WORDS_IN_SENTENCE = 8,
    SAMPLE_ROWS = 100,
};

/* Of the amounts of the entries so far. */
typedef struct {
    double sum;
    size_t rows;
} Sum;

typedef struct {
    const TsrTable *table;
    size_t count;
    TsrRole *roles;
    bool captions_are_entries; /* as in a list of rooms and their sizes */
    Sum all;
    Sum since_total;
} Sorting;

typedef struct {
    size_t index;
    const char *label;
    TsrPhrase phrase;
    double amount; /* or NAN */
} Row;

static bool is_lone(const Sorting *sorting, size_t index)
{
    return sorting->table->is_wide && tsr_table_row(sorting->table, index)->filled == 1;
}

static bool is_sum(Sum sum, double amount, size_t fewest_rows)
{
    return sum.rows >= fewest_rows && tsr_same_amount(sum.sum, amount);
}

static bool adds_up(const Sorting *sorting, const Row *row, size_t fewest_rows)
{
    return is_sum(sorting->all, row->amount, fewest_rows) ||
           is_sum(sorting->since_total, row->amount, fewest_rows);
}

static bool is_total(const Sorting *sorting, const Row *row)
{
    const TsrTable *table = sorting->table;
    bool sums_things = row->index > 0 && (table->is_wide || row->phrase.numbers > 0);
    if (tsr_is_total(&row->phrase))
        return sums_things || (table->lists_people && (row->index > 0 || row->amount != 0));
    if ((row->phrase.last | row->phrase.aside) & TSR_WORD_TOTAL) /* "Oak House total" */
        return adds_up(sorting, row, 1);
    if (row->phrase.any & TSR_WORD_TOTAL) /* "Total Oak House", or the team "Total Recall" */
        return table->lists_people && adds_up(sorting, row, 1);
    if ((row->phrase.leading & TSR_WORD_SUM) && row->phrase.unknown == 0)
        return adds_up(sorting, row, 2) || (sums_things && row->index + 1 == sorting->count &&
                                            (!table->lists_people || row->phrase.numbers > 0));
    if (!adds_up(sorting, row, 2))
        return false;
    TsrPhrase start = tsr_phrase_of(
        tsr_grid_first_filled(table->grid, g_array_index(table->rows, size_t, row->index)));
    return !*row->label || tsr_is_total(&start);
}

/* "Points Possible" and "Class 5B average", but not the prize "+5 points". */
static bool is_figure(const TsrPhrase *phrase)
{
    unsigned telling = phrase->numbers == 0 ? phrase->any : phrase->leading ? phrase->last : 0;
    return (phrase->whole & TSR_WORD_FIGURE) || ((telling & TSR_WORD_FIGURE) && !phrase->unknown);
}

/* "Year 3" and "Class list", but not Ben List, Jimmy Page or "Ben 10". */
static bool is_caption(const TsrPhrase *phrase)
{
    if (phrase->any & TSR_WORD_TITLE)
        return phrase->numbers > 0 || phrase->unknown == 0;
    return (phrase->leading & TSR_WORD_GROUP) && phrase->numbers > 0;
}

static TsrRole role_among_people(const Sorting *sorting, const Row *row)
{
    const TsrPhrase *phrase = &row->phrase;
    bool counts_tickets = (phrase->leading & TSR_WORD_WEIGHT) && phrase->count > 1 &&
                          (phrase->last & (TSR_WORD_FILLER | TSR_WORD_NOT_HELD));
    const char *colon = strrchr(row->label, ':'); /* "Girls: 14" */
    if (is_figure(phrase) || counts_tickets ||
        (colon && colon[1] == ' ' && g_ascii_isdigit(colon[2])))
        return TSR_ROLE_FIGURE;
    if (is_lone(sorting, row->index) && !sorting->captions_are_entries && is_caption(phrase))
        return TSR_ROLE_CAPTION;
    if (phrase->whole & TSR_WORD_NAMESAKE)
        return TSR_ROLE_NAMESAKE;
    bool is_remark =
        (phrase->leading & TSR_WORD_STAMP) || phrase->count >= FEWEST_WORDS_IN_SENTENCE;
    if ((phrase->whole & TSR_WORD_STAMP) || (is_remark && is_lone(sorting, row->index)))
        return TSR_ROLE_FOOTER;
    return TSR_ROLE_ENTRY;
}

/* A total or a footer may start to the left of the labels, in a column of numbers or dates. */
static TsrRole role_without_name(const Sorting *sorting, const Row *row, const char *start)
{
    TsrPhrase phrase = tsr_phrase_of(start);
    if (row->index > 0 && (*row->label ? tsr_is_total(&phrase) : phrase.any & TSR_WORD_TOTAL))
        return TSR_ROLE_TOTAL;
    if (row->index > 0 && tsr_is_footer(start, &phrase))
        return TSR_ROLE_FOOTER;
    if (*row->label)
        return TSR_ROLE_ENTRY;
    return is_lone(sorting, row->index) && is_caption(&phrase) ? TSR_ROLE_CAPTION
                                                               : TSR_ROLE_UNLABELLED;
}

static bool is_private(const TsrTable *table, const char *label)
{
    if (table->hides_ids && !strchr(label, ' ') && tsr_content_has_id(label))
        return true;
    g_autoptr(GString) copy = table->hides_addresses ? g_string_new(label) : NULL;
    return copy && !tsr_content_drop_addresses(copy);
}

static TsrRole find_role(const Sorting *sorting, const Row *row)
{
    const TsrTable *table = sorting->table;
    size_t place = g_array_index(table->rows, size_t, row->index);
    if (is_private(table, row->label))
        return TSR_ROLE_PRIVATE;
    if (table->is_exact)
        return *row->label ? TSR_ROLE_ENTRY : TSR_ROLE_UNLABELLED;
    if (table->header != TSR_NONE && tsr_header_is_repeated(table->grid, table->header, place))
        return TSR_ROLE_REPEATED_HEADER;
    if (is_total(sorting, row))
        return TSR_ROLE_TOTAL;
    if (row->index > 0 && tsr_is_footer(row->label, &row->phrase))
        return TSR_ROLE_FOOTER;
    if (!*row->label || tsr_content_is_value(tsr_content_of(row->label)))
        return role_without_name(sorting, row, tsr_grid_first_filled(table->grid, place));
    if (tsr_table_has_full_header(table) && g_str_has_suffix(row->label, ":"))
        return TSR_ROLE_CAPTION;
    if (tsr_table_has_full_header(table) && table->lists_people)
        return role_among_people(sorting, row);
    /* "Class average", in a gradebook that has no heading for its pupils. */
    bool has_marks = tsr_table_row(table, row->index)->width > 3 && row->phrase.count > 1;
    return has_marks && is_figure(&row->phrase) ? TSR_ROLE_FIGURE : TSR_ROLE_ENTRY;
}

static void add_amount(Sum *sum, double amount)
{
    sum->sum += isnan(amount) ? 0 : amount;
    sum->rows++;
}

static TsrRole take_row(Sorting *sorting, size_t index)
{
    const TsrTable *table = sorting->table;
    g_autofree char *label = tsr_table_label(table, index);
    Row row = {index, label, tsr_phrase_of(label), tsr_table_amount(table, index)};
    TsrRole role = find_role(sorting, &row);
    if (role == TSR_ROLE_TOTAL)
        sorting->since_total = (Sum){0};
    if (!tsr_role_is_entry(role) || table->is_exact)
        return role;
    add_amount(&sorting->all, row.amount);
    add_amount(&sorting->since_total, row.amount);
    bool says_total =
        ((row.phrase.any | row.phrase.aside) & TSR_WORD_TOTAL) || (row.phrase.whole & TSR_WORD_SUM);
    bool is_last = index > 0 && index + 1 == sorting->count;
    return says_total && (is_last || table->is_wide) ? TSR_ROLE_DOUBTFUL : role;
}

static bool captions_are_entries(const TsrTable *table)
{
    for (size_t i = 0; i < MIN(table->rows->len, SAMPLE_ROWS); i++) {
        g_autofree char *label = tsr_table_label(table, i);
        TsrPhrase phrase = tsr_phrase_of(label);
        if (tsr_table_row(table, i)->filled > 1 && is_caption(&phrase) &&
            !(phrase.any & (TSR_WORD_TOTAL | TSR_WORD_FIGURE | TSR_WORD_STAMP)))
            return true;
    }
    return false;
}

/* Above the first person, "Date" before "Points" is a figure. */
static void settle_head(Sorting *sorting)
{
    TsrRole *roles = sorting->roles;
    size_t first = 0;
    while (first < sorting->count && roles[first] != TSR_ROLE_ENTRY)
        first++;
    for (size_t i = 0; first < sorting->count && i + 1 < first; i++)
        if (roles[i] == TSR_ROLE_NAMESAKE && roles[i + 1] == TSR_ROLE_FIGURE)
            roles[i] = TSR_ROLE_FIGURE;
}

/* Below the last person, "Max" after "Average" is a figure. */
static void settle_tail(Sorting *sorting)
{
    TsrRole *roles = sorting->roles;
    size_t tail = sorting->count;
    while (tail > 0 && (roles[tail - 1] != TSR_ROLE_ENTRY || is_lone(sorting, tail - 1)))
        tail--;
    bool after_figure = false;
    for (size_t i = tail; tail > 0 && i < sorting->count; i++) {
        after_figure |= roles[i] == TSR_ROLE_FIGURE;
        if (roles[i] == TSR_ROLE_NAMESAKE && after_figure)
            roles[i] = TSR_ROLE_FIGURE;
    }
}

TsrRole *tsr_table_find_roles(const TsrTable *table)
{
    size_t count = table->rows->len;
    Sorting sorting = {table, count, g_new(TsrRole, count), captions_are_entries(table)};
    for (size_t i = 0; i < count; i++)
        sorting.roles[i] = take_row(&sorting, i);
    settle_head(&sorting);
    settle_tail(&sorting);
    if (!table->is_exact && table->weights != TSR_NONE)
        tsr_table_check_sums(table, sorting.roles);
    return sorting.roles;
}
