/* What the room watches: the dial and its banner, following the library's timeline. */
#ifndef VIEW_SPINNER_STAGE_H
#define VIEW_SPINNER_STAGE_H

#include "view/spinner/art/banner.h"
#include "view/spinner/art/caption.h"
#include "view/spinner/art/confetti.h"
#include "view/spinner/art/wheel.h"

/* Start from all zeros, and show a wheel first. */
typedef struct {
    ViewDial dial;
    ViewBanner banner;
    ViewCaption caption;
    TsrSpin *spin; /* that is running, or NULL */
    /* Goes up when confetti is due, and is its seed. The front end keeps the confetti's time. */
    unsigned celebrations;

    /* Only for stage.c. */
    ViewWheelFace *face;
    double started; /* NAN before the spin's first frame */
    bool time_is_up;
} ViewStage;

void view_stage_clear(ViewStage *stage);

/* Shows all of a wheel as it is now, over a prompt, which is borrowed. No spin may be running. */
void view_stage_show_all(ViewStage *stage, const TsrWheel *wheel, TsrSpinLook look,
                         const char *prompt);

/* For full screen. It copies the texts, and the winners are oldest first. */
void view_stage_set_caption(ViewStage *stage, const char *title, const char *left,
                            const char *const *winners, size_t count);

/* Takes over a spin that was planned for the wheel and look now showing. */
void view_stage_play(ViewStage *stage, TsrSpin *spin);

/* Shows the running spin as it is now. Its time, and its sound, start at the first call. False
 * once it is up. */
bool view_stage_advance(ViewStage *stage, double now);

/* Brings the running spin to rest at once, and returns its winner. A spin that is cut short is
 * not celebrated. */
size_t view_stage_land(ViewStage *stage);

typedef struct {
    ViewBox dial, banner;
    ViewBox heading, winners; /* empty, but for a show */
} ViewStageLayout;

/* In whole pixels, and clear of the buttons that lie over the top corners. */
ViewStageLayout view_stage_layout(int width, int height);

/* In whole pixels, for a whole screen. Nothing moves as the caption changes. */
ViewStageLayout view_show_layout(int width, int height);

#endif
