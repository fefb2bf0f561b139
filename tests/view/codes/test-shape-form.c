#include "internal/autoptr.h"
#include "tests/support/scratch.h"
#include "tests/view/support/front-end.h"
#include "view/codes/shape-form.h"

/* Its second sheet is "2026", and its third, "Words", holds ANT and bee. */
#define WORKBOOK "tests/src/table/fixtures/libreoffice.xlsx"

enum {
    CYRILLIC = 6,
};

#define FILL(form, field, value)                                                                   \
    do {                                                                                           \
        ViewShapeFields fields = view_shape_form_fields(form);                                     \
        fields.field = (value);                                                                    \
        view_shape_form_fill((form), fields);                                                      \
    } while (0)

static ViewShapeForm *fresh_form(void)
{
    front_end_reset();
    ViewShapeForm *form = view_shape_form_new(front_end_listener);
    front_end_run_jobs();
    return form;
}

static const ViewSpace *settled_space(const ViewShapeForm *form)
{
    front_end_run_jobs();
    return view_shape_form_space(form);
}

static const char *settled_elements(const ViewShapeForm *form)
{
    front_end_run_jobs();
    return view_shape_form_fields(form).elements;
}

static void test_fast_typing_ends_on_the_last_shape(void)
{
    g_autoptr(ViewShapeForm) form = fresh_form();
    g_assert_cmpstr(settled_space(form)->figure, ==, "52,036,560,683,837,093,888");
    FILL(form, slots, 200);
    g_assert_true(settled_space(form)->is_long);
    for (size_t slots = 9; slots >= 2; slots--)
        FILL(form, slots, slots);
    g_assert_null(view_shape_form_summary(form));
    g_assert_cmpint(front_end_run_jobs(), ==, 2);
    g_assert_false(settled_space(form)->is_long);
    g_assert_cmpstr(view_shape_form_summary(form), ==,
                    "3,844 possible codes from 62 elements in 2 slots, in the pattern “##”");
}

static void test_a_fault_is_explained_until_the_next_change(void)
{
    g_autoptr(ViewShapeForm) form = fresh_form();
    FILL(form, elements, "a\naa");
    g_assert_cmpstr(settled_space(form)->figure, ==, "No codes");
    g_assert_nonnull(strstr(settled_space(form)->remark, "'aa'"));
    g_assert_true(view_shape_form_has_fault(form));
    view_shape_form_use_preset(form, "digits");
    g_assert_false(view_shape_form_has_fault(form));
    g_assert_true(front_end.changed & VIEW_SHAPE_FORM_ELEMENTS);
    g_assert_cmpstr(settled_elements(form), ==, "0123456789");
}

static void test_fields_come_back_at_the_next_launch(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "not \xff utf-8", NULL);
    g_assert_true(g_file_set_contents(path, "ab\n", -1, NULL));
    g_autoptr(ViewShapeForm) form = fresh_form();
    g_assert_false(view_shape_form_has_options(form));
    view_shape_form_fill(form, (ViewShapeFields){"abc", 5, "X##", "-", TSR_SHAPE_CHECK_CHAR, path,
                                                 NULL, CYRILLIC, ""});
    g_autoptr(ViewShapeForm) next = view_shape_form_new(front_end_listener);
    g_assert_cmpstr(settled_space(next)->remark, ==,
                    "possible codes from 3 elements in 2 slots, before filters");
    g_assert_nonnull(strstr(view_shape_form_summary(next), "“X#-#-#”"));
    g_assert_cmpstr(view_shape_form_fields(next).blocked_file, ==, path);
    g_assert_cmpuint(view_shape_form_fields(next).encoding, ==, CYRILLIC);
    g_assert_true(view_shape_form_has_options(next));
    g_assert_false(view_shape_form_uses_slots(next));
}

static void test_odd_settings_are_tamed_but_no_filter_lapses(void)
{
    front_end_reset();
    view_set_setting("codes", "slots", "-3");
    view_set_setting("codes", "encoding", "999");
    view_set_setting("codes", "excluded", "elsewhere:given.csv");
    g_autoptr(ViewShapeForm) form = view_shape_form_new(front_end_listener);
    g_assert_cmpuint(view_shape_form_fields(form).slots, ==, 1);
    g_assert_cmpuint(view_shape_form_fields(form).encoding, ==, 0);
    g_assert_true(settled_space(form)->is_fault);
    g_assert_nonnull(strstr(settled_space(form)->remark, "given.csv"));
}

static void test_a_new_encoding_rereads_the_file_until_it_is_edited(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "words.txt", NULL);
    g_assert_true(g_file_set_contents(path, "\xe4\xe0\n\xed\xe5\xf2\n", -1, NULL));
    g_autoptr(ViewShapeForm) form = fresh_form();
    view_shape_form_open(form, path);
    g_assert_nonnull(strstr(settled_space(form)->remark, "Windows-1252"));
    FILL(form, encoding, CYRILLIC);
    g_assert_cmpstr(settled_elements(form), ==, "да\nнет\n");
    g_assert_null(strstr(settled_space(form)->remark, "Windows-1252"));
    FILL(form, elements, "xy");
    FILL(form, encoding, 0);
    g_assert_cmpstr(settled_elements(form), ==, "xy");
}

static void test_a_sheet_is_chosen_by_name_or_number(void)
{
    g_autoptr(ViewShapeForm) form = fresh_form();
    FILL(form, sheet, "Words");
    view_shape_form_open(form, WORKBOOK);
    g_assert_cmpstr(settled_elements(form), ==, "ANT\nbee\n");
    FILL(form, sheet, "2");
    g_assert_cmpstr(settled_elements(form), ==, "ANT\nbee\n");
    view_shape_form_reread(form);
    g_assert_nonnull(strstr(settled_elements(form), "007\n"));

    FILL(form, sheet, "Nowhere");
    view_shape_form_reread(form);
    g_assert_nonnull(strstr(settled_elements(form), "007\n"));
    g_assert_true(g_str_has_prefix(front_end.alerted, "Could Not Read the Elements: "));
    g_assert_nonnull(strstr(front_end.alerted, "Nowhere"));
}

static void test_the_sheet_applies_to_a_filter_too(void)
{
    g_autoptr(ViewShapeForm) form = fresh_form();
    view_shape_form_fill(
        form, (ViewShapeFields){"ANT\nbee\ncat", 1, "", "", 0, NULL, WORKBOOK, 0, "Words"});
    g_autoptr(ViewShapeSpec) spec = view_shape_form_spec(form);
    g_autoptr(TsrShape) shape = view_shape_spec_build(spec, NULL);
    g_autoptr(TsrRandom) random = tsr_random_new("sheet", NULL);
    g_autoptr(TsrCodes) codes =
        tsr_codes_new(shape, TSR_CODE_METHOD_PERMUTE, TSR_CODES_ALL, 0, random, NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    for (size_t size = 0; !tsr_codes_finished(codes);) {
        const char *lines = tsr_codes_next(codes, SIZE_MAX, &size, NULL);
        g_string_append_len(all, lines, (gssize)size);
    }
    g_assert_cmpstr(all->str, ==, "cat\n");
}

static void test_a_filter_with_a_bare_name_does_not_lapse(void)
{
    front_end_reset();
    g_autoptr(ViewShapeForm) form = view_shape_form_new(front_end_listener);
    ViewShapeFields fields = view_shape_form_fields(form);
    fields.excluded_file = "given out.txt";
    view_shape_form_fill(form, fields);
    g_autoptr(ViewShapeForm) next = view_shape_form_new(front_end_listener);
    front_end_run_jobs();
    g_assert_cmpstr(view_shape_form_fields(next).excluded_file, ==, "given out.txt");
    g_assert_true(view_shape_form_has_fault(next));
}

static void test_a_budget_bounds_its_files(void)
{
    front_end_reset();
    g_autoptr(ViewShapeForm) form = view_shape_form_new(front_end_listener);
    front_end_run_jobs();
    g_assert_true(view_shape_form_admits(form, "a.txt", UINT64_MAX));
    front_end.memory_budget = 384 << 20;
    g_assert_true(view_shape_form_admits(form, "a.txt", 16 << 20));
    g_assert_false(view_shape_form_admits(form, "a.txt", (16 << 20) + 1));
    g_assert_nonnull(strstr(front_end.alerted, "“a.txt” is larger than the 16 MiB"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shape-form/fast-typing-ends-on-the-last-shape",
                    test_fast_typing_ends_on_the_last_shape);
    g_test_add_func("/shape-form/a-fault-is-explained-until-the-next-change",
                    test_a_fault_is_explained_until_the_next_change);
    g_test_add_func("/shape-form/fields-come-back-at-the-next-launch",
                    test_fields_come_back_at_the_next_launch);
    g_test_add_func("/shape-form/odd-settings-are-tamed-but-no-filter-lapses",
                    test_odd_settings_are_tamed_but_no_filter_lapses);
    g_test_add_func("/shape-form/a-new-encoding-rereads-the-file-until-it-is-edited",
                    test_a_new_encoding_rereads_the_file_until_it_is_edited);
    g_test_add_func("/shape-form/a-sheet-is-chosen-by-name-or-number",
                    test_a_sheet_is_chosen_by_name_or_number);
    g_test_add_func("/shape-form/the-sheet-applies-to-a-filter-too",
                    test_the_sheet_applies_to_a_filter_too);
    g_test_add_func("/shape-form/a-filter-with-a-bare-name-does-not-lapse",
                    test_a_filter_with_a_bare_name_does_not_lapse);
    g_test_add_func("/shape-form/a-budget-bounds-its-files", test_a_budget_bounds_its_files);
    return g_test_run();
}
