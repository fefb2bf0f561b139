#include "view/codes/order.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/codes/wording.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

enum {
    USUAL_LIST_BYTES = 1 << 30,
};

static const struct {
    const char *name;
    const char *note;
} methods[] = {
    [TSR_CODE_METHOD_PERMUTE] = {"permute", "Enciphers a counter, so no code can come twice."},
    [TSR_CODE_METHOD_SHUFFLE] = {"shuffle", "Shuffles all the possible codes, then deals them."},
    [TSR_CODE_METHOD_DRAW] = {"draw", "Draws at random, and throws out the duplicates."},
};

/* The list, the method and the filters each get a third of a budget. 0 where there is none. */
static uint64_t share_of_memory(void)
{
    return view_memory_budget() / 3;
}

bool view_code_order_fits(const ViewCodeOrder *order, const TsrShape *shape, TsrError *error)
{
    size_t longest = 0;
    for (size_t i = 0; i < tsr_shape_element_count(shape); i++)
        longest = MAX(longest, strlen(tsr_shape_element(shape, i)));
    size_t slots = tsr_shape_slot_count(shape);
    size_t line = strlen(tsr_shape_pattern(shape)) - slots + longest * (slots + 1) + 1;
    uint64_t most = (order->memory > 0 ? order->memory : USUAL_LIST_BYTES) / line;
    if (order->count <= most)
        return true;
    g_autofree char *figure = view_count_of_codes(most);
    return view_fail(error, TSR_ERROR_LIMIT,
                     "the list holds %s as long as these; the tessera command has no such limit",
                     figure);
}

static TsrCodes *start_from_shape(const ViewCodeOrder *order, ViewJob *job, char **outcome,
                                  TsrError *error)
{
    g_autoptr(TsrShape) shape = view_shape_spec_build(order->spec, error);
    if (!shape || !view_code_order_fits(order, shape, error))
        return NULL;
    g_autoptr(TsrRandom) random = tsr_random_new(NULL, error);
    if (!random)
        return NULL;
    return tsr_codes_new(shape, order->method, order->count, order->memory, random, error);
}

ViewCodeOrder *view_code_order_new(ViewShapeSpec *spec, TsrCodeMethod method, uint64_t count)
{
    ViewCodeOrder *order = g_rc_box_new(ViewCodeOrder);
    *order = (ViewCodeOrder){start_from_shape, CLAMP(count, 1, VIEW_MOST_CODES), method, spec,
                             .memory = share_of_memory()};
    return order;
}

ViewCodeOrder *view_code_order_ref(ViewCodeOrder *order)
{
    return g_rc_box_acquire(order);
}

static void clear_order(void *data)
{
    ViewCodeOrder *order = data;
    view_shape_spec_free(order->spec);
    g_free(order->series);
    g_free(order->ledger);
    g_free(order->batch);
}

void view_code_order_unref(ViewCodeOrder *order)
{
    g_rc_box_release_full(order, clear_order);
}

void view_code_order_remember(const ViewCodeOrder *order)
{
    if (!order->is_reprint)
        view_set_number_setting(VIEW_CODES_SETTINGS, "count", (int)order->count);
    if (!order->series)
        view_set_setting(VIEW_CODES_SETTINGS, "method", view_code_method_name(order->method));
}

uint64_t view_usual_code_count(void)
{
    int count = view_number_setting(VIEW_CODES_SETTINGS, "count", 1000);
    return (uint64_t)CLAMP(count, 1, VIEW_MOST_CODES);
}

TsrCodeMethod view_usual_code_method(void)
{
    g_autofree char *name = view_setting(VIEW_CODES_SETTINGS, "method", NULL);
    return view_code_method_named(name);
}

bool view_read_code_count(const char *typed, uint64_t *count)
{
    g_auto(GStrv) groups = g_strsplit_set(typed, ",. '", -1);
    g_autofree char *digits = g_strjoinv("", groups);
    guint64 number = 0;
    bool is_whole = g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &number, NULL);
    *count = number;
    return is_whole;
}

bool view_check_code_count(const char *typed, uint64_t most, uint64_t *count, TsrError *error)
{
    bool is_whole = view_read_code_count(typed, count);
    if (is_whole && *count >= 1 && *count <= most)
        return true;
    g_autofree char *figure = view_grouped_count(most);
    return view_fail(error, TSR_ERROR_INVALID, "the count must be from 1 to %s%s", figure,
                     is_whole && *count > most ? "; the tessera command has no such limit" : "");
}

const char *view_code_method_name(TsrCodeMethod method)
{
    return methods[method].name;
}

TsrCodeMethod view_code_method_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        if (g_strcmp0(name, methods[i].name) == 0)
            return (TsrCodeMethod)i;
    }
    return TSR_CODE_METHOD_PERMUTE;
}

const char *view_code_method_note(TsrCodeMethod method)
{
    return methods[method].note;
}
