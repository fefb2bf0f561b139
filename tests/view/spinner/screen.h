/* The spinner's sessions behind a screen that moves the focus when it is asked to. */
#ifndef TESTS_VIEW_SPINNER_SCREEN_H
#define TESTS_VIEW_SPINNER_SCREEN_H

#include "tests/view/support/front-end.h"
#include "view/spinner/session.h"
#include "view/spinner/wording.h"

static ViewSavedWheels *saved;
static ViewSpinner *spinner;

static inline void follow(void *data, unsigned what)
{
    front_end.changed |= what;
    if (what & VIEW_SPINNER_FOCUS_SPIN)
        view_spinner_follow_focus(spinner, VIEW_SPINNER_ON_SPIN);
}

static inline void close_screen(void)
{
    g_clear_pointer(&spinner, view_spinner_free);
    g_clear_pointer(&saved, view_saved_wheels_free);
}

/* As a later run would, with the settings kept. */
static inline void reopen_screen(void)
{
    close_screen();
    ViewListener listener = front_end_listener;
    listener.changed = follow;
    saved = view_saved_wheels_new(front_end_listener);
    spinner = view_spinner_new(listener, saved, "tests");
}

/* A first run, or with `entries`, one after a run that left them. */
static inline void open_screen(const char *entries)
{
    front_end_reset();
    view_set_setting("spinner", "entries", entries);
    reopen_screen();
}

static inline const ViewBanner *banner(void)
{
    return &view_spinner_stage(spinner)->banner;
}

static inline const ViewEntries *entries(void)
{
    return view_spinner_entries(spinner);
}

static inline char *read_field(void *text)
{
    return g_strdup(text);
}

static inline void type_entries(ViewSpinner *session, const char *text)
{
    view_spinner_edit(session, (ViewTextField){read_field, (void *)text}, !*text);
}

static inline void run_out(void)
{
    view_spinner_tick(spinner, 0);
    g_assert_false(view_spinner_tick(spinner, 1e6));
}

static inline void spin_to_rest(void)
{
    view_spinner_spin(spinner);
    run_out();
}

static inline void take_winners_out(void)
{
    ViewSpinnerOptions options = view_spinner_options(spinner);
    options.takes_winners_out = true;
    view_spinner_set_options(spinner, options);
}

static inline void assert_tally(const char *expected)
{
    g_autofree char *tally = view_spinner_tally(spinner);
    g_assert_cmpstr(tally, ==, expected);
}

static inline void assert_history(const char *expected)
{
    g_autofree char *text = view_spinner_history_lines(spinner);
    g_assert_cmpstr(text, ==, expected);
}

#endif
