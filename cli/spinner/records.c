#include "spinner/records.h"

#include "backup/settings.h"
#include "frame/output.h"
#include "frame/terminal.h"
#include "view/wording/numbers.h"

TsrRecord *cli_load_record(const char *name, TsrError *error)
{
    return cli_carry_over_settings(error) ? tsr_record_load(NULL, name, error) : NULL;
}

TsrRecord *cli_change_record(const char *name, TsrRecordFunc change, void *data, TsrError *error)
{
    return cli_carry_over_settings(error) ? tsr_record_change(NULL, name, change, data, error)
                                          : NULL;
}

bool *cli_find_absent(const TsrWheel *wheel, const TsrRecord *record, const char *time)
{
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; tsr_record_absent(record, time, i); i++)
        g_hash_table_add(labels, (char *)tsr_record_absent(record, time, i));
    bool *absent = g_new0(bool, tsr_wheel_count(wheel));
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        absent[i] = g_hash_table_contains(labels, tsr_wheel_label(wheel, i));
    return absent;
}

void cli_print_round(const TsrWheel *wheel, const TsrRecord *record, const char *time)
{
    g_autofree bool *is_absent = cli_find_absent(wheel, record, time);
    size_t away = 0;
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        away += is_absent[i];
    g_autofree char *left = view_grouped_count(tsr_wheel_remaining(wheel));
    g_autofree char *all = view_grouped_count(tsr_wheel_count(wheel));
    g_autofree char *absent = view_grouped_count(away);
    cli_print("%sRound %zu: %s of %s left", cli_style(CLI_DIM), tsr_record_round(record), left,
              all);
    if (away > 0)
        cli_print(", %s absent today", absent);
    cli_print("%s\n", cli_style(CLI_PLAIN));
}
