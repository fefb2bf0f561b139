#include "internal/wins.h"

#include "internal/autoptr.h"
#include "store/import/inputs.h"

bool tsr_import_meets_wins(const TsrStore *store, const char *const *paths,
                           TsrProgressFunc progress, void *data)
{
    g_autoptr(TsrReport) unheard = tsr_report_new();
    g_autoptr(GPtrArray) inputs = tsr_inputs_find(paths, store, unheard, progress, data, NULL);
    for (guint i = 0; inputs && i < inputs->len; i++) {
        const TsrInput *input = inputs->pdata[i];
        if (input->kind == TSR_INPUT_SCORES || input->kind == TSR_INPUT_COMPLETED)
            return true;
    }
    return false;
}
