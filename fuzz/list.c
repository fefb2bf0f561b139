/* Any list is refused with a reason, or makes a wheel that can be drawn from and that reads back
 * the same from its own text. The first byte makes the user's choices. */
#include <string.h>

#include "autoptr.h"
#include "fuzz.h"
#include "spinner/wheel.h"

static void choose(TsrWheelList *list, unsigned bits)
{
    static const char *const labels[] = {NULL, "1", "2+1", "name"};
    static const char *const weights[] = {NULL, "none", "2", "tickets"};
    tsr_wheel_list_set_labels(list, labels[bits & 3]);
    tsr_wheel_list_set_weights(list, weights[bits >> 2 & 3]);
    if (bits >> 4 & 3)
        tsr_wheel_list_set_skip(list, (bits >> 4 & 3) - 1);
    tsr_wheel_list_set_whole_lines(list, bits >> 6 == 3);
}

static void check_wheel(const TsrWheel *wheel)
{
    g_autofree char *text = tsr_wheel_to_text(wheel);
    g_autoptr(TsrWheelList) list = tsr_wheel_list_new(text, strlen(text), NULL, NULL);
    g_autoptr(TsrWheel) again = tsr_wheel_list_read(list, NULL);
    g_assert(again && tsr_wheel_count(again) == tsr_wheel_count(wheel));
    double chances = 0;
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++) {
        const char *label = tsr_wheel_label(wheel, i);
        g_assert(*label && g_utf8_validate(label, -1, NULL) && !strchr(label, '\n'));
        g_assert_cmpstr(tsr_wheel_label(again, i), ==, label);
        g_assert_cmpstr(tsr_wheel_weight(again, i), ==, tsr_wheel_weight(wheel, i));
        g_assert_cmphex(tsr_wheel_color(again, i), ==, tsr_wheel_color(wheel, i));
        chances += tsr_wheel_chance(wheel, i);
    }
    g_assert_cmpfloat_with_epsilon(chances, tsr_wheel_remaining(wheel) > 0, 1e-9);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(TsrWheelList) list =
        size > 0 ? tsr_wheel_list_new(data + 1, size - 1, "list", NULL) : NULL;
    if (!list)
        return 0;
    choose(list, data[0] ^ '@');
    TsrError error = {TSR_OK};
    g_autoptr(TsrWheel) wheel = tsr_wheel_list_read(list, &error);
    g_assert(wheel ? tsr_wheel_count(wheel) > 0 : error.code != TSR_OK);
    for (size_t i = 0; tsr_wheel_list_note(list, i); i++)
        g_assert(g_utf8_validate(tsr_wheel_list_note(list, i), -1, NULL));
    if (wheel)
        check_wheel(wheel);
    return 0;
}
