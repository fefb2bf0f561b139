#include "spinner/sealed/receipt-file.h"

#include <string.h>

#include "widgets/dialogs.h"

enum {
    BYTES_AT_EACH_END = 1 << 16,
};

/* Without its zeros and its byte-order mark, ASCII reads the same in every encoding. */
static void append_ascii(GString *text, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (g_ascii_isgraph(bytes[i]))
            g_string_append_c(text, bytes[i]);
}

bool app_is_receipt(GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
    size_t size = mapped ? g_mapped_file_get_length(mapped) : 0;
    if (size == 0)
        return false;
    /* An editor that sorts the keys puts the entries first. */
    size_t end = MIN(size, BYTES_AT_EACH_END);
    g_autoptr(GString) text = g_string_new(NULL);
    append_ascii(text, g_mapped_file_get_contents(mapped), end);
    append_ascii(text, g_mapped_file_get_contents(mapped) + size - end, end);
    return text->str[0] == '{' &&
           (strstr(text->str, "\"kind\":\"tesseraraffle\"") || strstr(text->str, "\"seal\":\""));
}

bool app_save_receipt(GtkWidget *owner, GFile *file, const char *receipt)
{
    g_autoptr(GError) error = NULL;
    if (g_file_replace_contents(file, receipt, strlen(receipt), NULL, FALSE, G_FILE_CREATE_NONE,
                                NULL, NULL, &error))
        return true;
    app_alert(owner, "Could Not Save the Receipt", error->message);
    return false;
}
