/* The search first proves the best cost and traces one solution. Then it breaks ties: it finds
 * every position at which the two sides meet for that cost, and the best way through them in the
 * other metric. */
#include "puzzle/solver/search/search.h"

#include "puzzle/solver/positions/bound.h"
#include "puzzle/solver/positions/goals.h"
#include "puzzle/solver/search/rounds.h"
#include "puzzle/solver/search/ties.h"
#include "puzzle/solver/search/trace.h"

enum {
    MOST_GOAL_EFFORT = 1 << 24,
};

typedef struct {
    const TsrRoom *room;
    const TsrSearchPlan *plan;
    TsrRounds rounds;
    size_t goal_effort; /* too little to list the goals */
    size_t goals_waiting;
    int64_t bound;
    TsrSolveResult result; /* set by whatever returns false */
} Search;

static bool stop(Search *search, TsrSolveResult result)
{
    search->result = result;
    return false;
}

static bool store(Search *search)
{
    return tsr_rounds_store(&search->rounds) || stop(search, TSR_SOLVE_OUT_OF_MEMORY);
}

static bool go_on(Search *search)
{
    return search->plan->go_on(search->bound, search->plan->data) ||
           stop(search, TSR_SOLVE_OUT_OF_TIME);
}

static bool add_goal(const TsrTile *position, void *data)
{
    Search *search = data;
    TsrRounds *rounds = &search->rounds;
    tsr_rounds_put(rounds, position, tsr_label(TSR_FROM_GOAL, 0));
    if (++search->goals_waiting * rounds->words * TSR_MOST_SLICES < rounds->round_words)
        return true;
    search->goals_waiting = 0;
    return store(search) && go_on(search);
}

/* Lists the goals, once that is less work than the next layer from the start. */
static bool consider_goals(Search *search)
{
    TsrRounds *rounds = &search->rounds;
    size_t front = tsr_queue_front_length(&rounds->queues[TSR_FROM_START]) / rounds->words;
    size_t effort = MIN(front * search->room->blocks, MOST_GOAL_EFFORT);
    if (rounds->has_goals || effort <= 2 * search->goal_effort)
        return true;
    search->goal_effort = effort;
    if (!tsr_room_visit_goals(search->room, effort, NULL, NULL))
        return true;
    rounds->has_goals = true;
    return tsr_room_visit_goals(search->room, effort, add_goal, search) && store(search);
}

static TsrSide smaller_side(const TsrRounds *rounds)
{
    bool from_goal =
        rounds->has_goals && tsr_queue_front_length(&rounds->queues[TSR_FROM_GOAL]) <
                                 tsr_queue_front_length(&rounds->queues[TSR_FROM_START]);
    return from_goal ? TSR_FROM_GOAL : TSR_FROM_START;
}

static bool expand_some(Search *search)
{
    return consider_goals(search) &&
           (tsr_rounds_expand(&search->rounds, smaller_side(&search->rounds)) ||
            stop(search, TSR_SOLVE_OUT_OF_MEMORY));
}

static const TsrMeeting *best_meeting(const TsrRounds *rounds)
{
    const TsrMeeting *best = &rounds->meetings[0];
    for (unsigned i = 1; i < TSR_SHARDS; i++) {
        if (rounds->meetings[i].cost < best->cost)
            best = &rounds->meetings[i];
    }
    return best;
}

/* Each side has expanded everything cheaper than its queue's cost. A solution that costs no more
 * than the two together therefore has a position that both sides have labelled exactly. */
static int64_t least_unseen_cost(const TsrRounds *rounds)
{
    return (int64_t)rounds->queues[TSR_FROM_START].cost + rounds->queues[TSR_FROM_GOAL].cost + 1;
}

static bool is_undecided(Search *search)
{
    const TsrRounds *rounds = &search->rounds;
    unsigned best = best_meeting(rounds)->cost;
    bool exhausted = rounds->queues[TSR_FROM_START].length == 0 ||
                     (rounds->has_goals && rounds->queues[TSR_FROM_GOAL].length == 0);
    search->bound = MAX(search->bound, least_unseen_cost(rounds));
    if (best == G_MAXUINT)
        return !exhausted || stop(search, TSR_SOLVE_UNSOLVABLE);
    if (!exhausted && best > search->bound)
        return true;
    search->bound = best;
    return stop(search, TSR_SOLVE_SOLVED);
}

static TsrSolveResult prove(Search *search)
{
    tsr_rounds_put(&search->rounds, search->room->start, tsr_label(TSR_FROM_START, 0));
    bool going = store(search);
    while (going)
        going = expand_some(search) && is_undecided(search) && go_on(search);
    return search->result;
}

static bool go_on_with_ties(uint64_t bytes, void *data)
{
    Search *search = data;
    return tsr_rounds_leave_room(&search->rounds, bytes) && go_on(search);
}

/* Once no cheaper solution can be unseen, a best one leaves what either side has expanded through
 * that side's queue. It meets the other side there, or from the queue's cheapest entries one move
 * on. So emptying one queue finds a meeting on each, and the shards need not grow. */
static bool add_meetings(Search *search, TsrTies *ties)
{
    TsrRounds *rounds = &search->rounds;
    TsrSide side = smaller_side(rounds);
    const TsrQueue *queue = &rounds->queues[side];
    bool falls_short = least_unseen_cost(rounds) == search->bound;
    TsrEntries meetings = {0};
    bool going = true;
    for (unsigned front = queue->cost; going && queue->length > 0;)
        going = tsr_rounds_find_meetings(rounds, side, falls_short && queue->cost == front,
                                         (unsigned)search->bound, &meetings) &&
                tsr_ties_add(ties, &meetings) && go_on(search);
    g_free(meetings.words);
    return going;
}

/* The keys of the best solution in both metrics, or NULL if a budget runs out. */
static GArray *break_ties(Search *search)
{
    /* The floor may have proved the cost before the two sides were close. */
    while (least_unseen_cost(&search->rounds) < search->bound) {
        if (!expand_some(search) || !go_on(search))
            return NULL;
    }
    g_autoptr(TsrTies) ties =
        tsr_ties_new(&search->rounds.keys, search->plan->metric, search->rounds.shards,
                     (unsigned)search->bound, go_on_with_ties, search);
    return add_meetings(search, ties) ? tsr_ties_break(ties) : NULL;
}

static int64_t cost_of(const GArray *slides, TsrMetric metric)
{
    int64_t distance = 0;
    for (guint i = 0; i < slides->len; i++)
        distance += tsr_slide_length(g_array_index(slides, TsrSlide, i));
    return metric == TSR_METRIC_MOVES ? slides->len : distance;
}

/* Appends a solution to `slides`, and returns whether it is proved best in the other metric too. */
static bool choose_solution(Search *search, GArray *slides)
{
    const TsrRoom *room = search->room;
    TsrMetric other = tsr_other_metric(search->plan->metric);
    const TsrKeys *keys = &search->rounds.keys;
    g_autoptr(GArray) way = tsr_trace_keys(keys, search->plan->metric, search->rounds.shards,
                                           best_meeting(&search->rounds)->packed);
    g_autoptr(GArray) first = tsr_trace_slides(keys, way);
    bool at_floor = cost_of(first, other) == tsr_board_lower_bound(room->board, other);
    g_autoptr(GArray) best_way = search->plan->break_ties && !at_floor ? break_ties(search) : NULL;
    g_autoptr(GArray) best = best_way ? tsr_trace_slides(keys, best_way) : NULL;
    const GArray *chosen = best && cost_of(best, other) < cost_of(first, other) ? best : first;
    g_array_append_vals(slides, chosen->data, chosen->len);
    return at_floor || best;
}

TsrSearchReport tsr_search(const TsrRoom *room, const TsrSearchPlan *plan, GArray *slides)
{
    g_autofree Search *search = g_new0(Search, 1);
    search->room = room;
    search->plan = plan;
    search->bound = plan->floor;
    tsr_rounds_init(&search->rounds, room, plan);

    TsrSearchReport report = {prove(search)};
    report.bound = search->bound;
    report.ties_broken = report.result == TSR_SOLVE_SOLVED && choose_solution(search, slides);
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        report.positions += search->rounds.shards[i].count;
    tsr_rounds_clear(&search->rounds);
    return report;
}
