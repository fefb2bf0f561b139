#include "base/text.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"

typedef struct {
    const char *bytes;
    size_t size;
    const char *meaning;
} Signature;

/* UTF-32LE comes before UTF-16LE, whose mark is the start of its own. */
static const Signature byte_order_marks[] = {
    {"\xEF\xBB\xBF", 3, "UTF-8"}, {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"},
    {"\xFF\xFE", 2, "UTF-16LE"},  {"\xFE\xFF", 2, "UTF-16BE"},     {NULL},
};

static const Signature documents[] = {
    {"PK\3\4", 4, "a spreadsheet, document or zip file"},
    {"\xD0\xCF\x11\xE0", 4, "an Excel or Word file"},
    {"%PDF-", 5, "a PDF file"},
    {"{\\rtf", 5, "a rich text file"},
    {NULL},
};

static const Signature *find_signature(const Signature *list, const char *bytes, size_t size)
{
    for (; list->bytes; list++)
        if (size >= list->size && memcmp(bytes, list->bytes, list->size) == 0)
            return list;
    return NULL;
}

size_t tsr_text_line_at(const char *text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n' || (text[i] == '\r' && (i + 1 == offset || text[i + 1] != '\n'));
    return line;
}

/* Without a mark, UTF-16 shows in the zero bytes of its ASCII characters, which all fall on one
 * side of the pairs. So may stray NULs in other text, so there must be many, or two line ends. */
static const char *unmarked_utf16(const char *bytes, size_t size)
{
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (size % 2 != 0 || zeros[0] + zeros[1] < size / 16)
        return NULL;
    size_t high = zeros[1] > zeros[0];
    size_t line_ends = 0;
    for (const char *pair = bytes; pair < bytes + size; pair += 2)
        line_ends += pair[high] == 0 && (pair[!high] == '\n' || pair[!high] == '\r');
    bool mostly_ascii = zeros[high] > size / 4;
    if (zeros[high] <= 4 * zeros[!high] || (!mostly_ascii && line_ends < 2))
        return NULL;
    return high ? "UTF-16LE" : "UTF-16BE";
}

/* Windows-1252 text forms a UTF-8 sequence now and then by accident, as in an accented capital
 * before a curly quote. It is taken for UTF-8 with damage when such sequences are the rule. */
static bool is_mostly_utf8(const char *bytes, size_t size)
{
    size_t sequences = 0;
    size_t strays = 0;
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)bytes[i] < 0x80)
            continue;
        if (g_unichar_validate(g_utf8_get_char_validated(bytes + i, (gssize)(size - i)))) {
            sequences++;
            i = (size_t)(g_utf8_next_char(bytes + i) - bytes) - 1;
        } else {
            strays++;
        }
    }
    return sequences >= strays;
}

static char *convert(const char *bytes, size_t size, const char *charset, const char *name,
                     TsrError *error)
{
    gsize used = 0;
    gsize length = 0;
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", charset, &used, &length, NULL);
    if (!text || used != size) {
        tsr_error_set(error, TSR_ERROR_INVALID,
                      "%s: byte %zu is not %s text; save the file as UTF-8", name, used + 1,
                      charset);
        return NULL;
    }
    if (strlen(text) != length) {
        tsr_error_set(error, TSR_ERROR_INVALID, "%s: not a text file: line %zu holds a NUL byte",
                      name, tsr_text_line_at(text, strlen(text)));
        return NULL;
    }
    return g_steal_pointer(&text);
}

static char *to_utf8(const char *bytes, size_t size, const char *name, TsrError *error)
{
    const Signature *mark = find_signature(byte_order_marks, bytes, size);
    const char *charset = mark ? mark->meaning : NULL;
    if (mark) {
        bytes += mark->size;
        size -= mark->size;
    }
    const char *bad = NULL;
    if (!charset || g_str_equal(charset, "UTF-8")) {
        if (g_utf8_validate_len(bytes, size, &bad))
            return g_strndup(bytes, size);
        if (memchr(bytes, 0, size)) {
            charset = charset ? charset : unmarked_utf16(bytes, size);
        } else if (charset || is_mostly_utf8(bytes, size)) {
            tsr_error_set(error, TSR_ERROR_INVALID,
                          "%s: line %zu: byte 0x%02X is not UTF-8, though other text in the file "
                          "is; retype that character and save the file as UTF-8",
                          name, tsr_text_line_at(bytes, (size_t)(bad - bytes)),
                          (unsigned char)*bad);
            return NULL;
        }
    }
    return convert(bytes, size, charset ? charset : "WINDOWS-1252", name, error);
}

static void unify_line_ends(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in == '\x1A' && !in[1])
            break; /* DOS's end-of-file mark */
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
}

char *tsr_text_decode(const void *bytes, size_t size, const char *name, TsrError *error)
{
    if (size == 0)
        return g_strdup("");
    const Signature *document = find_signature(documents, bytes, size);
    if (document) {
        tsr_error_set(error, TSR_ERROR_INVALID, "%s: this is %s; save it as plain text or CSV",
                      name, document->meaning);
        return NULL;
    }
    char *text = to_utf8(bytes, size, name, error);
    if (text)
        unify_line_ends(text);
    return text;
}

char *tsr_text_read(const char *path, size_t limit, TsrError *error)
{
    size_t size = 0;
    g_autofree char *bytes = tsr_file_read(path, limit, &size, error);
    return bytes ? tsr_text_decode(bytes, size, path, error) : NULL;
}

static bool is_blank(const char *character)
{
    gunichar c = g_utf8_get_char(character);
    return g_unichar_isspace(c) || c == '\v' || c == 0x200B || c == 0x2060 || c == 0xFEFF;
}

char *tsr_text_trim(char *text)
{
    char *start = text;
    while (*start && is_blank(start))
        start = g_utf8_next_char(start);
    char *end = start + strlen(start);
    while (end > start && is_blank(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    memmove(text, start, (size_t)(end - start));
    text[end - start] = '\0';
    return text;
}
