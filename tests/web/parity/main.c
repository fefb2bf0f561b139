/* Reads a question from each line, and prints its answer and the processor's milliseconds, as a
 * line of JSON. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "parity.h"

int main(void)
{
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) {
        clock_t start = clock();
        g_autofree char *answer = parity_answer(line);
        double taken = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        json_t *reply = json_pack("{sfss}", "milliseconds", taken, "answer", answer);
        json_dumpf(reply, stdout, 0);
        putchar('\n');
        json_decref(reply);
    }
    free(line);
    return 0;
}
