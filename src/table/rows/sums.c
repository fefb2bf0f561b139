#include "table/rows/sums.h"

#include <math.h>
#include <string.h>

/* The entries above the last total, or all of them if there is none. */
typedef struct {
    double sum;
    GArray *suspects; /* of size_t: each weighs as much as the two or more since the last one */
    double suspects_sum;
    bool ends_on_suspect;
} Tally;

double tsr_table_amount(const TsrTable *table, size_t index)
{
    const char *cell = tsr_table_cell(table, index, table->amounts);
    if (!cell[strspn(cell, "0123456789")])
        return *cell ? (double)g_ascii_strtoull(cell, NULL, 10) : NAN;
    g_autofree char *number = tsr_content_number(cell, '.');
    if (!number)
        number = tsr_content_number(cell, ',');
    return number ? g_ascii_strtod(number, NULL) : NAN;
}

bool tsr_same_amount(double sum, double amount)
{
    return amount > 0 && fabs(sum - amount) <= 1e-9 * amount;
}

static void count(Tally *tally, const TsrTable *table, const TsrRole *roles, size_t end)
{
    double run = 0;
    size_t length = 0;
    for (size_t i = 0; i < end; i++) {
        double amount = tsr_role_is_entry(roles[i]) ? tsr_table_amount(table, i) : NAN;
        if (isnan(amount))
            continue;
        tally->ends_on_suspect = (length >= 2 && tsr_same_amount(run, amount)) ||
                                 (length == 0 && tally->suspects->len >= 2 &&
                                  tsr_same_amount(tally->suspects_sum, amount)) ||
                                 (i + 1 == end && i >= 2 && tsr_same_amount(tally->sum, amount));
        tally->sum += amount;
        run = tally->ends_on_suspect ? 0 : run + amount;
        length = tally->ends_on_suspect ? 0 : length + 1;
        if (tally->ends_on_suspect) {
            g_array_append_val(tally->suspects, i);
            tally->suspects_sum += amount;
        }
    }
}

/* The last total, or the end. It is a subtotal if there are others and it sums only its own part.
 */
static size_t find_last_total(const TsrTable *table, const TsrRole *roles, bool *is_partial)
{
    size_t last = table->rows->len;
    double part = 0;
    *is_partial = false;
    for (size_t i = 0, totals = 0; i < table->rows->len; i++) {
        if (!tsr_role_is_entry(roles[i]) && roles[i] != TSR_ROLE_TOTAL)
            continue;
        double amount = tsr_table_amount(table, i);
        if (roles[i] != TSR_ROLE_TOTAL) {
            part += isnan(amount) ? 0 : amount;
        } else if (i > 0) {
            *is_partial = totals++ > 0 && tsr_same_amount(part, amount);
            last = i;
            part = 0;
        }
    }
    return last;
}

void tsr_table_check_sums(const TsrTable *table, TsrRole *roles)
{
    bool is_partial = false;
    size_t last = find_last_total(table, roles, &is_partial);
    for (size_t i = last; i < table->rows->len; i++)
        roles[i] = tsr_role_is_entry(roles[i]) ? TSR_ROLE_AFTER_TOTAL : roles[i];
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(size_t));
    Tally tally = {.suspects = suspects};
    count(&tally, table, roles, last);
    double total = last < table->rows->len ? tsr_table_amount(table, last) : NAN;
    if (is_partial || tsr_same_amount(tally.sum, total))
        return;
    /* One person may hold as many tickets as the rest. Several who split the total are no people.
     */
    bool are_subtotals = suspects->len >= 2 && tsr_same_amount(tally.suspects_sum, total) &&
                         tsr_same_amount(tally.sum - tally.suspects_sum, total);
    for (guint i = 0; i < suspects->len && (total > 0 || tally.ends_on_suspect); i++)
        roles[g_array_index(suspects, size_t, i)] =
            are_subtotals ? TSR_ROLE_TOTAL : TSR_ROLE_DOUBTFUL;
    if (total > 0 && !are_subtotals)
        tsr_note(table->notes, TSR_NOTE_WEIGHTS,
                 "the total on line %zu is %.15g, but the entries above it add up to %.15g; check "
                 "that none of them is a subtotal",
                 tsr_table_row(table, last)->line, total, tally.sum);
}
