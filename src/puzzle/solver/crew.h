/* Threads that share out numbered tasks. They use pthreads, whose locks ThreadSanitizer sees. */
#ifndef TSR_SOLVER_CREW_H
#define TSR_SOLVER_CREW_H

typedef struct TsrCrew TsrCrew;
typedef void (*TsrTaskFunc)(unsigned task, void *data);

/* `threads` includes the caller. If some cannot be started, the others do their share. */
TsrCrew *tsr_crew_new(unsigned threads);
void tsr_crew_free(TsrCrew *crew);

/* Runs tasks 0 to count - 1 and waits for them. With no crew, the caller runs them all. */
void tsr_crew_run(TsrCrew *crew, TsrTaskFunc func, unsigned count, void *data);

#endif
