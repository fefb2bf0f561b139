/* The library's only ways to end the process, for when it can neither go on nor report an error.
 * They print nothing, since standard error is the program's: a backtrace names the cause. */
#ifndef TSR_BASE_ABORT_H
#define TSR_BASE_ABORT_H

/* There is no memory for a small object. */
_Noreturn void tsr_abort_out_of_memory(void);

/* libcrypto worked and has stopped working, so that going on could repeat values. */
_Noreturn void tsr_abort_broken_crypto(void);

/* A contract is broken, such as by an index past the end. */
_Noreturn void tsr_abort_broken_contract(void);

#define TSR_ASSERT(condition) ((condition) ? (void)0 : tsr_abort_broken_contract())

#endif
