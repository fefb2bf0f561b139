/* Putting levels on pages and taking them off; titling and moving pages. */
#include "base/error.h"
#include "base/text.h"
#include "internal/pages.h"
#include "store/change/trash.h"
#include "store/format/names.h"
#include "store/starter-words.h"

static bool check_place(size_t page, size_t place, TsrError *error)
{
    if (page == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "pages count from 1");
    if (page > TSR_STORE_MAX_PAGES)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "page %zu is past the limit of %d pages", page,
                        TSR_STORE_MAX_PAGES);
    if (place > TSR_STORE_PAGE_SIZE)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "a page has %d places, so there is no place %zu",
                        TSR_STORE_PAGE_SIZE, place);
    return true;
}

bool tsr_store_place(const TsrStore *store, const TsrUuid *uuid, size_t page, size_t place,
                     size_t *number, TsrError *error)
{
    if (!check_place(page, place, error))
        return false;
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(store, error) : NULL;
    if (!sequence)
        return false;
    g_auto(TsrLevelFiles) files = {store};
    size_t length = tsr_sequence_length(sequence, page - 1);
    g_autofree char *name = tsr_level_files_take_off(&files, sequence, uuid);
    if (!name && !tsr_level_files_has(&files, uuid))
        return tsr_level_files_fail_missing(&files, uuid, error);
    if (length >= TSR_STORE_PAGE_SIZE && tsr_sequence_length(sequence, page - 1) == length)
        return TSR_FAIL(error, TSR_ERROR_LIMIT, "page %zu is full: a page holds %d levels", page,
                        TSR_STORE_PAGE_SIZE);
    if (!name)
        name = tsr_name_for(uuid, ".level");
    size_t taken =
        tsr_sequence_insert(sequence, page - 1, (place ? place : TSR_STORE_PAGE_SIZE) - 1, name);
    if (!tsr_store_write_sequence(store, sequence, error) ||
        !tsr_trash_call_off(&files, uuid, error))
        return false;
    if (number)
        *number = tsr_sequence_number(page - 1, taken);
    return true;
}

bool tsr_store_unplace(const TsrStore *store, const TsrUuid *uuid, TsrError *error)
{
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(store, error) : NULL;
    if (!sequence)
        return false;
    g_auto(TsrLevelFiles) files = {store};
    g_autofree char *name = tsr_level_files_take_off(&files, sequence, uuid);
    if (!name && !tsr_level_files_has(&files, uuid))
        return tsr_level_files_fail_missing(&files, uuid, error);
    return (!name || tsr_store_write_sequence(store, sequence, error)) &&
           tsr_trash_call_off(&files, uuid, error);
}

bool tsr_store_set_page_title(const TsrStore *store, size_t page, const char *title,
                              TsrError *error)
{
    if (!check_place(page, 0, error))
        return false;
    if (!g_utf8_validate(title, -1, NULL))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the title is not UTF-8 text");
    g_autofree char *trimmed = tsr_text_trim(g_strdup(title));
    if (!tsr_sequence_check_title(trimmed, page - 1, error))
        return false;
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(store, error) : NULL;
    if (!sequence)
        return false;
    tsr_show_title(sequence, page - 1, trimmed);
    return tsr_store_write_sequence(store, sequence, error);
}

static bool move_page(const TsrStore *store, size_t page, size_t to, bool past_last,
                      TsrError *error)
{
    if (!check_place(page, 0, error) || !check_place(to, 0, error))
        return false;
    g_autoptr(TsrLock) lock = tsr_store_lock(store, error);
    g_autoptr(TsrSequence) sequence = lock ? tsr_store_read_sequence(store, error) : NULL;
    if (!sequence || !(past_last || (tsr_sequence_check_page(sequence, page - 1, error) &&
                                     tsr_sequence_check_page(sequence, to - 1, error))))
        return false;
    tsr_sequence_move_page(sequence, page - 1, to - 1);
    return page == to || tsr_store_write_sequence(store, sequence, error);
}

bool tsr_store_move_page(const TsrStore *store, size_t page, size_t to, TsrError *error)
{
    return move_page(store, page, to, false, error);
}

bool tsr_store_move_any_page(const TsrStore *store, size_t page, size_t to, TsrError *error)
{
    return move_page(store, page, to, true, error);
}
