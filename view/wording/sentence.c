#include "view/wording/sentence.h"

#include <string.h>

#include "internal/shorten.h"

char *view_sentence(const char *message)
{
    const char *option = g_strrstr(message, " (--");
    bool ends_in_option =
        option && g_str_equal(option + strspn(option, " (-abcdefghijklmnopqrstuvwxyz"), ")");
    char *sentence =
        ends_in_option ? g_strndup(message, (size_t)(option - message)) : g_strdup(message);
    if (message[strspn(message, "abcdefghijklmnopqrstuvwxyz")] == ' ')
        sentence[0] = g_ascii_toupper(sentence[0]);
    return sentence;
}

bool view_fail(TsrError *error, TsrErrorCode code, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *bytes = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = g_utf8_make_valid(bytes, -1);
    g_autofree char *fitting = tsr_shortened(text, sizeof error->message - 1);
    error->code = code;
    g_strlcpy(error->message, fitting, sizeof error->message);
    return false;
}
