/* A folder of levels, with their order on numbered pages and the player's progress.
 *
 * Every call reads the folder afresh, and every change is atomic and durable when it returns.
 * Pages, places on a page and level numbers count from 1, as people see them: place i of page p is
 * level 16 (p - 1) + i.
 *
 * Threads: any number of threads and processes may use one store at once. Lists and entries never
 * change, and don't need their store to stay open. */
#ifndef TESSERA_STORE_H
#define TESSERA_STORE_H

#include <tessera/base.h>
#include <tessera/level.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TSR_STORE_PAGE_SIZE 16
#define TSR_STORE_MAX_LEVELS 100000
#define TSR_STORE_MAX_PAGES 100000
#define TSR_STORE_MAX_TITLE 1000 /* bytes */

/* The page that a level number is on, and its place there. Both are 0 for the number 0, which
 * unlisted levels have. */
TSR_API size_t tsr_store_page_of(size_t number);
TSR_API size_t tsr_store_place_of(size_t number);

/* The number of the level at a place on a page. 0 if no store has such a page or place. */
TSR_API size_t tsr_store_number_at(size_t page, size_t place);

typedef struct TsrStore TsrStore;

/* A folder that doesn't exist is an empty store, and is made by the first change. NULL opens the
 * user's own store, which starts with the starter levels. */
TSR_API TsrStore *tsr_store_open(const char *folder, TsrError *error);
TSR_API void tsr_store_free(TsrStore *store);

TSR_API const char *tsr_store_folder(const TsrStore *store);

/* The folders to watch for changes made by others. Some may not exist yet. The list ends in NULL.
 */
TSR_API const char *const *tsr_store_watch_folders(const TsrStore *store);

/* ---- Entries: what a level select shows of one level ---- */

typedef struct TsrLevelEntry TsrLevelEntry;

/* Finds a level by its number, its UUID, its name in any case, or a start of its UUID, in that
 * order. Fails with TSR_ERROR_NOT_FOUND, or TSR_ERROR_CONFLICT if several fit. */
TSR_API TsrLevelEntry *tsr_store_find(const TsrStore *store, const char *text, TsrError *error);

/* The entry for a level as it is in memory, whether or not the store has it. Never NULL. */
TSR_API TsrLevelEntry *tsr_store_entry(const TsrStore *store, const TsrLevel *level);

/* The first level that can be played after level `number`, across pages and gaps; after 0, the
 * very first. It passes over other games' levels. Fails with TSR_ERROR_NOT_FOUND after the last. */
TSR_API TsrLevelEntry *tsr_store_next(const TsrStore *store, size_t number, TsrError *error);

TSR_API void tsr_level_entry_free(TsrLevelEntry *entry);

TSR_API const TsrUuid *tsr_level_entry_uuid(const TsrLevelEntry *entry);

/* 0 for a level that is unlisted. */
TSR_API size_t tsr_level_entry_number(const TsrLevelEntry *entry);

/* For a level that is missing or unreadable, the name of its file. It may be longer than
 * TSR_LEVEL_MAX_NAME, so cut it short to show it. */
TSR_API const char *tsr_level_entry_name(const TsrLevelEntry *entry);

TSR_API TsrLevelState tsr_level_entry_state(const TsrLevelEntry *entry);

/* Is the state TSR_LEVEL_SOLVED, _MATCHED or _BEATEN? */
TSR_API bool tsr_level_entry_is_completed(const TsrLevelEntry *entry);

/* Why the level can't be played, or why its progress can't be read. NULL if all is well. */
TSR_API const char *tsr_level_entry_problem(const TsrLevelEntry *entry);

/* As tsr_level_creators() and tsr_level_creator_score(). */
TSR_API const char *const *tsr_level_entry_creators(const TsrLevelEntry *entry);
TSR_API TsrScore tsr_level_entry_creator_score(const TsrLevelEntry *entry);

/* The player's fewest moves and least distance on the board as it is now, perhaps from two
 * different wins. Each is 0 where there is none: Blockade kept some wins without a score. */
TSR_API TsrScore tsr_level_entry_best(const TsrLevelEntry *entry);

/* The moves that earned one of those bests, or NULL if they are not known. */
TSR_API const char *tsr_level_entry_solution(const TsrLevelEntry *entry, TsrMetric metric);

/* Did the win that earned it use hints? */
TSR_API bool tsr_level_entry_is_hinted(const TsrLevelEntry *entry, TsrMetric metric);

/* ---- Lists of entries. A damaged file shows as a problem, and doesn't make a list fail. ---- */

typedef struct TsrLevelList TsrLevelList;

/* The levels on one page, reading only their files. A page past the last is empty. */
TSR_API TsrLevelList *tsr_store_list_page(const TsrStore *store, size_t page, TsrError *error);

/* The levels on no page, by name. Unless `search` is NULL, only those that have each of its words
 * in their name or creators, whatever the case and accents, or whose UUID starts with it. */
TSR_API TsrLevelList *tsr_store_list_unlisted(const TsrStore *store, const char *search,
                                              TsrProgressFunc progress, void *data,
                                              TsrError *error);

/* For a screen that lists one store again and again. It is for one thread at a time. */
typedef struct TsrLevelCache TsrLevelCache;

/* Never NULL. */
TSR_API TsrLevelCache *tsr_level_cache_new(void);
TSR_API void tsr_level_cache_free(TsrLevelCache *cache);

/* The same list as tsr_store_list_unlisted(), reading only the files that may have changed since
 * the cache last saw them. A call that is cancelled leaves what it has read in the cache. The list
 * may outlive the cache. */
TSR_API TsrLevelList *tsr_store_list_unlisted_cached(const TsrStore *store, TsrLevelCache *cache,
                                                     const char *search, TsrProgressFunc progress,
                                                     void *data, TsrError *error);

/* The levels on pages by number, and then the unlisted ones. `search` is as above. */
TSR_API TsrLevelList *tsr_store_list_all(const TsrStore *store, const char *search,
                                         TsrProgressFunc progress, void *data, TsrError *error);

/* What tsr_store_restore() can bring back, and what tsr_store_load_draft() can, newest first. */
TSR_API TsrLevelList *tsr_store_list_trash(const TsrStore *store, TsrError *error);
TSR_API TsrLevelList *tsr_store_list_drafts(const TsrStore *store, TsrError *error);

TSR_API void tsr_level_list_free(TsrLevelList *list);

TSR_API size_t tsr_level_list_count(const TsrLevelList *list);

/* NULL past the last. */
TSR_API const TsrLevelEntry *tsr_level_list_entry(const TsrLevelList *list, size_t index);

/* As tsr_store_find(), within the list. */
TSR_API const TsrLevelEntry *tsr_level_list_find(const TsrLevelList *list, const char *text,
                                                 TsrError *error);

/* The highest page of the store that has a level, or 0. It is 0 for the trash and for drafts. */
TSR_API size_t tsr_level_list_page_count(const TsrLevelList *list);

/* The title of any page of the store, as it was when the list was made, or "". It is "" for the
 * trash and for drafts. One that was typed into the file may be longer than TSR_STORE_MAX_TITLE. */
TSR_API const char *tsr_level_list_page_title(const TsrLevelList *list, size_t page);

/* Why sequence.json can't be read, in which case every level is unlisted. NULL if all is well. */
TSR_API const char *tsr_level_list_problem(const TsrLevelList *list);

/* ---- Playing ---- */

/* Reads a level of the store. */
TSR_API TsrLevel *tsr_store_load(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* Replays a solution, and keeps its moves and its distance where each is the best so far. An equal
 * score without hints replaces one with them. The level need not be in the store. Fails with
 * TSR_ERROR_INVALID if the moves don't win; a progress file that can't be read is left alone. */
TSR_API bool tsr_store_record_win(const TsrStore *store, const TsrLevel *level,
                                  const char *solution, bool hinted, TsrError *error);

/* ---- Editing. None of this writes sequence.json. ---- */

typedef enum {
    TSR_SAVE_IF_UNCHANGED,
    TSR_SAVE_OVERWRITE, /* what someone else wrote meanwhile goes to the trash */
} TsrSaveMode;

/* Saves a new or changed level, finished or not, and discards its draft. If the store's file is
 * not the one that `level` was read from or last saved to, TSR_SAVE_IF_UNCHANGED fails with
 * TSR_ERROR_CONFLICT. A file of a newer format is never overwritten. */
TSR_API bool tsr_store_save(const TsrStore *store, TsrLevel *level, TsrSaveMode mode,
                            TsrError *error);

typedef enum {
    TSR_SCORES_UNAFFECTED, /* the board plays the same, or the player has no scores on it */
    TSR_SCORES_SET_ASIDE,  /* they come back if the board is changed back */
    TSR_SCORES_RESTORED,   /* the player has scores from when the board was last like this */
} TsrSaveEffect;

/* What saving `level` would do to the player's scores. */
TSR_API TsrSaveEffect tsr_store_save_effect(const TsrStore *store, const TsrLevel *level);

/* Changes only the name, in one step that can't conflict with another writer. */
TSR_API bool tsr_store_rename(const TsrStore *store, const TsrUuid *uuid, const char *name,
                              TsrError *error);

/* A draft is unsaved work, kept apart from the level so that it outlives a crash. A level has at
 * most one. Saving a loaded draft still notices changes made since the editing began.
 *
 * A draft that can't be read is never lost: whatever would replace or discard it moves it to the
 * store's trash/ folder. One of a newer format stays, and can't be replaced or discarded. Loading
 * fails with TSR_ERROR_NOT_FOUND only if there is no draft. */
TSR_API bool tsr_store_save_draft(const TsrStore *store, const TsrLevel *level, TsrError *error);
TSR_API TsrLevel *tsr_store_load_draft(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* A draft that is already gone is no error. */
TSR_API bool tsr_store_discard_draft(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* ---- Ordering ---- */

/* Puts a level at a place on a page, taking it from wherever it was; the levels after it move
 * along. A place of 0, or past the page's last level, is the end. Gives its new number, unless
 * `number` is NULL. Fails with TSR_ERROR_LIMIT if the page is full. */
TSR_API bool tsr_store_place(const TsrStore *store, const TsrUuid *uuid, size_t page, size_t place,
                             size_t *number, TsrError *error);

/* Makes a level unlisted. One that is unlisted already is no error. */
TSR_API bool tsr_store_unplace(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* Drops the space round the title, and "" takes it away. An empty page may have one too. Fails
 * with TSR_ERROR_LIMIT if it is too long. */
TSR_API bool tsr_store_set_page_title(const TsrStore *store, size_t page, const char *title,
                                      TsrError *error);

/* Moves a page, with its title, so that it becomes page `to`; those between move along. Fails with
 * TSR_ERROR_NOT_FOUND if either is past the last page. */
TSR_API bool tsr_store_move_page(const TsrStore *store, size_t page, size_t to, TsrError *error);

/* Takes a level off its page and moves it to the trash. Its progress stays. */
TSR_API bool tsr_store_remove(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

/* Brings a level back from the trash, to its old place if that page has room. Fails with
 * TSR_ERROR_CONFLICT if the store has a level with this UUID. If removing or restoring a level was
 * cut short, it is in the list of the trash, and either call finishes the work. */
TSR_API bool tsr_store_restore(const TsrStore *store, const TsrUuid *uuid, TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
