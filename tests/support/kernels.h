/* For the programs in `kernel_tests`, which run once for each value of TESSERA_KERNELS. */
#ifndef TESTS_SUPPORT_KERNELS_H
#define TESTS_SUPPORT_KERNELS_H

#include <glib.h>

#include "base/processor.h"

/* In place of g_test_run(). Skips the program if the processor lacks the kernels that were asked
 * for, and fails if better ones are in use. */
static inline int run_with_forced_kernels(void)
{
    static const char *const names[] = {"plain", "avx2", "vaes"};
    const char *asked = g_getenv("TESSERA_KERNELS");
    if (!asked || g_str_equal(asked, names[tsr_kernels()]))
        return g_test_run();
    for (TsrKernels lesser = TSR_KERNELS_PLAIN; lesser < tsr_kernels(); lesser++)
        g_assert_cmpstr(asked, !=, names[lesser]);
    g_print("1..0 # SKIP this processor cannot run the %s kernels\n", asked);
    return 0;
}

#endif
