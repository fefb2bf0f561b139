/* Reads a question from each line, and prints the milliseconds that it took and its answer, as a
 * line of JSON. */

#include <stdio.h>
#include <stdlib.h>

#include "parity.h"

int main(void)
{
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) {
        gint64 start = g_get_monotonic_time();
        g_autofree char *answer = parity_answer(line);
        double taken = (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
        json_t *reply = json_pack("{sfss}", "milliseconds", taken, "answer", answer);
        json_dumpf(reply, stdout, 0);
        putchar('\n');
        json_decref(reply);
    }
    free(line);
    return 0;
}
