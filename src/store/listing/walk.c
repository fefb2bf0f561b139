#include "internal/walk.h"

#include "store/listing/entry.h"

typedef struct {
    TsrLevelFiles *files;
    const TsrSequence *sequence;
    TsrVisitFunc visit;
    void *data;
} Walker;

static bool is_in_use(const Walker *walker, size_t number)
{
    return tsr_store_place_of(number) <=
           tsr_sequence_length(walker->sequence, tsr_store_page_of(number) - 1);
}

static bool has_progress(const Walker *walker, size_t number)
{
    const char *name = tsr_sequence_name(walker->sequence, tsr_store_page_of(number) - 1,
                                         tsr_store_place_of(number) - 1);
    TsrUuid uuid = tsr_level_files_identify(walker->files, name);
    g_autofree char *path = tsr_store_path(walker->files->store, TSR_PART_PROGRESS, &uuid);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool visit_level(const Walker *walker, size_t number)
{
    g_autoptr(TsrLevelEntry) entry =
        tsr_level_entry_at(walker->files, walker->sequence, tsr_store_page_of(number) - 1,
                           tsr_store_place_of(number) - 1);
    return walker->visit(entry, walker->data);
}

bool tsr_store_walk(const TsrStore *store, size_t number, TsrWalk walk, TsrVisitFunc visit,
                    void *data, TsrError *error)
{
    g_autoptr(TsrSequence) sequence = tsr_store_read_sequence(store, error);
    if (!sequence)
        return false;
    g_auto(TsrLevelFiles) files = {store};
    const Walker walker = {&files, sequence, visit, data};
    g_autoptr(GArray) put_off = g_array_new(FALSE, FALSE, sizeof number);
    size_t last = MIN(tsr_sequence_page_count(sequence), TSR_STORE_MAX_PAGES) * TSR_STORE_PAGE_SIZE;
    size_t met = 0;
    for (size_t step = 0; step < last; step++) {
        number = number < last ? number + 1 : 1;
        if (!is_in_use(&walker, number))
            continue;
        if (++met > TSR_WALK_NEARBY && has_progress(&walker, number))
            g_array_append_val(put_off, number);
        else if (!visit_level(&walker, number))
            return true;
    }
    for (guint i = 0; walk == TSR_WALK_WHOLE && i < put_off->len; i++)
        if (!visit_level(&walker, g_array_index(put_off, size_t, i)))
            break;
    return true;
}
