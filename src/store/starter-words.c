#include "store/starter-words.h"

#include <tessera/store.h>

#include "store/format/level.h"
#include "store/starter.h"

static const char *const titles[] = {"Sliding", "Hollow Blocks", "Colours"};

static const struct {
    const char *uuid;
    const char *lesson;
} lessons[] = {
    {"66b66b1c-3f35-4c6e-a903-e34af1b2d062",
     "A block slides until something stops it. Bring it to rest on the plate."},
    {"47348971-caf6-44a1-a37b-c6186c52af65", "One block can stop another."},
    {"5013e2db-6247-41f0-9ba0-418076bade21",
     "A hollow block lights no plate, but it slides, and it can stop other blocks."},
    {"473775a9-f16e-4da4-8b20-bee265a0ceaf",
     "A plate lights only under a block of its own colour and symbol."},
    {"fc943c5b-0066-4c26-9fff-afd58d0cbc93", "A star matches any colour."},
};

/* From the name of a starter level's file to its page's number. It lasts as long as the process. */
static void *index_pages(void *unused)
{
    const TsrStarterFile *file = tsr_starter_files;
    while (!g_str_equal(file->path, "sequence.json"))
        file++;
    g_autoptr(TsrSequence) order = tsr_sequence_parse(file->bytes, file->size, file->path, NULL);
    GHashTable *pages = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t page = 0; page < G_N_ELEMENTS(titles); page++)
        for (size_t place = 0; place < tsr_sequence_length(order, page); place++)
            g_hash_table_insert(pages, g_strdup(tsr_sequence_name(order, page, place)),
                                GSIZE_TO_POINTER(page + 1));
    return pages;
}

const char *tsr_starter_title(const TsrSequence *sequence, size_t page)
{
    static GOnce once = G_ONCE_INIT;
    GHashTable *pages = g_once(&once, index_pages, NULL);
    size_t counts[G_N_ELEMENTS(titles) + 1] = {0};
    size_t length = MIN(tsr_sequence_length(sequence, page), TSR_STORE_PAGE_SIZE);
    for (size_t place = 0; place < length; place++) {
        const char *name = tsr_sequence_name(sequence, page, place);
        size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(pages, name));
        if (number > 0 && ++counts[number] > TSR_STORE_PAGE_SIZE / 2)
            return titles[number - 1];
    }
    return "";
}

const char *tsr_shown_title(const TsrSequence *sequence, size_t page)
{
    const char *own = tsr_sequence_title(sequence, page);
    return own ? own : tsr_starter_title(sequence, page);
}

void tsr_show_title(TsrSequence *sequence, size_t page, const char *title)
{
    bool is_implied = g_str_equal(title, tsr_starter_title(sequence, page));
    tsr_sequence_set_detail(sequence, page, "title", is_implied ? NULL : json_string(title));
}

const char *tsr_level_lesson(const TsrLevel *level)
{
    const json_t *own = json_object_get(json_object_get(level->document, "info"), "lesson");
    if (json_is_string(own))
        return json_string_value(own);
    char uuid[TSR_UUID_TEXT_SIZE];
    tsr_uuid_format(&level->uuid, uuid);
    for (size_t i = 0; i < G_N_ELEMENTS(lessons); i++)
        if (g_str_equal(uuid, lessons[i].uuid))
            return lessons[i].lesson;
    return "";
}
