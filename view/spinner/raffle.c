#include "view/spinner/raffle.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/wording.h"

struct ViewRaffle {
    TsrWheel *wheel;
    char *seed;
    TsrRandom *draws;
    TsrRandom *flourishes; /* apart from `draws`, so that animation never changes a winner */
    GPtrArray *out;        /* NULL, like `history`, unless the raffle was resumed */
    GPtrArray *history;
};

static void remember(const char *key, const GPtrArray *labels)
{
    g_autofree char *text = view_labels_text(labels);
    view_set_setting(VIEW_SPINNER_SETTINGS, key, text);
}

static GPtrArray *recall(const char *key)
{
    g_autofree char *text = view_setting(VIEW_SPINNER_SETTINGS, key, "");
    return view_labels_from_text(text);
}

ViewRaffle *view_raffle_new(TsrWheel *wheel, const char *seed)
{
    ViewRaffle *raffle = g_new(ViewRaffle, 1);
    *raffle = (ViewRaffle){wheel, g_strdup(seed)};
    return raffle;
}

ViewRaffle *view_raffle_resume(const char *seed)
{
    ViewRaffle *raffle = view_raffle_new(tsr_wheel_new(), seed);
    raffle->out = recall("out");
    raffle->history = recall("history");
    return raffle;
}

void view_raffle_free(ViewRaffle *raffle)
{
    if (!raffle)
        return;
    tsr_wheel_free(raffle->wheel);
    g_free(raffle->seed);
    tsr_random_free(raffle->draws);
    tsr_random_free(raffle->flourishes);
    g_clear_pointer(&raffle->out, g_ptr_array_unref);
    g_clear_pointer(&raffle->history, g_ptr_array_unref);
    g_free(raffle);
}

const TsrWheel *view_raffle_wheel(const ViewRaffle *raffle)
{
    return raffle->wheel;
}

const GPtrArray *view_raffle_history(const ViewRaffle *raffle)
{
    return raffle->history;
}

const GPtrArray *view_raffle_out(const ViewRaffle *raffle)
{
    return raffle->out;
}

bool view_raffle_draw(ViewRaffle *raffle, size_t *winner, TsrError *error)
{
    if (!raffle->draws)
        raffle->draws = tsr_random_new(raffle->seed, error);
    return raffle->draws && tsr_wheel_draw(raffle->wheel, raffle->draws, winner, error);
}

TsrSpin *view_raffle_plan_spin(ViewRaffle *raffle, size_t winner, ViewSpinStyle style,
                               TsrError *error)
{
    if (!raffle->flourishes) {
        g_autofree char *seed = raffle->seed ? g_strconcat("laps of ", raffle->seed, NULL) : NULL;
        raffle->flourishes = tsr_random_new(seed, error);
    }
    if (!raffle->flourishes)
        return NULL;
    g_autoptr(TsrSpin) spin =
        tsr_spin_new(raffle->wheel, winner, style.look, raffle->flourishes, error);
    if (!spin || !tsr_spin_set_speed(spin, style.speed, error) ||
        (style.laps > 0 && !tsr_spin_set_laps(spin, style.laps, error)))
        return NULL;
    return g_steal_pointer(&spin);
}

void view_raffle_set_out(ViewRaffle *raffle, size_t entry, bool out)
{
    tsr_wheel_set_out(raffle->wheel, entry, out);
    if (!raffle->out)
        return;
    const char *label = tsr_wheel_label(raffle->wheel, entry);
    guint index = 0;
    if (out)
        g_ptr_array_add(raffle->out, g_strdup(label));
    else if (g_ptr_array_find_with_equal_func(raffle->out, label, g_str_equal, &index))
        g_ptr_array_remove_index(raffle->out, index);
    remember("out", raffle->out);
}

void view_raffle_record(ViewRaffle *raffle, size_t winner, bool take_out)
{
    if (raffle->history) {
        g_ptr_array_add(raffle->history, g_strdup(tsr_wheel_label(raffle->wheel, winner)));
        remember("history", raffle->history);
    }
    if (take_out)
        view_raffle_set_out(raffle, winner, true);
}

static void apply_out(ViewRaffle *raffle)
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

void view_raffle_set_wheel(ViewRaffle *raffle, TsrWheel *wheel)
{
    tsr_wheel_free(raffle->wheel);
    raffle->wheel = wheel;
    apply_out(raffle);
}

size_t view_raffle_find(const ViewRaffle *raffle, const char *label)
{
    size_t found = SIZE_MAX;
    for (size_t i = 0; i < tsr_wheel_count(raffle->wheel); i++)
        if (g_str_equal(tsr_wheel_label(raffle->wheel, i), label) &&
            (found == SIZE_MAX || tsr_wheel_is_out(raffle->wheel, i)))
            found = i;
    return found;
}

void view_raffle_forget_history(ViewRaffle *raffle)
{
    g_ptr_array_set_size(raffle->history, 0);
    remember("history", raffle->history);
}

void view_raffle_put_back(ViewRaffle *raffle, guint index)
{
    g_ptr_array_remove_index(raffle->out, index);
    apply_out(raffle);
}

void view_raffle_reset_out(ViewRaffle *raffle, const GPtrArray *labels)
{
    g_ptr_array_set_size(raffle->out, 0);
    for (guint i = 0; labels && i < labels->len; i++)
        g_ptr_array_add(raffle->out, g_strdup(labels->pdata[i]));
    apply_out(raffle);
}
