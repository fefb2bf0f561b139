/* A host's screen, in a data folder of its own. */
#ifndef TESTS_VIEW_SPINNER_SEALED_ROOM_H
#define TESTS_VIEW_SPINNER_SEALED_ROOM_H

#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/spinner/sealed/session.h"

static inline Scratch *new_home(void)
{
    front_end_reset();
    Scratch *home = scratch_new();
    g_setenv("TESSERA_HOME", home, TRUE);
    return home;
}

/* As a new run, or another tab, would. `labels` has commas between them. */
static inline ViewSealed *enter(const char *labels)
{
    TsrWheel *wheel = tsr_wheel_new();
    g_auto(GStrv) each = g_strsplit(labels, ",", -1);
    for (size_t i = 0; each[i]; i++)
        g_assert_true(tsr_wheel_add(wheel, each[i], NULL, NULL, NULL));
    ViewSealed *sealed = view_sealed_new(front_end_listener);
    view_sealed_enter(sealed, wheel, "Fair");
    return sealed;
}

static inline void assert_step(const ViewSealed *sealed, ViewSealedStep step)
{
    g_assert_cmpint(view_sealed_page(sealed)->step, ==, step);
}

static inline void seal_and_draw(ViewSealed *sealed, const char *count)
{
    g_assert_null(view_sealed_seal(sealed, count, true));
    view_sealed_ask_numbers(sealed);
    g_assert_null(view_sealed_draw(sealed, "7 19 42"));
}

static inline void run_out(ViewSealed *sealed)
{
    g_assert_true(view_sealed_tick(sealed, 0));
    g_assert_false(view_sealed_tick(sealed, 1e6));
}

static inline void add_line(const ViewSealedRow *row, void *lines)
{
    g_string_append_printf(lines, "%s|%s\n", row->label, row->detail);
}

/* The caller frees it. */
static inline char *winners_of(const ViewSealed *sealed)
{
    GString *lines = g_string_new(NULL);
    view_sealed_each_winner(sealed, add_line, lines);
    return g_string_free(lines, FALSE);
}

#endif
