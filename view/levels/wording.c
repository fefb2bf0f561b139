#include "view/levels/wording.h"

#include <glib.h>
#include <inttypes.h>

#include "view/board/wording.h"
#include "view/wording/names.h"

const ViewStateWording *view_state_wording(TsrLevelState state)
{
    static const ViewStateWording states[] = {
        [TSR_LEVEL_UNSOLVED] = {"unsolved", "unsolved", "Unsolved"},
        [TSR_LEVEL_SOLVED] = {"solved", "solved", "Solved"},
        [TSR_LEVEL_MATCHED] = {"matched", "matched the creator", "Matched the creator’s score"},
        [TSR_LEVEL_BEATEN] = {"beaten", "beat the creator", "Beat the creator’s score"},
        [TSR_LEVEL_CHANGED] = {"changed", "changed since you solved it",
                               "Changed since you solved it"},
        [TSR_LEVEL_UNFINISHED] = {"unfinished", "unfinished", "Unfinished"},
        [TSR_LEVEL_MISSING] = {"missing", "missing", "Missing"},
        [TSR_LEVEL_UNREADABLE] = {"unreadable", "unreadable", "Can’t be read"},
    };
    return &states[state];
}

const char *view_rating_heading(TsrLevelState rating)
{
    if (rating == TSR_LEVEL_BEATEN)
        return "You Beat the Creator!";
    return rating == TSR_LEVEL_MATCHED ? "You Matched the Creator!" : "Solved!";
}

const char *view_rating_sentence(TsrLevelState rating)
{
    if (rating == TSR_LEVEL_BEATEN)
        return "You beat the creator!";
    return rating == TSR_LEVEL_MATCHED ? "You matched the creator." : NULL;
}

char *view_spell_level_title(size_t number, const char *name)
{
    g_autofree char *start = view_shortened(name);
    return number ? g_strdup_printf("Level %zu: %s", number, start) : g_steal_pointer(&start);
}

char *view_spell_byline(const char *const *creators)
{
    g_autofree char *names = view_shortened_list(creators);
    return g_strconcat(*names ? "by " : "", names, NULL);
}

char *view_spell_page(size_t page, size_t page_count)
{
    return g_strdup_printf("Page %zu of %zu", page, page_count);
}

char *view_spell_score(TsrScore score)
{
    g_autofree char *moves = view_spell_moves(score.moves);
    if (score.distance <= 0)
        return g_steal_pointer(&moves);
    return score.moves > 0 ? g_strdup_printf("%s, distance %" PRId64, moves, score.distance)
                           : g_strdup_printf("distance %" PRId64, score.distance);
}

bool view_best_is_hinted(const TsrLevelEntry *entry)
{
    return tsr_level_entry_is_hinted(entry, TSR_METRIC_MOVES) ||
           tsr_level_entry_is_hinted(entry, TSR_METRIC_DISTANCE);
}

char *view_spell_best(const TsrLevelEntry *entry)
{
    TsrScore best = tsr_level_entry_best(entry);
    if (!best.moves && !best.distance)
        return g_strdup("");
    g_autofree char *score = view_spell_score(best);
    return g_strconcat(score, view_best_is_hinted(entry) ? ", with hints" : "", NULL);
}

static ViewScoreCell score_cell(const char *whose, TsrScore score, TsrMetric metric, bool hinted)
{
    bool moves = metric == TSR_METRIC_MOVES;
    int64_t figure = moves ? score.moves : score.distance;
    ViewScoreCell cell = {"–"};
    if (figure > 0)
        g_snprintf(cell.shown, sizeof cell.shown, "%" PRId64 "%s", figure,
                   hinted ? " (hints)" : "");
    g_snprintf(cell.spoken, sizeof cell.spoken, "%s %s: %s", whose, moves ? "moves" : "distance",
               figure > 0 ? cell.shown : "none");
    return cell;
}

ViewScoreCell view_your_score_cell(TsrScore score, TsrMetric metric, bool hinted)
{
    return score_cell("Your", score, metric, hinted);
}

ViewScoreCell view_creator_score_cell(TsrScore score, TsrMetric metric)
{
    return score_cell("Creator’s", score, metric, false);
}
