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
    return g_test_run();
}
