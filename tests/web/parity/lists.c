/* Lists, workbooks and encodings. */

#include <tessera/spinner.h>

#include "parity.h"
#include "view/wording/encodings.h"

bool answer_list(const Case *asked)
{
    size_t size = 0;
    g_autofree guchar *bytes = case_bytes(asked, "bytes", &size);
    g_autoptr(TsrWheelList) list = tsr_wheel_list_new_as(
        bytes, size, "list", case_text(asked, "encoding"), case_text(asked, "sheet"), asked->error);
    if (!list)
        return false;
    case_say(asked, "%s", tsr_wheel_list_text(list));
    g_autoptr(TsrWheel) wheel = tsr_wheel_list_read(list, asked->error);
    for (size_t i = 0; tsr_wheel_list_note(list, i); i++)
        case_say(asked, "note: %s", tsr_wheel_list_note(list, i));
    for (size_t i = 0; wheel && i < tsr_wheel_count(wheel); i++)
        case_say(asked, "%s = %s", tsr_wheel_label(wheel, i), tsr_wheel_weight(wheel, i));
    return wheel != NULL;
}

bool answer_encodings(const Case *asked)
{
    for (size_t place = 1; view_encoding_name(place); place++)
        case_say(asked, "%s", view_encoding_name(place));
    return true;
}

/* Cuts the bytes into pieces of "width", and says for each its characters or where it goes wrong.
 */
bool answer_decode(const Case *asked)
{
    size_t size = 0;
    g_autofree guchar *bytes = case_bytes(asked, "bytes", &size);
    size_t width = (size_t)case_number(asked, "width");
    GIConv converter = g_iconv_open("UTF-8", case_text(asked, "encoding"));
    if (converter == GINT_TO_POINTER(-1))
        g_error("no such encoding: %s", case_text(asked, "encoding"));
    for (const guchar *piece = bytes; piece + width <= bytes + size; piece += width) {
        gsize used = 0;
        gsize length = 0;
        g_autofree char *text = g_convert_with_iconv((const char *)piece, (gssize)width, converter,
                                                     &used, &length, NULL);
        g_iconv(converter, NULL, NULL, NULL, NULL);
        /* glibc steps over one bad pair of CP949 before it refuses it, hence the remainder. */
        g_autofree char *line = text && used == width ? g_base64_encode((guchar *)text, length)
                                                      : g_strdup_printf("bad at %zu", used % width);
        g_string_append(asked->answer, line);
        g_string_append_c(asked->answer, '\n');
    }
    g_iconv_close(converter);
    return true;
}
