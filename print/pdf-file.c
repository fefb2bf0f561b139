#include "print/pdf-file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "view/wording/sentence.h"

struct PrintPdfFile {
    const char *path;
    char *target; /* the same, past any symbolic link */
    char *temporary;
    FILE *stream;
    int failure; /* the first errno */
};

/* The name is judged first: a ledger's log may be empty, and merely to open and close one of its
 * files would drop the locks that this process has on it. */
static bool may_replace(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!S_ISREG(status.st_mode) || !g_str_has_suffix(lower, ".pdf"))
        return false;
    char start[sizeof "%PDF-"] = "";
    FILE *old = fopen(path, "rbe");
    if (!old)
        return false;
    bool is_pdf = fgets(start, sizeof start, old) && g_str_equal(start, "%PDF-");
    fclose(old);
    return is_pdf || status.st_size == 0;
}

static bool note_failure(PrintPdfFile *file, bool failed)
{
    if (failed && !file->failure)
        file->failure = errno;
    return !file->failure;
}

static void open_temporary(PrintPdfFile *file)
{
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *name = g_build_filename(folder, ".tessera-XXXXXX.tmp", NULL);
    int fd = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (!note_failure(file, fd < 0))
        return;
    file->temporary = g_steal_pointer(&name);
    file->stream = fdopen(fd, "wb");
    if (!note_failure(file, !file->stream))
        close(fd);
}

PrintPdfFile *print_pdf_file_new(const char *path, TsrError *error)
{
    g_autoptr(PrintPdfFile) file = g_new0(PrintPdfFile, 1);
    char *resolved = realpath(path, NULL);
    file->path = path;
    file->target = resolved ? resolved : g_strdup(path);
    if (!may_replace(file->target)) {
        view_fail(error, TSR_ERROR_CONFLICT,
                  "%s exists already, and cards replace only a PDF whose name ends in .pdf", path);
        return NULL;
    }
    open_temporary(file);
    return print_pdf_file_check(file, error) ? g_steal_pointer(&file) : NULL;
}

bool print_pdf_file_write(const void *bytes, size_t size, void *data)
{
    PrintPdfFile *file = data;
    return note_failure(file, fwrite(bytes, 1, size, file->stream) != size);
}

bool print_pdf_file_check(const PrintPdfFile *file, TsrError *error)
{
    return !file->failure || view_fail(error, TSR_ERROR_SYSTEM, "cannot write %s: %s", file->path,
                                       g_strerror(file->failure));
}

bool print_pdf_file_keep(PrintPdfFile *file, TsrError *error)
{
    if (note_failure(file, fflush(file->stream) != 0) &&
        note_failure(file, fsync(fileno(file->stream)) != 0) &&
        note_failure(file, rename(file->temporary, file->target) != 0))
        g_clear_pointer(&file->temporary, g_free);
    return print_pdf_file_check(file, error);
}

void print_pdf_file_free(PrintPdfFile *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    g_free(file->temporary);
    g_free(file->target);
    g_free(file);
}
