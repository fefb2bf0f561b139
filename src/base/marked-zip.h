/* A zip of Tessera's own, which a JSON file in it marks as a backup or a pack. */
#ifndef TSR_BASE_MARKED_ZIP_H
#define TSR_BASE_MARKED_ZIP_H

#include "base/json.h"
#include "base/zip-file.h"

typedef struct {
    char *bytes;
    TsrZip *zip;
    json_t *marker;
    char *top; /* "", or the one more folder of a zip that was unpacked and zipped again */
} TsrMarkedZip;

/* Fails with TSR_ERROR_TOO_NEW if the marker's format is above `newest`. Start `marked` zeroed, and
 * clear it even after a failure. */
bool tsr_marked_zip_open(TsrMarkedZip *marked, const TsrZipKind *kind, const char *marker,
                         int newest, const char *path, TsrError *error);
void tsr_marked_zip_clear(TsrMarkedZip *marked);

/* The member's path under the top folder, or "" if it lies outside. */
const char *tsr_marked_zip_path(const TsrMarkedZip *marked, const TsrZipMember *member);

/* Is it a folder, the marker, or what a file manager leaves behind? None is worth a word. */
bool tsr_marked_zip_is_litter(const TsrZipMember *member, const char *marker);

#endif
