#include "view/spinner/options.h"

#include "view/host.h"
#include "view/spinner/raffle.h"

enum {
    USUAL_SPEED = 100,
    HIGHEST_SPEED = 100 * USUAL_SPEED,
};

static ViewSpinnerOptions within_range(ViewSpinnerOptions options)
{
    if (options.laps < 0 || options.laps > TSR_SPIN_MAX_LAPS)
        options.laps = 0;
    if (options.speed < 1 || options.speed > HIGHEST_SPEED)
        options.speed = USUAL_SPEED;
    return options;
}

static bool setting_is(const char *key, const char *text)
{
    g_autofree char *setting = view_setting(VIEW_SPINNER_SETTINGS, key, "");
    return g_str_equal(g_strstrip(setting), text);
}

ViewSpinnerOptions view_spinner_options_recall(void)
{
    return within_range((ViewSpinnerOptions){
        setting_is("look", "'wheel'") ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT,
        setting_is("take-out", "true"),
        view_number_setting(VIEW_SPINNER_SETTINGS, "laps", 0),
        view_number_setting(VIEW_SPINNER_SETTINGS, "speed", USUAL_SPEED),
        setting_is("once", "true"),
    });
}

ViewSpinnerOptions view_spinner_options_remember(ViewSpinnerOptions options)
{
    options = within_range(options);
    view_set_setting(VIEW_SPINNER_SETTINGS, "look",
                     options.look == TSR_SPIN_WHEEL ? "'wheel'" : "'light'");
    view_set_setting(VIEW_SPINNER_SETTINGS, "take-out",
                     options.takes_winners_out ? "true" : "false");
    view_set_number_setting(VIEW_SPINNER_SETTINGS, "laps", options.laps);
    view_set_number_setting(VIEW_SPINNER_SETTINGS, "speed", options.speed);
    view_set_setting(VIEW_SPINNER_SETTINGS, "once", options.once ? "true" : "false");
    return options;
}

bool view_spinner_panel_is_open(void)
{
    return view_number_setting(VIEW_SPINNER_SETTINGS, "panel", true) != 0;
}

void view_spinner_remember_panel(bool is_open)
{
    view_set_number_setting(VIEW_SPINNER_SETTINGS, "panel", is_open);
}
