#include "frame/progress.h"

#include "frame/output.h"
#include "view/wording/numbers.h"

enum {
    BAR_CELLS = 20,
};

bool cli_progress(uint64_t done, uint64_t total, void *unit)
{
    if (!cli_status_is_due())
        return !cli_interrupted();
    g_autofree char *done_text = view_grouped_count(done);
    if (total == 0)
        return cli_status("%s %s", done_text, (const char *)unit);
    g_autofree char *total_text = view_grouped_count(total);
    double share = (double)done / (double)total;
    g_autoptr(GString) bar = g_string_new(NULL);
    for (int cell = 0; cell < BAR_CELLS; cell++)
        g_string_append(bar, cell + 1 <= share * BAR_CELLS ? "█" : "░");
    return cli_status("%s %3d%%  %s of %s %s", bar->str, (int)(share * 100), done_text, total_text,
                      (const char *)unit);
}

bool cli_wait(const char *path, double seconds, void *unused)
{
    static bool told;
    if (!told && seconds * G_USEC_PER_SEC >= CLI_STATUS_DELAY_US) {
        cli_catch_interrupt();
        cli_note("waiting for another program that has locked %s; Ctrl-C stops", path);
        told = true;
    }
    return !cli_interrupted();
}
