#include "base/processor.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

#if TSR_HAS_KERNELS
#include <cpuid.h>

/* Clang 14 cannot ask __builtin_cpu_supports() for it. */
static bool has_vaes(void)
{
    unsigned unused;
    unsigned features = 0;
    __get_cpuid_count(7, 0, &unused, &unused, &features, &unused);
    return __builtin_cpu_supports("aes") && features & bit_VAES;
}

static TsrKernels choose(void)
{
    const char *most = g_getenv("TESSERA_KERNELS");
    if (g_strcmp0(most, "plain") == 0 || !__builtin_cpu_supports("avx2") ||
        !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return TSR_KERNELS_PLAIN;
    return g_strcmp0(most, "avx2") == 0 || !has_vaes() ? TSR_KERNELS_AVX2 : TSR_KERNELS_VAES;
}

/* In a virtual machine, asking the processor takes microseconds. */
TsrKernels tsr_kernels(void)
{
    static atomic_int chosen = -1;
    if (chosen < 0)
        chosen = choose();
    return chosen;
}

#else

TsrKernels tsr_kernels(void)
{
    return TSR_KERNELS_PLAIN;
}

#endif
