#include "codes/export.h"

#include <string.h>

#include "codes/figures.h"
#include "codes/work.h"
#include "view/wording/numbers.h"
#include "widgets/dialogs.h"

enum {
    CLIPBOARD_BYTES = 16 << 20,
};

static void append_chosen(GString *text, const AppCodeBlock *block, const GtkBitset *chosen)
{
    guint end = block->first + block->count;
    guint64 wanted = gtk_bitset_get_size_in_range(chosen, block->first, end - 1);
    if (wanted == block->count) {
        g_string_append_len(text, block->lines, (gssize)block->size);
        return;
    }
    const char *line = block->lines;
    for (guint index = block->first; wanted > 0 && index < end; index++) {
        const char *line_end = memchr(line, '\n', block->size - (size_t)(line - block->lines));
        if (gtk_bitset_contains(chosen, index))
            g_string_append_len(text, line, line_end + 1 - line);
        line = line_end + 1;
    }
}

bool app_copy_codes(GtkWidget *owner, AppCodeRun *run, const GtkBitset *chosen)
{
    const GPtrArray *blocks = app_code_run_blocks(run);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < blocks->len && text->len <= CLIPBOARD_BYTES; i++)
        append_chosen(text, blocks->pdata[i], chosen);
    if (text->len > CLIPBOARD_BYTES) {
        app_toast(owner, "Too many for the clipboard: export them");
        return false;
    }
    g_string_truncate(text, text->len - strlen("\n"));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(owner), text->str);
    g_autofree char *figure = app_figure_of_codes(gtk_bitset_get_size(chosen));
    app_toast(owner, "Copied %s", figure);
    return true;
}

typedef struct {
    AppCodeRun *run;
    GFile *file;
    TsrCodeFormat format;
    AppExportedFunc exported;
    GOutputStream *stream;
    GError *failure;
    uint64_t escaped;
} Export;

static bool write_bytes(const void *bytes, size_t size, void *data)
{
    Export *job = data;
    return size == 0 ||
           g_output_stream_write_all(job->stream, bytes, size, NULL, NULL, &job->failure);
}

static bool write_document(Export *job)
{
    const GPtrArray *blocks = app_code_run_blocks(job->run);
    TsrCodeWriter *writer =
        tsr_code_writer_new(app_code_run_shape(job->run), job->format, write_bytes, job);
    bool written = true;
    for (guint i = 0; written && i < blocks->len; i++) {
        const AppCodeBlock *block = blocks->pdata[i];
        written = tsr_code_writer_add(writer, block->lines, block->size);
    }
    written = written && tsr_code_writer_finish(writer);
    job->escaped = tsr_code_writer_escaped(writer);
    tsr_code_writer_free(writer);
    return written;
}

/* GIO replaces a file only as its stream closes, and a cancelled close leaves the old one whole. */
static void abandon(Export *job, bool existed)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(job->stream, cancelled, NULL);
    if (!existed)
        g_file_delete(job->file, NULL, NULL);
}

static bool write_file(void *data, TsrError *error)
{
    Export *job = data;
    bool existed = g_file_query_exists(job->file, NULL);
    job->stream = G_OUTPUT_STREAM(
        g_file_replace(job->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, &job->failure));
    if (job->stream && write_document(job) &&
        g_output_stream_close(job->stream, NULL, &job->failure))
        return true;
    if (job->stream)
        abandon(job, existed);
    return app_work_fail(error, "%s", job->failure->message);
}

static void report(void *owner, void *data, const TsrError *error)
{
    const Export *job = data;
    if (error) {
        app_show_error(owner, "Could Not Export the Codes", error);
        return;
    }
    g_autofree char *figure = app_figure_of_codes(app_code_run_count(job->run));
    g_autofree char *escaped = view_grouped_count(job->escaped);
    if (job->escaped > 0)
        app_toast(owner, "Exported %s, with an apostrophe before %s that would be formulas", figure,
                  escaped);
    else
        app_toast(owner, "Exported %s", figure);
    job->exported(owner, job->run);
}

static void free_export(void *data)
{
    g_autofree Export *job = data;
    g_object_unref(job->run);
    g_object_unref(job->file);
    g_clear_object(&job->stream);
    g_clear_error(&job->failure);
}

void app_export_codes(GtkWidget *owner, AppCodeRun *run, GFile *file, TsrCodeFormat format,
                      AppExportedFunc exported)
{
    static const AppWorkKind kind = {write_file, report, free_export};
    Export *job = g_new(Export, 1);
    *job = (Export){g_object_ref(run), g_object_ref(file), format, exported};
    app_work_start(&kind, owner, job);
}
