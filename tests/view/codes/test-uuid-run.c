#include "tests/view/support/front-end.h"
#include "view/codes/uuid-run.h"

static ViewUuidRun *run_of(size_t place, uint64_t count, const char *name_space)
{
    front_end_reset();
    ViewUuidOrder order = {view_uuid_choice(place), count, name_space, "www.example.com"};
    return view_uuid_run_new(front_end_listener, order);
}

static void test_each_kind_has_its_version(void)
{
    static const char versions[] = "4753164";
    g_assert_null(view_uuid_choice(strlen(versions)));
    for (size_t place = 0; versions[place]; place++) {
        g_autoptr(ViewUuidRun) run = run_of(place, 2049, "dns");
        bool is_named = view_uuid_choice(place)->is_named;
        g_assert_cmpstr(front_end.announced, ==,
                        is_named ? "Created 1 UUID" : "Created 2,049 UUIDs");
        g_autofree char *last = view_code_list_at(run->list, is_named ? 0 : 2048);
        g_assert_cmpuint(strlen(last), ==, 36);
        g_assert_cmpint(last[14], ==, versions[place]);
    }
}

static void test_a_bad_namespace_makes_none(void)
{
    g_autoptr(ViewUuidRun) run = run_of(2, 1, "nowhere");
    g_assert_cmpuint(view_code_list_count(run->list), ==, 0);
    g_assert_nonnull(strstr(run->status, "nowhere"));
}

static bool collect(const void *bytes, size_t size, void *document)
{
    return g_string_append_len(document, bytes, (gssize)size) != NULL;
}

/* The example of RFC 9562. */
static void test_each_format_is_written(void)
{
    g_autoptr(ViewUuidRun) run = run_of(2, 1, "dns");
    g_autoptr(GString) text = g_string_new(NULL);
    for (TsrCodeFormat format = 0; format <= TSR_CODE_FORMAT_JSON; format++)
        g_assert_true(view_uuid_run_export(run, format, collect, text));
    g_assert_cmpstr(text->str, ==,
                    "2ed6657d-e927-568b-95e1-2665a8aea6a2\n"
                    "uuid\n2ed6657d-e927-568b-95e1-2665a8aea6a2\n"
                    "{\"uuids\": [\"2ed6657d-e927-568b-95e1-2665a8aea6a2\"]}\n");
    g_assert_cmpstr(front_end.noted, ==, "Exported 1 UUID");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/uuid-run/each-kind-has-its-version", test_each_kind_has_its_version);
    g_test_add_func("/uuid-run/a-bad-namespace-makes-none", test_a_bad_namespace_makes_none);
    g_test_add_func("/uuid-run/each-format-is-written", test_each_format_is_written);
    return g_test_run();
}
