#include <math.h>

#include "tests/view/play/playing.h"
#include "tests/view/support/recorder.h"
#include "view/play/layout.h"
#include "view/play/playfield-art.h"
#include "view/play/repaint.h"

#define YARD "A...H/...../..b../...../B...a"

static const ViewBox area = {0, 0, 620, 620};

static ViewGame *laid_out(const char *rows)
{
    ViewGame *game = playtest(rows);
    view_playfield_resize(view_game_playfield(game), area.width, area.height);
    return game;
}

static ViewPoint centre_of(const ViewGame *game, const char *name)
{
    const ViewPlayfield *field = view_game_playfield(game);
    ViewCamera camera = view_playfield_camera(field);
    for (size_t i = 0; i < view_playfield_sprite_count(field); i++) {
        ViewSprite sprite = view_playfield_sprite(field, i);
        if (g_str_equal(sprite.name, name))
            return (ViewPoint){camera.x + (sprite.x + 0.5) * camera.cell,
                               camera.y + (sprite.y + 0.5) * camera.cell};
    }
    g_error("no sprite is called %s", name);
}

static void hover(ViewGame *game, const char *name)
{
    ViewPoint point = centre_of(game, name);
    view_steering_hover(view_game_steering(game), point.x, point.y);
}

static void press(ViewGame *game, const char *name)
{
    ViewPoint point = centre_of(game, name);
    view_steering_press(view_game_steering(game), point.x, point.y);
}

static size_t count_decals(const ViewGame *game, ViewDecalKind kind)
{
    g_autoptr(GArray) decals = view_list_decals(view_game_playfield(game));
    size_t count = 0;
    for (guint i = 0; i < decals->len; i++)
        count += g_array_index(decals, ViewDecal, i).kind == kind;
    return count;
}

static void an_arrow_shows_its_route_and_a_click_follows_it(void)
{
    g_autoptr(ViewGame) game = laid_out(YARD);
    const ViewPlayfield *field = view_game_playfield(game);
    g_assert_cmpuint(view_playfield_sprite_count(field), ==, 3);
    g_assert_false(view_steering_is_pointing(view_game_steering(game)));
    hover(game, "Blue block at column 1, row 1");
    g_assert_cmpuint(view_playfield_sprite_count(field), ==, 3 + 2);
    hover(game, "Arrow right");
    g_assert_true(view_steering_is_pointing(view_game_steering(game)));
    g_assert_cmpuint(count_decals(game, VIEW_DECAL_TRAIL), ==, 2);
    g_assert_cmpuint(count_decals(game, VIEW_DECAL_DESTINATION), ==, 1);
    press(game, "Arrow right");
    g_assert_cmpint(tsr_game_block(view_game_shown(game), 0).cell.x, ==, 3);
    g_assert_cmpuint(view_playfield_sprite_count(field), ==, 3);
    run_for(game, 1);
    g_assert_cmpuint(view_playfield_sprite_count(field), ==, 3 + 2);
}

static void a_drag_slides_once_and_a_tremor_not_at_all(void)
{
    g_autoptr(ViewGame) game = laid_out(YARD);
    ViewSteering *steering = view_game_steering(game);
    press(game, "Hollow block at column 5, row 1");
    g_assert_cmpstr(front_end.announced, ==, "hollow block at column 5, row 1");
    view_steering_drag(steering, -4, 8);
    g_assert_cmpint(moves_made(game), ==, 0);
    view_steering_drag(steering, -30, 60);
    view_steering_drag(steering, -200, 60);
    g_assert_cmpint(moves_made(game), ==, 1);
    g_assert_cmpint(tsr_game_block(view_game_shown(game), 1).cell.y, ==, 4);
}

static void keys_choose_in_order_or_by_direction(void)
{
    g_autoptr(ViewGame) game = laid_out(YARD);
    ViewSteering *steering = view_game_steering(game);
    view_steering_choose_next(steering, true);
    g_assert_cmpuint(view_steering_chosen(steering), ==, 2);
    view_steering_choose_towards(steering, TSR_UP);
    g_assert_cmpuint(view_steering_chosen(steering), ==, 0);
    view_steering_choose_towards(steering, TSR_RIGHT);
    view_steering_choose_towards(steering, TSR_RIGHT);
    view_steering_choose(steering, 3);
    g_assert_cmpuint(view_steering_chosen(steering), ==, 1);
    g_assert_true(view_playfield_sprite(view_game_playfield(game), 1).look.brackets);
}

static void a_level_without_blocks_ignores_all_input(void)
{
    g_autoptr(ViewGame) game = laid_out("..a");
    ViewSteering *steering = view_game_steering(game);
    view_steering_choose_next(steering, false);
    view_steering_choose_towards(steering, TSR_LEFT);
    view_steering_press(steering, 300, 300);
    view_steering_drag(steering, 100, 0);
    push(game, "R");
    g_assert_cmpuint(front_end.changed, ==, 0);
}

static void a_block_glides_and_lights_its_plate_on_arrival(void)
{
    g_autoptr(ViewGame) game = laid_out("A...a/b####");
    const ViewPlayfield *field = view_game_playfield(game);
    push(game, "R");
    run_for(game, 0.12);
    ViewPose pose = view_playfield_pose(field, 0);
    g_assert_true(pose.x > 1 && pose.x < 3 && pose.power == 0);
    run_for(game, 1);
    pose = view_playfield_pose(field, 0);
    g_assert_true(pose.x == 4 && pose.power == 1);
    g_assert_cmpuint(count_decals(game, VIEW_DECAL_GLOW), ==, 1);

    /* The time at rest does not count towards the next slide. */
    push(game, "L");
    run_for(game, 0.04);
    g_assert_cmpfloat(view_playfield_pose(field, 0).x, >, 3);
    view_game_finish_slides(game);
    g_assert_cmpfloat(view_playfield_pose(field, 0).x, ==, 0);

    /* Nor does it where a front end stops ticking while the plate is still lighting up. */
    push(game, "R");
    for (int frame = 0; view_playfield_is_sliding(field); frame++)
        view_game_tick(game, frame / 60.0);
    g_assert_true(view_game_wants_ticks(game));
    view_game_finish_slides(game);
    push(game, "L");
    view_game_tick(game, 100);
    g_assert_true(view_playfield_is_sliding(field));
}

static void the_picture_hurries_after_a_quick_player(void)
{
    g_autoptr(ViewGame) game = laid_out("A.../a###");
    for (int i = 0; i < 20; i++)
        push(game, "RL");
    g_assert_cmpint(moves_made(game), ==, 40);
    g_assert_cmpfloat(run_for(game, 10), <, 1);
}

static ViewBox drawn_extent(const ViewGame *game, size_t *marks)
{
    g_autoptr(Recorder) recorder = recorder_new();
    view_draw_playfield(recorder_canvas(recorder), view_game_playfield(game), area);
    *marks = recorder_count(recorder);
    return recorder_extent(recorder);
}

static void one_call_draws_a_whole_game(void)
{
    g_autoptr(ViewGame) game = laid_out("A../##./##a");
    size_t at_first = 0, hinted = 0, celebrating = 0, after = 0;
    ViewBox box = drawn_extent(game, &at_first);
    g_assert_cmpfloat_with_epsilon(box.x + box.width / 2, area.width / 2, 1);
    g_assert_cmpfloat(box.width, <, area.width * 0.8);
    view_game_ask_for_hint(game);
    front_end_run_jobs();
    drawn_extent(game, &hinted);
    g_assert_cmpuint(hinted, >, at_first);

    push(game, "RD");
    run_for(game, 0.8);
    drawn_extent(game, &celebrating);
    run_for(game, 10);
    drawn_extent(game, &after);
    g_assert_cmpuint(celebrating, >, after + 50);
}

static void a_decal_stays_in_its_box(void)
{
    ViewCamera camera = {13, -7, 6.3};
    for (ViewDecalKind kind = VIEW_DECAL_GLOW; kind <= VIEW_DECAL_DESTINATION; kind++) {
        ViewDecal decal = {kind, {4, 9}, {.tool = TSR_TOOL_BLOCK, .power = 1}};
        g_autoptr(Recorder) recorder = recorder_new();
        view_draw_decal(recorder_canvas(recorder), decal, camera);
        ViewBox drawn = recorder_extent(recorder);
        ViewBox box = view_decal_box(decal, camera);
        g_assert_true(box.x == floor(box.x) && box.height == floor(box.height));
        g_assert_true(drawn.x >= box.x && drawn.x + drawn.width <= box.x + box.width);
        g_assert_true(drawn.y >= box.y && drawn.y + drawn.height <= box.y + box.height);
    }
}

static void touch(ViewGame *game, ViewPoint at, double across, double down)
{
    ViewSteering *steering = view_game_steering(game);
    view_steering_touch(steering, at.x, at.y);
    view_steering_drag(steering, across, down);
    view_steering_lift(steering);
    view_game_finish_slides(game);
}

static void a_finger_need_not_be_exact(void)
{
    g_autoptr(ViewGame) game = laid_out(YARD);
    ViewPoint beside = centre_of(game, "Hollow block at column 5, row 1");
    touch(game, (ViewPoint){beside.x + 60, beside.y}, 0, 60);
    touch(game, (ViewPoint){310, 310}, -60, 0);
    centre_of(game, "Hollow block at column 2, row 5");
    /* A swipe that begins on an arrow goes its own way, and a tap goes the arrow's. */
    touch(game, centre_of(game, "Arrow right"), 0, -60);
    touch(game, centre_of(game, "Arrow right"), 2, 2);
    centre_of(game, "Hollow block at column 5, row 1");
    touch(game, (ViewPoint){310, 310}, 0, 0);
    g_assert_cmpint(moves_made(game), ==, 4);
}

static void a_zoomed_board_follows_its_block_and_stays_in_sight(void)
{
    g_autofree char *tiles = g_strnfill(98, '.');
    g_autofree char *rows = g_strconcat("A", tiles, "./a", NULL);
    g_autoptr(ViewGame) game = laid_out(rows);
    ViewPlayfield *field = view_game_playfield(game);
    ViewLens *lens = view_playfield_lens(field);
    ViewCamera whole = view_playfield_camera(field);
    g_assert_true(view_lens_is_needed(lens));

    ViewPoint about = {203, 310};
    int column = view_camera_cell_at(whole, about.x, about.y).x;
    view_lens_zoom(lens, 5, about);
    g_assert_cmpint(view_camera_cell_at(view_playfield_camera(field), about.x, about.y).x, ==,
                    column);
    view_lens_pan(lens, 1e6, 1e6);
    ViewPoint block = centre_of(game, "Blue block at column 1, row 1");
    g_assert_true(block.x > 0 && block.x < 60 && block.y > 250 && block.y < 370);

    push(game, "R");
    run_for(game, 10);
    block = centre_of(game, "Blue block at column 100, row 1");
    g_assert_true(block.x > 500 && block.x < area.width);
    view_playfield_toggle_zoom(field);
    g_assert_cmpfloat(view_playfield_camera(field).x, ==, whole.x);
    g_assert_cmpfloat(view_playfield_camera(field).cell, ==, whole.cell);
}

static void plates_and_walls_are_put_in_words(void)
{
    ViewGame *game = laid_out("A....../###.#../......./.#....a");
    const TsrBoard *board = tsr_game_board(view_game_shown(game));
    g_autofree char *plates = view_describe_plates(board);
    g_assert_cmpstr(plates, ==, "7 columns and 4 rows. Blue plate at column 7, row 4.");
    g_auto(GStrv) walls = view_describe_walls(board);
    const char *rows[] = {"Row 2: wall at columns 1 to 3, 5.", "Row 4: wall at column 2.", NULL};
    g_assert_cmpstrv(walls, rows);
    view_game_free(game);
}

static void only_what_has_changed_is_stale(void)
{
    ViewGame *game = laid_out(YARD);
    const ViewPlayfield *field = view_game_playfield(game);
    g_autoptr(GArray) drawn = NULL;
    g_assert_cmpfloat(view_take_stale_box(&drawn, field, area).height, ==, area.height);
    g_assert_cmpfloat(view_take_stale_box(&drawn, field, area).height, ==, 0);

    ViewPoint from = centre_of(game, "Blue block at column 1, row 1");
    view_steering_push(view_game_steering(game), TSR_RIGHT);
    view_game_finish_slides(game);
    ViewPoint to = centre_of(game, "Blue block at column 4, row 1");
    ViewBox stale = view_take_stale_box(&drawn, field, area);
    double half = view_playfield_camera(field).cell / 2;
    g_assert_true(stale.x < from.x - half && stale.x + stale.width > to.x + half);
    g_assert_cmpfloat(stale.y + stale.height, <, area.height / 2);
    view_game_free(game);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playfield/arrows", an_arrow_shows_its_route_and_a_click_follows_it);
    g_test_add_func("/playfield/drag", a_drag_slides_once_and_a_tremor_not_at_all);
    g_test_add_func("/playfield/keys", keys_choose_in_order_or_by_direction);
    g_test_add_func("/playfield/no-blocks", a_level_without_blocks_ignores_all_input);
    g_test_add_func("/playfield/glide", a_block_glides_and_lights_its_plate_on_arrival);
    g_test_add_func("/playfield/hurry", the_picture_hurries_after_a_quick_player);
    g_test_add_func("/playfield/whole", one_call_draws_a_whole_game);
    g_test_add_func("/playfield/decals", a_decal_stays_in_its_box);
    g_test_add_func("/playfield/finger", a_finger_need_not_be_exact);
    g_test_add_func("/playfield/zoom", a_zoomed_board_follows_its_block_and_stays_in_sight);
    g_test_add_func("/playfield/words", plates_and_walls_are_put_in_words);
    g_test_add_func("/playfield/stale", only_what_has_changed_is_stale);
    return g_test_run();
}
