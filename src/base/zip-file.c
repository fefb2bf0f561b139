#include "base/zip-file.h"

#include <string.h>
#include <zip.h>

#include "base/error.h"
#include "base/file.h"

enum {
    USUAL_LEVEL = 6, /* libzip's own choice, 9, is several times slower for little gain */
    PLAIN_FILE_MODE = 0100644,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_source_t, zip_source_free)

bool tsr_zip_fail_damaged(const TsrZipKind *kind, const char *place, const char *cause,
                          TsrError *error)
{
    return TSR_FAIL(error, TSR_ERROR_INVALID, "the %s is damaged (%s: %s); %s", kind->noun, place,
                    cause, kind->advice);
}

bool tsr_zip_count_unpacked(const TsrZipKind *kind, uint64_t *total, uint64_t size, TsrError *error)
{
    if (size > TSR_ZIP_MAX_UNPACKED - *total)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the %s unpacks past the limit of %d MiB",
                        kind->noun, TSR_ZIP_MAX_UNPACKED >> 20);
    *total += size;
    return true;
}

/* ---- Reading ---- */

struct TsrZip {
    const TsrZipKind *kind;
    zip_t *archive;
    GStringChunk *names; /* those that had backslashes */
};

static zip_t *open_archive(const TsrZipKind *kind, const void *bytes, size_t size, TsrError *error)
{
    zip_error_t fault;
    zip_error_init(&fault);
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &fault);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    if (!archive) {
        zip_source_free(source);
        tsr_zip_fail_damaged(kind, "it may be cut short", zip_error_strerror(&fault), error);
    }
    zip_error_fini(&fault);
    return archive;
}

TsrZip *tsr_zip_open(const TsrZipKind *kind, const void *bytes, size_t size, TsrError *error)
{
    zip_t *archive = open_archive(kind, bytes, size, error);
    if (!archive)
        return NULL;
    g_autoptr(TsrZip) zip = g_new(TsrZip, 1);
    *zip = (TsrZip){kind, archive, g_string_chunk_new(0)};
    uint64_t total = 0;
    zip_stat_t status;
    for (zip_uint64_t i = 0; zip_stat_index(archive, i, 0, &status) == 0; i++)
        if (!tsr_zip_count_unpacked(kind, &total, status.size, error))
            return NULL;
    return g_steal_pointer(&zip);
}

void tsr_zip_free(TsrZip *zip)
{
    if (!zip)
        return;
    zip_discard(zip->archive);
    g_string_chunk_free(zip->names);
    g_free(zip);
}

/* Windows PowerShell parts folders with backslashes. */
static const char *with_slashes(TsrZip *zip, const char *name)
{
    return strchr(name, '\\') ? g_strdelimit(g_string_chunk_insert(zip->names, name), "\\", '/')
                              : name;
}

bool tsr_zip_member(TsrZip *zip, size_t index, TsrZipMember *member)
{
    zip_stat_t status;
    if (zip_stat_index(zip->archive, index, 0, &status) != 0)
        return false;
    *member = (TsrZipMember){with_slashes(zip, status.name), (size_t)status.size, index};
    return true;
}

bool tsr_zip_find(TsrZip *zip, const char *name, TsrZipMember *member)
{
    zip_int64_t index = zip_name_locate(zip->archive, name, ZIP_FL_NOCASE);
    g_autofree char *with_backslashes = g_strdelimit(g_strdup(name), "/", '\\');
    if (index < 0)
        index = zip_name_locate(zip->archive, with_backslashes, ZIP_FL_NOCASE);
    return index >= 0 && tsr_zip_member(zip, (size_t)index, member);
}

/* Reads a byte past the stated size, which checks that size and the checksum. */
bool tsr_zip_unpack(TsrZip *zip, const TsrZipMember *member, void *buffer, TsrError *error)
{
    zip_file_t *file = zip_fopen_index(zip->archive, member->index, 0);
    if (!file)
        return tsr_zip_fail_damaged(zip->kind, member->name, zip_strerror(zip->archive), error);
    char excess;
    bool whole = zip_fread(file, buffer, member->size) == (zip_int64_t)member->size &&
                 zip_fread(file, &excess, 1) == 0;
    zip_fclose(file);
    return whole ||
           tsr_zip_fail_damaged(zip->kind, member->name,
                                "it does not unpack to its stated size and checksum", error);
}

char *tsr_zip_read(TsrZip *zip, const TsrZipMember *member, TsrError *error)
{
    g_autofree char *bytes = g_try_malloc0(member->size + 1);
    if (!bytes)
        tsr_error_set(error, TSR_ERROR_LIMIT, "there is too little memory for the %s",
                      zip->kind->noun);
    return bytes && tsr_zip_unpack(zip, member, bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

/* ---- Writing ---- */

typedef struct {
    char *name;
    void *bytes;
    size_t size;
} Content;

struct TsrZipWriter {
    const TsrZipKind *kind;
    GArray *contents;
    uint64_t size;
};

static void clear_content(void *data)
{
    Content *content = data;
    g_free(content->name);
    g_free(content->bytes);
}

TsrZipWriter *tsr_zip_writer_new(const TsrZipKind *kind)
{
    TsrZipWriter *writer = g_new(TsrZipWriter, 1);
    *writer = (TsrZipWriter){kind, g_array_new(FALSE, FALSE, sizeof(Content))};
    g_array_set_clear_func(writer->contents, clear_content);
    return writer;
}

void tsr_zip_writer_free(TsrZipWriter *writer)
{
    if (!writer)
        return;
    g_array_unref(writer->contents);
    g_free(writer);
}

bool tsr_zip_writer_add(TsrZipWriter *writer, const char *name, void *bytes, size_t size,
                        TsrError *error)
{
    Content content = {g_utf8_make_valid(name, -1), bytes, size};
    g_array_append_val(writer->contents, content);
    return tsr_zip_count_unpacked(writer->kind, &writer->size, size, error);
}

static bool add_content(zip_t *archive, const Content *content)
{
    zip_source_t *source = zip_source_buffer(archive, content->bytes, content->size, 0);
    zip_int64_t index =
        source ? zip_file_add(archive, content->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE, USUAL_LEVEL) ==
               0 &&
           zip_file_set_external_attributes(archive, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)PLAIN_FILE_MODE << 16) == 0;
}

typedef struct {
    TsrProgressFunc progress;
    void *data;
    uint64_t total;
    bool cancelled;
} Packing;

static void report_share(zip_t *archive, double share, void *data)
{
    Packing *packing = data;
    if (packing->progress && !packing->progress((uint64_t)(share * (double)packing->total),
                                                packing->total, packing->data))
        packing->cancelled = true;
}

static int is_cancelled(zip_t *archive, void *packing)
{
    return ((Packing *)packing)->cancelled;
}

static bool fail_to_pack(const TsrZipWriter *writer, const char *cause, TsrError *error)
{
    return TSR_FAIL(error, TSR_ERROR_SYSTEM, "cannot pack the %s: %s", writer->kind->noun, cause);
}

static bool pack(const TsrZipWriter *writer, zip_source_t *target, Packing *packing,
                 TsrError *error)
{
    zip_t *archive = target ? zip_open_from_source(target, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive)
        return fail_to_pack(writer, "there is too little memory", error);
    zip_source_keep(target);
    zip_register_progress_callback_with_state(archive, 0.001, report_share, NULL, packing);
    zip_register_cancel_callback_with_state(archive, is_cancelled, NULL, packing);
    bool added = true;
    for (guint i = 0; added && i < writer->contents->len; i++)
        added = add_content(archive, &g_array_index(writer->contents, Content, i));
    if (added && zip_close(archive) == 0)
        return true;
    if (packing->cancelled)
        tsr_error_set(error, TSR_ERROR_CANCELLED, "stopped before the %s was written",
                      writer->kind->noun);
    else
        fail_to_pack(writer, zip_strerror(archive), error);
    zip_discard(archive);
    return false;
}

bool tsr_zip_writer_save(const TsrZipWriter *writer, const char *path, TsrProgressFunc progress,
                         void *data, TsrError *error)
{
    g_autoptr(zip_source_t) packed = zip_source_buffer_create(NULL, 0, 0, NULL);
    if (!pack(writer, packed, &(Packing){progress, data, writer->contents->len}, error))
        return false;
    zip_stat_t status;
    g_autofree char *bytes =
        zip_source_stat(packed, &status) == 0 ? g_try_malloc((size_t)status.size) : NULL;
    if (!bytes || zip_source_open(packed) != 0 ||
        zip_source_read(packed, bytes, status.size) != (zip_int64_t)status.size)
        return fail_to_pack(writer, "there is too little memory", error);
    return tsr_file_write(path, bytes, (size_t)status.size, error);
}
