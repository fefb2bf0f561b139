#ifndef TSR_BASE_PROCESS_H
#define TSR_BASE_PROCESS_H

/* A number that changes in the child after each fork that follows the first call. It costs no
 * system call, so state that two processes must not share can check it on every use. */
unsigned tsr_process_generation(void);

#endif
