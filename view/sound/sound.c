#include "view/sound/sound.h"

#include <glib.h>
#include <math.h>

#include "view/host.h"
#include "view/sound/synth.h"
#include "view/sound/ticker.h"

/* Enough to ride out a slow frame, and for a speaker to make up for its own delay. */
static const double AHEAD_SECONDS = 0.3;

/* Of a crowd of dice, one is heard every one to two times this. An even pace would be a drill. */
static const double DICE_GAP_SECONDS = 0.04;

static const ViewSpeaker *speaker;

/* The one spin or throw that is being heard. */
static struct {
    bool is_followed;
    double started;
    ViewTicker ticker;
    double next_strike; /* no die before this time is still to be heard */
} heard;

void view_set_speaker(const ViewSpeaker *new_speaker)
{
    speaker = new_speaker;
}

bool view_sound_is_muted(void)
{
    return view_number_setting("window", "mute", false);
}

void view_sound_set_muted(bool muted)
{
    view_set_number_setting("window", "mute", muted);
    if (muted)
        view_sound_stop();
}

static bool is_audible(void)
{
    return speaker && !view_sound_is_muted();
}

static void play(ViewClip clip, double at)
{
    speaker->play(clip.samples, clip.count, at);
    g_free(clip.samples);
}

static void follow(double started)
{
    if (heard.is_followed && heard.started == started)
        return;
    heard.is_followed = true;
    heard.started = started;
    heard.ticker = view_ticker_start();
    heard.next_strike = 0;
}

void view_sound_follow_spin(const TsrSpin *spin, double started, double now)
{
    if (!is_audible() || view_motion_is_reduced())
        return;
    follow(started);
    double seconds = now - started;
    ViewTick tick;
    while (view_ticker_next(&heard.ticker, spin, seconds, seconds + AHEAD_SECONDS, &tick))
        play(view_synth_tick(tick.force), started + tick.seconds);
}

/* `count` if none is left. */
static size_t first_die_from(const TsrDiceTable *table, size_t count, double seconds)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tsr_dice_table_time(table, middle) < seconds)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void view_sound_follow_dice(const TsrDiceTable *table, size_t count, double started, double now)
{
    if (!is_audible())
        return;
    follow(started);
    double seconds = now - started;
    for (;;) {
        size_t die = first_die_from(table, count, fmax(heard.next_strike, seconds));
        double strike = die < count ? tsr_dice_table_time(table, die) : INFINITY;
        if (strike > seconds + AHEAD_SECONDS)
            return;
        /* How a die lies is already chance, and taking no more leaves a seed's throws alone. */
        double lie = tsr_dice_table_turn(table, die) / (2 * G_PI);
        play(view_synth_die(lie), started + strike);
        heard.next_strike = strike + DICE_GAP_SECONDS * (1 + lie);
    }
}

void view_sound_cheer(void)
{
    view_sound_stop();
    if (is_audible())
        play(view_synth_cheer(), NAN);
}

void view_sound_stop(void)
{
    heard.is_followed = false;
    if (speaker)
        speaker->hush();
}
