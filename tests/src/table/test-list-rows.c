#include <string.h>

#include "internal/autoptr.h"

static TsrWheelList *new_list(const char *text)
{
    return tsr_wheel_list_new(text, strlen(text), NULL, NULL);
}

static void rows_say_what_they_were_taken_for_and_can_be_overruled(void)
{
    g_autoptr(TsrWheelList) list =
        new_list("Fair\n\nNo.,Name,Tickets\n1,Ada,3\n2,Ben,1\nTotal,,4\n");
    g_assert_null(tsr_wheel_list_row(list, 0));
    tsr_wheel_free(tsr_wheel_list_read(list, NULL));
    g_assert_cmpint(tsr_wheel_list_column_use(list, 0), ==, TSR_COLUMN_UNUSED);
    g_assert_cmpint(tsr_wheel_list_column_use(list, 2), ==, TSR_COLUMN_WEIGHTS);
    g_assert_cmpint(tsr_wheel_list_row(list, 0)->kind, ==, TSR_ROW_TITLE);
    g_assert_cmpuint(tsr_wheel_list_row(list, 3)->line, ==, 6);
    g_assert_cmpuint(tsr_wheel_list_row(list, 3)->entry, ==, SIZE_MAX);
    g_assert_null(tsr_wheel_list_row(list, 4));

    tsr_wheel_list_set_row_in(list, 1, false);
    tsr_wheel_list_set_row_in(list, 2, false);
    TsrError error;
    g_assert_null(tsr_wheel_list_read(list, &error));
    g_assert_cmpint(error.code, ==, TSR_ERROR_EXHAUSTED);

    tsr_wheel_list_set_row_in(list, 3, true);
    g_autoptr(TsrWheel) wheel = tsr_wheel_list_read(list, NULL);
    g_assert_cmpuint(tsr_wheel_list_row(list, 3)->entry, ==, 0);
    g_assert_cmpstr(tsr_wheel_label(wheel, 0), ==, "Total");
    g_assert_cmpstr(tsr_wheel_weight(wheel, 0), ==, "4");
}

static void a_discreet_note_names_the_line_and_not_the_cell(void)
{
    g_autoptr(TsrWheelList) list = new_list("ID,Name\n770101,Ada\n770102,\n770103,Ben\n");
    tsr_wheel_free(tsr_wheel_list_read(list, NULL));
    g_assert_true(g_str_has_prefix(tsr_wheel_list_note(list, 0), "line 3, '770102', has no label"));

    tsr_wheel_list_set_discreet(list, true);
    tsr_wheel_free(tsr_wheel_list_read(list, NULL));
    g_assert_cmpstr(tsr_wheel_list_note(list, 0), ==, "line 3 has no label, so it is left out");
    g_assert_null(tsr_wheel_list_note(list, 1));
    g_assert_null(tsr_wheel_list_row(list, 1)->label);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/list-rows/rows-say-what-they-were-taken-for-and-can-be-overruled",
                    rows_say_what_they_were_taken_for_and_can_be_overruled);
    g_test_add_func("/list-rows/a-discreet-note-names-the-line-and-not-the-cell",
                    a_discreet_note_names_the_line_and_not_the_cell);
    return g_test_run();
}
