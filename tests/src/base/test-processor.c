#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "base/processor.h"

static void test_the_best_kernels_are_chosen_unless_others_are_forced(void)
{
    g_autofree char *about = NULL;
    if (!g_file_get_contents("/proc/cpuinfo", &about, NULL, NULL)) {
        g_test_skip("the system does not say what the processor has");
        return;
    }
    const char *forced = g_getenv("TESSERA_KERNELS");
    bool avx2 = TSR_HAS_KERNELS && strstr(about, " avx2") && g_strcmp0(forced, "plain") != 0;
    bool vaes = avx2 && strstr(about, " vaes") && g_strcmp0(forced, "avx2") != 0;
    g_assert_cmpint(TSR_CAN_RUN(TSR_KERNELS_AVX2), ==, avx2);
    g_assert_cmpint(TSR_CAN_RUN(TSR_KERNELS_VAES), ==, vaes);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/processor/the-best-kernels-are-chosen-unless-others-are-forced",
                    test_the_best_kernels_are_chosen_unless_others_are_forced);
    return g_test_run();
}
