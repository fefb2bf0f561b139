/* Zip files in memory, within one limit on what they unpack to. */
#ifndef TSR_BASE_ZIP_FILE_H
#define TSR_BASE_ZIP_FILE_H

#include <glib.h>
#include <tessera/base.h>

enum {
    TSR_ZIP_MAX_UNPACKED = 256 << 20,
};

/* What messages call a kind of zip, and what they advise for a damaged one. */
typedef struct {
    const char *noun;
    const char *advice;
} TsrZipKind;

/* Reports a zip that breaks its format in `place`, and is false. */
bool tsr_zip_fail_damaged(const TsrZipKind *kind, const char *place, const char *cause,
                          TsrError *error);

/* Adds to a total, or fails at the limit. */
bool tsr_zip_count_unpacked(const TsrZipKind *kind, uint64_t *total, uint64_t size,
                            TsrError *error);

/* ---- Reading ---- */

typedef struct TsrZip TsrZip;

typedef struct {
    const char *name; /* as the zip has it, so never to be trusted as a path */
    size_t size;
    size_t index;
} TsrZipMember;

/* Refuses one that would unpack past the limit. The kind and the bytes must outlive the result. */
TsrZip *tsr_zip_open(const TsrZipKind *kind, const void *bytes, size_t size, TsrError *error);
void tsr_zip_free(TsrZip *zip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrZip, tsr_zip_free)

/* Each is false if there is no such member. A name's case does not matter. */
bool tsr_zip_member(TsrZip *zip, size_t index, TsrZipMember *member);
bool tsr_zip_find(TsrZip *zip, const char *name, TsrZipMember *member);

/* Fills `buffer` with the member's bytes, and checks their size and checksum. */
bool tsr_zip_unpack(TsrZip *zip, const TsrZipMember *member, void *buffer, TsrError *error);

/* The same into a buffer of its own, with a NUL after them. */
char *tsr_zip_read(TsrZip *zip, const TsrZipMember *member, TsrError *error);

/* ---- Writing ---- */

typedef struct TsrZipWriter TsrZipWriter;

TsrZipWriter *tsr_zip_writer_new(const TsrZipKind *kind);
void tsr_zip_writer_free(TsrZipWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrZipWriter, tsr_zip_writer_free)

/* Takes over the bytes. Fails at the limit, so that whatever is written can be read. */
bool tsr_zip_writer_add(TsrZipWriter *writer, const char *name, void *bytes, size_t size,
                        TsrError *error);

/* Packs the members, and writes them as tsr_file_write() does. Progress counts members. */
bool tsr_zip_writer_save(const TsrZipWriter *writer, const char *path, TsrProgressFunc progress,
                         void *data, TsrError *error);

#endif
