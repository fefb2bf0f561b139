/* What the spinner's C tests share. */
#ifndef TESTS_SPINNER_WHEELS_H
#define TESTS_SPINNER_WHEELS_H

#include <tessera/spinner.h>

#include "internal/autoptr.h"
#include "spinner/wheel.h"
#include "support/scratch.h"

/* With `random`, weights are from 0 to 9 and some entries are out, but the first can always win. */
static inline TsrWheel *numbered_wheel(size_t count, TsrRandom *random)
{
    TsrWheel *wheel = tsr_wheel_new();
    for (size_t i = 0; i < count; i++) {
        bool plain = !random || i == 0;
        char label[32];
        char weight[] = {plain ? '1' : (char)('0' + tsr_random_below(random, 10)), '\0'};
        g_snprintf(label, sizeof label, "entry %zu", i);
        g_assert_true(tsr_wheel_add(wheel, label, weight, NULL, NULL));
        tsr_wheel_set_out(wheel, i, !plain && tsr_random_below(random, 5) == 0);
    }
    return wheel;
}

#endif
