/* A front end with no screen. Its settings live in memory, its jobs wait until the test runs them,
 * and it notes all that sessions tell it. */
#ifndef TESTS_VIEW_FRONT_END_H
#define TESTS_VIEW_FRONT_END_H

#include "view/host.h"
#include "view/job.h"
#include "view/listener.h"

typedef struct {
    bool motion_is_reduced;
    uint64_t memory_budget;
    unsigned changed; /* every flag so far */
    /* The last of each, or "". An alert is "heading: body". */
    char announced[2048], noted[2048], alerted[2048];
} FrontEnd;

extern FrontEnd front_end;
extern const ViewListener front_end_listener;

/* Starts a test: ends the jobs that are left, and forgets settings and all that was heard. */
void front_end_reset(void);

/* Runs and finishes the waiting jobs, and those that they start. Returns how many there were. */
int front_end_run_jobs(void);

#endif
