#include "server/ledger/judge.h"

#include "internal/series-groups.h"
#include "server/log.h"
#include "view/codes/series/json.h"

static void count_wrong_code(const ServerCaller *caller, int64_t now)
{
    server_guesses_count(caller->guesses, now);
    if (server_guesses_left(caller->guesses, now) == 0)
        server_log("token '%s' has reached its limit of wrong codes, and must wait %u s",
                   caller->token->name, server_guesses_wait(caller->guesses, now));
}

static void tell(const ServerTask *task, const TsrCodeQuestion *question, int64_t now)
{
    TsrCodeStatus status = tsr_code_verdict_status(question->verdict);
    if (status == TSR_CODE_STATUS_MALFORMED || status == TSR_CODE_STATUS_NOT_ISSUED)
        count_wrong_code(task->caller, now);
    bool refused = question->redeem && status != TSR_CODE_STATUS_REDEEMED;
    server_answer(&task->request->answer, refused ? 409 : 200,
                  view_verdict_json(question->verdict));
}

/* Takes no more of a token's codes than it has guesses left, since all of them may be wrong. */
static size_t choose(ServerTask **tasks, size_t count, ServerTask **chosen, int64_t now)
{
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        ServerCaller *caller = tasks[i]->caller;
        if (!tasks[i]->request->answer.status && server_task_may_guess(tasks[i], now) &&
            caller->being_judged < server_guesses_left(caller->guesses, now)) {
            caller->being_judged++;
            chosen[taken++] = tasks[i];
        }
    }
    return taken;
}

static bool ask(TsrSeries *series, ServerTask **tasks, size_t count, int64_t now, TsrError *error)
{
    g_autofree TsrCodeQuestion *questions = g_new(TsrCodeQuestion, count);
    for (size_t i = 0; i < count; i++) {
        bool redeem = tasks[i]->request->route == SERVER_ROUTE_REDEEM;
        questions[i] = (TsrCodeQuestion){tasks[i]->body.code, redeem, tasks[i]->body.ref};
        tasks[i]->caller->being_judged = 0;
    }
    if (!tsr_series_judge(series, questions, count, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        tell(tasks[i], &questions[i], now);
        tsr_code_verdict_free(questions[i].verdict);
    }
    return true;
}

bool server_judge(TsrSeries *series, ServerTask **tasks, size_t count, TsrError *error)
{
    g_autofree ServerTask **chosen = g_new(ServerTask *, count);
    for (;;) {
        int64_t now = g_get_monotonic_time();
        size_t taken = choose(tasks, count, chosen, now);
        if (taken == 0)
            return true;
        if (!ask(series, chosen, taken, now, error))
            return false;
    }
}
