#include "dice/chart.h"

#include <math.h>
#include <string.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/dice/odds-wording.h"

enum {
    /* Enough for d% to have a row for each total. More totals than that share fewer rows. */
    MOST_ROWS = 101,
    SHARED_ROWS = 30,
    /* Longer numbers of ways are left to the piped output. */
    MOST_DIGITS = 12,
    CHANCE_WIDTH = 8,
    RATIO_WIDTH = 8,
    LONGEST_BAR = 50,
};

typedef struct {
    const CliOdds *sets;
    int set_count;
    TsrTotals rows[MOST_ROWS];
    size_t row_count;
    int label_width;
    int ways_width; /* 0 if ways are not shown */
    double cells_per_chance;
} Chart;

static const struct {
    const char *cell;
    CliStyle style;
} inks[] = {{"█", CLI_CYAN}, {"▒", CLI_YELLOW}};

static void print_chance(const TsrOdds *odds, TsrTotals totals)
{
    g_autofree char *chance = view_chance_wording(odds, totals, VIEW_CHANCE_ALIGNED);
    cli_print("  %*s", CHANCE_WIDTH, chance);
}

static void print_ways(const Chart *chart, const CliOdds *set, TsrTotals totals)
{
    if (chart->ways_width == 0)
        return;
    char *ways = tsr_odds_ways(set->odds, totals);
    g_autofree char *fraction = g_strdup_printf("%s/%s", ways, set->all_ways);
    cli_print("  %*s", chart->ways_width, fraction);
    tsr_free(ways);
}

static void print_bar(const Chart *chart, int set, double chance)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    double cells = chance * chart->cells_per_chance;
    /* Shaded cells have no eighths, so a comparison rounds both of its bars. */
    long length = chart->set_count == 1 ? lround(cells * 8) : lround(cells) * 8;
    cli_print("  %s", cli_style(inks[set].style));
    for (long cell = 0; cell < length / 8; cell++)
        cli_print("%s", inks[set].cell);
    cli_print("%s%s", eighths[length % 8], cli_style(CLI_PLAIN));
}

static void print_ratio(double chance, double first_chance)
{
    double ratio = first_chance > 0 ? chance / first_chance : 0;
    if (ratio >= 0.01 && ratio < 1000)
        cli_print(" %s×%.2f%s", cli_style(CLI_DIM), ratio, cli_style(CLI_PLAIN));
}

static void print_row(const Chart *chart, TsrTotals totals)
{
    g_autofree char *label = view_totals_wording(totals);
    for (int set = 0; set < chart->set_count; set++) {
        const TsrOdds *odds = chart->sets[set].odds;
        cli_print("%s%*s%s", cli_style(CLI_BOLD), chart->label_width, set == 0 ? label : "",
                  cli_style(CLI_PLAIN));
        print_ways(chart, &chart->sets[set], totals);
        print_chance(odds, totals);
        if (chart->set_count == 1) {
            cli_print("%s", cli_style(CLI_DIM));
            print_chance(odds, (TsrTotals){totals.least, INT64_MAX});
            cli_print("%s", cli_style(CLI_PLAIN));
        }
        print_bar(chart, set, tsr_odds_chance(odds, totals));
        if (set > 0)
            print_ratio(tsr_odds_chance(odds, totals),
                        tsr_odds_chance(chart->sets[0].odds, totals));
        cli_print("\n");
    }
}

static void print_heading(const Chart *chart)
{
    for (int set = 0; set < chart->set_count; set++) {
        if (chart->set_count > 1)
            cli_print("%s%s%s ", cli_style(inks[set].style), inks[set].cell, cli_style(CLI_PLAIN));
        g_autofree char *average = view_average_wording(chart->sets[set].odds);
        cli_print("%s%s%s, average %s\n", cli_style(CLI_BOLD),
                  tsr_dice_notation(chart->sets[set].dice), cli_style(CLI_PLAIN), average);
    }
    cli_print("\n%s%*s", cli_style(CLI_DIM), chart->label_width, "Total");
    if (chart->ways_width > 0)
        cli_print("  %*s", chart->ways_width, "Ways");
    cli_print("  %*s%s%s\n", CHANCE_WIDTH, "Chance", chart->set_count == 1 ? "  At least" : "",
              cli_style(CLI_PLAIN));
}

/* Returns whether totals share rows. */
static bool choose_rows(Chart *chart)
{
    const TsrOdds *first = chart->sets[0].odds;
    const TsrOdds *last = chart->sets[chart->set_count - 1].odds;
    bool shared = false;
    chart->row_count = tsr_odds_bars(first, last, chart->rows, MOST_ROWS);
    for (size_t row = 0; row < chart->row_count; row++)
        shared |= chart->rows[row].least != chart->rows[row].most;
    if (shared)
        chart->row_count = tsr_odds_bars(first, last, chart->rows, SHARED_ROWS);
    return shared;
}

static void choose_widths(Chart *chart)
{
    double highest = 0;
    size_t digits = 2;
    chart->label_width = (int)strlen("Total");
    for (int set = 0; set < chart->set_count; set++) {
        digits = MAX(digits, strlen(chart->sets[set].all_ways));
        for (size_t row = 0; row < chart->row_count; row++) {
            g_autofree char *label = view_totals_wording(chart->rows[row]);
            chart->label_width = MAX(chart->label_width, (int)strlen(label));
            highest = fmax(highest, tsr_odds_chance(chart->sets[set].odds, chart->rows[row]));
        }
    }
    int room = cli_columns() - chart->label_width - (2 + CHANCE_WIDTH) - 3 -
               (chart->set_count == 1 ? 2 + CHANCE_WIDTH : RATIO_WIDTH);
    int ways_width = 2 * (int)MIN(digits, MOST_DIGITS) + 1;
    if (digits <= MOST_DIGITS && room - ways_width > 10) {
        chart->ways_width = ways_width;
        room -= 2 + ways_width;
    }
    chart->cells_per_chance = CLAMP(room, 0, LONGEST_BAR) / highest;
}

void cli_draw_chart(const CliOdds *sets, int count)
{
    Chart chart = {sets, count};
    bool shared = choose_rows(&chart);
    choose_widths(&chart);
    print_heading(&chart);
    for (size_t row = 0; row < chart.row_count; row++)
        print_row(&chart, chart.rows[row]);
    if (shared || chart.ways_width == 0)
        cli_print("\n%sPiped or with --json, every total is listed with its exact ways.%s\n",
                  cli_style(CLI_DIM), cli_style(CLI_PLAIN));
}
