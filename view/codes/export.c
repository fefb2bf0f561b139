#include "view/codes/export.h"

#include "internal/autoptr.h"
#include "view/codes/wording.h"
#include "view/wording/numbers.h"

TsrCodeFormat view_code_format_for(const char *suffix)
{
    if (g_str_equal(suffix, "csv"))
        return TSR_CODE_FORMAT_CSV;
    return g_str_equal(suffix, "json") ? TSR_CODE_FORMAT_JSON : TSR_CODE_FORMAT_LINES;
}

ViewCodeExport *view_code_export_new(ViewCodeList *list, TsrCodeFormat format,
                                     ViewDestination destination)
{
    ViewCodeExport *export = g_new(ViewCodeExport, 1);
    *export = (ViewCodeExport){NULL, view_code_list_ref(list), format, destination};
    return export;
}

bool view_code_export_run(void *data, ViewJob *job, TsrError *error)
{
    ViewCodeExport *export = data;
    const ViewDestination *to = &export->destination;
    const GPtrArray *blocks = export->list->blocks;
    g_autoptr(TsrCodeWriter) writer = tsr_code_writer_new(view_code_list_shape(export->list),
                                                          export->format, to->write, to->data);
    bool written = true;
    for (guint i = 0; written && i < blocks->len; i++) {
        const ViewCodeBlock *block = blocks->pdata[i];
        written = tsr_code_writer_add(writer, block->lines, block->size);
    }
    written = written && tsr_code_writer_finish(writer);
    export->escaped = tsr_code_writer_escaped(writer);
    return to->close(to->data, error) && written;
}

void view_code_export_free(void *data)
{
    g_autofree ViewCodeExport *export = data;
    view_code_list_unref(export->list);
    export->destination.free(export->destination.data);
}

char *view_code_export_outcome(const ViewCodeExport *export)
{
    g_autofree char *codes = view_count_of_codes(view_code_list_count(export->list));
    if (export->escaped == 0)
        return g_strdup_printf("Exported %s", codes);
    g_autofree char *escaped = view_grouped_count(export->escaped);
    return g_strdup_printf("Exported %s, with an apostrophe before %s that would be formulas",
                           codes, escaped);
}
