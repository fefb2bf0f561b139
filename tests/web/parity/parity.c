#include "parity.h"

const char *case_text(const Case *asked, const char *key)
{
    return json_string_value(json_object_get(asked->question, key));
}

int64_t case_number(const Case *asked, const char *key)
{
    return json_integer_value(json_object_get(asked->question, key));
}

guchar *case_bytes(const Case *asked, const char *key, size_t *size)
{
    return g_base64_decode(case_text(asked, key), size);
}

void case_say(const Case *asked, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(asked->answer, format, arguments);
    va_end(arguments);
    g_string_append_c(asked->answer, '\n');
}

static int compare_texts(const void *a, const void *b)
{
    return g_strcmp0(a, b);
}

static int compare_pointed_texts(const void *a, const void *b)
{
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* Each of these calls traps in WebAssembly unless GLib is patched. */
static bool answer_containers(const Case *asked)
{
    g_auto(GStrv) words = g_strsplit(case_text(asked, "words"), " ", 0);
    g_autoptr(GArray) array = g_array_new(FALSE, FALSE, sizeof(char *));
    g_autoptr(GPtrArray) pointers = g_ptr_array_new();
    GQueue *queue = g_queue_new();
    GList *list = NULL;
    GSList *single = NULL;
    for (char **word = words; *word; word++) {
        g_array_append_val(array, *word);
        g_ptr_array_add(pointers, *word);
        g_queue_push_tail(queue, g_strdup(*word));
        list = g_list_insert_sorted(list, g_strdup(*word), compare_texts);
        single = g_slist_insert_sorted(single, g_strdup(*word), compare_texts);
    }
    g_array_sort(array, compare_pointed_texts);
    g_ptr_array_sort(pointers, compare_pointed_texts);
    list = g_list_sort(g_list_reverse(list), compare_texts);
    single = g_slist_sort(g_slist_reverse(single), compare_texts);
    case_say(asked, "%s %s %s %s", g_array_index(array, char *, 0), (char *)pointers->pdata[0],
             (char *)list->data, (char *)single->data);
    g_queue_clear_full(queue, g_free);
    g_queue_push_tail(queue, g_strdup(""));
    g_queue_free_full(queue, g_free);
    g_list_free_full(list, g_free);
    g_slist_free_full(single, g_free);
    return true;
}

static const struct {
    const char *kind;
    bool (*answer)(const Case *asked);
} kinds[] = {
    {"spins", answer_spins},
    {"throws", answer_throws},
    {"odds", answer_odds},
    {"codes", answer_codes},
    {"named uuid", answer_named_uuid},
    {"uuid findings", answer_uuid_findings},
    {"new uuid", answer_new_uuid},
    {"generate", answer_generate},
    {"solve", answer_solve},
    {"list", answer_list},
    {"encodings", answer_encodings},
    {"decode", answer_decode},
    {"containers", answer_containers},
};

char *parity_answer(const char *question)
{
    TsrError error = {0};
    Case asked = {json_loads(question, 0, NULL), .answer = g_string_new(NULL), .error = &error};
    asked.random = tsr_random_new(case_text(&asked, "seed"), NULL);
    size_t kind = 0;
    while (g_strcmp0(kinds[kind].kind, case_text(&asked, "kind")) != 0)
        if (++kind == G_N_ELEMENTS(kinds))
            g_error("no such kind of question: %s", question);
    if (!kinds[kind].answer(&asked))
        case_say(&asked, "failed: %s", error.message);
    tsr_random_free(asked.random);
    json_decref(asked.question);
    return g_string_free(asked.answer, FALSE);
}
