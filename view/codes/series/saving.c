#include "view/codes/series/saving.h"

#include "internal/autoptr.h"
#include "internal/shorten.h"
#include "view/codes/series/place.h"
#include "view/wording/numbers.h"

enum {
    MOST_NAME_BYTES = 80, /* twice that, and an ending, fit in a file's name */
};

struct ViewSeriesSaving {
    ViewListener listener;
    const ViewSeriesSession *series;
    ViewJob *job;
    const char *noun;
    bool is_stopping;
};

typedef struct {
    char *location, *name;
    ViewSeriesDocument document;
    char *outcome;
} Save;

ViewSeriesSaving *view_series_saving_new(ViewListener listener, const ViewSeriesSession *series)
{
    ViewSeriesSaving *saving = g_new(ViewSeriesSaving, 1);
    *saving = (ViewSeriesSaving){listener, series};
    return saving;
}

void view_series_saving_free(ViewSeriesSaving *saving)
{
    if (!saving)
        return;
    view_job_stop(saving->job);
    view_job_drop(&saving->job);
    g_free(saving);
}

char *view_series_saving_subject(const ViewSeriesSaving *saving, const char *batch)
{
    const char *name = view_series_figures(saving->series)->name;
    if (!batch)
        return g_strdup_printf("For every batch of “%s”", name);
    g_autofree char *label = tsr_shortened(batch, MOST_NAME_BYTES);
    return g_strdup_printf("For batch “%s” of “%s”", label, name);
}

char *view_series_saving_file_name(const ViewSeriesSaving *saving, const char *batch,
                                   const char *ending)
{
    g_autofree char *name =
        tsr_shortened(view_series_figures(saving->series)->name, MOST_NAME_BYTES);
    g_autofree char *label = tsr_shortened(batch ? batch : "", MOST_NAME_BYTES);
    return g_strconcat(name, batch ? "-" : "", label, ending, NULL);
}

static bool run_save(void *data, ViewJob *job, TsrError *error)
{
    Save *save = data;
    g_autoptr(TsrSeries) series = view_open_series(save->location, save->name, error);
    save->outcome = series ? save->document.write(save->document.data, series, job, error) : NULL;
    return save->outcome != NULL;
}

static void take_save(void *owner, void *data, const TsrError *error)
{
    ViewSeriesSaving *saving = owner;
    const Save *save = data;
    g_autofree char *heading = g_strconcat("Could Not Save the ", saving->noun, NULL);
    view_changed(&saving->listener, 0);
    if (!error)
        view_note(&saving->listener, "%s", save->outcome);
    else if (error->code == TSR_ERROR_CANCELLED)
        view_note(&saving->listener, "Stopped, and nothing was saved");
    else
        view_alert(&saving->listener, heading, error);
}

static void free_save(void *data)
{
    g_autofree Save *save = data;
    save->document.free(save->document.data);
    g_free(save->location);
    g_free(save->name);
    g_free(save->outcome);
}

void view_series_saving_start(ViewSeriesSaving *saving, ViewSeriesDocument document)
{
    static const ViewJobKind kind = {run_save, take_save, free_save, .must_finish = true};
    if (saving->job) {
        document.free(document.data);
        return;
    }
    Save *save = g_new(Save, 1);
    *save = (Save){g_strdup(view_series_location(saving->series)),
                   g_strdup(view_series_figures(saving->series)->name), document};
    saving->noun = document.noun;
    saving->is_stopping = false;
    view_job_start(&saving->job, &kind, saving, save);
    view_changed(&saving->listener, 0);
}

void view_series_saving_stop(ViewSeriesSaving *saving)
{
    saving->is_stopping = true;
    view_job_stop(saving->job);
    view_changed(&saving->listener, 0);
}

bool view_series_saving_is_running(const ViewSeriesSaving *saving)
{
    return saving->job != NULL;
}

char *view_series_saving_status(const ViewSeriesSaving *saving)
{
    if (saving->is_stopping)
        return g_strdup("Stopping…");
    ViewProgress progress = view_job_progress(saving->job);
    g_autofree char *noun = g_ascii_strdown(saving->noun, -1);
    g_autofree char *done = view_grouped_count(progress.done);
    g_autofree char *total = view_grouped_count(progress.total);
    if (progress.total == 0)
        return g_strdup_printf("Saving the %s…", noun);
    return g_strdup_printf("Saving the %s: %s of %s", noun, done, total);
}

double view_series_saving_fraction(const ViewSeriesSaving *saving)
{
    ViewProgress progress = view_job_progress(saving->job);
    return progress.total > 0 ? MIN((double)progress.done / (double)progress.total, 1) : -1;
}
