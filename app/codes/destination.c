#include "codes/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "view/wording/sentence.h"

/* GIO's own replacing would show a new file while it is half written, and write through a link in
 * place. */
typedef struct {
    char *path;
    char *draft; /* NULL unless it is on the disk */
    FILE *stream;
    const char *failure;
} Output;

static bool fail(Output *output)
{
    output->failure = g_strerror(errno);
    return false;
}

static void follow_links(Output *output)
{
    char *real = realpath(output->path, NULL);
    if (real) {
        g_free(output->path);
        output->path = real;
    }
}

static bool open_draft(Output *output)
{
    follow_links(output);
    GStatBuf old;
    bool exists = g_stat(output->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        output->failure = "it is not an ordinary file";
        return false;
    }
    if (exists && g_access(output->path, W_OK) != 0)
        return fail(output);
    g_autofree char *draft = g_strconcat(output->path, ".partial-XXXXXX", NULL);
    int mode = exists ? (int)(old.st_mode & 0777) : 0666;
    int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, mode);
    if (descriptor < 0)
        return fail(output);
    output->draft = g_steal_pointer(&draft);
    output->stream = fdopen(descriptor, "w");
    return output->stream || fail(output);
}

static bool is_open(Output *output)
{
    return !output->failure && (output->stream || open_draft(output));
}

static bool write_output(const void *bytes, size_t size, void *data)
{
    Output *output = data;
    return is_open(output) &&
           (size == 0 || fwrite(bytes, size, 1, output->stream) == 1 || fail(output));
}

static bool keep_draft(Output *output)
{
    if (fflush(output->stream) != 0 || g_fsync(fileno(output->stream)) != 0 ||
        fclose(g_steal_pointer(&output->stream)) != 0 || g_rename(output->draft, output->path) != 0)
        return fail(output);
    g_clear_pointer(&output->draft, g_free);
    return true;
}

static void drop_draft(Output *output)
{
    if (output->stream)
        fclose(g_steal_pointer(&output->stream));
    if (output->draft)
        g_unlink(output->draft);
    g_clear_pointer(&output->draft, g_free);
}

static bool close_output(void *data, TsrError *error)
{
    Output *output = data;
    if (is_open(output) && keep_draft(output))
        return true;
    drop_draft(output);
    g_autofree char *name = g_filename_display_basename(output->path);
    return view_fail(error, TSR_ERROR_SYSTEM, "cannot write “%s”: %s", name, output->failure);
}

static void free_output(void *data)
{
    g_autofree Output *output = data;
    drop_draft(output);
    g_free(output->path);
}

ViewDestination app_file_destination(GFile *file)
{
    Output *output = g_new0(Output, 1);
    output->path = g_file_get_path(file);
    return (ViewDestination){write_output, close_output, free_output, output};
}
