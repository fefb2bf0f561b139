#include "view/codes/uuid-run.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/codes/wording.h"
#include "view/wording/sentence.h"

enum {
    BLOCK_UUIDS = 1024,
};

const ViewUuidChoice *view_uuid_choice(size_t place)
{
    static const ViewUuidChoice choices[] = {
        {TSR_UUID_KIND_V4, false, "Version 4: random",
         "Gives nothing away, and suits most things."},
        {TSR_UUID_KIND_V7, false, "Version 7: time and chance",
         "Sorts by age, so it suits database keys. Gives away when it was made."},
        {TSR_UUID_KIND_V5, true, "Version 5: SHA-1 of a name",
         "A name has the same UUID on every machine."},
        {TSR_UUID_KIND_V3, true, "Version 3: MD5 of a name",
         "As version 5, for older systems that ask for it."},
        {TSR_UUID_KIND_V1, false, "Version 1: time and node",
         "Gives away when it was made. A browser hides the MAC address, so there the node is "
         "random."},
        {TSR_UUID_KIND_V6, false, "Version 6: sortable time and node",
         "As version 1, but it sorts by age, and each has a random node of its own."},
        {TSR_UUID_KIND_LEVEL, false, "Level: as Tessera’s levels have",
         "A version 4 UUID, cut from a hash of the node, the time and chance."},
    };
    return place < G_N_ELEMENTS(choices) ? &choices[place] : NULL;
}

static void add_block(ViewCodeList *list, const TsrUuid *uuids, unsigned count)
{
    size_t size = (size_t)count * TSR_UUID_TEXT_SIZE;
    ViewCodeBlock *block = g_malloc(sizeof *block + size);
    *block = (ViewCodeBlock){view_code_list_count(list), count, .size = size};
    for (size_t i = 0; i < count; i++) {
        char *line = tsr_uuid_format(&uuids[i], block->lines + i * TSR_UUID_TEXT_SIZE);
        line[TSR_UUID_TEXT_SIZE - 1] = '\n';
    }
    g_ptr_array_add(list->blocks, block);
}

static bool make_named(ViewCodeList *list, ViewUuidOrder order, TsrError *error)
{
    TsrUuid name_space;
    TsrUuid uuid;
    if (!tsr_uuid_parse_namespace(order.name_space, &name_space, error) ||
        !tsr_uuid_from_name(order.choice->kind, &name_space, order.name, strlen(order.name), &uuid,
                            error))
        return false;
    add_block(list, &uuid, 1);
    return true;
}

static bool make_new(ViewCodeList *list, ViewUuidOrder order, TsrError *error)
{
    g_autoptr(TsrUuidSource) source = tsr_uuid_source_new(order.choice->kind, error);
    for (uint64_t left = CLAMP(order.count, 1, VIEW_MOST_UUIDS); source && left > 0;) {
        TsrUuid uuids[BLOCK_UUIDS];
        unsigned count = (unsigned)MIN(left, BLOCK_UUIDS);
        tsr_uuid_source_next(source, uuids, count);
        add_block(list, uuids, count);
        left -= count;
    }
    return source != NULL;
}

ViewUuidRun *view_uuid_run_new(ViewListener listener, ViewUuidOrder order)
{
    ViewUuidRun *run = g_new(ViewUuidRun, 1);
    *run = (ViewUuidRun){listener, view_code_list_new()};
    TsrError error;
    bool is_made = (order.choice->is_named ? make_named : make_new)(run->list, order, &error);
    g_autofree char *made = view_counted(view_code_list_count(run->list), "UUID");
    run->status = is_made ? g_strdup_printf("Created %s", made) : view_sentence(error.message);
    view_announce(&listener, "%s", run->status);
    return run;
}

void view_uuid_run_free(ViewUuidRun *run)
{
    if (!run)
        return;
    view_code_list_unref(run->list);
    g_free(run->status);
    g_free(run);
}

char *view_uuid_run_copy(const ViewUuidRun *run, ViewCodeSelection selection)
{
    return view_code_list_copy(run->list, selection, "UUID", &run->listener);
}

bool view_uuid_run_export(const ViewUuidRun *run, TsrCodeFormat format, TsrWriteFunc write,
                          void *data)
{
    static const struct {
        const char *start, *between, *end;
    } layouts[] = {
        [TSR_CODE_FORMAT_LINES] = {"", "\n", "\n"},
        [TSR_CODE_FORMAT_CSV] = {"uuid\n", "\n", "\n"},
        [TSR_CODE_FORMAT_JSON] = {"{\"uuids\": [\"", "\", \"", "\"]}\n"},
    };
    unsigned all = view_code_list_count(run->list);
    g_autoptr(GString) text = g_string_new(layouts[format].start);
    for (guint i = 0; i < run->list->blocks->len; i++) {
        const ViewCodeBlock *block = run->list->blocks->pdata[i];
        for (size_t row = 0; row < block->count; row++) {
            bool is_last = block->first + row + 1 == all;
            g_string_append_len(text, block->lines + row * TSR_UUID_TEXT_SIZE,
                                TSR_UUID_TEXT_SIZE - 1);
            g_string_append(text, is_last ? layouts[format].end : layouts[format].between);
        }
        if (!write(text->str, text->len, data))
            return false;
        g_string_truncate(text, 0);
    }
    g_autofree char *exported = view_counted(all, "UUID");
    view_note(&run->listener, "Exported %s", exported);
    return true;
}
