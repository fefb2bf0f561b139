#include "internal/autoptr.h"
#include "tests/view/support/recorder.h"
#include "view/spinner/stage.h"

enum {
    RADIUS = 300,
};

static ViewWheelFace *face_of(int count)
{
    g_autoptr(TsrWheel) wheel = tsr_wheel_new();
    for (int i = 0; i < count; i++) {
        g_autofree char *label = g_strdup_printf("Guest %d", i);
        g_autofree char *color = g_strdup_printf("#%06x", i + 1);
        g_assert_true(tsr_wheel_add(wheel, label, NULL, color, NULL));
    }
    return view_wheel_face_new(wheel);
}

static Recorder *record_dial(ViewDial dial)
{
    Recorder *recorder = recorder_new();
    view_draw_dial(recorder_canvas(recorder), &dial, RADIUS);
    return recorder;
}

static void assert_within(ViewBox box, ViewBox room)
{
    g_assert_cmpfloat(box.x, >=, room.x - 1);
    g_assert_cmpfloat(box.y, >=, room.y - 1);
    g_assert_cmpfloat(box.x + box.width, <=, room.x + room.width + 1);
    g_assert_cmpfloat(box.y + box.height, <=, room.y + room.height + 1);
}

static void each_label_lies_on_its_own_wedge(void)
{
    static const int counts[] = {2, 6, 19, 60};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(counts); i++) {
        g_autoptr(ViewWheelFace) face = face_of(counts[i / 2]);
        g_autoptr(Recorder) recorder =
            record_dial((ViewDial){face, i % 2 ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT, VIEW_NO_ENTRY});
        for (size_t entry = 0; entry < (size_t)counts[i / 2]; entry++) {
            ViewBox label = recorder_find_text(recorder, view_wheel_face_label(face, entry))->box;
            assert_within((ViewBox){label.x + label.width / 2, label.y + label.height / 2},
                          recorder_find_fill(recorder, view_wheel_face_color(face, entry))->box);
        }
        assert_within(recorder_extent(recorder),
                      (ViewBox){-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS});
    }
}

static void the_light_shows_one_entry_alone(void)
{
    g_autoptr(ViewWheelFace) face = face_of(6);
    g_autoptr(Recorder) recorder = record_dial((ViewDial){face, TSR_SPIN_LIGHT, 4});
    for (size_t entry = 0; entry < 6; entry++) {
        g_assert_cmpint(!!recorder_find_fill(recorder, view_wheel_face_color(face, entry)), ==,
                        entry == 4);
        g_assert_cmpint(!!recorder_find_text(recorder, view_wheel_face_label(face, entry)), ==,
                        entry == 4);
    }
}

static void the_place_is_under_the_pointer(void)
{
    g_autoptr(ViewWheelFace) face = face_of(10);
    g_autoptr(Recorder) recorder = record_dial((ViewDial){face, TSR_SPIN_WHEEL, 7, 0.75});
    ViewBox wedge = recorder_find_fill(recorder, view_wheel_face_color(face, 7))->box;
    ViewBox pointer = recorder_find_fill(recorder, 0xFFFFFF)->box;
    assert_within((ViewBox){pointer.x, 0}, wedge);
    assert_within(pointer, view_pointer_box(RADIUS));
}

static void a_full_wheel_takes_few_marks(void)
{
    g_autoptr(ViewWheelFace) face = face_of(TSR_WHEEL_MAX_ENTRIES);
    g_autoptr(Recorder) recorder = record_dial((ViewDial){face, TSR_SPIN_WHEEL, 77});
    g_assert_cmpuint(recorder_count(recorder), <, 520);
    g_assert_nonnull(recorder_find_fill(recorder, view_wheel_face_color(face, 77)));
}

static size_t colors_used;

static void count_color(ViewCanvas *canvas, ViewColor color)
{
    colors_used++;
}

/* In a browser each is a call out of WebAssembly, and a text to parse. */
static void a_full_wheel_takes_few_colors(void)
{
    g_autoptr(ViewWheelFace) face = face_of(TSR_WHEEL_MAX_ENTRIES);
    g_autoptr(Recorder) recorder = recorder_new();
    ViewCanvas *canvas = recorder_canvas(recorder);
    ViewCanvasCalls calls = *canvas->calls;
    calls.use_color = count_color;
    canvas->calls = &calls;
    view_draw_dial(canvas, &(ViewDial){face, TSR_SPIN_WHEEL, VIEW_NO_ENTRY}, RADIUS);
    g_assert_cmpuint(colors_used, <, 520);
}

static void a_winner_of_any_length_fits_its_card(void)
{
    for (size_t length = 1; length <= TSR_WHEEL_MAX_LABEL_BYTES; length *= 10) {
        g_autofree char *label = g_strnfill(length, 'w');
        g_autoptr(Recorder) recorder = recorder_new();
        view_draw_banner(recorder_canvas(recorder),
                         &(ViewBanner){VIEW_BANNER_WINNER, label, 0x000080}, 400, 90);
        ViewBox card = recorder_find_fill(recorder, 0x000080)->box;
        const Mark *text = recorder_find_text(recorder, label);
        assert_within(card, (ViewBox){0, 0, 400, 90});
        assert_within(text->box, card);
        g_assert_cmphex(text->rgb, ==, view_ink_for(0x000080));
    }
}

static void a_reader_is_spared_the_names_that_flash_past(void)
{
    g_autofree char *passing = view_banner_name(&(ViewBanner){VIEW_BANNER_PASSING, "Ada"});
    g_autofree char *winner = view_banner_name(&(ViewBanner){VIEW_BANNER_WINNER, "Ada"});
    g_assert_cmpstr(passing, ==, "Spinning");
    g_assert_cmpstr(winner, ==, "Winner: Ada");
}

static void dial_and_banner_share_any_stage(void)
{
    for (int width = 300; width < 2000; width += 97) {
        for (int height = 200; height < 1400; height += 89) {
            ViewStageLayout layout = view_stage_layout(width, height);
            assert_within(layout.dial, (ViewBox){0, 0, width, height});
            assert_within(layout.banner, (ViewBox){0, 0, width, height});
            g_assert_true(layout.banner.x >= layout.dial.x + layout.dial.width ||
                          layout.banner.y >= layout.dial.y + layout.dial.height);
        }
    }
}

static bool overlap(ViewBox a, ViewBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void the_parts_of_a_show_share_any_screen(void)
{
    for (int width = 320; width < 4000; width += 173) {
        for (int height = 320; height < 2400; height += 151) {
            ViewStageLayout layout = view_show_layout(width, height);
            ViewBox parts[] = {layout.dial, layout.banner, layout.heading, layout.winners};
            g_assert_cmpfloat(layout.dial.width, >, 0.48 * MIN(width, height));
            for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
                g_assert_cmpfloat(MIN(parts[i].width, parts[i].height), >, 30);
                assert_within(parts[i], (ViewBox){0, 0, width, height});
                for (size_t other = 0; other < i; other++)
                    g_assert_false(overlap(parts[i], parts[other]));
            }
        }
    }
}

static ViewStage stage_with_winners(size_t count, size_t length)
{
    g_autofree char *padding = g_strnfill(length, 'w');
    g_auto(GStrv) winners = g_new0(char *, count + 1);
    for (size_t i = 0; i < count; i++)
        winners[i] = g_strdup_printf("%s%zu", padding, i);
    ViewStage stage = {0};
    view_stage_set_caption(&stage, padding, "4 of 6 left", (const char *const *)winners, count);
    return stage;
}

static void assert_legible(const ViewCaption *caption, int width, int height)
{
    ViewStageLayout layout = view_show_layout(width, height);
    g_autoptr(Recorder) heading = recorder_new();
    view_draw_heading(recorder_canvas(heading), caption, layout.heading.width,
                      layout.heading.height);
    assert_within(recorder_extent(heading),
                  (ViewBox){0, 0, layout.heading.width, layout.heading.height});
    g_assert_nonnull(recorder_find_text(heading, caption->left));

    g_autoptr(Recorder) list = recorder_new();
    view_draw_winners(recorder_canvas(list), caption, layout.winners.width, layout.winners.height);
    assert_within(recorder_extent(list),
                  (ViewBox){0, 0, layout.winners.width, layout.winners.height});
    const Mark *latest = recorder_find_text(list, caption->winners[caption->count - 1]);
    g_assert_cmpfloat(latest->box.height, >=, MIN(width, height) / 40.0);
    for (size_t i = 0; i < recorder_count(list); i++)
        for (size_t other = 0; other < i; other++)
            g_assert_false(overlap(recorder_mark(list, i)->box, recorder_mark(list, other)->box));
}

static void a_room_can_read_the_latest_of_any_winners(void)
{
    static const size_t counts[] = {1, 3, 40, 5000};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        for (size_t length = 3; length <= 300; length *= 10) {
            ViewStage stage = stage_with_winners(counts[i], length);
            assert_legible(&stage.caption, 1920, 1080);
            assert_legible(&stage.caption, 1024, 768);
            assert_legible(&stage.caption, 1080, 1920);
            view_stage_clear(&stage);
        }
    }
}

static void winners_that_give_way_are_counted(void)
{
    ViewStage stage = stage_with_winners(200, 5);
    g_autoptr(Recorder) recorder = recorder_new();
    view_draw_winners(recorder_canvas(recorder), &stage.caption, 800, 480);
    size_t hidden = 0;
    for (size_t i = 0; i < stage.caption.count; i++)
        hidden += !recorder_find_text(recorder, stage.caption.winners[i]);
    g_autofree char *earlier = g_strdup_printf("%zu earlier", hidden);
    g_assert_nonnull(recorder_find_text(recorder, earlier));
    view_stage_clear(&stage);
}

static Recorder *record_confetti(double seconds)
{
    Recorder *recorder = recorder_new();
    view_draw_confetti(recorder_canvas(recorder), (ViewBox){200, 100, 400, 400}, 800, 600, 1,
                       seconds);
    return recorder;
}

static void confetti_depends_on_the_time_alone_and_ends(void)
{
    g_autoptr(Recorder) burst = record_confetti(0.5);
    g_autoptr(Recorder) start = record_confetti(0);
    g_autoptr(Recorder) end = record_confetti(VIEW_CONFETTI_MS / 1000.0);
    g_autoptr(Recorder) again = record_confetti(0.5);
    assert_within(recorder_extent(start), (ViewBox){380, 280, 40, 40});
    ViewBox spread = recorder_extent(burst);
    ViewBox repeated = recorder_extent(again);
    g_assert_cmpfloat(spread.width, >, 600);
    g_assert_cmpmem(&spread, sizeof spread, &repeated, sizeof repeated);
    g_assert_cmpuint(recorder_count(end), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spinner-art/each-label-lies-on-its-own-wedge",
                    each_label_lies_on_its_own_wedge);
    g_test_add_func("/spinner-art/the-light-shows-one-entry-alone",
                    the_light_shows_one_entry_alone);
    g_test_add_func("/spinner-art/the-place-is-under-the-pointer", the_place_is_under_the_pointer);
    g_test_add_func("/spinner-art/a-full-wheel-takes-few-marks", a_full_wheel_takes_few_marks);
    g_test_add_func("/spinner-art/a-full-wheel-takes-few-colors", a_full_wheel_takes_few_colors);
    g_test_add_func("/spinner-art/a-winner-of-any-length-fits-its-card",
                    a_winner_of_any_length_fits_its_card);
    g_test_add_func("/spinner-art/a-reader-is-spared-the-names-that-flash-past",
                    a_reader_is_spared_the_names_that_flash_past);
    g_test_add_func("/spinner-art/dial-and-banner-share-any-stage",
                    dial_and_banner_share_any_stage);
    g_test_add_func("/spinner-art/the-parts-of-a-show-share-any-screen",
                    the_parts_of_a_show_share_any_screen);
    g_test_add_func("/spinner-art/a-room-can-read-the-latest-of-any-winners",
                    a_room_can_read_the_latest_of_any_winners);
    g_test_add_func("/spinner-art/winners-that-give-way-are-counted",
                    winners_that_give_way_are_counted);
    g_test_add_func("/spinner-art/confetti-depends-on-the-time-alone-and-ends",
                    confetti_depends_on_the_time_alone_and_ends);
    return g_test_run();
}
