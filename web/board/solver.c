#include "web/board/solver.h"

#include <emscripten/heap.h>
#include <glib.h>

#include "view/board/solving.h"
#include "web/bridge/imports.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

/* Those that are not finished, by their ids. */
static GHashTable *searches;

static void start(ViewSolving *solving, const ViewSearch *search)
{
    static unsigned id;
    g_hash_table_insert(searches, GUINT_TO_POINTER(++id), solving);
    web_send("search", json_pack("{si ss sf si si si}", "id", id, "board", search->board, "seconds",
                                 search->seconds, "mebibytes", search->mebibytes, "aim",
                                 search->aim, "moves", search->moves));
}

static void stop(ViewSolving *solving)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, searches);
    for (void *id = NULL, *other = NULL; g_hash_table_iter_next(&each, &id, &other);) {
        if (other == solving)
            web_send("stop-search", json_integer(GPOINTER_TO_UINT(id)));
    }
}

static void finish(unsigned id, const ViewAnswer *answer)
{
    ViewSolving *solving = g_hash_table_lookup(searches, GUINT_TO_POINTER(id));
    g_hash_table_remove(searches, GUINT_TO_POINTER(id));
    view_solving_finish(solving, answer);
}

void web_board_solve_remotely(void)
{
    static const ViewRemoteSolver solver = {start, stop};
    searches = g_hash_table_new(NULL, NULL);
    view_set_remote_solver(&solver);
}

void web_board_report(unsigned id, int lower_bound)
{
    view_solving_report(g_hash_table_lookup(searches, GUINT_TO_POINTER(id)), lower_bound);
}

void web_board_answer(unsigned id, int result, int moves, const char *solution, int found)
{
    ViewAnswer answer = {(TsrSolveResult)result, moves, (char *)solution, found};
    finish(id, &answer);
}

void web_board_abandon(unsigned id)
{
    finish(id, NULL);
}

static bool pass_on_bound(uint64_t bound, uint64_t unused, void *last_bound)
{
    if (bound != *(uint64_t *)last_bound)
        web_tell_progress((double)bound, 0);
    *(uint64_t *)last_bound = bound;
    return true;
}

json_t *web_board_search(const char *board, double seconds, unsigned mebibytes, int aim, int moves)
{
    ViewSearch search = {(char *)board, seconds, mebibytes, .aim = (ViewSearchAim)aim,
                         .moves = moves};
    ViewAnswer answer;
    uint64_t last_bound = 0;
    if (!view_search(&search, &answer, pass_on_bound, &last_bound, NULL))
        return json_null();
    return json_pack("{si si so si}", "result", answer.result, "moves", (int)answer.moves,
                     "solution", web_taken_text(answer.solution), "found", (int)answer.found);
}

unsigned web_board_mebibytes_held(void)
{
    return emscripten_get_heap_size() >> 20;
}
