/* A ledger's file, or the journal of an interrupted write, is damaged in one way after another.
 * Each time the ledger must be refused or still right. `-m thorough` tries far more. */
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "internal/autoptr.h"
#include "internal/tokens.h"
#include "support/scratch.h"

enum {
    SERIES = 2,
    FRESH = 3,   /* codes that are issued, and first redeemed after the damage */
    FUTURE = 40, /* codes that come next */
    HEADER_SIZE = 100,
};

static const char *const names[SERIES] = {"spring", "autumn"};

typedef struct {
    unsigned page_size;
    unsigned redeemed;  /* of each series */
    unsigned times;     /* that each page is damaged in each random way */
    bool has_long_list; /* of excluded codes */
    bool has_dead;      /* codes, and a revoked token */
} Recipe;

typedef struct {
    Recipe recipe;
    char *path;
    char *journal_path;
    GPtrArray *codes[SERIES]; /* the redeemed, the fresh, and the future */
    GPtrArray *dead;          /* of the first series */
    char *revoked;
    GBytes *file;
    GBytes *journal; /* or NULL */
    GRand *chance;
    unsigned refused;
    unsigned right;
    unsigned wrong;
} Sweep;

/* These take the place of the C library's. No power fails here, and the disk would be most of the
 * test's time. */
int fsync(int fd)
{
    return 0;
}

int fdatasync(int fildes)
{
    return 0;
}

static GBytes *read_bytes(const char *path)
{
    char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void write_bytes(const char *path, GBytes *bytes)
{
    unlink(path);
    size_t size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    g_assert_true(!bytes || g_file_set_contents_full(path, data, (gssize)size, 0, 0600, NULL));
}

/* Goes behind Tessera's back. The caller closes the result. */
static sqlite3 *run_sql(const Sweep *sweep, const char *sql)
{
    sqlite3 *database = NULL;
    sqlite3_open(sweep->path, &database);
    g_assert_cmpint(sqlite3_exec(database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    return database;
}

static TsrShape *new_shape(unsigned excluded)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_autoptr(GString) list = g_string_new(NULL);
    for (unsigned i = 0; i < excluded; i++)
        g_string_append_printf(list, "%04u\n", i);
    g_assert_true(tsr_shape_builder_set_preset(builder, "digits", NULL));
    g_assert_true(tsr_shape_builder_set_length(builder, 4, NULL));
    g_assert_true(!excluded || tsr_shape_builder_add_excluded(builder, list->str, NULL));
    return tsr_shape_new(builder, NULL);
}

static void take_codes(TsrSeries *series, unsigned count, GPtrArray *codes)
{
    g_autoptr(TsrLease) lease = tsr_lease_new(series, count);
    for (unsigned i = 0; i < count; i++)
        g_ptr_array_add(codes, g_strdup(tsr_lease_next(lease, NULL)));
}

/* One code is cancelled with its batch, and one alone. */
static void add_dead(Sweep *sweep, TsrLedger *ledger, TsrSeries *series)
{
    take_codes(series, 1, sweep->dead);
    tsr_batch_free(tsr_series_cancel_batch(series, "1", NULL));
    take_codes(series, 1, sweep->dead);
    tsr_code_verdict_free(tsr_series_cancel(series, sweep->dead->pdata[1], NULL));
    sweep->revoked = tsr_ledger_create_token(ledger, "door", (const char *[]){names[0], NULL},
                                             TSR_MAY_REDEEM, NULL);
    g_assert_true(tsr_ledger_revoke_token(ledger, "door", NULL));
}

static void fill_ledger(Sweep *sweep)
{
    Recipe recipe = sweep->recipe;
    g_autofree char *sql = g_strdup_printf("PRAGMA page_size = %u; VACUUM", recipe.page_size);
    sqlite3_close(run_sql(sweep, sql));
    g_autoptr(TsrLedger) ledger =
        tsr_ledger_open(sweep->path, TSR_LEDGER_CREATE | TSR_LEDGER_ON_DEMAND, NULL);
    for (int i = 0; i < SERIES; i++) {
        g_autoptr(TsrShape) shape = new_shape(i * (recipe.has_long_list ? 5000 : 20));
        g_autoptr(TsrSeries) series = tsr_series_create(ledger, names[i], shape, NULL);
        if (i == 0 && recipe.has_dead)
            add_dead(sweep, ledger, series);
        sweep->codes[i] = g_ptr_array_new_with_free_func(g_free);
        take_codes(series, recipe.redeemed + FRESH, sweep->codes[i]);
        for (unsigned j = 0; j < recipe.redeemed; j++)
            tsr_code_verdict_free(tsr_series_redeem(series, sweep->codes[i]->pdata[j], NULL));
    }
    sweep->file = read_bytes(sweep->path);
    for (int i = 0; i < SERIES; i++) {
        g_autoptr(TsrSeries) series = tsr_series_open(ledger, names[i], NULL);
        take_codes(series, FUTURE, sweep->codes[i]);
    }
}

/* The files as they are when the power fails in the middle of a commit. */
static void interrupt_a_write(Sweep *sweep)
{
    write_bytes(sweep->path, sweep->file);
    sqlite3 *database = run_sql(
        sweep, "BEGIN; UPDATE tessera_counters SET counter = counter + 2, issued = issued + 2;"
               "INSERT INTO tessera_redemptions "
               "SELECT series, serial + 9000, redeemed, ref FROM tessera_redemptions");
    g_assert_cmpint(sqlite3_db_cacheflush(database), ==, SQLITE_OK);
    g_bytes_unref(sweep->file);
    sweep->file = read_bytes(sweep->path);
    sweep->journal = read_bytes(sweep->journal_path);
    sqlite3_close(database);
}

typedef struct {
    bool refused;
    bool wrong;
    GHashTable *spent; /* the codes issued and redeemed since the damage, by their address */
} Trial;

static void try_redeeming(TsrSeries *series, char *code, bool was_redeemed, Trial *trial)
{
    g_autoptr(TsrCodeVerdict) verdict = tsr_series_redeem(series, code, NULL);
    trial->refused |= !verdict;
    if (!verdict)
        return;
    TsrCodeStatus status = tsr_code_verdict_status(verdict);
    bool first_time = g_hash_table_add(trial->spent, code) && !was_redeemed;
    trial->wrong |=
        status != (first_time ? TSR_CODE_STATUS_REDEEMED : TSR_CODE_STATUS_ALREADY_REDEEMED);
}

static void try_issuing(TsrSeries *series, const GPtrArray *codes, Trial *trial)
{
    g_autoptr(TsrLease) lease = tsr_lease_new(series, 1);
    const char *code = tsr_lease_next(lease, NULL);
    trial->refused |= !code;
    unsigned at = codes->len - FUTURE;
    while (code && at < codes->len && !g_str_equal(codes->pdata[at], code))
        at++;
    trial->wrong |= code && (at == codes->len || !g_hash_table_add(trial->spent, codes->pdata[at]));
}

static void try_the_dead(const Sweep *sweep, TsrLedger *ledger, TsrSeries *series, Trial *trial)
{
    for (unsigned i = 0; i < sweep->dead->len; i++) {
        g_autoptr(TsrCodeVerdict) verdict = tsr_series_redeem(series, sweep->dead->pdata[i], NULL);
        trial->refused |= !verdict;
        trial->wrong |= verdict && tsr_code_verdict_status(verdict) != TSR_CODE_STATUS_CANCELLED;
    }
    g_autoptr(TsrToken) token = NULL;
    trial->refused |= !tsr_ledger_find_token(ledger, sweep->revoked, &token, NULL);
    trial->wrong |= token != NULL;
}

/* Writing may spread the damage, so the first round writes, and the second tries every code. */
static void try_round(const Sweep *sweep, bool every_code, Trial *trial)
{
    g_autoptr(TsrLedger) ledger = tsr_ledger_open(sweep->path, TSR_LEDGER_ON_DEMAND, NULL);
    unsigned redeemed = sweep->recipe.redeemed;
    for (int i = 0; i < SERIES; i++) {
        g_autoptr(TsrSeries) series = ledger ? tsr_series_open(ledger, names[i], NULL) : NULL;
        trial->refused |= !series;
        if (!series)
            continue;
        for (unsigned j = every_code ? 0 : redeemed; j < redeemed + FRESH; j++)
            try_redeeming(series, sweep->codes[i]->pdata[j], j < redeemed, trial);
        try_issuing(series, sweep->codes[i], trial);
        if (i == 0 && sweep->recipe.has_dead)
            try_the_dead(sweep, ledger, series, trial);
    }
}

/* Takes over `damaged`, which stands for the journal if there is one, and else for the file. */
static void try_damaged(Sweep *sweep, GBytes *damaged, const char *how, size_t where)
{
    write_bytes(sweep->path, sweep->journal ? sweep->file : damaged);
    write_bytes(sweep->journal_path, sweep->journal ? damaged : NULL);
    g_bytes_unref(damaged);
    g_autoptr(GHashTable) spent = g_hash_table_new(NULL, NULL);
    Trial trial = {.spent = spent};
    try_round(sweep, false, &trial);
    try_round(sweep, true, &trial);
    if (trial.wrong)
        g_test_message("wrong when %s at %zu", how, where);
    ++*(trial.wrong ? &sweep->wrong : trial.refused ? &sweep->refused : &sweep->right);
}

static GBytes *victim(const Sweep *sweep)
{
    return sweep->journal ? sweep->journal : sweep->file;
}

static void cut(Sweep *sweep, size_t size)
{
    try_damaged(sweep, g_bytes_new_from_bytes(victim(sweep), 0, size), "cut", size);
}

static void overwrite(Sweep *sweep, size_t at, const void *bytes, size_t count, const char *how)
{
    GByteArray *copy = g_bytes_unref_to_array(g_bytes_ref(victim(sweep)));
    memcpy(copy->data + at, bytes, MIN(count, copy->len - at));
    try_damaged(sweep, g_byte_array_free_to_bytes(copy), how, at);
}

static void flip(Sweep *sweep, size_t at, unsigned bit)
{
    uint8_t byte = ((const uint8_t *)g_bytes_get_data(victim(sweep), NULL))[at] ^ 1U << bit;
    overwrite(sweep, at, &byte, 1, "flipped");
}

static size_t below(Sweep *sweep, size_t end)
{
    return (size_t)g_rand_int_range(sweep->chance, 0, (int32_t)end);
}

static void damage_page(Sweep *sweep, size_t start, size_t size, unsigned times)
{
    size_t total;
    const uint8_t *bytes = g_bytes_get_data(victim(sweep), &total);
    g_autofree uint8_t *zeros = g_malloc0(size);
    cut(sweep, start);
    cut(sweep, start + size - 1);
    overwrite(sweep, start, zeros, size, "blanked");
    for (unsigned i = 0; i < times; i++) {
        size_t offset = below(sweep, size);
        cut(sweep, start + offset);
        overwrite(sweep, start + offset, zeros, size - offset, "torn");
        overwrite(sweep, start, bytes + below(sweep, total / size) * size, size, "misplaced");
        /* A page has its header at the start and its rows at the end, with nothing between. */
        flip(sweep, start + below(sweep, MIN(size, 16)), below(sweep, 8));
        for (int flips = 0; flips < 4; flips++) {
            do
                offset = below(sweep, size);
            while (!bytes[start + offset] && below(sweep, 100) > 0);
            flip(sweep, start + offset, below(sweep, 8));
        }
    }
}

static void run_sweep(Recipe recipe, bool in_journal)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "ledger", NULL);
    g_autofree char *journal_path = g_strconcat(path, "-journal", NULL);
    g_autoptr(GRand) chance = g_rand_new_with_seed(recipe.page_size);
    g_autoptr(GPtrArray) dead = g_ptr_array_new_with_free_func(g_free);
    Sweep sweep = {recipe, path, journal_path, .dead = dead, .chance = chance};
    fill_ledger(&sweep);
    if (in_journal)
        interrupt_a_write(&sweep);
    size_t total = g_bytes_get_size(victim(&sweep));
    cut(&sweep, total);
    g_assert_cmpuint(sweep.right, ==, 1);

    cut(&sweep, 1);
    for (size_t bit = 0; bit < 8 * HEADER_SIZE; bit += g_test_thorough() ? 1 : 29)
        flip(&sweep, bit / 8, bit % 8);
    for (size_t start = 0; start < total; start += recipe.page_size)
        damage_page(&sweep, start, MIN(recipe.page_size, total - start), recipe.times);
    g_test_message("%zu bytes: %u refused, %u still right, %u wrong", total, sweep.refused,
                   sweep.right, sweep.wrong);
    g_assert_cmpuint(sweep.wrong, ==, 0);

    g_free(sweep.revoked);
    g_bytes_unref(sweep.file);
    g_clear_pointer(&sweep.journal, g_bytes_unref);
    for (int i = 0; i < SERIES; i++)
        g_ptr_array_unref(sweep.codes[i]);
}

/* Small pages give trees of several levels with few rows. */
static void a_damaged_file_is_refused_or_still_right(void)
{
    run_sweep((Recipe){512, 30, g_test_thorough() ? 40 : 1, .has_dead = true}, false);
    if (g_test_thorough()) {
        run_sweep((Recipe){4096, 170, 12, .has_dead = true}, false);
        run_sweep((Recipe){32768, 10, 8, .has_long_list = true}, false);
    }
}

static void a_damaged_journal_is_refused_or_still_right(void)
{
    run_sweep((Recipe){512, 30, g_test_thorough() ? 40 : 1}, true);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/ledger/" #test, test)
    ADD(a_damaged_file_is_refused_or_still_right);
    ADD(a_damaged_journal_is_refused_or_still_right);
    return g_test_run();
}
