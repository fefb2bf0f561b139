/* For the programs in `kernel_tests`, which run once for each value of TESSERA_KERNELS. */
#ifndef TESTS_SUPPORT_KERNELS_H
#define TESTS_SUPPORT_KERNELS_H

#include <glib.h>

#include "base/processor.h"

/* In place of g_test_run(). Skips the program if the processor lacks the kernels that were asked
 * for, and fails if better ones are in use. */
static inline int run_with_forced_kernels(void)
{
    const char *asked = g_getenv("TESSERA_KERNELS");
    TsrKernels wanted = g_strcmp0(asked, "plain") == 0  ? TSR_KERNELS_PLAIN
                        : g_strcmp0(asked, "avx2") == 0 ? TSR_KERNELS_AVX2
                                                        : TSR_KERNELS_VAES;
    g_assert_cmpint(tsr_kernels(), <=, wanted);
    if (!asked || tsr_kernels() == wanted)
        return g_test_run();
    g_print("1..0 # SKIP this processor cannot run the %s kernels\n", asked);
    return 0;
}

#endif
