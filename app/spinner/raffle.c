#include "spinner/raffle.h"

#include "view/host.h"

char *app_join_lines(const GPtrArray *labels)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < labels->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)labels->pdata[i]);
    return g_string_free(text, FALSE);
}

static void remember(const char *key, const GPtrArray *labels)
{
    g_autofree char *text = app_join_lines(labels);
    view_set_setting(APP_SPINNER_SETTINGS, key, text);
}

static GPtrArray *recall(const char *key)
{
    g_autofree char *text = view_setting(APP_SPINNER_SETTINGS, key, "");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *labels = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; lines[i]; i++)
        if (*lines[i])
            g_ptr_array_add(labels, g_strdup(lines[i]));
    return labels;
}

void app_raffle_restore(AppRaffle *raffle)
{
    *raffle = (AppRaffle){tsr_wheel_new(), recall("out"), recall("history")};
}

void app_raffle_clear(AppRaffle *raffle)
{
    g_clear_pointer(&raffle->wheel, tsr_wheel_free);
    g_clear_pointer(&raffle->out, g_ptr_array_unref);
    g_clear_pointer(&raffle->history, g_ptr_array_unref);
}

static void apply_out(AppRaffle *raffle)
{
    g_autoptr(TsrWheel) earlier = tsr_wheel_new();
    for (guint i = 0; i < raffle->out->len; i++)
        if (tsr_wheel_add(earlier, raffle->out->pdata[i], NULL, NULL, NULL))
            tsr_wheel_set_out(earlier, tsr_wheel_count(earlier) - 1, true);
    for (size_t i = 0; i < tsr_wheel_count(raffle->wheel); i++)
        tsr_wheel_set_out(raffle->wheel, i, false);
    tsr_wheel_carry_over(raffle->wheel, earlier);
    remember("out", raffle->out);
}

void app_raffle_set_wheel(AppRaffle *raffle, TsrWheel *wheel)
{
    tsr_wheel_free(raffle->wheel);
    raffle->wheel = wheel;
    apply_out(raffle);
}

size_t app_raffle_find(const AppRaffle *raffle, const char *label)
{
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < tsr_wheel_count(raffle->wheel); i++)
        if (g_str_equal(tsr_wheel_label(raffle->wheel, i), label) &&
            (found == SIZE_MAX || tsr_wheel_is_out(raffle->wheel, i)))
            found = i;
    return found;
}

void app_raffle_record(AppRaffle *raffle, size_t winner)
{
    g_ptr_array_add(raffle->history, g_strdup(tsr_wheel_label(raffle->wheel, winner)));
    remember("history", raffle->history);
}

void app_raffle_forget_history(AppRaffle *raffle)
{
    g_ptr_array_set_size(raffle->history, 0);
    remember("history", raffle->history);
}

void app_raffle_set_out(AppRaffle *raffle, size_t entry, bool out)
{
    const char *label = tsr_wheel_label(raffle->wheel, entry);
    guint index = 0;
    if (out)
        g_ptr_array_add(raffle->out, g_strdup(label));
    else if (g_ptr_array_find_with_equal_func(raffle->out, label, g_str_equal, &index))
        g_ptr_array_remove_index(raffle->out, index);
    tsr_wheel_set_out(raffle->wheel, entry, out);
    remember("out", raffle->out);
}

void app_raffle_put_back(AppRaffle *raffle, guint index)
{
    g_ptr_array_remove_index(raffle->out, index);
    apply_out(raffle);
}

void app_raffle_reset_out(AppRaffle *raffle, const GPtrArray *labels)
{
    g_ptr_array_set_size(raffle->out, 0);
    for (guint i = 0; labels && i < labels->len; i++)
        g_ptr_array_add(raffle->out, g_strdup(labels->pdata[i]));
    apply_out(raffle);
}
