#include "store/import/pack.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "store/format/names.h"
#include "store/import/levels.h"
#include "store/pack/arrange.h"
#include "store/pack/pack.h"
#include "store/pack/stamp.h"
#include "store/starter-words.h"

static bool tick(uint64_t done, uint64_t total, void *import)
{
    return tsr_import_tick(import, NULL);
}

/* A level that could not be taken keeps its place for the version that the store has. */
static bool bring_level(TsrImport *import, const char *path, const TsrPack *pack, TsrUuid *uuid,
                        TsrError *error)
{
    TsrError failure;
    g_autoptr(TsrLevel) level = tsr_pack_load(pack, uuid, &failure);
    if (!level) {
        tsr_report_add_failure(import->report, path, NULL, &failure);
        return true;
    }
    tsr_level_stamp(level, pack->made);
    TsrInput input = {.kind = TSR_INPUT_PACK, .path = (char *)path};
    if (!tsr_import_take(import, &input, level, error))
        return false;
    if (input.arrived)
        *uuid = input.uuid;
    return true;
}

static bool bring_page(TsrImport *import, const char *path, const TsrPack *pack, size_t page,
                       TsrEdition *edition, TsrError *error)
{
    for (size_t place = 0; place < tsr_sequence_length(pack->pages, page); place++) {
        TsrUuid uuid;
        (void)tsr_name_uuid(tsr_sequence_name(pack->pages, page, place), &uuid);
        if (!tsr_import_tick(import, error) || !bring_level(import, path, pack, &uuid, error))
            return false;
        bool is_stored = tsr_level_files_has(&import->files, &uuid);
        if (is_stored)
            tsr_edition_add(edition, page, &uuid);
        if (is_stored && !import->report->pack_start)
            import->report->pack_start = g_memdup2(&uuid, sizeof uuid);
        import->report->level_count++;
        import->done++;
    }
    g_autofree char *title = tsr_text_trim(g_strdup(tsr_shown_title(pack->pages, page)));
    tsr_sequence_set_detail(edition->pages, page, "title", json_string(title));
    return true;
}

static void note_levels(TsrImport *import, const char *path, const GArray *levels, const char *why)
{
    for (guint i = 0; i < levels->len; i++) {
        const TsrUuid *uuid = &g_array_index(levels, TsrUuid, i);
        g_autoptr(TsrLevel) level = tsr_level_files_load(&import->files, uuid, NULL);
        if (level)
            tsr_report_add(import->report, TSR_OUTCOME_NOTE, path, uuid,
                           "'%s' is kept, but on no page: %s", level->name, why);
    }
}

static void count_pages(GString *text, const char *verb, size_t count)
{
    if (count > 0)
        g_string_append_printf(text, ", %s %zu page%s", verb, count, count == 1 ? "" : "s");
}

static void report_pages(TsrImport *import, const char *path, const TsrArrangement *done)
{
    note_levels(import, path, done->dropped, "the pack no longer has it");
    note_levels(import, path, done->crowded, "the pack has filled its page");
    if (done->elsewhere > 0)
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, path, NULL,
                       done->elsewhere == 1 ? "%zu of its levels stays on another page of yours"
                                            : "%zu of its levels stay on other pages of yours",
                       done->elsewhere);
    if (done->kept_later > 0)
        tsr_report_add(import->report, TSR_OUTCOME_NOTE, path, NULL,
                       "the store has a later edition of this pack, whose pages stay as they are");
    g_autoptr(GString) text = g_string_new(NULL);
    if (done->added == 1)
        g_string_append_printf(text, ", added page %zu", done->first_added);
    else if (done->added > 1)
        g_string_append_printf(text, ", added %zu pages from page %zu", done->added,
                               done->first_added);
    count_pages(text, "updated", done->updated);
    count_pages(text, "removed", done->removed);
    if (done->reordered)
        g_string_append(text, ", put its pages in order");
    tsr_report_add(import->report, text->len > 0 ? TSR_OUTCOME_MERGED : TSR_OUTCOME_NOTE, path,
                   NULL, "%s", text->len > 0 ? text->str + strlen(", ") : "no page has changed");
}

static bool bring_pages(TsrImport *import, const char *path, const TsrEdition *edition,
                        TsrError *error)
{
    TsrLevelFiles *files = &import->files;
    g_autoptr(TsrLock) lock = tsr_import_lock(import, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(files->store, error) : NULL;
    if (!sequence)
        return false;
    g_auto(TsrArrangement) done =
        tsr_edition_arrange(files, sequence, edition, import->choice == TSR_CONFLICT_REPLACE);
    if (done.changed && !tsr_store_write_sequence(files->store, sequence, error))
        return false;
    report_pages(import, path, &done);
    return true;
}

static void report_strangers(TsrImport *import, const char *path, const GPtrArray *names)
{
    if (names->len == 0)
        return;
    g_autofree char *more = names->len > 1 ? g_strdup_printf(" and %u more", names->len - 1) : NULL;
    tsr_report_add(import->report, TSR_OUTCOME_NOTE, path, NULL,
                   "skipped what is no level of its pages: '%s'%s", (const char *)names->pdata[0],
                   more ? more : "");
}

bool tsr_import_pack(TsrImport *import, const TsrInput *input, TsrError *error)
{
    TsrError failure;
    g_autoptr(TsrPack) pack = tsr_pack_open(input->path, tick, import, &failure);
    if (!pack && failure.code == TSR_ERROR_CANCELLED)
        return TSR_FAIL(error, failure.code, "%s", failure.message);
    if (!pack) {
        tsr_report_add_failure(import->report, input->path, NULL, &failure);
        return true;
    }
    report_strangers(import, input->path, pack->strangers);
    import->packed += pack->level_count;
    g_auto(TsrEdition) edition = tsr_edition_make(pack->made, pack->is_whole);
    for (size_t page = 0; page < tsr_sequence_page_count(pack->pages); page++)
        if (!bring_page(import, input->path, pack, page, &edition, error))
            return false;
    return tsr_level_files_sync(&import->files, error) && tsr_edition_finish(&edition, error) &&
           (bring_pages(import, input->path, &edition, &failure) ||
            tsr_import_survive(import, input->path, &failure, error));
}
