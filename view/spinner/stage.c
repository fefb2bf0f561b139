#include "view/spinner/stage.h"

#include <math.h>

#include "view/host.h"
#include "view/sound/sound.h"

/* On a stage wider than this for its height, the banner stands beside the dial. */
static const double WIDE = 1.9;

/* A show this wide has all its words beside the dial, and one this narrow has none there. */
static const double WIDE_SHOW = 1.55;
static const double TALL_SHOW = 1.1;

/* The pointer starts inside the first wedge of any small wheel, not on a line. */
static const double FIRST_PLACE = 0.02;

enum {
    CORNER_WIDTH = 150,
    CORNER_HEIGHT = 40,
};

static void clear_caption(ViewCaption *caption)
{
    g_free(caption->title);
    g_free(caption->left);
    g_strfreev(caption->winners);
}

void view_stage_clear(ViewStage *stage)
{
    clear_caption(&stage->caption);
    tsr_spin_free(stage->spin);
    view_wheel_face_free(stage->face);
}

void view_stage_show_all(ViewStage *stage, const TsrWheel *wheel, TsrSpinLook look,
                         const char *prompt)
{
    double place = stage->face ? stage->dial.place : FIRST_PLACE;
    view_wheel_face_free(stage->face);
    stage->face = view_wheel_face_new(wheel);
    stage->dial = (ViewDial){stage->face, look, VIEW_NO_ENTRY, place};
    stage->banner = (ViewBanner){VIEW_BANNER_PROMPT, prompt};
}

void view_stage_set_caption(ViewStage *stage, const char *title, const char *left,
                            const char *const *winners, size_t count)
{
    ViewCaption caption = {g_strdup(title), g_strdup(left), g_new0(char *, count + 1), count};
    for (size_t i = 0; i < count; i++)
        caption.winners[i] = g_strdup(winners[i]);
    clear_caption(&stage->caption);
    stage->caption = caption;
}

/* The light leaves the wheel where it stands. */
static void show_moment(ViewStage *stage, double seconds, ViewBannerKind kind)
{
    ViewDial *dial = &stage->dial;
    dial->entry = tsr_spin_entry_at(stage->spin, seconds);
    if (dial->look == TSR_SPIN_WHEEL) {
        dial->place = fmod(tsr_spin_place_at(stage->spin, seconds), 1);
        dial->is_turning = kind == VIEW_BANNER_PASSING;
    }
    stage->banner = (ViewBanner){kind, view_wheel_face_label(stage->face, dial->entry),
                                 view_wheel_face_color(stage->face, dial->entry)};
}

void view_stage_play(ViewStage *stage, TsrSpin *spin)
{
    stage->spin = spin;
    stage->started = NAN;
    stage->time_is_up = false;
    tsr_spin_set_start(spin, stage->dial.place);
    show_moment(stage, 0, VIEW_BANNER_PASSING);
}

bool view_stage_advance(ViewStage *stage, double now)
{
    if (isnan(stage->started))
        stage->started = now;
    view_sound_follow_spin(stage->spin, stage->started, now);
    show_moment(stage, now - stage->started, VIEW_BANNER_PASSING);
    stage->time_is_up = now - stage->started >= tsr_spin_duration(stage->spin);
    return !stage->time_is_up;
}

size_t view_stage_land(ViewStage *stage)
{
    show_moment(stage, tsr_spin_duration(stage->spin), VIEW_BANNER_WINNER);
    g_clear_pointer(&stage->spin, tsr_spin_free);
    if (stage->time_is_up || view_motion_is_reduced())
        view_sound_cheer();
    else
        view_sound_stop();
    if (stage->time_is_up && !view_motion_is_reduced())
        stage->celebrations++;
    return stage->dial.entry;
}

static ViewBox box(int x, int y, int width, int height)
{
    return (ViewBox){x, y, width, height};
}

ViewStageLayout view_stage_layout(int width, int height)
{
    bool wide = width > WIDE * height;
    int gap = height / 16;
    int banner = wide ? MIN(width - height - 2 * gap, height)
                      : MAX(height / 7, MIN(height - width, height / 5));
    int dial = wide ? height : MIN(width, height - banner);
    int left = (width - dial - (wide ? gap + banner : 0)) / 2;
    int top = wide ? 0 : (height - dial - banner) / 2;
    if (left + dial / 4 < CORNER_WIDTH && top < CORNER_HEIGHT) {
        int cut = MIN(CORNER_HEIGHT - top, dial);
        left += cut / 2;
        top += cut;
        dial -= cut;
    }
    return (ViewStageLayout){
        box(left, top, dial, dial),
        wide ? box(left + dial + gap, height / 4, banner, height / 2)
             : box(0, top + dial, width, banner),
    };
}

/* Each takes a strip off what is left of a box. */

static ViewBox cut_top(ViewBox *rest, double height, double gap)
{
    ViewBox strip = {rest->x, rest->y, rest->width, floor(height)};
    rest->y += strip.height + gap;
    rest->height -= strip.height + gap;
    return strip;
}

static ViewBox cut_left(ViewBox *rest, double width, double gap)
{
    ViewBox strip = {rest->x, rest->y, floor(width), rest->height};
    rest->x += strip.width + gap;
    rest->width -= strip.width + gap;
    return strip;
}

static ViewBox square_within(ViewBox room)
{
    double side = fmin(room.width, room.height);
    return (ViewBox){room.x + floor((room.width - side) / 2),
                     room.y + floor((room.height - side) / 2), side, side};
}

ViewStageLayout view_show_layout(int width, int height)
{
    int gap = MIN(width, height) / 36;
    ViewBox rest = box(gap, gap, width - 2 * gap, height - 2 * gap);
    double tall = rest.height;
    ViewStageLayout layout;
    if (width >= WIDE_SHOW * height) {
        layout.dial = cut_left(&rest, fmin(tall, rest.width * 0.55), gap);
        layout.heading = cut_top(&rest, tall * 0.22, gap);
        layout.banner = cut_top(&rest, tall * 0.25, gap);
    } else if (width >= TALL_SHOW * height) {
        ViewBox upper = cut_top(&rest, tall * 0.79, gap);
        layout.banner = rest;
        rest = upper;
        layout.dial = cut_left(&rest, fmin(rest.height, rest.width * 0.6), gap);
        layout.heading = cut_top(&rest, tall * 0.2, gap);
    } else {
        layout.heading = cut_top(&rest, tall * 0.11, gap);
        layout.dial = cut_top(&rest, fmin(rest.width, tall * 0.52), gap);
        layout.banner = cut_top(&rest, tall * 0.11, gap);
    }
    layout.dial = square_within(layout.dial);
    layout.winners = rest;
    return layout;
}
