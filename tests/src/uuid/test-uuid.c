#include <sys/wait.h>
#include <unistd.h>

#include "base/json.h"
#include "internal/autoptr.h"
#include "support/scratch.h"
#include "uuid/fields.h"
#include "uuid/source.h"

static const TsrUuidKind unnamed_kinds[] = {
    TSR_UUID_KIND_V4, TSR_UUID_KIND_V7, TSR_UUID_KIND_LEVEL, TSR_UUID_KIND_V1, TSR_UUID_KIND_V6,
};

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static uint64_t hex_at(const json_t *object, const char *key)
{
    return g_ascii_strtoull(text_at(object, key), NULL, 16);
}

static TsrUuid build_from(unsigned version, const json_t *inputs)
{
    TsrUuid uuid;
    if (version == 3 || version == 5) {
        TsrUuid name_space;
        const char *name = text_at(inputs, "name");
        g_assert_true(tsr_uuid_parse(text_at(inputs, "namespace"), &name_space, NULL));
        g_assert_true(tsr_uuid_from_name(version == 3 ? TSR_UUID_KIND_V3 : TSR_UUID_KIND_V5,
                                         &name_space, name, strlen(name), &uuid, NULL));
    } else if (version == 4) {
        g_assert_true(tsr_uuid_parse(text_at(inputs, "random_hex"), &uuid, NULL));
        tsr_uuid_stamp(&uuid, 4);
    } else if (version == 7) {
        uint64_t low = hex_at(inputs, "rand_b_hex");
        uuid = tsr_uuid_unix((uint64_t)json_integer_value(json_object_get(inputs, "unix_ts_ms")),
                             hex_at(inputs, "rand_a_hex") << 30 | low >> 32, (uint32_t)low);
    } else {
        uint64_t node = GUINT64_TO_BE(hex_at(inputs, "node_hex") << 16);
        uuid = tsr_uuid_gregorian(version, hex_at(inputs, "timestamp_100ns_hex"),
                                  (unsigned)hex_at(inputs, "clock_seq_hex"), (uint8_t *)&node);
    }
    return uuid;
}

static void inputs_of_the_rfc_give_its_uuids(void)
{
    g_autofree char *path = shared_path("uuid-vectors.json");
    if (!path)
        return;
    g_autoptr(json_t) file = tsr_json_read(path, 1 << 20, NULL);
    size_t index;
    json_t *vector;
    int built = 0;
    json_array_foreach (json_object_get(file, "vectors"), index, vector) {
        unsigned version = (unsigned)json_integer_value(json_object_get(vector, "version"));
        if (version == 8)
            continue;
        char text[TSR_UUID_TEXT_SIZE];
        TsrUuid uuid = build_from(version, json_object_get(vector, "inputs"));
        g_assert_cmpstr(tsr_uuid_format(&uuid, text), ==, text_at(vector, "uuid"));
        built++;
    }
    g_assert_cmpint(built, ==, 6);
}

static int compare(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(TsrUuid));
}

static int64_t fake_now;
static int64_t fake_step;

static int64_t fake_clock(void)
{
    return fake_now += fake_step;
}

static TsrUuidSource *source_with_clock(TsrUuidKind kind, int64_t step)
{
    TsrUuidSource *source = tsr_uuid_source_new(kind, NULL);
    fake_now = INT64_C(1700000000000000);
    fake_step = step;
    tsr_uuid_source_set_clock(source, fake_clock);
    return source;
}

static void check_order(TsrUuidKind kind, int64_t step)
{
    g_autoptr(TsrUuidSource) source = source_with_clock(kind, step);
    TsrUuid last = {{0}};
    for (int i = 0; i < 10000; i++) {
        TsrUuid next;
        tsr_uuid_source_next(source, &next, 1);
        g_assert_cmpint(compare(&last, &next), <, 0);
        last = next;
    }
    int64_t seconds;
    uint32_t nanoseconds;
    g_assert_true(tsr_uuid_time(&last, &seconds, &nanoseconds));
    g_assert_cmpint(ABS(seconds - MAX(fake_now / G_USEC_PER_SEC, 1700000000)), <=, 1);
}

static void sortable_kinds_increase_whatever_the_clock_does(void)
{
    static const int64_t steps[] = {0, -1, -700, -500000, 1, 700, 500000};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        check_order(TSR_UUID_KIND_V7, steps[i]);
        check_order(TSR_UUID_KIND_V6, steps[i]);
    }
}

/* The clock is stopped, so that time cannot be what keeps the two sides apart. */
static void check_fork(TsrUuidKind kind)
{
    enum {
        EACH = 200,
    };
    TsrUuid made[3][EACH];
    g_autoptr(TsrUuidSource) source = source_with_clock(kind, 0);
    tsr_uuid_source_next(source, made[0], EACH);
    int ends[2];
    g_assert_no_errno(pipe(ends));
    pid_t child = fork();
    g_assert_no_errno(child);
    tsr_uuid_source_next(source, made[1], EACH);
    if (child == 0)
        _exit(write(ends[1], made[1], sizeof made[1]) != sizeof made[1]);
    close(ends[1]);
    g_assert_no_errno(waitpid(child, NULL, 0));
    g_assert_cmpint(read(ends[0], made[2], sizeof made[2]), ==, sizeof made[2]);
    close(ends[0]);

    TsrUuid *all = (TsrUuid *)made;
    size_t count = sizeof made / sizeof *all;
    qsort(all, count, sizeof *all, compare);
    for (size_t i = 1; i < count; i++)
        g_assert_cmpint(compare(&all[i - 1], &all[i]), !=, 0);
}

static void both_sides_of_a_fork_never_overlap(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(unnamed_kinds); i++)
        check_fork(unnamed_kinds[i]);
}

static void level_uuids_show_neither_time_nor_machine(void)
{
    enum {
        COUNT = 4096,
    };
    static TsrUuid made[COUNT];
    g_autoptr(TsrUuidSource) source = source_with_clock(TSR_UUID_KIND_LEVEL, 0);
    tsr_uuid_source_next(source, made, COUNT);
    int fair_bits = 0;
    for (int bit = 0; bit < 128; bit++) {
        int ones = 0;
        for (int i = 0; i < COUNT; i++)
            ones += made[i].bytes[bit / 8] >> bit % 8 & 1;
        fair_bits += ABS(ones - COUNT / 2) < 8 * 32; /* eight standard deviations */
    }
    g_assert_cmpint(fair_bits, ==, 122);
}

static void a_kind_is_only_made_its_own_way(void)
{
    TsrError error;
    TsrUuid uuid = {{0}};
    g_assert_false(tsr_uuid_make(TSR_UUID_KIND_V5, &uuid, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "from a name");
    g_assert_false(tsr_uuid_make((TsrUuidKind)99, &uuid, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "99 is no kind");
    g_assert_false(tsr_uuid_from_name(TSR_UUID_KIND_V4, &uuid, "", 0, &uuid, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "only versions 3 and 5");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/uuid/" #test, test)
    ADD(inputs_of_the_rfc_give_its_uuids);
    ADD(sortable_kinds_increase_whatever_the_clock_does);
    ADD(both_sides_of_a_fork_never_overlap);
    ADD(level_uuids_show_neither_time_nor_machine);
    ADD(a_kind_is_only_made_its_own_way);
    return g_test_run();
}
