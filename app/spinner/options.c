#include "spinner/options.h"

static void choose(GSimpleAction *action, GVariant *state, gpointer session)
{
    const char *name = g_action_get_name(G_ACTION(action));
    ViewSpinnerOptions options = view_spinner_options(session);
    if (g_str_equal(name, "look"))
        options.look = g_str_equal(g_variant_get_string(state, NULL), "wheel") ? TSR_SPIN_WHEEL
                                                                               : TSR_SPIN_LIGHT;
    else if (g_str_equal(name, "take-out"))
        options.takes_winners_out = g_variant_get_boolean(state);
    else if (g_str_equal(name, "once"))
        options.once = g_variant_get_boolean(state);
    else if (g_str_equal(name, "laps"))
        options.laps = g_variant_get_int32(state);
    else
        options.speed = g_variant_get_int32(state);
    view_spinner_set_options(session, options);
}

GActionGroup *app_option_actions_new(ViewSpinner *session)
{
    static const GActionEntry entries[] = {
        {"look", NULL, "s", "'light'", choose}, {"take-out", NULL, NULL, "false", choose},
        {"once", NULL, NULL, "false", choose},  {"laps", NULL, "i", "0", choose},
        {"speed", NULL, "i", "100", choose},
    };
    GSimpleActionGroup *actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), session);
    return G_ACTION_GROUP(actions);
}

static void show(GActionGroup *actions, const char *name, GVariant *state)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(actions), name);
    g_simple_action_set_state(G_SIMPLE_ACTION(action), state);
}

void app_option_actions_show(GActionGroup *actions, ViewSpinnerOptions options)
{
    show(actions, "look", g_variant_new_string(options.look == TSR_SPIN_WHEEL ? "wheel" : "light"));
    show(actions, "take-out", g_variant_new_boolean(options.takes_winners_out));
    show(actions, "once", g_variant_new_boolean(options.once));
    show(actions, "laps", g_variant_new_int32(options.laps));
    show(actions, "speed", g_variant_new_int32(options.speed));
}
