/* Codes and UUIDs. */

#include <inttypes.h>
#include <string.h>
#include <tessera/codes.h>
#include <tessera/uuid.h>

#include "parity.h"
#include "view/codes/uuid-findings.h"

enum {
    LONGEST_ANSWER = 100000,
};

static TsrShape *shape_of(const Case *asked)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_flags(builder, (unsigned)case_number(asked, "flags"));
    const char *alphabet = case_text(asked, "alphabet");
    bool built = (alphabet ? tsr_shape_builder_set_alphabet(builder, alphabet, asked->error)
                           : tsr_shape_builder_set_preset(builder, case_text(asked, "preset"),
                                                          asked->error)) &&
                 tsr_shape_builder_set_pattern(builder, case_text(asked, "pattern"), asked->error);
    return built ? tsr_shape_new(builder, asked->error) : NULL;
}

/* Of a run of "count" codes, only the first "shown" are made. */
bool answer_codes(const Case *asked)
{
    g_autoptr(TsrShape) shape = shape_of(asked);
    if (!shape)
        return false;
    uint64_t count = (uint64_t)case_number(asked, "count");
    g_autofree char *odds = tsr_shape_guess_odds(shape, count);
    case_say(asked, "%s codes, 1 in %s, %.9g duplicates", tsr_shape_space(shape), odds,
             tsr_shape_expected_duplicates(shape, count));
    g_autoptr(TsrCodes) codes = tsr_codes_new(shape, (TsrCodeMethod)case_number(asked, "method"),
                                              count, 64 << 20, asked->random, asked->error);
    if (!codes)
        return false;
    uint64_t shown = (uint64_t)case_number(asked, "shown");
    while (!tsr_codes_finished(codes) && tsr_codes_done(codes) < shown) {
        size_t size = 0;
        const char *lines =
            tsr_codes_next(codes, (size_t)(shown - tsr_codes_done(codes)), &size, asked->error);
        if (!lines)
            return false;
        g_string_append_len(asked->answer, lines, (gssize)size);
    }
    if (asked->answer->len > LONGEST_ANSWER)
        g_string_printf(asked->answer, "hashed to %u\n", g_str_hash(asked->answer->str));
    case_say(asked, "%" PRIu64 " of %" PRIu64 ", after %" PRIu64 " duplicates",
             tsr_codes_done(codes), tsr_codes_total(codes), tsr_codes_duplicates(codes));
    return true;
}

static void say_uuid(const Case *asked, const TsrUuid *uuid)
{
    char text[TSR_UUID_TEXT_SIZE];
    case_say(asked, "%s", tsr_uuid_format(uuid, text));
}

bool answer_named_uuid(const Case *asked)
{
    const char *name = case_text(asked, "name");
    TsrUuidKind kind = case_number(asked, "version") == 3 ? TSR_UUID_KIND_V3 : TSR_UUID_KIND_V5;
    TsrUuid space;
    TsrUuid uuid;
    if (!tsr_uuid_parse_namespace(case_text(asked, "space"), &space, asked->error) ||
        !tsr_uuid_from_name(kind, &space, name, strlen(name), &uuid, asked->error))
        return false;
    say_uuid(asked, &uuid);
    return true;
}

static void say_finding(void *data, const char *label, const char *value, const char *more)
{
    case_say(data, "%s: %s%s", label, value, more);
}

bool answer_uuid_findings(const Case *asked)
{
    TsrUuid uuid;
    if (!tsr_uuid_parse(case_text(asked, "uuid"), &uuid, asked->error))
        return false;
    ViewUuidFindings found = view_examine_uuid(&uuid);
    view_list_uuid_findings(&found, say_finding, (void *)asked);
    return true;
}

/* This one is never the same twice. */
bool answer_new_uuid(const Case *asked)
{
    TsrUuid uuid;
    if (!tsr_uuid_make(TSR_UUID_KIND_V7, &uuid, asked->error))
        return false;
    say_uuid(asked, &uuid);
    return true;
}
