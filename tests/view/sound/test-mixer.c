#include "view/sound/mixer.h"

#include <glib.h>
#include <math.h>

#include "view/sound/speaker.h"

enum {
    BLOCK = 100
};

static float block[BLOCK];

/* Half of full scale for two blocks. */
static void add(double at, double now)
{
    float level[2 * BLOCK];
    for (size_t i = 0; i < G_N_ELEMENTS(level); i++)
        level[i] = 0.5F;
    view_mixer_add(level, G_N_ELEMENTS(level), at, now);
}

static void hush_fades_without_a_click(void)
{
    add(0, 0);
    add(5, 0);
    view_mixer_fill(block, BLOCK, 0);
    view_mixer_hush();
    view_mixer_fill(block, BLOCK, (double)BLOCK / VIEW_SOUND_RATE);
    for (int i = 0; i < BLOCK; i++)
        g_assert_cmpfloat_with_epsilon(block[i], 0.5 - 0.005 * i, 1e-6);
    g_assert_false(view_mixer_fill(block, BLOCK, 5));
}

static void slow_device_loses_ticks_but_not_the_cheer(void)
{
    add(0.1, 0);
    add(0.2, 0);
    add(NAN, 0);
    view_mixer_fill(block, BLOCK, 0.5);
    g_assert_cmpfloat(block[0], ==, 0.5);
    view_mixer_fill(block, BLOCK, 0.6);
    g_assert_false(view_mixer_fill(block, BLOCK, 0.7));
}

static void nothing_is_kept_for_a_missing_device(void)
{
    add(0.1, 0);
    add(NAN, 0);
    view_mixer_drop_late(2);
    g_assert_false(view_mixer_fill(block, BLOCK, 2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mixer/hush", hush_fades_without_a_click);
    g_test_add_func("/mixer/slow-device", slow_device_loses_ticks_but_not_the_cheer);
    g_test_add_func("/mixer/no-device", nothing_is_kept_for_a_missing_device);
    return g_test_run();
}
