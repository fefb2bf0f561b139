#include "ledger/names.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "internal/series-groups.h"

enum {
    LONGEST_NAME = 100,  /* in characters */
    LONGEST_TEXT = 1000, /* in bytes */
};

static bool has_control(const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            return true;
    }
    return false;
}

static char *normalize(const char *text)
{
    return tsr_text_trim(g_utf8_normalize(text, -1, G_NORMALIZE_NFC));
}

static bool check_name(const char *name, const char *kind, TsrError *error)
{
    if (!*name)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a %s needs a name", kind);
    if (strstr(name, "://"))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "that is an address, not the name of a %s", kind);
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "the name of a %s has at most %d characters", kind,
                        LONGEST_NAME);
    return !has_control(name) ||
           TSR_FAIL(error, TSR_ERROR_INVALID,
                    "the name of a %s is one line, without control characters", kind);
}

char *tsr_proper_name(const char *name, const char *kind, TsrError *error)
{
    if (!g_utf8_validate(name, -1, NULL)) {
        tsr_error_set(error, TSR_ERROR_INVALID, "the name of a %s must be UTF-8", kind);
        return NULL;
    }
    g_autofree char *proper = normalize(name);
    return check_name(proper, kind, error) ? g_steal_pointer(&proper) : NULL;
}

static bool check_text(const char *text, const char *what, TsrError *error)
{
    if (strlen(text) > LONGEST_TEXT)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "%s has at most 1,000 bytes", what);
    if (!g_utf8_validate(text, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s must be UTF-8", what);
    return !has_control(text) ||
           TSR_FAIL(error, TSR_ERROR_INVALID, "%s is one line, without control characters", what);
}

char *tsr_proper_label(const char *label, TsrError *error)
{
    g_autofree char *proper = g_utf8_validate(label, -1, NULL) ? normalize(label) : g_strdup(label);
    if (*proper)
        return check_text(proper, "a batch's label", error) ? g_steal_pointer(&proper) : NULL;
    tsr_error_set(error, TSR_ERROR_INVALID, "a batch's label cannot be empty");
    return NULL;
}

/* A ref is a program's own, so it is kept byte for byte. */
bool tsr_check_ref(const char *ref, TsrError *error)
{
    return !ref || check_text(ref, "a ref", error);
}
