#include "server/ledger/issue.h"

#include <string.h>

#include "internal/autoptr.h"
#include "internal/series-groups.h"
#include "server/log.h"

enum {
    MOST_BYTES_UNSENT = 8 << 20, /* past this, batches wait for clients to read their answers */
    CODES_AT_ONCE = 1000,
};

static bool wants_one_code(const ServerTask *task)
{
    return task->body.count == 1 && !task->body.batch && !task->body.expires;
}

static bool issue_singly(TsrLease *lease, ServerTask **tasks, size_t count, TsrError *error)
{
    size_t wanted = 0;
    for (size_t i = 0; i < count; i++)
        wanted += wants_one_code(tasks[i]);
    g_autoptr(GPtrArray) codes = g_ptr_array_new_full(wanted, g_free);
    bool enough = wanted == 0 || tsr_lease_take(lease, wanted, codes, error);
    unsigned given = 0;
    for (size_t i = 0; i < count; i++) {
        ServerAnswer *answer = &tasks[i]->request->answer;
        if (!wants_one_code(tasks[i]))
            continue;
        if (given < codes->len)
            server_answer(answer, 200, json_pack("{s[s]}", "codes", codes->pdata[given++]));
        else if (error->code == TSR_ERROR_EXHAUSTED)
            server_refuse(answer, SERVER_EXHAUSTED, "the series has no codes left");
    }
    return enough || error->code == TSR_ERROR_EXHAUSTED;
}

static json_t *list_codes(TsrCodes *codes, TsrError *error)
{
    json_auto_t *list = json_array();
    while (!tsr_codes_finished(codes)) {
        size_t size;
        const char *lines = tsr_codes_next(codes, CODES_AT_ONCE, &size, error);
        if (!lines)
            return NULL;
        for (const char *line = lines, *end; line < lines + size; line = end + 1) {
            end = memchr(line, '\n', (size_t)(lines + size - line));
            json_array_append_new(list, json_stringn(line, (size_t)(end - line)));
        }
    }
    return json_incref(list);
}

static bool is_taken(TsrSeries *series, const char *label)
{
    g_autoptr(TsrBatch) batch = label ? tsr_series_batch(series, label, NULL) : NULL;
    return batch != NULL;
}

/* False if the fault is the ledger's. One that has gone back is a conflict too. */
static bool refuse_batch(TsrSeries *series, const ServerTask *task, const TsrError *error)
{
    ServerAnswer *answer = &task->request->answer;
    if (error->code == TSR_ERROR_EXHAUSTED)
        server_refuse(answer, SERVER_EXHAUSTED, "%s", error->message);
    else if (error->code == TSR_ERROR_CONFLICT && is_taken(series, task->body.batch))
        server_refuse(answer, SERVER_BATCH_EXISTS, "%s", error->message);
    return answer->status != 0;
}

static bool issue_batch(TsrSeries *series, const ServerTask *task, TsrError *error)
{
    ServerAnswer *answer = &task->request->answer;
    if (server_answers_held() > MOST_BYTES_UNSENT) {
        server_refuse(answer, SERVER_BUSY,
                      "too many large answers are still being sent, so nothing was issued");
        return true;
    }
    const ServerBody *body = &task->body;
    g_autoptr(TsrBatch) batch = NULL;
    g_autoptr(TsrCodes) codes = tsr_series_issue_batch(series, body->count, body->batch,
                                                       body->expires, &batch, NULL, NULL, error);
    if (!codes)
        return refuse_batch(series, task, error);
    json_t *list = list_codes(codes, error);
    if (!list)
        return false;
    const char *label = batch ? tsr_batch_label(batch) : NULL; /* a role may lack that table */
    server_answer(answer, 200, json_pack("{soss*}", "codes", list, "batch", label));
    server_log_sparingly("token '%s' issued a batch of %zu in '%s'", task->caller->token->name,
                         body->count, task->series);
    return true;
}

bool server_issue(const ServerSeries *open, ServerTask **tasks, size_t count, TsrError *error)
{
    bool well = issue_singly(open->lease, tasks, count, error);
    for (size_t i = 0; well && i < count; i++)
        well = wants_one_code(tasks[i]) || issue_batch(open->series, tasks[i], error);
    return well;
}
