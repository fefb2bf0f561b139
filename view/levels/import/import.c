#include "view/levels/import/import.h"

#include <inttypes.h>

#include "internal/autoptr.h"
#include "internal/wins.h"
#include "view/levels/import/pack-ending.h"
#include "view/levels/import/report.h"
#include "view/levels/pack/names.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"

#define SECONDS_WORTH_CALLING_A_WAIT 0.1

/* The job's own. */
typedef struct {
    char *folder; /* the job may outlive the store, so it opens its own */
    GStrv paths;
    TsrConflictChoice choice;
    ViewWins wins;
    ViewJob *job;
    int waiting;       /* atomic: for another program, at this file */
    int abandoned;     /* atomic: nobody is left to stop that wait */
    TsrReport *report; /* NULL without an error: the user must say what becomes of the wins */
    TsrLevelEntry *first_placed; /* on the pages that the import added, or NULL */
} Transfer;

struct ViewImport {
    ViewSelect *select;
    ViewListener listener;
    GStrv paths;
    ViewWins wins;
    ViewJob *job;
    Transfer *transfer; /* while there is a job */
    double started;
    bool stopping;
    TsrReport *report;
    TsrLevelEntry *level;
    TsrUuid *revealed;
    ViewImportEnding ending;
};

static bool note_progress(uint64_t done, uint64_t total, void *data)
{
    Transfer *transfer = data;
    if (done != view_job_progress(transfer->job).done)
        g_atomic_int_set(&transfer->waiting, false);
    return view_job_report(done, total, transfer->job);
}

static bool note_wait(const char *path, double seconds, void *data)
{
    Transfer *transfer = data;
    g_atomic_int_set(&transfer->waiting, seconds > SECONDS_WORTH_CALLING_A_WAIT);
    return !g_atomic_int_get(&transfer->abandoned);
}

static size_t last_number_of_last_page(const TsrStore *store)
{
    g_autoptr(TsrLevelList) beyond = tsr_store_list_page(store, TSR_STORE_MAX_PAGES, NULL);
    return beyond ? tsr_store_number_at(tsr_level_list_page_count(beyond), TSR_STORE_PAGE_SIZE) : 0;
}

static bool is_lone_file(GStrv paths)
{
    return !paths[1] && !g_file_test(paths[0], G_FILE_TEST_IS_DIR);
}

static bool transfer_files(void *data, ViewJob *job, TsrError *error)
{
    Transfer *transfer = data;
    transfer->job = job;
    g_autoptr(TsrStore) store = tsr_store_open(transfer->folder, error);
    if (!store)
        return false;
    const char *const *paths = (const char *const *)transfer->paths;
    if (transfer->wins == VIEW_WINS_ASK && !is_lone_file(transfer->paths) &&
        tsr_import_meets_wins(store, paths, note_progress, transfer))
        return true;
    size_t last_before = last_number_of_last_page(store);
    tsr_set_wait_func(note_wait, transfer);
    transfer->report =
        (transfer->wins == VIEW_WINS_LEAVE ? tsr_store_import_without_wins : tsr_store_import)(
            store, paths, transfer->choice, note_progress, transfer, error);
    tsr_set_wait_func(NULL, NULL);
    transfer->first_placed = tsr_store_next(store, last_before, NULL);
    return transfer->report != NULL;
}

static void free_transfer(void *data)
{
    Transfer *transfer = data;
    g_free(transfer->folder);
    g_strfreev(transfer->paths);
    tsr_report_free(transfer->report);
    tsr_level_entry_free(transfer->first_placed);
    g_free(transfer);
}

static bool has(const ViewImport *import, TsrOutcome outcome)
{
    return tsr_report_tally(import->report, outcome) > 0;
}

/* The first level that is new, or else the first of all. */
static const TsrUuid *first_level(const TsrReport *report)
{
    const TsrUuid *first = NULL;
    for (size_t i = 0; i < tsr_report_count(report); i++) {
        const TsrUuid *uuid = tsr_report_uuid(report, i);
        if (uuid && tsr_report_outcome(report, i) == TSR_OUTCOME_ADDED)
            return uuid;
        first = first ? first : uuid;
    }
    return first;
}

static void refuse_file(const ViewImport *import, const char *heading)
{
    TsrError error = {TSR_ERROR_INVALID, "it is not a level"};
    size_t count = tsr_report_count(import->report);
    g_autofree char *name = g_filename_display_basename(import->paths[0]);
    if (count > 0)
        view_fail(&error, TSR_ERROR_INVALID, "%s: %s", name,
                  tsr_report_message(import->report, count - 1));
    view_alert(view_select_listener(import->select), heading, &error);
}

static void open_lone_level(ViewImport *import)
{
    const TsrUuid *uuid = first_level(import->report);
    import->level = uuid ? view_select_find(import->select, uuid) : NULL;
    g_autofree char *name =
        view_shortened(import->level ? tsr_level_entry_name(import->level) : "this level");
    if (has(import, TSR_OUTCOME_CONFLICT)) {
        g_autofree char *opening = g_strdup_printf("You have “%s” with a different board.", name);
        import->ending = view_ending_of_rivals(import->report, opening);
    } else if (!import->level || has(import, TSR_OUTCOME_PROBLEM)) {
        refuse_file(import, "Could Not Open the Level");
    } else {
        view_changed(&import->listener, VIEW_IMPORT_OPENS);
        if (!has(import, TSR_OUTCOME_PRESENT) && !tsr_level_entry_number(import->level))
            view_note(view_select_listener(import->select), "“%s” has joined My Levels", name);
        if (view_report_any_differs(import->report) || has(import, TSR_OUTCOME_NOTE))
            import->ending = view_ending_with_report(import->report);
    }
}

static void reveal(ViewImport *import, const TsrUuid *level)
{
    import->revealed = g_memdup2(level, sizeof *level);
    view_select_reveal(import->select, *level);
}

static void open_lone_pack(ViewImport *import)
{
    const TsrUuid *start = tsr_report_pack_start(import->report);
    if (!start) {
        refuse_file(import, "Could Not Open the Pack");
        return;
    }
    view_select_set_mode(import->select, VIEW_MODE_PAGES);
    reveal(import, start);
    import->ending = view_pack_ending(import->select, import->report);
    g_autofree char *news = view_pack_news(import->report);
    if (import->ending.kind == VIEW_ENDING_NONE ||
        (import->ending.kind != VIEW_ENDING_REPORT &&
         (has(import, TSR_OUTCOME_ADDED) || has(import, TSR_OUTCOME_REPLACED))))
        view_note(view_select_listener(import->select), "%s", news);
}

static void show_levels(ViewImport *import, const TsrLevelEntry *first_placed)
{
    const TsrUuid *first = tsr_report_pack_start(import->report);
    if (!first)
        first = first_placed ? tsr_level_entry_uuid(first_placed) : first_level(import->report);
    if (first)
        reveal(import, first);
    import->ending = view_ending_with_report(import->report);
}

void view_import_note_stop(const ViewSelect *select)
{
    view_note(view_select_listener(select), "Stopped. Import again to finish.");
}

static void finish(void *owner, void *data, const TsrError *error)
{
    ViewImport *import = owner;
    Transfer *transfer = data;
    import->report = g_steal_pointer(&transfer->report);
    view_changed(&import->listener, VIEW_IMPORT_RAN);
    if (error && error->code == TSR_ERROR_CANCELLED)
        view_import_note_stop(import->select);
    else if (error)
        view_alert(view_select_listener(import->select), "Could Not Import", error);
    else if (!import->report)
        import->ending = view_ending_about_wins();
    else if (!is_lone_file(import->paths))
        show_levels(import, transfer->first_placed);
    else if (view_is_pack_name(import->paths[0]) || tsr_report_pack_start(import->report))
        open_lone_pack(import);
    else
        open_lone_level(import);
    view_changed(&import->listener, VIEW_IMPORT_OVER);
}

ViewImport *view_import_new(ViewSelect *select, const char *const *paths, ViewListener listener)
{
    ViewImport *import = g_new(ViewImport, 1);
    *import = (ViewImport){select, listener, g_strdupv((char **)paths)};
    return import;
}

void view_import_free(ViewImport *import)
{
    if (import->job)
        g_atomic_int_set(&import->transfer->abandoned, true);
    view_job_drop(&import->job);
    g_strfreev(import->paths);
    tsr_report_free(import->report);
    tsr_level_entry_free(import->level);
    g_free(import->revealed);
    g_free(import->ending.body);
    g_free(import);
}

void view_import_set_wins(ViewImport *import, ViewWins wins)
{
    import->wins = wins;
}

void view_import_start(ViewImport *import, TsrConflictChoice choice, double now)
{
    static const ViewJobKind kind = {transfer_files, finish, free_transfer, .must_finish = true};
    const char *folder = tsr_store_folder(view_select_store(import->select));
    import->started = now;
    import->transfer = g_new(Transfer, 1);
    *import->transfer =
        (Transfer){g_strdup(folder), g_strdupv(import->paths), choice, import->wins};
    view_job_start(&import->job, &kind, import, import->transfer);
}

void view_import_stop(ViewImport *import)
{
    import->stopping = true;
    view_job_stop(import->job);
}

ViewProgressBar view_import_progress_at(ViewProgress files)
{
    ViewProgressBar progress = {true, -1, "Looking for levels…"};
    if (files.total) {
        progress.fraction = (double)files.done / (double)files.total;
        g_snprintf(progress.text, sizeof progress.text, "%" PRIu64 " of %" PRIu64 " files",
                   files.done, files.total);
    }
    return progress;
}

ViewProgressBar view_import_progress(const ViewImport *import, double now)
{
    if (!import->job || import->stopping ||
        now < import->started + VIEW_IMPORT_SECONDS_BEFORE_PROGRESS)
        return (ViewProgressBar){.shown = false};
    ViewProgressBar progress = view_import_progress_at(view_job_progress(import->job));
    if (g_atomic_int_get(&import->transfer->waiting))
        g_strlcpy(progress.text, "Waiting for another program…", sizeof progress.text);
    return progress;
}

const char *const *view_import_paths(const ViewImport *import)
{
    return (const char *const *)import->paths;
}

const TsrLevelEntry *view_import_level(const ViewImport *import)
{
    return import->level;
}

const TsrUuid *view_import_revealed(const ViewImport *import)
{
    return import->revealed;
}

const ViewImportEnding *view_import_ending(const ViewImport *import)
{
    return &import->ending;
}

ViewQuestion view_import_progress_question(void)
{
    return (ViewQuestion){
        "Importing Levels",
        NULL,
        {{"stop", "_Stop"}},
    };
}

ViewQuestion view_import_ending_question(const ViewImport *import)
{
    return view_ending_question(&import->ending);
}

bool view_is_levels_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return view_is_pack_name(name) || g_str_has_suffix(lower, ".blevel") ||
           g_str_has_suffix(lower, ".level");
}
