#include "view/link.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "view/wording/sentence.h"

enum {
    FORMAT = '1',
    LONGEST_LINK = 60000, /* Safari opens none that is much longer */
    LONGEST_TEXT = 4 << 20,
};

static const char *const names[] = {
    [VIEW_LINK_WHEEL] = "wheel",
    [VIEW_LINK_DICE] = "dice",
    [VIEW_LINK_LEVEL] = "level",
    [VIEW_LINK_RECEIPT] = "receipt",
};

/* NULL if the text is too long. */
static char *encode(const char *text)
{
    size_t length = strlen(text);
    if (length > LONGEST_TEXT)
        return NULL;
    uLongf size = compressBound(length);
    g_autofree Bytef *bytes = g_malloc0(size + 3);
    if (compress2(bytes, &size, (const Bytef *)text, length, Z_BEST_COMPRESSION) != Z_OK)
        return NULL;
    /* Zeros make it end in a letter. Chat programs leave a last -, _ or = out of a link. */
    char *digits = g_base64_encode(bytes, size + 3 - size % 3);
    return g_strdelimit(g_strdelimit(digits, "+", '-'), "/", '_');
}

char *view_link_pack(ViewLinkKind kind, const char *text, TsrError *error)
{
    g_autofree char *digits = encode(text);
    if (digits && strlen(digits) <= LONGEST_LINK)
        return g_strdup_printf("%s=%c%s", names[kind], FORMAT, digits);
    view_fail(error, TSR_ERROR_LIMIT,
              "this is too large for a link, which holds 60,000 characters; send it as a file");
    return NULL;
}

/* NULL if it is damaged. Whatever follows its end, such as a sentence's full stop, is ignored. */
static char *decode(const char *encoded)
{
    g_autofree char *digits = g_strndup(encoded, LONGEST_LINK);
    digits[strspn(digits, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_")] = '\0';
    gsize size = 0;
    g_autofree guchar *bytes =
        g_base64_decode(g_strdelimit(g_strdelimit(digits, "-", '+'), "_", '/'), &size);
    uLongf length = LONGEST_TEXT;
    g_autofree char *text = g_malloc(length);
    bool is_whole = uncompress((Bytef *)text, &length, bytes, size) == Z_OK &&
                    g_utf8_validate_len(text, length, NULL);
    return is_whole ? g_strndup(text, length) : NULL;
}

char *view_link_unpack(ViewLinkKind kind, const char *fragment, TsrError *error)
{
    g_autofree char *start = g_strconcat(names[kind], "=", NULL);
    const char *rest = g_str_has_prefix(fragment, start) ? fragment + strlen(start) : "";
    if (g_ascii_isdigit(*rest) && *rest > FORMAT) {
        view_fail(error, TSR_ERROR_TOO_NEW,
                  "this link is from a later Tessera; go online, and reload the page");
        return NULL;
    }
    char *text = *rest == FORMAT ? decode(rest + 1) : NULL;
    if (!text)
        view_fail(error, TSR_ERROR_INVALID,
                  "this link is damaged, or was cut short on its way; ask for it again");
    return text;
}
