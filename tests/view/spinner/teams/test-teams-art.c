#include "internal/autoptr.h"
#include "tests/view/support/recorder.h"
#include "view/spinner/teams/art.h"

typedef struct {
    TsrWheel *people;
    TsrTeams *teams;
    Recorder *recorder;
    ViewTeamsLayout layout;
} Picture;

static void clear_picture(Picture *picture)
{
    tsr_wheel_free(picture->people);
    tsr_teams_free(picture->teams);
    recorder_free(picture->recorder);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, clear_picture)

static TsrWheel *pupils(size_t count)
{
    TsrWheel *people = tsr_wheel_new();
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("Pupil no. %zu", i);
        g_assert_true(tsr_wheel_add(people, name, NULL, NULL, NULL));
    }
    return people;
}

/* Takes over the people, and draws the screen as it is when scrolled to the end. */
static Picture picture_of(TsrWheel *people, size_t count, double width, double height)
{
    g_autoptr(TsrRandom) random = tsr_random_new("art", NULL);
    Picture picture = {people, tsr_teams_new(tsr_wheel_count(people), count, random, NULL),
                       recorder_new()};
    ViewCanvas *canvas = recorder_canvas(picture.recorder);
    ViewSplit split = {people, picture.teams};
    picture.layout = view_teams_lay_out(canvas, split, width, height);
    view_draw_teams(canvas, split, &picture.layout, picture.layout.height - height, height);
    return picture;
}

static bool holds(ViewBox outer, ViewBox inner)
{
    const double slack = 1;
    return inner.x >= outer.x - slack && inner.y >= outer.y - slack &&
           inner.x + inner.width <= outer.x + outer.width + slack &&
           inner.y + inner.height <= outer.y + outer.height + slack;
}

static void assert_each_name_is_in_its_place(const Picture *picture)
{
    const ViewTeamsLayout *layout = &picture->layout;
    for (size_t team = 0; team < layout->count; team++) {
        ViewBox card = view_team_card(layout, team);
        g_assert_true(holds((ViewBox){0, 0, layout->width, layout->height}, card));
        for (size_t place = 0; place < tsr_teams_size(picture->teams, team); place++) {
            const char *name =
                view_team_member((ViewSplit){picture->people, picture->teams}, team, place);
            const Mark *mark = recorder_find_text(picture->recorder, name);
            g_assert_nonnull(mark);
            ViewBox room = view_team_place(layout, team, place);
            ViewBox midline = {mark->box.x, mark->box.y + mark->box.height / 2, mark->box.width};
            g_assert_true(holds(card, room) && holds(card, mark->box) && holds(room, midline));
        }
    }
}

static void a_class_fills_a_projector_in_any_number_of_teams(void)
{
    for (size_t count = 1; count <= 30; count++) {
        g_auto(Picture) picture = picture_of(pupils(30), count, 1920, 1080);
        g_assert_cmpfloat(picture.layout.height, ==, 1080);
        g_assert_cmpfloat(picture.layout.em, >=, count == 6 ? 54 : 36);
        assert_each_name_is_in_its_place(&picture);
    }
}

static void one_long_name_does_not_shrink_the_class(void)
{
    g_auto(Picture) plain = picture_of(pupils(30), 6, 1280, 720);
    TsrWheel *people = pupils(29);
    tsr_wheel_add(people, "Maximiliana Featherstonehaugh-Cholmondeley", NULL, NULL, NULL);
    g_auto(Picture) picture = picture_of(people, 6, 1280, 720);
    g_assert_cmpfloat(picture.layout.em, >=, 0.9 * plain.layout.em);
    assert_each_name_is_in_its_place(&picture);
}

static void a_crowd_scrolls_and_only_what_shows_is_drawn(void)
{
    static const size_t counts[] = {1, 7, 5000};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_auto(Picture) picture = picture_of(pupils(10000), counts[i], 1280, 720);
        g_assert_cmpfloat(picture.layout.height, >, 720);
        g_assert_cmpfloat(picture.layout.em, >=, recorder_canvas(picture.recorder)->type_size);
        g_assert_cmpuint(recorder_count(picture.recorder), <, 1000);
        size_t last = counts[i] - 1;
        const char *name = view_team_member((ViewSplit){picture.people, picture.teams}, last,
                                            tsr_teams_size(picture.teams, last) - 1);
        g_assert_nonnull(recorder_find_text(picture.recorder, name));
    }
}

static void a_screen_with_no_room_is_survived(void)
{
    for (int side = 0; side < 3; side++) {
        g_auto(Picture) picture = picture_of(pupils(5), 2, side, side);
        g_assert_cmpuint(picture.layout.across, ==, 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/teams-art/projector", a_class_fills_a_projector_in_any_number_of_teams);
    g_test_add_func("/teams-art/long-name", one_long_name_does_not_shrink_the_class);
    g_test_add_func("/teams-art/crowd", a_crowd_scrolls_and_only_what_shows_is_drawn);
    g_test_add_func("/teams-art/no-room", a_screen_with_no_room_is_survived);
    return g_test_run();
}
