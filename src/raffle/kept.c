/* The folder of raffles. Each is one file, so one rename takes it from sealed to drawn. */
#include "raffle/kept.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/file.h"
#include "base/lock.h"
#include "raffle/document.h"

enum {
    FORMAT = 1,
};

typedef struct {
    TsrRaffle *raffle;
    int64_t sealed_at; /* in microseconds since 1970 */
} Kept;

static void clear_kept(void *kept)
{
    tsr_raffle_free(((Kept *)kept)->raffle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kept, clear_kept)

static char *folder_or_default(const char *folder)
{
    g_autofree char *home = tsr_home();
    return folder ? g_strdup(folder) : g_build_filename(home, "raffles", NULL);
}

static char *path_of(const char *folder, const TsrDigits *seal)
{
    g_autofree char *place = folder_or_default(folder);
    g_autofree char *name = g_strconcat(seal->text, TSR_RAFFLE_EXTENSION, NULL);
    return g_build_filename(place, name, NULL);
}

/* ---- One file ---- */

static char *kept_to_text(const TsrRaffle *raffle, int64_t sealed_at)
{
    g_autoptr(json_t) document =
        json_pack("{si sI ss so}", "format", FORMAT, "sealed-at", (json_int_t)sealed_at, "secret",
                  raffle->secret.text, "raffle", tsr_raffle_to_document(raffle));
    return tsr_json_format(document, SIZE_MAX, "the raffle", NULL);
}

static bool kept_from_document(const json_t *document, const char *path, Kept *kept,
                               TsrError *error)
{
    if (!document || !tsr_json_check_format(document, FORMAT, path, error))
        return false;
    g_autoptr(TsrRaffle) raffle =
        tsr_raffle_from_document(json_object_get(document, "raffle"), error);
    if (!raffle || !tsr_raffle_take_secret(raffle, document, error)) {
        tsr_error_prefix(error, "%s", path);
        return false;
    }
    g_autofree char *name =
        g_strconcat(G_DIR_SEPARATOR_S, raffle->seal.text, TSR_RAFFLE_EXTENSION, NULL);
    if (!g_str_has_suffix(path, name))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "%s: its name should be %s", path, name + 1);
    *kept = (Kept){g_steal_pointer(&raffle),
                   json_integer_value(json_object_get(document, "sealed-at"))};
    return true;
}

static bool read_kept(const char *path, Kept *kept, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_read(path, TSR_RAFFLE_MAX_BYTES, error);
    return kept_from_document(document, path, kept, error);
}

/* A raffle that cannot be looked for is not known to be missing. */
static bool check_kept(const char *path, TsrError *error)
{
    struct stat status;
    if (stat(path, &status) == 0 || errno != ENOENT)
        return true;
    g_autofree char *folder = g_path_get_dirname(path);
    return TSR_FAIL(error, TSR_ERROR_NOT_FOUND,
                    "the raffle's secret is not in %s: it was sealed on another computer or by "
                    "another user, or it was discarded",
                    folder);
}

static TsrLock *lock_kept(const char *path, TsrError *error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return check_kept(path, error) ? tsr_lock_take(folder, error) : NULL;
}

/* ---- Sealing ---- */

/* The files are private too, so nothing is lost if this stops before the chmod(). */
static bool make_private_folder(const char *folder, TsrError *error)
{
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        return true;
    if (!tsr_folder_make(folder, error))
        return false;
    (void)chmod(folder, 0700);
    return true;
}

TsrRaffle *tsr_raffle_new(const TsrWheel *wheel, const char *title, size_t count, bool once,
                          const char *folder, TsrError *error)
{
    g_autoptr(TsrRandom) random = tsr_random_new(NULL, error);
    g_autoptr(TsrRaffle) raffle =
        random ? tsr_raffle_make(wheel, title, count, once, random, error) : NULL;
    g_autofree char *place = folder_or_default(folder);
    if (!raffle || !tsr_raffle_check_size(raffle, error) || !make_private_folder(place, error))
        return NULL;
    tsr_folder_sweep(place);
    g_autofree char *path = path_of(place, &raffle->seal);
    g_autofree char *text = kept_to_text(raffle, g_get_real_time());
    return tsr_file_create(path, text, strlen(text), 0600, error) ? g_steal_pointer(&raffle) : NULL;
}

TsrRaffle *tsr_raffle_load(const char *folder, const char *seal, TsrError *error)
{
    TsrDigits digits;
    if (!tsr_seal_parse(seal, &digits, error))
        return NULL;
    g_autofree char *path = path_of(folder, &digits);
    Kept kept;
    return check_kept(path, error) && read_kept(path, &kept, error) ? kept.raffle : NULL;
}

/* ---- Drawing ---- */

static bool check_unchanged(const TsrRaffle *raffle, const TsrRaffle *kept, TsrError *error)
{
    TsrDigits seal = tsr_seal_compute(&raffle->terms, &kept->secret);
    return g_str_equal(seal.text, kept->seal.text) ||
           TSR_FAIL(error, TSR_ERROR_INVALID,
                    "the entries or the rules have been changed since they were sealed");
}

/* Makes `raffle` the kept one, which is drawn with this text unless it was drawn before. */
static bool settle(TsrRaffle *raffle, const char *path, const char *public_text, TsrError *error)
{
    g_autoptr(TsrLock) lock = lock_kept(path, error);
    g_auto(Kept) kept = {0};
    if (!lock || !check_kept(path, error) || !read_kept(path, &kept, error) ||
        !check_unchanged(raffle, kept.raffle, error))
        return false;
    if (kept.raffle->public_text) {
        /* Whoever drew it may have stopped between the rename and the sync. */
        g_autofree char *folder = g_path_get_dirname(path);
        if (!tsr_folder_sync(folder, error))
            return false;
    } else {
        if (!tsr_raffle_decide(kept.raffle, public_text, error))
            return false;
        g_autofree char *text = kept_to_text(kept.raffle, kept.sealed_at);
        if (!tsr_file_write(path, text, strlen(text), error))
            return false;
    }
    TsrRaffle given = *raffle;
    *raffle = *kept.raffle;
    *kept.raffle = given;
    return true;
}

bool tsr_raffle_draw(TsrRaffle *raffle, const char *folder, const char *public_text,
                     TsrError *error)
{
    g_autofree char *tidy = tsr_public_text_new(public_text, error);
    if (!tidy)
        return false;
    /* A receipt is a result already, even where nothing is kept, or only an old copy. */
    g_autofree char *path = path_of(folder, &raffle->seal);
    const char *earlier = raffle->public_text;
    if ((!earlier || check_kept(path, NULL)) &&
        !settle(raffle, path, earlier ? earlier : tidy, error))
        return false;
    return g_strcmp0(raffle->public_text, tidy) == 0 ||
           TSR_FAIL(error, TSR_ERROR_CONFLICT,
                    "a raffle draws once, and this one has been drawn with the public text '%s'",
                    raffle->public_text);
}

bool tsr_raffle_discard(const TsrRaffle *raffle, const char *folder, TsrError *error)
{
    g_autofree char *path = path_of(folder, &raffle->seal);
    g_autoptr(TsrLock) lock = lock_kept(path, error);
    g_auto(Kept) kept = {0};
    if (!lock || !check_kept(path, error) || !read_kept(path, &kept, error))
        return false;
    const char *drawn = kept.raffle->public_text;
    if (drawn && g_strcmp0(drawn, raffle->public_text) != 0)
        return TSR_FAIL(error, TSR_ERROR_CONFLICT, "the raffle has been drawn meanwhile");
    return tsr_file_remove(path, error);
}

/* ---- Backups ---- */

bool tsr_raffle_file_is_drawn(const char *path)
{
    g_auto(Kept) kept = {0};
    return read_kept(path, &kept, NULL) && kept.raffle->public_text;
}

bool tsr_raffle_take_in(const char *folder, const void *bytes, size_t size, const char *source,
                        TsrOutcome *outcome, TsrError *error)
{
    g_autoptr(json_t) document = tsr_json_parse_foreign(bytes, size, source, error);
    g_auto(Kept) theirs = {0};
    if (!kept_from_document(document, source, &theirs, error))
        return false;
    if (!theirs.raffle->public_text)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "left out, since a raffle is drawn only where it was sealed");
    g_autoptr(TsrLock) lock =
        make_private_folder(folder, error) ? tsr_lock_take(folder, error) : NULL;
    if (!lock)
        return false;
    g_autofree char *path = path_of(folder, &theirs.raffle->seal);
    *outcome = TSR_OUTCOME_ADDED;
    if (!check_kept(path, NULL))
        return tsr_file_create(path, bytes, size, 0600, error);
    g_auto(Kept) ours = {0};
    if (!read_kept(path, &ours, error))
        return false;
    const char *drawn = ours.raffle->public_text;
    *outcome = drawn ? TSR_OUTCOME_PRESENT : TSR_OUTCOME_MERGED;
    if (!drawn)
        return tsr_file_write(path, bytes, size, error);
    return g_str_equal(drawn, theirs.raffle->public_text) ||
           TSR_FAIL(error, TSR_ERROR_CONFLICT,
                    "left out, since this raffle was drawn here with another public text, '%s'",
                    drawn);
}

/* ---- Listing ---- */

static int compare_newest_first(const void *a, const void *b)
{
    int64_t first = ((const Kept *)a)->sealed_at;
    int64_t second = ((const Kept *)b)->sealed_at;
    return (first < second) - (first > second);
}

bool tsr_raffle_each_kept(const char *folder, TsrKeptRaffleFunc visit, void *data, TsrError *error)
{
    g_autofree char *place = folder_or_default(folder);
    g_autoptr(GPtrArray) names = tsr_folder_list(place, error);
    if (!names)
        return false;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_set_clear_func(all, clear_kept);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(place, g_ptr_array_index(names, i), NULL);
        if (!g_str_has_suffix(path, TSR_RAFFLE_EXTENSION))
            continue;
        Kept kept;
        TsrError problem;
        if (read_kept(path, &kept, &problem))
            g_array_append_val(all, kept);
        else if (problem.code != TSR_ERROR_NOT_FOUND)
            visit(NULL, 0, &problem, data);
    }
    g_array_sort(all, compare_newest_first);
    for (guint i = 0; i < all->len; i++) {
        const Kept *kept = &g_array_index(all, Kept, i);
        visit(kept->raffle, kept->sealed_at / G_USEC_PER_SEC, NULL, data);
    }
    return true;
}
