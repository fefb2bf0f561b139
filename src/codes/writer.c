#include <string.h>

#include "codes/shape/shape.h"
#include "internal/formula.h"

enum {
    FLUSH_BYTES = 64 << 10,
};

struct TsrCodeWriter {
    TsrCodeFormat format;
    TsrWriteFunc write;
    void *data;
    bool quotes; /* whether a code may hold a byte that is special in the format */
    uint64_t count;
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
static void append_escaped(TsrCodeWriter *writer, const char *code, size_t size, char escape)
{
    if (!writer->quotes) {
        g_string_append_len(writer->pending, code, (gssize)size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        if (code[i] == '"' || code[i] == escape)
            g_string_append_c(writer->pending, escape);
        g_string_append_c(writer->pending, code[i]);
    }
}

static void append_cell(TsrCodeWriter *writer, const char *code, size_t size)
{
    if (writer->quotes)
        g_string_append_c(writer->pending, '"');
    size_t spaces = 0;
    while (spaces < size && code[spaces] == ' ')
        spaces++;
    if (spaces < size && tsr_starts_formula(code[spaces])) {
        g_string_append_c(writer->pending, '\'');
        writer->escaped++;
    }
    append_escaped(writer, code, size, '"');
    if (writer->quotes)
        g_string_append_c(writer->pending, '"');
    g_string_append_c(writer->pending, '\n');
}

static void append_string(TsrCodeWriter *writer, const char *code, size_t size)
{
    if (writer->count > 0)
        g_string_append_c(writer->pending, ',');
    g_string_append_len(writer->pending, "\n  \"", 4);
    append_escaped(writer, code, size, '\\');
    g_string_append_c(writer->pending, '"');
}

bool tsr_code_writer_add(TsrCodeWriter *writer, const char *lines, size_t size)
{
    if (writer->format != TSR_CODE_FORMAT_CSV && writer->format != TSR_CODE_FORMAT_JSON)
        return size == 0 || writer->write(lines, size, writer->data);
    for (size_t used = 0; used < size; writer->count++) {
        const char *line = lines + used;
        const char *line_end = memchr(line, '\n', size - used);
        size_t length = line_end ? (size_t)(line_end - line) : size - used;
        if (writer->format == TSR_CODE_FORMAT_CSV)
            append_cell(writer, line, length);
        else
            append_string(writer, line, length);
        used += length + 1;
        if (writer->pending->len >= FLUSH_BYTES && !flush(writer))
            return false;
    }
    return true;
}

bool tsr_code_writer_finish(TsrCodeWriter *writer)
{
    if (writer->format == TSR_CODE_FORMAT_JSON)
        g_string_append(writer->pending, writer->count > 0 ? "\n]}\n" : "]}\n");
    return flush(writer);
}

uint64_t tsr_code_writer_escaped(const TsrCodeWriter *writer)
{
    return writer->escaped;
}
