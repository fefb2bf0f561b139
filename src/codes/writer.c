#include <string.h>

#include "codes/shape/shape.h"
#include "internal/formula.h"

enum {
    FLUSH_BYTES = 64 << 10,
    SCAN_BYTES = 256,
    MOST_PUNCTUATION = 6, /* around one code */
};

struct TsrCodeWriter {
    TsrCodeFormat format;
    TsrWriteFunc write;
    void *data;
    bool quotes; /* whether a code may hold a byte that is special in the format */
    bool has_strings;
    uint64_t escaped;
    GString *pending;
};

static bool any_holds(const GPtrArray *texts, const char *bytes)
{
    for (guint i = 0; i < texts->len; i++)
        if (strpbrk(texts->pdata[i], bytes))
            return true;
    return false;
}

static bool all_ascii(const GPtrArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        if (!g_str_is_ascii(texts->pdata[i]))
            return false;
    return true;
}

TsrCodeWriter *tsr_code_writer_new(const TsrShape *shape, TsrCodeFormat format, TsrWriteFunc write,
                                   void *data)
{
    TsrCodeWriter *writer = g_new(TsrCodeWriter, 1);
    *writer = (TsrCodeWriter){format, write, data, .pending = g_string_new(NULL)};
    const char *special = format == TSR_CODE_FORMAT_CSV ? "\",;" : "\"\\";
    writer->quotes = any_holds(shape->elements, special) || any_holds(shape->gaps, special);
    if (format == TSR_CODE_FORMAT_JSON)
        g_string_append(writer->pending, "{\"codes\": [");
    if (format == TSR_CODE_FORMAT_CSV) {
        /* Without a byte-order mark, Excel does not take the file for UTF-8. */
        bool ascii = all_ascii(shape->elements) && all_ascii(shape->gaps);
        g_string_append(writer->pending, ascii ? "code\n" : "\uFEFFcode\n");
    }
    return writer;
}

void tsr_code_writer_free(TsrCodeWriter *writer)
{
    if (!writer)
        return;
    g_string_free(writer->pending, TRUE);
    g_free(writer);
}

static bool flush(TsrCodeWriter *writer)
{
    GString *pending = writer->pending;
    bool written = pending->len == 0 || writer->write(pending->str, pending->len, writer->data);
    g_string_truncate(pending, 0);
    return written;
}

/* A code holds no control character, so only quotes and backslashes ever need an escape. */
static char *put_escaped(const TsrCodeWriter *writer, const char *code, size_t size, char escape,
                         char *out)
{
    if (!writer->quotes)
        return (char *)memcpy(out, code, size) + size;
    for (size_t i = 0; i < size; i++) {
        if (code[i] == '"' || code[i] == escape)
            *out++ = escape;
        *out++ = code[i];
    }
    return out;
}

static char *put_cell(TsrCodeWriter *writer, const char *code, size_t size, char *out)
{
    if (writer->quotes)
        *out++ = '"';
    size_t spaces = 0;
    while (spaces < size && code[spaces] == ' ')
        spaces++;
    if (spaces < size && tsr_starts_formula(code[spaces])) {
        *out++ = '\'';
        writer->escaped++;
    }
    out = put_escaped(writer, code, size, '"', out);
    if (writer->quotes)
        *out++ = '"';
    *out++ = '\n';
    return out;
}

static char *put_string(TsrCodeWriter *writer, const char *code, size_t size, char *out)
{
    static const char opening[] = {'\n', ' ', ' ', '"'};
    if (writer->has_strings)
        *out++ = ',';
    writer->has_strings = true;
    memcpy(out, opening, sizeof opening);
    out = put_escaped(writer, code, size, '\\', out + sizeof opening);
    *out++ = '"';
    return out;
}

static void append_code(TsrCodeWriter *writer, const char *code, size_t size)
{
    GString *pending = writer->pending;
    size_t used = pending->len;
    size_t most = used + 2 * size + MOST_PUNCTUATION;
    if (most >= pending->allocated_len)
        g_string_set_size(pending, most);
    char *end = writer->format == TSR_CODE_FORMAT_CSV
                    ? put_cell(writer, code, size, pending->str + used)
                    : put_string(writer, code, size, pending->str + used);
    *end = '\0';
    pending->len = (size_t)(end - pending->str);
}

/* No formula starts with a digit, a letter or what comes after the letters. */
static bool may_start_formula(unsigned char first)
{
    return (first < 'A') & ((unsigned char)(first - '0') > 9);
}

/* Whether a line that starts within `size` bytes after the first may be a formula. It has no
 * branch, so that compilers make vectors of it when the size is a constant. */
static inline bool may_lead_to_formula(const char *text, size_t size)
{
    unsigned char found = 0;
    for (size_t i = 0; i < size; i++)
        found |= (text[i] == '\n') & may_start_formula(text[i + 1]);
    return found;
}

/* Whether the lines are CSV as they stand. */
static bool are_cells(const TsrCodeWriter *writer, const char *lines, size_t size)
{
    if (writer->quotes || lines[size - 1] != '\n' || may_start_formula(*lines))
        return false;
    for (; size > SCAN_BYTES; lines += SCAN_BYTES, size -= SCAN_BYTES)
        if (may_lead_to_formula(lines, SCAN_BYTES))
            return false;
    return !may_lead_to_formula(lines, size - 1);
}

bool tsr_code_writer_add(TsrCodeWriter *writer, const char *lines, size_t size)
{
    if (writer->format != TSR_CODE_FORMAT_CSV && writer->format != TSR_CODE_FORMAT_JSON)
        return size == 0 || writer->write(lines, size, writer->data);
    if (writer->format == TSR_CODE_FORMAT_CSV && size >= FLUSH_BYTES &&
        are_cells(writer, lines, size))
        return flush(writer) && writer->write(lines, size, writer->data);
    for (size_t used = 0; used < size;) {
        const char *line = lines + used;
        const char *line_end = memchr(line, '\n', size - used);
        size_t length = line_end ? (size_t)(line_end - line) : size - used;
        append_code(writer, line, length);
        used += length + 1;
        if (writer->pending->len >= FLUSH_BYTES && !flush(writer))
            return false;
    }
    return true;
}

bool tsr_code_writer_finish(TsrCodeWriter *writer)
{
    if (writer->format == TSR_CODE_FORMAT_JSON)
        g_string_append(writer->pending, writer->has_strings ? "\n]}\n" : "]}\n");
    return flush(writer);
}

uint64_t tsr_code_writer_escaped(const TsrCodeWriter *writer)
{
    return writer->escaped;
}
