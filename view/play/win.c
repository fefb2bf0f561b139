#include "view/play/win.h"

#include <glib.h>
#include <inttypes.h>

const char *view_win_note(const ViewWin *win)
{
    if (win->unsaved.code != TSR_OK)
        return "This score was not saved";
    if (win->fewest_moves || win->least_distance)
        return win->hinted ? "A new personal best, with hints" : "A new personal best";
    return win->hinted ? "With hints" : NULL;
}

static const char *best_sentence(const ViewWin *win)
{
    if (win->fewest_moves)
        return win->least_distance ? " A new best!" : " Your fewest moves!";
    return win->least_distance ? " Your least distance!" : "";
}

char *view_spell_win(const ViewWin *win)
{
    if (win->unsaved.code != TSR_OK)
        return g_strconcat("Won, but not saved: ", win->unsaved.message, NULL);
    g_autofree char *score = view_spell_score(win->score);
    const char *rating = view_rating_sentence(win->rating);
    return g_strdup_printf("Won%s: %s.%s%s%s", win->hinted ? " with hints" : "", score,
                           rating ? " " : "", rating ? rating : "", best_sentence(win));
}

static int64_t part(TsrScore score, TsrMetric metric)
{
    return metric == TSR_METRIC_MOVES ? score.moves : score.distance;
}

static ViewScoreCell cell_of(const char *name, const char *prefix, int64_t number)
{
    ViewScoreCell cell;
    g_snprintf(cell.shown, sizeof cell.shown, "%s%" PRId64, prefix, number);
    g_snprintf(cell.spoken, sizeof cell.spoken, "%s: %" PRId64, name, number);
    return cell;
}

ViewScoreCell view_counter_cell(TsrScore score, TsrMetric metric)
{
    return cell_of(metric == TSR_METRIC_MOVES ? "Moves" : "Distance", "", part(score, metric));
}

ViewScoreCell view_target_cell(TsrScore creator, TsrMetric metric)
{
    int64_t target = part(creator, metric);
    return target > 0 ? cell_of("The creator’s", "/ ", target) : (ViewScoreCell){""};
}
