#include "tests/view/support/front-end.h"

static void a_setting_that_is_no_number_gives_the_default(void)
{
    front_end_reset();
    view_set_number_setting("window", "width", -640);
    g_assert_cmpint(view_number_setting("window", "width", 7), ==, -640);
    view_set_setting("window", "width", "800 ");
    g_assert_cmpint(view_number_setting("window", "width", 7), ==, 800);
    const char *const others[] = {"", "wide", "8e2", "99999999999", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        view_set_setting("window", "width", others[i]);
        g_assert_cmpint(view_number_setting("window", "width", 7), ==, 7);
    }
}

static void nothing_is_remembered_without_a_host(void)
{
    view_set_host(NULL);
    view_set_number_setting("window", "width", 640);
    g_assert_cmpint(view_number_setting("window", "width", 7), ==, 7);
    g_assert_false(view_motion_is_reduced());
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/host/numbers", a_setting_that_is_no_number_gives_the_default);
    g_test_add_func("/host/none", nothing_is_remembered_without_a_host);
    return g_test_run();
}
