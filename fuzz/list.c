/* Any list is refused with a reason, or makes a wheel that can be drawn from and that reads back
 * the same from its own text. The first byte makes the user's choices.
 *
 * A zip's checksums would keep changed bytes from its XML. So after "parts", the rest is the parts
 * of a workbook with a form feed between them, and is zipped here. */
#include <string.h>
#include <zip.h>

#include "fuzz.h"
#include "internal/autoptr.h"
#include "spinner/wheel.h"
#include "table/lines.h"

static GBytes *zip_parts(const char *parts, size_t size)
{
    static const char *const names[] = {"_rels/.rels",    "xl/_rels/book.xml.rels", "xl/book.xml",
                                        "xl/strings.xml", "xl/styles.xml",          "xl/1.xml",
                                        "xl/2.xml"};
    zip_source_t *file = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(file, ZIP_TRUNCATE, NULL);
    zip_source_keep(file);
    const char *end = parts + size;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *gap = memchr(parts, '\f', (size_t)(end - parts));
        zip_source_t *part = zip_source_buffer(zip, parts, (size_t)((gap ? gap : end) - parts), 0);
        zip_set_file_compression(zip, (size_t)zip_file_add(zip, names[i], part, 0), ZIP_CM_STORE,
                                 0);
        parts = gap ? gap + 1 : end;
    }
    zip_stat_t zipped = {0};
    g_assert(zip_close(zip) == 0 && zip_source_stat(file, &zipped) == 0);
    void *bytes = g_malloc(zipped.size);
    g_assert(zip_source_open(file) == 0 && zip_source_read(file, bytes, zipped.size) > 0);
    zip_source_free(file);
    return g_bytes_new_take(bytes, zipped.size);
}

static bool check_line(char *text, size_t line, void *unused)
{
    g_assert(*text && g_utf8_validate(text, -1, NULL));
    return true;
}

static void check_as_words(const char *text)
{
    g_autoptr(TsrInput) input = tsr_input_from_text(text, "words", NULL);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if (input) {
        tsr_lines_each_entry(input, notes, check_line, NULL);
        tsr_lines_each_cell(input->text, 1, check_line, NULL);
    }
}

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
    if (size == 0)
        return 0;
    bool is_parts = size > strlen("@parts") && memcmp(data + 1, "parts", strlen("parts")) == 0;
    g_autoptr(GBytes) file =
        is_parts ? zip_parts((const char *)data + strlen("@parts"), size - strlen("@parts"))
                 : g_bytes_new_static(data + 1, size - 1);
    g_autoptr(TsrWheelList) list =
        tsr_wheel_list_new_as(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "list", NULL,
                              size % 4 == 0 ? "2" : NULL, NULL);
    if (!list)
        return 0;
    g_assert(g_utf8_validate(tsr_wheel_list_text(list), -1, NULL));
    check_as_words(tsr_wheel_list_text(list));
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
