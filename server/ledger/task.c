#include "server/ledger/task.h"

bool server_task_may_guess(const ServerTask *task, int64_t now)
{
    const ServerGuesses *guesses = task->caller->guesses;
    if (server_guesses_left(guesses, now) > 0)
        return true;
    ServerAnswer *answer = &task->request->answer;
    unsigned seconds = server_guesses_wait(guesses, now);
    server_refuse(answer, SERVER_TOO_MANY_GUESSES,
                  "this token has reached its limit of wrong codes, %u a minute; try again in %u s",
                  guesses->limit, seconds);
    answer->retry_after = seconds;
    return false;
}
