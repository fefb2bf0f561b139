/* The search goes in rounds of two phases. First some of one side's cheapest entries are cut into
 * slices, and each slice is expanded. Then each shard of the table absorbs what is bound for it.
 * No two threads share a slice or a shard, so nothing is locked, and the solution is the same
 * however many threads there are. */
#include "puzzle/solver/search.h"

#include "puzzle/solver/crew.h"
#include "puzzle/solver/expand.h"
#include "puzzle/solver/goals.h"
#include "puzzle/solver/queue.h"
#include "puzzle/solver/trace.h"

enum {
    MOST_SLICES = 16,
    SLICE_BYTES = 128 * 1024, /* the least output that is worth handing to another thread */
    ROUND_BYTES = 8 * 1024 * 1024,
    MOST_GOAL_EFFORT = 1 << 24,
};

typedef struct {
    const TsrRoom *room;
    const TsrSearchPlan *plan;
    unsigned words;
    size_t round_words; /* the most output for one round */
    TsrShard table[TSR_SHARDS];
    TsrQueue queues[2]; /* by side */
    bool has_goals;     /* all of them; until then, that side waits */
    size_t goal_effort; /* too little to list them */
    TsrCrew *crew;
    TsrExpander *expanders[MOST_SLICES];

    /* This round. */
    const uint64_t *input;
    size_t input_count;
    unsigned slices;
    size_t capacities[TSR_SHARDS];
    size_t goals_waiting;

    int64_t bound;
    TsrSolveResult result; /* set by whatever returns false */
} Search;

static bool stop(Search *search, TsrSolveResult result)
{
    search->result = result;
    return false;
}

static TsrCrew *crew_for_round(Search *search)
{
    if (search->slices == 1)
        return NULL;
    if (!search->crew)
        search->crew = tsr_crew_new(MIN(search->plan->threads, MOST_SLICES));
    return search->crew;
}

static void begin_round(Search *search, size_t slices)
{
    unsigned threads = search->plan->threads;
    unsigned most = threads == 1 ? 1 : MIN(threads, MOST_SLICES / 2) * 2;
    search->slices = (unsigned)CLAMP(slices, 1, most);
    for (unsigned i = 0; i < search->slices; i++) {
        if (!search->expanders[i])
            search->expanders[i] = tsr_expander_new(search->room, search->plan->metric);
    }
}

static void expand_slice(unsigned slice, void *data)
{
    const Search *search = data;
    size_t end = search->input_count * (slice + 1) / search->slices;
    for (size_t i = search->input_count * slice / search->slices; i < end; i++)
        tsr_expander_expand(search->expanders[slice], search->input + i * search->words,
                            !search->has_goals);
}

static void fill_shard(unsigned index, void *data)
{
    Search *search = data;
    TsrShard *shard = &search->table[index];
    size_t capacity = search->capacities[index];
    if (capacity != shard->capacity && !tsr_shard_resize(shard, capacity, search->words))
        return;
    for (unsigned i = 0; i < search->slices; i++)
        tsr_shard_absorb(shard, &search->expanders[i]->out[index], search->words);
}

/* Chooses each shard's capacity, and returns the most bytes in use by the end of the round. */
static uint64_t plan_memory(Search *search)
{
    uint64_t words = 0;
    for (unsigned index = 0; index < TSR_SHARDS; index++) {
        const TsrShard *shard = &search->table[index];
        size_t incoming = 0;
        for (unsigned i = 0; i < search->slices; i++)
            incoming += search->expanders[i]->out[index].length;
        for (unsigned i = 0; i < MOST_SLICES && search->expanders[i]; i++)
            words += search->expanders[i]->out[index].capacity;
        size_t capacity = incoming ? tsr_shard_capacity_for(shard, index, incoming / search->words)
                                   : shard->capacity;
        search->capacities[index] = capacity;
        uint64_t outgrown = capacity == shard->capacity ? 0 : shard->capacity;
        words += (capacity + outgrown) * search->words + incoming;
    }
    return words * sizeof(uint64_t) + search->queues[0].bytes + search->queues[1].bytes;
}

static bool enqueue(Search *search, TsrEntries *entries)
{
    unsigned words = search->words;
    for (size_t i = 0; i < entries->length; i += words) {
        const uint64_t *entry = entries->words + i;
        if (!tsr_queue_push(&search->queues[tsr_label_side(entry[words - 1])], entry, words))
            return false;
    }
    entries->length = 0;
    return true;
}

/* Takes the expanders' output into the table, and what is new of it into the queues. */
static bool finish_round(Search *search)
{
    /* The rest of the budget is for the room's tables and the allocator's own waste. */
    bool fits = plan_memory(search) <= search->plan->memory - search->plan->memory / 32;
    for (unsigned i = 0; i < search->slices; i++)
        fits = fits && !search->expanders[i]->out_of_memory;
    if (fits)
        tsr_crew_run(crew_for_round(search), fill_shard, TSR_SHARDS, search);
    for (unsigned index = 0; fits && index < TSR_SHARDS; index++) {
        fits = search->table[index].capacity == search->capacities[index];
        for (unsigned i = 0; fits && i < search->slices; i++)
            fits = enqueue(search, &search->expanders[i]->out[index]);
    }
    return fits || stop(search, TSR_SOLVE_OUT_OF_MEMORY);
}

static bool go_on(Search *search)
{
    return search->plan->go_on(search->bound, search->plan->data) ||
           stop(search, TSR_SOLVE_OUT_OF_TIME);
}

static bool add_goal(const TsrTile *position, void *data)
{
    Search *search = data;
    tsr_expander_put(search->expanders[0], position, tsr_label(TSR_FROM_GOAL, 0));
    if (++search->goals_waiting * search->words * MOST_SLICES < search->round_words)
        return true;
    search->goals_waiting = 0;
    return finish_round(search) && go_on(search);
}

/* Lists the goals, once that is less work than the next layer from the start. */
static bool consider_goals(Search *search)
{
    size_t front = tsr_queue_front_length(&search->queues[TSR_FROM_START]) / search->words;
    size_t effort = MIN(front * search->room->blocks, MOST_GOAL_EFFORT);
    if (search->has_goals || effort <= 2 * search->goal_effort)
        return true;
    search->goal_effort = effort;
    if (!tsr_room_visit_goals(search->room, effort, NULL, NULL))
        return true;
    search->has_goals = true;
    begin_round(search, 1);
    return tsr_room_visit_goals(search->room, effort, add_goal, search) && finish_round(search);
}

static bool expand_some(Search *search, TsrSide side)
{
    TsrQueue *queue = &search->queues[side];
    if (queue->cost + TSR_BOARD_MAX_SIDE > TSR_MAX_COST)
        return stop(search, TSR_SOLVE_OUT_OF_MEMORY);
    size_t steps = tsr_most_steps(search->room, side);
    size_t most = MAX(search->round_words / steps / search->words, 1) * search->words;
    size_t length;
    search->input = tsr_queue_peek(queue, most, &length);
    search->input_count = length / search->words;
    begin_round(search, MIN(length * steps * sizeof(uint64_t) / SLICE_BYTES, search->input_count));
    tsr_crew_run(crew_for_round(search), expand_slice, search->slices, search);
    tsr_queue_drop(queue, length);
    if (!finish_round(search))
        return false;
    tsr_queue_advance(queue);
    return true;
}

static const TsrMeeting *best_meeting(const Search *search)
{
    const TsrMeeting *best = &search->table[0].meeting;
    for (unsigned i = 1; i < TSR_SHARDS; i++) {
        if (search->table[i].meeting.cost < best->cost)
            best = &search->table[i].meeting;
    }
    return best;
}

/* Each side has expanded everything cheaper than its queue's cost. A solution that costs no more
 * than the two together therefore has a position that both sides have labelled exactly. */
static bool is_undecided(Search *search)
{
    const TsrQueue *queues = search->queues;
    unsigned best = best_meeting(search)->cost;
    bool exhausted = queues[TSR_FROM_START].length == 0 ||
                     (search->has_goals && queues[TSR_FROM_GOAL].length == 0);
    search->bound = MAX(search->bound, (int64_t)queues[0].cost + queues[1].cost + 1);
    if (best == G_MAXUINT)
        return !exhausted || stop(search, TSR_SOLVE_UNSOLVABLE);
    if (!exhausted && best > search->bound)
        return true;
    search->bound = best;
    return stop(search, TSR_SOLVE_SOLVED);
}

static TsrSide smaller_side(const Search *search)
{
    bool from_goal =
        search->has_goals && tsr_queue_front_length(&search->queues[TSR_FROM_GOAL]) <
                                 tsr_queue_front_length(&search->queues[TSR_FROM_START]);
    return from_goal ? TSR_FROM_GOAL : TSR_FROM_START;
}

static void run(Search *search)
{
    begin_round(search, 1);
    tsr_expander_put(search->expanders[0], search->room->start, tsr_label(TSR_FROM_START, 0));
    bool going = finish_round(search);
    while (going)
        going = consider_goals(search) && expand_some(search, smaller_side(search)) &&
                is_undecided(search) && go_on(search);
}

TsrSearchReport tsr_search(const TsrRoom *room, const TsrSearchPlan *plan, GArray *slides)
{
    g_autofree Search *search = g_new0(Search, 1);
    search->room = room;
    search->plan = plan;
    search->words = tsr_layout_for(room).words;
    search->round_words = MIN(ROUND_BYTES, plan->memory / 16) / sizeof(uint64_t);
    search->bound = plan->floor;
    for (unsigned i = 0; i < TSR_SHARDS; i++)
        search->table[i].meeting.cost = G_MAXUINT;

    run(search);
    if (search->result == TSR_SOLVE_SOLVED)
        tsr_trace(room, plan->metric, search->table, best_meeting(search)->entry, slides);

    TsrSearchReport report = {search->result, search->bound};
    tsr_crew_free(search->crew);
    for (unsigned i = 0; i < MOST_SLICES; i++)
        tsr_expander_free(search->expanders[i]);
    for (unsigned i = 0; i < TSR_SHARDS; i++) {
        report.positions += search->table[i].count;
        tsr_shard_clear(&search->table[i], search->words);
    }
    tsr_queue_clear(&search->queues[TSR_FROM_START]);
    tsr_queue_clear(&search->queues[TSR_FROM_GOAL]);
    return report;
}
