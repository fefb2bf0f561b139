#include "spinner/show.h"

#include <math.h>

#include "frame/output.h"
#include "frame/progress.h"
#include "frame/terminal.h"

enum {
    DISC_ROWS = 11,
    DISC_SIZE = 2 * DISC_ROWS, /* in dots: a cell is one wide and two high */
    LEGEND_INDENT = 2 + DISC_SIZE + 3,
    NARROWEST_LEGEND = 16,
    FRAME_MICROSECONDS = G_USEC_PER_SEC / 60,
    UNLIT = 0x5F5F5F,
    NO_DOT = -1,
};

typedef struct {
    const TsrWheel *wheel;
    GArray *entries; /* of size_t: those that have a wedge */
    int rows;        /* DISC_ROWS, or 1 where there is no room or no colour for the disc */
    size_t lit;
} Picture;

static int dot_color(const Picture *picture, int column, int row)
{
    double x = column + 0.5 - DISC_SIZE / 2.0;
    double y = row + 0.5 - DISC_SIZE / 2.0;
    double radius = hypot(x, y);
    if (radius > DISC_SIZE / 2.0)
        return NO_DOT;
    const TsrWheel *wheel = picture->wheel;
    double size = tsr_wheel_chance(wheel, picture->lit);
    double middle = tsr_wheel_place(wheel, picture->lit) + size / 2;
    double away = fabs(remainder(atan2(x, -y) / (2 * G_PI) - middle, 1));
    /* A wedge thinner than a dot is still drawn one dot wide. */
    bool lit = away <= size / 2 || (away < 0.25 && away * 2 * G_PI * radius < 0.55);
    return lit ? (int)tsr_wheel_color(wheel, picture->lit) : UNLIT;
}

static void print_disc_row(const Picture *picture, int row)
{
    cli_print("  ");
    for (int column = 0; column < DISC_SIZE; column++) {
        int top = dot_color(picture, column, 2 * row);
        int bottom = dot_color(picture, column, 2 * row + 1);
        if (top != NO_DOT && bottom != NO_DOT)
            cli_print("%s%s%s", cli_foreground((uint32_t)top).text,
                      cli_background((uint32_t)bottom).text, top == bottom ? " " : "▀");
        else if (top != bottom)
            cli_print("%s%s%s", cli_style(CLI_PLAIN),
                      cli_foreground((uint32_t)MAX(top, bottom)).text, top == NO_DOT ? "▄" : "▀");
        else
            cli_print("%s ", cli_style(CLI_PLAIN));
    }
    cli_print("%s   ", cli_style(CLI_PLAIN));
}

void cli_print_swatch(const TsrWheel *wheel, size_t entry)
{
    if (cli_has_color())
        cli_print("%s██%s ", cli_foreground(tsr_wheel_color(wheel, entry)).text,
                  cli_style(CLI_PLAIN));
}

void cli_print_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (size_t i = 0; lines[i] && *lines[i]; i++) {
        g_autofree char *visible = cli_visible(lines[i]);
        cli_print("%s\n", visible);
    }
}

static void print_legend_entry(const Picture *picture, size_t entry, int indent)
{
    bool lit = entry == picture->lit;
    g_autofree char *label =
        cli_fit(tsr_wheel_label(picture->wheel, entry), cli_columns() - indent - 6);
    cli_print("%s ", lit ? ">" : " ");
    cli_print_swatch(picture->wheel, entry);
    cli_print("%s%s%s", cli_style(lit ? CLI_BOLD : CLI_DIM), g_strchomp(label),
              cli_style(CLI_PLAIN));
}

static int compare_entries(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

/* A short list stands still beside the disc. A long one rolls, with the lit entry in the middle. */
static void print_legend_row(const Picture *picture, int row)
{
    int count = (int)picture->entries->len;
    int index = row - (DISC_ROWS - count) / 2;
    if (count > DISC_ROWS) {
        guint lit = 0;
        g_array_binary_search(picture->entries, &picture->lit, compare_entries, &lit);
        index = ((int)lit + row - DISC_ROWS / 2 + count) % count;
    }
    if (index >= 0 && index < count)
        print_legend_entry(picture, g_array_index(picture->entries, size_t, index), LEGEND_INDENT);
}

/* Leaves the cursor where it was, at the picture's top left. */
static bool print_picture(const Picture *picture)
{
    for (int row = 0; row < picture->rows; row++) {
        if (picture->rows == 1) {
            print_legend_entry(picture, picture->lit, 0);
        } else {
            print_disc_row(picture, row);
            print_legend_row(picture, row);
        }
        cli_print("\033[K\n");
    }
    return cli_print("\033[%dA", picture->rows) && cli_flush();
}

static bool play(Picture *picture, const TsrSpin *spin)
{
    gint64 start = g_get_monotonic_time();
    for (double seconds = 0; !cli_interrupted();) {
        size_t lit = tsr_spin_entry_at(spin, seconds);
        bool changed = lit != picture->lit;
        picture->lit = lit;
        if (changed && !print_picture(picture))
            return false;
        if (seconds >= tsr_spin_duration(spin))
            return true;
        g_usleep(FRAME_MICROSECONDS);
        seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    }
    return false;
}

bool cli_show_spin(const TsrWheel *wheel, const TsrSpin *spin, bool keep)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (tsr_wheel_chance(wheel, i) > 0)
            g_array_append_val(entries, i);
    bool has_disc = cli_has_color() && cli_rows() > DISC_ROWS + 1 &&
                    cli_columns() >= LEGEND_INDENT + NARROWEST_LEGEND;
    Picture picture = {wheel, entries, has_disc ? DISC_ROWS : 1, SIZE_MAX};

    /* No cursor, and no wrapping, in case the terminal draws a label wider than expected. */
    cli_print("\033[?25l\033[?7l");
    bool finished = play(&picture, spin);
    if (finished && keep && has_disc)
        cli_print("\033[%dB\n", picture.rows);
    else
        cli_print("\r\033[J");
    return cli_print("\033[?7h\033[?25h") && finished;
}
