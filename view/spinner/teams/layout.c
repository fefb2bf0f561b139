#include "view/spinner/teams/layout.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum {
    MEASURING_SIZE = 64,
    MOST_MEASURED = 200,
    MOST_ACROSS = 24,
};

/* In ems. */
static const double GAP = 0.4;
static const double MARGIN = 0.35;
static const double HEADING = 1.5;
static const double PITCH = 1.3, LOOSEST_PITCH = 1.8;
static const double NARROWEST_NAME = 4.2, WIDEST_NAME = 16;

/* Names up to this much wider than most are given room. Others are set smaller, so that one long
 * name doesn't shrink the class. */
static const double WIDTH_TOLERATED = 1.25;
/* A grid with gaps in it, or a card of several columns, must earn its place by larger type. */
static const double GAPS_COST = 0.5, COLUMNS_COST = 0.1;

typedef struct {
    size_t count, size; /* of the teams, and of the largest */
    double name_width;  /* in ems, with its margins */
} Contents;

ViewType view_team_type(double size)
{
    return (ViewType){VIEW_TYPE_SMOOTH, size, .weight = 600};
}

static size_t divide_up(size_t number, size_t by)
{
    return (number + by - 1) / by;
}

static int compare_widths(const void *one, const void *other)
{
    double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static double measure_names(ViewCanvas *canvas, const TsrWheel *people)
{
    size_t count = MIN(tsr_wheel_count(people), MOST_MEASURED);
    double widths[MOST_MEASURED] = {0};
    for (size_t i = 0; i < count; i++) {
        const char *name = tsr_wheel_label(people, i * tsr_wheel_count(people) / count);
        widths[i] = view_measure_text(canvas, name, view_team_type(MEASURING_SIZE)).lines.width;
    }
    qsort(widths, count, sizeof *widths, compare_widths);
    double width = fmin(widths[count - 1], WIDTH_TOLERATED * widths[(count - 1) * 4 / 5]);
    return CLAMP(width / MEASURING_SIZE, NARROWEST_NAME, WIDEST_NAME) + 2 * MARGIN;
}

/* In ems, with its gap. */
static double row_height(size_t lines)
{
    return HEADING + (double)lines * PITCH + 2 * MARGIN + GAP;
}

/* The grid that gives the largest type with no scrolling. */
static ViewTeamsLayout fit_screen(Contents contents, double width, double height)
{
    ViewTeamsLayout best = {.across = 1, .columns = 1};
    double largest = sqrt(width * height) / 14;
    double best_score = 0;
    for (size_t across = MIN(contents.count, MOST_ACROSS); across > 0; across--) {
        size_t rows = divide_up(contents.count, across);
        double gaps = 1 - (double)contents.count / (double)(rows * across);
        for (size_t columns = 1; columns <= MIN(contents.size, MOST_ACROSS); columns++) {
            double wide = (double)across * ((double)columns * contents.name_width + GAP) + GAP;
            double high = (double)rows * row_height(divide_up(contents.size, columns)) + GAP;
            double em = fmin(width / wide, height / high);
            double score = em * (1 - GAPS_COST * gaps) * (columns > 1 ? 1 - COLUMNS_COST : 1);
            if (score > best_score) {
                best_score = score;
                best = (ViewTeamsLayout){.height = height,
                                         .em = fmin(em, largest),
                                         .across = across,
                                         .columns = columns};
            }
        }
    }
    return best;
}

static ViewTeamsLayout fit_width(Contents contents, double width, double em)
{
    double room = fmax(width / em - GAP, 0);
    size_t most_across = (size_t)(room / (contents.name_width + GAP));
    size_t across = MAX(MIN(contents.count, most_across), 1);
    size_t columns = MAX(MIN(contents.size, most_across / across), 1);
    size_t rows = divide_up(contents.count, across);
    double height = em * ((double)rows * row_height(divide_up(contents.size, columns)) + GAP);
    return (ViewTeamsLayout){
        .height = ceil(height), .em = em, .across = across, .columns = columns};
}

ViewTeamsLayout view_teams_lay_out(ViewCanvas *canvas, ViewSplit split, double width, double height)
{
    Contents contents = {tsr_teams_count(split.teams), tsr_teams_size(split.teams, 0),
                         measure_names(canvas, split.people)};
    ViewTeamsLayout layout = fit_screen(contents, width, height);
    /* Once it must scroll, small type would gain little. */
    if (layout.em < 0.85 * canvas->type_size)
        layout = fit_width(contents, width, fmax(canvas->type_size, width / 80));
    layout.width = width;
    layout.height = fmax(layout.height, height);
    layout.count = contents.count;
    layout.lines = divide_up(contents.size, layout.columns);
    layout.gap = GAP * layout.em;
    layout.margin = MARGIN * layout.em;
    layout.heading = HEADING * layout.em;

    double rows = (double)divide_up(layout.count, layout.across);
    double frame = layout.heading + 2 * layout.margin;
    double room = (layout.height - layout.gap) / rows - layout.gap - frame;
    layout.pitch = fmin(room / (double)layout.lines, LOOSEST_PITCH * layout.em);
    layout.card_height = frame + (double)layout.lines * layout.pitch;
    layout.card_width = fmax((width - layout.gap) / (double)layout.across - layout.gap, 1);
    return layout;
}

/* The grid is centred, and so is a last row that is not full. */
ViewBox view_team_card(const ViewTeamsLayout *layout, size_t team)
{
    size_t row = team / layout->across;
    size_t rows = divide_up(layout->count, layout->across);
    size_t in_row = MIN(layout->across, layout->count - row * layout->across);
    double right = layout->card_width + layout->gap;
    double down = layout->card_height + layout->gap;
    double left = (layout->width - (double)in_row * right + layout->gap) / 2;
    double top = (layout->height - (double)rows * down + layout->gap) / 2;
    return (ViewBox){left + (double)(team % layout->across) * right, top + (double)row * down,
                     layout->card_width, layout->card_height};
}

ViewBox view_team_place(const ViewTeamsLayout *layout, size_t team, size_t place)
{
    ViewBox card = view_team_card(layout, team);
    double width = card.width / (double)layout->columns;
    size_t column = place / layout->lines;
    size_t line = place % layout->lines;
    return (ViewBox){card.x + (double)column * width + layout->margin,
                     card.y + layout->heading + layout->margin + (double)line * layout->pitch,
                     fmax(width - 2 * layout->margin, 1), layout->pitch};
}
