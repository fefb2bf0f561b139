#include "view/play/stored-level.h"

#include "internal/autoptr.h"
#include "view/wording/names.h"

struct ViewStoredLevel {
    const TsrStore *store;
    TsrLevel *level;
    TsrLevelEntry *entry;
    char *page_title;
    char fingerprint[TSR_FINGERPRINT_SIZE];
};

ViewStoredLevel *view_stored_level_new(const TsrStore *store, const TsrLevel *level)
{
    ViewStoredLevel *stored = g_new(ViewStoredLevel, 1);
    *stored = (ViewStoredLevel){store, tsr_level_copy(level), tsr_store_entry(store, level)};
    tsr_board_fingerprint(tsr_level_board(level), stored->fingerprint);
    size_t page = tsr_store_page_of(tsr_level_entry_number(stored->entry));
    stored->page_title = view_read_page_title(store, page);
    return stored;
}

void view_stored_level_free(ViewStoredLevel *stored)
{
    tsr_level_entry_free(stored->entry);
    tsr_level_free(stored->level);
    g_free(stored->page_title);
    g_free(stored);
}

const TsrLevelEntry *view_stored_level_entry(const ViewStoredLevel *stored)
{
    return stored->entry;
}

void view_stored_level_reload(ViewStoredLevel *stored)
{
    TsrLevelEntry *old = stored->entry;
    stored->entry = tsr_store_entry(stored->store, stored->level);
    tsr_level_entry_free(old);
}

const char *view_stored_level_fingerprint(const ViewStoredLevel *stored)
{
    return stored->fingerprint;
}

char *view_stored_level_title(const ViewStoredLevel *stored)
{
    size_t number = tsr_level_entry_number(stored->entry);
    g_autofree char *name = view_shortened(tsr_level_name(stored->level));
    return number ? g_strdup_printf("%zu · %s", number, name) : g_strdup(name);
}

char *view_stored_level_subtitle(const ViewStoredLevel *stored)
{
    g_autofree char *byline = view_spell_byline(tsr_level_creators(stored->level));
    if (!stored->page_title)
        return g_steal_pointer(&byline);
    return g_strconcat(stored->page_title, *byline ? " · " : "", byline, NULL);
}

const char *view_stored_level_page_title(const ViewStoredLevel *stored)
{
    return stored->page_title;
}

bool view_stored_level_has_solution(const ViewStoredLevel *stored)
{
    return tsr_level_entry_solution(stored->entry, TSR_METRIC_MOVES) != NULL;
}

ViewWin view_stored_level_record_win(ViewStoredLevel *stored, const TsrGame *game)
{
    /* Another program may have set a best since the game began. */
    view_stored_level_reload(stored);
    TsrScore best = tsr_level_entry_best(stored->entry);
    TsrScore score = tsr_game_score(game);
    ViewWin win = {
        .score = score,
        .creator = tsr_level_creator_score(stored->level),
        .rating = tsr_level_rate(stored->level, score),
        .hinted = tsr_game_is_hinted(game),
        .is_first = !tsr_level_entry_is_completed(stored->entry),
        .fewest_moves = score.moves < best.moves,
        .least_distance = score.distance < best.distance,
    };
    char *moves = tsr_game_moves(game);
    TsrError error;
    if (tsr_store_record_win(stored->store, stored->level, moves, win.hinted, &error))
        view_stored_level_reload(stored);
    else
        win.unsaved = error;
    tsr_free(moves);
    return win;
}

/* A level that is played from a file may have the UUID of one in the store, and another board. */
static bool has_the_stores_board(const ViewStoredLevel *stored)
{
    g_autoptr(TsrLevel) kept = tsr_store_load(stored->store, tsr_level_uuid(stored->level), NULL);
    char fingerprint[TSR_FINGERPRINT_SIZE] = "";
    if (kept)
        tsr_board_fingerprint(tsr_level_board(kept), fingerprint);
    return g_str_equal(fingerprint, stored->fingerprint);
}

ViewMilestone view_stored_level_milestone(const ViewStoredLevel *stored, const ViewWin *win)
{
    bool counts = win->is_first && win->unsaved.code == TSR_OK && has_the_stores_board(stored);
    return view_find_milestone(stored->store, tsr_level_entry_number(stored->entry), counts);
}
