#include "tests/view/support/front-end.h"
#include "view/editor/viewport.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewViewport, view_viewport_free)

/* It shows cells -3 to 3 both ways, at 100 pixels each. */
static ViewViewport *start(bool motion_is_reduced)
{
    front_end_reset();
    front_end.motion_is_reduced = motion_is_reduced;
    ViewViewport *viewport = view_viewport_new((TsrBounds){0, 0, 1, 1});
    view_viewport_resize(viewport, 700, 700);
    return viewport;
}

static double cell_side(const ViewViewport *viewport)
{
    return view_viewport_camera(viewport).cell;
}

static void zooming_keeps_the_point_in_place_and_has_limits(void)
{
    g_autoptr(ViewViewport) viewport = start(false);
    view_viewport_zoom(viewport, 2, (ViewPoint){300, 300});
    ViewCamera camera = view_viewport_camera(viewport);
    g_assert_cmpfloat_with_epsilon(camera.cell, 200, 1e-6);
    g_assert_cmpfloat_with_epsilon(camera.x, 300, 1e-6);
    g_assert_cmpfloat_with_epsilon(camera.y, 300, 1e-6);
    view_viewport_zoom(viewport, 1e9, (ViewPoint){0, 0});
    g_assert_cmpfloat_with_epsilon(cell_side(viewport), 700 / 3.0, 1e-6);
    view_viewport_zoom(viewport, 1e-9, (ViewPoint){0, 0});
    g_assert_cmpfloat_with_epsilon(cell_side(viewport), 700 / 192.0, 1e-6);
}

static void a_point_outside_finds_the_nearest_cell_in_sight(void)
{
    g_autoptr(ViewViewport) viewport = start(false);
    TsrCell cell = view_viewport_cell_at(viewport, (ViewPoint){-5000, 5000});
    g_assert_cmpint(cell.x, ==, -3);
    g_assert_cmpint(cell.y, ==, 3);
}

static void it_follows_a_growing_board_until_the_user_steers(void)
{
    g_autoptr(ViewViewport) viewport = start(true);
    view_viewport_follow(viewport, (TsrBounds){0, 0, 3, 1});
    g_assert_cmpfloat_with_epsilon(cell_side(viewport), 100, 1e-6);
    view_viewport_follow(viewport, (TsrBounds){0, 0, 20, 1});
    double fitted = cell_side(viewport);
    g_assert_cmpfloat(fitted, <, 700 / 20.0);
    view_viewport_pan(viewport, 1, 0);
    view_viewport_follow(viewport, (TsrBounds){0, 0, 40, 1});
    g_assert_cmpfloat_with_epsilon(cell_side(viewport), fitted, 1e-6);
    view_viewport_fit(viewport, (TsrBounds){0, 0, 40, 1});
    view_viewport_follow(viewport, (TsrBounds){0, 0, 80, 1});
    g_assert_cmpfloat(cell_side(viewport), <, 700 / 80.0);
}

static void it_glides_to_a_cell_that_is_out_of_sight(void)
{
    g_autoptr(ViewViewport) viewport = start(false);
    g_assert_false(view_viewport_reveal(viewport, (TsrCell){2, 0}));
    g_assert_true(view_viewport_reveal(viewport, (TsrCell){4, 0}));
    g_assert_true(view_viewport_tick(viewport, 3));
    g_assert_cmpfloat_with_epsilon(view_viewport_camera(viewport).x, 300, 1e-6);
    g_assert_true(view_viewport_tick(viewport, 3.09));
    g_assert_cmpfloat_with_epsilon(view_viewport_camera(viewport).x, 195, 1e-6);
    g_assert_false(view_viewport_tick(viewport, 3.2));
    g_assert_cmpfloat_with_epsilon(view_viewport_camera(viewport).x, 180, 1e-6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/zooming-keeps-the-point-in-place-and-has-limits",
                    zooming_keeps_the_point_in_place_and_has_limits);
    g_test_add_func("/viewport/a-point-outside-finds-the-nearest-cell-in-sight",
                    a_point_outside_finds_the_nearest_cell_in_sight);
    g_test_add_func("/viewport/it-follows-a-growing-board-until-the-user-steers",
                    it_follows_a_growing_board_until_the_user_steers);
    g_test_add_func("/viewport/it-glides-to-a-cell-that-is-out-of-sight",
                    it_glides_to_a_cell_that_is_out_of_sight);
    return g_test_run();
}
