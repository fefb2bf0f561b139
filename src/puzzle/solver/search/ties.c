/* Few positions lie on a best solution, so only they get a second cost. Past a meeting, the costs
 * from the goal point them out. Those before one are found by walking down the costs from the
 * start. One sweep over them all, in order of cost, then finds the best way to each. */
#include "puzzle/solver/search/ties.h"

enum {
    NODE_OVERHEAD = 64, /* bytes, in the allocator and in a hash table that has just grown */
    VISITS_PER_QUESTION = 16,
};

/* A position on a best solution. */
typedef struct Node {
    struct Node *next;     /* in the list where it waits */
    struct Node *previous; /* on the best way to it */
    unsigned cost;         /* from the start */
    unsigned other_cost;   /* of that way in the other metric; G_MAXUINT until one is known */
    unsigned words;
    uint64_t key[]; /* and after it the packed tiles */
} Node;

struct TsrTies {
    const TsrKeys *keys;
    TsrLayout layout;
    TsrMetric metric;
    const TsrShard *shards;
    unsigned cost;
    TsrTiesFunc go_on;
    void *data;
    TsrStepper stepper;
    unsigned visits;
    GHashTable *nodes;
    TsrTile position[TSR_BOARD_MAX_BLOCKS]; /* with the step, the position in hand */
    TsrStep step;
    Node *sought;                      /* its key */
    Node *waiting[TSR_BOARD_MAX_SIDE]; /* for the sweep: by cost, in a ring as in a TsrQueue */
};

static guint hash_node(const void *data)
{
    const Node *node = data;
    return (guint)(tsr_entry_hash(node->key, node->words) >> 32U);
}

static gboolean same_node(const void *first, const void *second)
{
    const Node *a = first;
    const Node *b = second;
    return tsr_entry_same_key(a->key, b->key, a->words);
}

static size_t node_size(const TsrTies *ties)
{
    return sizeof(Node) + 2 * sizeof(uint64_t) * ties->layout.words;
}

TsrTies *tsr_ties_new(const TsrKeys *keys, TsrMetric metric, const TsrShard *shards, unsigned cost,
                      TsrTiesFunc go_on, void *data)
{
    TsrTies *ties = g_new(TsrTies, 1);
    *ties = (TsrTies){keys, keys->layout, metric, shards, cost, go_on, data};
    tsr_stepper_init(&ties->stepper, keys->room);
    ties->nodes = g_hash_table_new_full(hash_node, same_node, g_free, NULL);
    ties->sought = g_malloc(node_size(ties));
    *ties->sought = (Node){.other_cost = G_MAXUINT, .words = ties->layout.words};
    return ties;
}

void tsr_ties_free(TsrTies *ties)
{
    tsr_stepper_clear(&ties->stepper);
    g_hash_table_unref(ties->nodes);
    g_free(ties->sought);
    g_free(ties);
}

/* Asking reads the clock, which in a browser takes longer than a visit to a node. */
static bool may_go_on(TsrTies *ties)
{
    if (ties->visits++ % VISITS_PER_QUESTION != 0)
        return true;
    uint64_t count = g_hash_table_size(ties->nodes);
    return ties->go_on(count * (node_size(ties) + NODE_OVERHEAD), ties->data);
}

static void seek_after(TsrTies *ties, TsrStep step)
{
    ties->step = step;
    tsr_key_after(ties->keys, ties->position, step, ties->sought->key);
}

static void seek(TsrTies *ties, const uint64_t *packed)
{
    tsr_entry_unpack(ties->layout, packed, ties->position);
    seek_after(ties, tsr_step_nowhere(ties->position));
}

/* Lists the steps from a node, for seek_after(). */
static unsigned list_steps(TsrTies *ties, const Node *node, TsrSide side)
{
    tsr_entry_unpack(ties->layout, node->key + node->words, ties->position);
    return tsr_stepper_list(&ties->stepper, ties->position, side, ties->stepper.steps);
}

static Node *find_sought(const TsrTies *ties)
{
    return g_hash_table_lookup(ties->nodes, ties->sought);
}

static Node *add_sought(TsrTies *ties, unsigned cost)
{
    Node *node = g_memdup2(ties->sought, node_size(ties));
    node->cost = cost;
    tsr_entry_pack(ties->layout, ties->position, node->key + node->words);
    tsr_entry_set_tile(ties->layout, node->key + node->words, ties->step.block, ties->step.to);
    g_hash_table_add(ties->nodes, node);
    return node;
}

static unsigned sought_cost(const TsrTies *ties, TsrSide side)
{
    return tsr_shards_cost(ties->shards, ties->sought->key, side, ties->layout.words);
}

static void push(Node **list, Node *node)
{
    node->next = *list;
    *list = node;
}

static Node *pop(Node **list)
{
    Node *node = *list;
    *list = node->next;
    return node;
}

/* Adds the positions from which a cheapest way leads to the node in one move. */
static void add_origins(TsrTies *ties, const Node *node, Node **added)
{
    unsigned count = list_steps(ties, node, TSR_FROM_GOAL);
    for (unsigned i = 0; i < count; i++) {
        TsrStep step = ties->stepper.steps[i];
        if (tsr_step_cost(step, ties->metric) > node->cost)
            continue;
        unsigned cost = node->cost - tsr_step_cost(step, ties->metric);
        seek_after(ties, step);
        if (sought_cost(ties, TSR_FROM_START) == cost && !find_sought(ties))
            push(added, add_sought(ties, cost));
    }
}

bool tsr_ties_add(TsrTies *ties, TsrEntries *meetings)
{
    unsigned words = ties->layout.words;
    Node *added = NULL;
    for (size_t i = 0; i < meetings->length; i += words) {
        seek(ties, meetings->words + i);
        uint64_t label = meetings->words[i + words - 1];
        unsigned cost = tsr_label_cost(label);
        if (tsr_label_side(label) == TSR_FROM_GOAL)
            cost = ties->cost - cost;
        if (!find_sought(ties))
            push(&added, add_sought(ties, cost));
        while (added) {
            if (!may_go_on(ties))
                return false;
            add_origins(ties, pop(&added), &added);
        }
    }
    meetings->length = 0;
    return true;
}

/* The node of the position in hand, if a best solution reaches it at this cost. */
static Node *node_at(TsrTies *ties, unsigned cost)
{
    Node *node = find_sought(ties);
    if (node)
        return node->cost == cost ? node : NULL;
    bool leads_on = cost <= ties->cost && sought_cost(ties, TSR_FROM_GOAL) == ties->cost - cost;
    return leads_on ? add_sought(ties, cost) : NULL;
}

static void offer_way(TsrTies *ties, Node *node, Node *previous, unsigned other_cost)
{
    if (node->other_cost == G_MAXUINT)
        push(&ties->waiting[node->cost % TSR_BOARD_MAX_SIDE], node);
    if (other_cost < node->other_cost) {
        node->other_cost = other_cost;
        node->previous = previous;
    }
}

static void offer_slides(TsrTies *ties, Node *node)
{
    unsigned count = list_steps(ties, node, TSR_FROM_START);
    for (unsigned i = 0; i < count; i++) {
        TsrStep step = ties->stepper.steps[i];
        seek_after(ties, step);
        Node *next = node_at(ties, node->cost + tsr_step_cost(step, ties->metric));
        if (next)
            offer_way(ties, next, node,
                      node->other_cost + tsr_step_cost(step, tsr_other_metric(ties->metric)));
    }
}

static GArray *keys_to(const Node *win)
{
    guint count = 0;
    for (const Node *node = win; node; node = node->previous)
        count++;
    GArray *keys = g_array_new(FALSE, FALSE, win->words * sizeof(uint64_t));
    g_array_set_size(keys, count);
    for (const Node *node = win; node; node = node->previous)
        tsr_entry_copy(&g_array_index(keys, uint64_t, (size_t)--count * node->words), node->key,
                       node->words);
    return keys;
}

GArray *tsr_ties_break(TsrTies *ties)
{
    uint64_t start[TSR_MAX_WORDS];
    tsr_entry_pack(ties->layout, ties->keys->room->start, start);
    seek(ties, start);
    offer_way(ties, node_at(ties, 0), NULL, 0);
    for (unsigned cost = 0; cost < ties->cost; cost++) {
        for (Node **waiting = &ties->waiting[cost % TSR_BOARD_MAX_SIDE]; *waiting;) {
            if (!may_go_on(ties))
                return NULL;
            offer_slides(ties, pop(waiting));
        }
    }
    const Node *best = ties->waiting[ties->cost % TSR_BOARD_MAX_SIDE];
    for (const Node *win = best->next; win; win = win->next) {
        if (win->other_cost < best->other_cost)
            best = win;
    }
    return keys_to(best);
}
