#include "codes/destination.h"

#include "view/wording/sentence.h"

typedef struct {
    GFile *file;
    bool existed;
    GOutputStream *stream;
    GError *failure;
} Output;

static bool open_output(Output *output)
{
    if (!output->stream && !output->failure) {
        output->existed = g_file_query_exists(output->file, NULL);
        output->stream = G_OUTPUT_STREAM(
            g_file_replace(output->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, &output->failure));
    }
    return !output->failure;
}

static bool write_output(const void *bytes, size_t size, void *data)
{
    Output *output = data;
    if (!open_output(output))
        return false;
    return size == 0 ||
           g_output_stream_write_all(output->stream, bytes, size, NULL, NULL, &output->failure);
}

/* GIO replaces a file only as its stream closes, and a cancelled close leaves the old one whole. */
static void abandon(Output *output)
{
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(output->stream, cancelled, NULL);
    if (!output->existed)
        g_file_delete(output->file, NULL, NULL);
}

static bool close_output(void *data, TsrError *error)
{
    Output *output = data;
    if (open_output(output) && g_output_stream_close(output->stream, NULL, &output->failure))
        return true;
    if (output->stream)
        abandon(output);
    return view_fail(error, TSR_ERROR_SYSTEM, "%s", output->failure->message);
}

static void free_output(void *data)
{
    g_autofree Output *output = data;
    g_object_unref(output->file);
    g_clear_object(&output->stream);
    g_clear_error(&output->failure);
}

ViewDestination app_file_destination(GFile *file)
{
    Output *output = g_new0(Output, 1);
    output->file = g_object_ref(file);
    return (ViewDestination){write_output, close_output, free_output, output};
}
