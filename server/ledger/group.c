#include "server/ledger/group.h"

#include <string.h>

#include "server/ledger/issue.h"
#include "server/ledger/judge.h"
#include "server/log.h"

static const TsrRights rights[] = {
    [SERVER_ROUTE_ISSUE] = TSR_MAY_ISSUE,
    [SERVER_ROUTE_CHECK] = TSR_MAY_CHECK,
    [SERVER_ROUTE_REDEEM] = TSR_MAY_REDEEM,
};

static void free_caller(void *data)
{
    ServerCaller *caller = data;
    g_clear_pointer(&caller->token, tsr_token_free);
    g_free(caller);
}

/* NULL if the ledger failed. */
static ServerCaller *find_caller(ServerBooks *books, GHashTable *callers, char *secret)
{
    ServerCaller *caller = g_hash_table_lookup(callers, secret);
    if (caller)
        return caller;
    TsrToken *token;
    if (!server_books_find_token(books, secret, &token))
        return NULL;
    caller = g_new(ServerCaller, 1);
    *caller = (ServerCaller){token, token ? server_books_guesses(books, token) : NULL};
    g_hash_table_insert(callers, secret, caller);
    return caller;
}

static json_t *token_json(const TsrToken *token)
{
    json_t *series = json_array(), *may = json_array();
    for (char **name = token->series; *name; name++)
        json_array_append_new(series, json_string(*name));
    for (unsigned bit = 0; tsr_right_names[bit]; bit++) {
        if (token->rights & 1U << bit)
            json_array_append_new(may, json_string(tsr_right_names[bit]));
    }
    return json_pack("{sssoso}", "name", token->name, "series", series, "may", may);
}

/* Answers all that needs no series, and returns whether the task is still to be done. The ledger is
 * not asked about a series outside the token's rights, so not even timing tells if it is there. */
static bool admit(ServerTask *task, int64_t now)
{
    ServerRequest *request = task->request;
    const TsrToken *token = task->caller->token;
    if (!token)
        return server_refuse_token(&request->answer);
    if (request->route == SERVER_ROUTE_TOKEN) {
        server_answer(&request->answer, 200, token_json(token));
        return false;
    }
    task->series = tsr_token_allows(token, request->series, rights[request->route]);
    if (!task->series)
        return server_refuse(&request->answer, SERVER_FORBIDDEN,
                             "this token may not %s codes of that series",
                             server_route_name(request->route));
    return (request->route == SERVER_ROUTE_ISSUE || server_task_may_guess(task, now)) &&
           server_body_read(&task->body, request);
}

static bool issues(const ServerTask *task)
{
    return task->request->route == SERVER_ROUTE_ISSUE;
}

/* 0 for tasks that can share a transaction. */
static int compare_kinds(const ServerTask *left, const ServerTask *right)
{
    int by_series = strcmp(left->series, right->series);
    return by_series ? by_series : issues(left) - issues(right);
}

static int compare_tasks(const void *left, const void *right)
{
    return compare_kinds(*(ServerTask *const *)left, *(ServerTask *const *)right);
}

static void do_alike(ServerBooks *books, ServerTask **tasks, size_t count)
{
    TsrError error;
    const ServerSeries *open = server_books_series(books, tasks[0]->series, &error);
    bool done = open && (issues(tasks[0]) ? server_issue(open, tasks, count, &error)
                                          : server_judge(open->series, tasks, count, &error));
    if (!done)
        server_log_sparingly("the ledger failed: %s", error.message);
}

static void do_all(ServerBooks *books, GPtrArray *admitted)
{
    g_ptr_array_sort(admitted, compare_tasks); /* which keeps the order of arrival among equals */
    ServerTask **tasks = (ServerTask **)admitted->pdata;
    for (size_t start = 0, end = 0; start < admitted->len; start = end) {
        while (end < admitted->len && compare_kinds(tasks[start], tasks[end]) == 0)
            end++;
        do_alike(books, tasks + start, end - start);
    }
}

static void finish(ServerTask *task, ServerRequest *request)
{
    if (!request->answer.status)
        server_refuse_for_ledger(&request->answer);
    if (request->answer.refusal && task->caller && task->caller->token)
        request->token_name = g_strdup(task->caller->token->name);
    server_body_clear(&task->body);
}

void server_group_answer(ServerBooks *books, const GPtrArray *requests)
{
    g_autoptr(GHashTable) callers =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_caller);
    g_autofree ServerTask *tasks = g_new0(ServerTask, requests->len);
    g_autoptr(GPtrArray) admitted = g_ptr_array_sized_new(requests->len);
    int64_t now = g_get_monotonic_time();
    for (unsigned i = 0; i < requests->len; i++) {
        ServerRequest *request = requests->pdata[i];
        tasks[i] = (ServerTask){request, find_caller(books, callers, request->secret)};
        if (!tasks[i].caller)
            break;
        /* One that was told 503 while the ledger was silent is better left undone. */
        if (request->client && admit(&tasks[i], now))
            g_ptr_array_add(admitted, &tasks[i]);
    }
    if (server_books_are_well(books))
        do_all(books, admitted);
    for (unsigned i = 0; i < requests->len; i++)
        finish(&tasks[i], requests->pdata[i]);
}
