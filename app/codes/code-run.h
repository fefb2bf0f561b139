/* A run of codes, made on another thread, as a list model of GtkStringObject. It keeps the text in
 * blocks and makes an item only when a row asks. The signal "progressed" follows each change. */
#ifndef APP_CODES_CODE_RUN_H
#define APP_CODES_CODE_RUN_H

#include <gtk/gtk.h>
#include <tessera/codes.h>

#include "codes/shape-spec.h"

enum {
    APP_MOST_CODES = 10000000,
};

typedef struct {
    uint64_t count;
    AppShapeSpec *spec; /* for a run of its own; else NULL */
    TsrCodeMethod method;
    char *series; /* to issue from; else NULL */
    char *ledger;
} AppCodeOrder;

void app_code_order_free(AppCodeOrder *order);

typedef struct {
    guint first; /* the index of its first code */
    guint count;
    uint64_t duplicates; /* in the whole run, by the end of this block */
    size_t size;
    char lines[];
} AppCodeBlock;

#define APP_TYPE_CODE_RUN (app_code_run_get_type())
G_DECLARE_FINAL_TYPE(AppCodeRun, app_code_run, APP, CODE_RUN, GObject)

/* Takes over the order, and starts at once. */
AppCodeRun *app_code_run_new(AppCodeOrder *order);
void app_code_run_stop(AppCodeRun *self);

const AppCodeOrder *app_code_run_order(AppCodeRun *self);
bool app_code_run_is_running(AppCodeRun *self);
/* Why it ended short, or NULL. A stop is TSR_ERROR_CANCELLED. */
const TsrError *app_code_run_error(AppCodeRun *self);

guint app_code_run_count(AppCodeRun *self);
uint64_t app_code_run_duplicates(AppCodeRun *self);
/* NULL until there is a code. */
const TsrShape *app_code_run_shape(AppCodeRun *self);
/* Of AppCodeBlock. Once the run has ended, any thread may read them. */
const GPtrArray *app_code_run_blocks(AppCodeRun *self);

#endif
