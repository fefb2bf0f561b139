#include "base/marked-zip.h"

#include <string.h>

#include "base/error.h"
#include "base/file.h"

enum {
    /* With room for the names and headers of the members. */
    MAX_FILE_BYTES = TSR_ZIP_MAX_UNPACKED + (64 << 20),
};

static const char *file_name(const TsrZipMember *member)
{
    const char *slash = strrchr(member->name, '/');
    return slash ? slash + 1 : member->name;
}

static bool read_marker(TsrMarkedZip *marked, const TsrZipKind *kind, const char *marker,
                        int newest, TsrError *error)
{
    TsrZipMember member;
    for (size_t i = 0; tsr_zip_member(marked->zip, i, &member); i++) {
        const char *name = file_name(&member);
        if (!g_str_equal(name, marker))
            continue;
        marked->top = g_strndup(member.name, (size_t)(name - member.name));
        g_autofree char *what = g_strconcat("the ", kind->noun, NULL);
        g_autofree char *bytes = tsr_zip_read(marked->zip, &member, error);
        marked->marker = bytes ? tsr_json_parse_foreign(bytes, member.size, name, error) : NULL;
        return marked->marker && tsr_json_check_format(marked->marker, newest, what, error);
    }
    return TSR_FAIL(error, TSR_ERROR_INVALID, "this is not a Tessera %s: it is a zip with no %s",
                    kind->noun, marker);
}

bool tsr_marked_zip_open(TsrMarkedZip *marked, const TsrZipKind *kind, const char *marker,
                         int newest, const char *path, TsrError *error)
{
    size_t size = 0;
    marked->bytes = tsr_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!marked->bytes)
        return false;
    if (!g_str_has_prefix(marked->bytes, "PK"))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "this is not a Tessera %s: it is %s", kind->noun,
                        size ? "not a zip" : "empty");
    marked->zip = tsr_zip_open(kind, marked->bytes, size, error);
    return marked->zip && read_marker(marked, kind, marker, newest, error);
}

void tsr_marked_zip_clear(TsrMarkedZip *marked)
{
    tsr_zip_free(marked->zip);
    json_decref(marked->marker);
    g_free(marked->bytes);
    g_free(marked->top);
}

const char *tsr_marked_zip_path(const TsrMarkedZip *marked, const TsrZipMember *member)
{
    return g_str_has_prefix(member->name, marked->top) ? member->name + strlen(marked->top) : "";
}

bool tsr_marked_zip_is_litter(const TsrZipMember *member, const char *marker)
{
    const char *name = file_name(member);
    return !*name || *name == '.' || g_str_equal(name, marker);
}
