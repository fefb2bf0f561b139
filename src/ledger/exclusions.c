#include "ledger/exclusions.h"

#include <string.h>

#include "base/error.h"
#include "codes/builder/stored.h"
#include "ledger/schema.h"

enum {
    SHORTEST_LIST = 4096, /* fewer load in a few milliseconds */
    PARTS = 1024,
    OUTLINE = PARTS, /* the number of the part that holds it */
};

typedef struct {
    TsrDigits number;
    GString *body; /* a line end, and then each code with one of its own */
    char *digest;
    const char *values[5];
} Part;

static char *digest_of(const char *first, const char *second, const char *third)
{
    g_autofree char *lines = g_strjoin("\n", first, second, third, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, lines, -1);
}

char *tsr_exclusions_id(const char *name, const char *created, const char *secret)
{
    return digest_of(name, created, secret);
}

/* By 32-bit FNV-1a. */
static unsigned part_of(const char *code)
{
    uint32_t hash = 2166136261U;
    for (; *code; code++)
        hash = (hash ^ (uint8_t)*code) * 16777619U;
    return hash / (UINT32_MAX / PARTS + 1);
}

static bool extend_schema(TsrLedger *ledger)
{
    static const TsrStatement create = {
        "CREATE TABLE IF NOT EXISTS tessera_exclusions (id TEXT NOT NULL, part BIGINT NOT NULL, "
        "digest TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (id, part))"};
    g_autoptr(GPtrArray) cells =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_ALONE, &create, 1}, NULL);
    /* On a server it may be there already, and not ours to read. */
    return cells && tsr_ledger_find_schema(ledger, false, NULL) && ledger->schema.has_exclusions;
}

static void insert_parts(TsrLedger *ledger, const char *id, Part *parts)
{
    static const char sql[] = "INSERT INTO tessera_exclusions (id, part, digest, body) "
                              "VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    g_autofree TsrStatement *inserts = g_new(TsrStatement, PARTS + 1);
    for (unsigned i = 0; i <= PARTS; i++) {
        Part *part = &parts[i];
        part->number = tsr_digits(i);
        part->digest = digest_of(id, part->number.text, part->body->str);
        memcpy(part->values, TSR_VALUES(id, part->number.text, part->digest, part->body->str),
               sizeof part->values);
        inserts[i] = (TsrStatement){sql, part->values};
    }
    g_autoptr(GPtrArray) cells =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_WRITE, inserts, PARTS + 1}, NULL);
}

void tsr_exclusions_store(TsrLedger *ledger, const char *id, const TsrShape *shape)
{
    unsigned count;
    g_autofree const char **codes = tsr_shape_list_excluded(shape, &count);
    if (count < SHORTEST_LIST || !(ledger->schema.has_exclusions || extend_schema(ledger)))
        return;
    g_autofree char *outline = tsr_shape_serialize_outline(shape);
    g_autofree Part *parts = g_new0(Part, PARTS + 1);
    for (unsigned i = 0; i <= PARTS; i++)
        parts[i].body = g_string_new(i == OUTLINE ? outline : "\n");
    for (unsigned i = 0; i < count; i++)
        g_string_append_c(g_string_append(parts[part_of(codes[i])].body, codes[i]), '\n');
    insert_parts(ledger, id, parts);
    for (unsigned i = 0; i <= PARTS; i++) {
        g_string_free(parts[i].body, true);
        g_free(parts[i].digest);
    }
}

static bool fail_damaged(const TsrLedger *ledger, TsrError *error)
{
    return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: a list of excluded codes is damaged",
                    tsr_ledger_title(ledger));
}

/* Leaves `*body` alone if there is no such row. */
static bool read_part(TsrLedger *ledger, const char *id, unsigned part, char **body,
                      TsrError *error)
{
    TsrDigits number = tsr_digits(part);
    TsrStatement query = {"SELECT digest, body FROM tessera_exclusions WHERE id = $1 AND part = $2",
                          TSR_VALUES(id, number.text)};
    g_autoptr(GPtrArray) row =
        tsr_ledger_transact(ledger, (TsrTransaction){TSR_ACCESS_READ, &query, 1}, error);
    if (!row || row->len == 0)
        return row != NULL;
    g_autofree char *digest = digest_of(id, number.text, row->pdata[1]);
    if (!g_str_equal(digest, row->pdata[0]))
        return fail_damaged(ledger, error);
    *body = g_ptr_array_steal_index(row, 1);
    return true;
}

bool tsr_exclusions_outline(TsrLedger *ledger, const char *id, char **outline, TsrError *error)
{
    *outline = NULL;
    return read_part(ledger, id, OUTLINE, outline, error);
}

bool tsr_exclusions_hold(TsrLedger *ledger, const char *id, const char *code, bool *held,
                         TsrError *error)
{
    g_autofree char *body = NULL;
    if (!read_part(ledger, id, part_of(code), &body, error))
        return false;
    if (!body)
        return fail_damaged(ledger, error);
    g_autofree char *line = g_strconcat("\n", code, "\n", NULL);
    *held = strstr(body, line) != NULL;
    return true;
}
