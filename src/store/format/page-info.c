#include "store/format/page-info.h"

#include <tessera/store.h>

static void reach(json_t *info, size_t page)
{
    while (json_array_size(info) <= page)
        json_array_append_new(info, json_null());
}

static void put(json_t *info, size_t page, json_t *details)
{
    if (json_object_size(details) > 0) {
        reach(info, page);
        json_array_set(info, page, details);
        return;
    }
    json_array_set_new(info, page, json_null());
    for (size_t count = json_array_size(info); json_is_null(json_array_get(info, count - 1));)
        json_array_remove(info, --count);
}

json_t *tsr_page_info_read(json_t *value)
{
    if (!json_is_object(value))
        return NULL;
    g_autoptr(json_t) info = json_array();
    const char *number = NULL;
    json_t *details = NULL;
    json_object_foreach (value, number, details) {
        guint64 page = 0;
        if (!g_ascii_string_to_unsigned(number, 10, 1, TSR_STORE_MAX_PAGES, &page, NULL) ||
            !json_is_object(details))
            return NULL;
        put(info, (size_t)page - 1, details);
    }
    return g_steal_pointer(&info);
}

json_t *tsr_page_info_write(const json_t *info)
{
    json_t *value = json_object();
    for (size_t page = 0; page < json_array_size(info); page++) {
        g_autofree char *number = g_strdup_printf("%zu", page + 1);
        if (json_is_object(json_array_get(info, page)))
            json_object_set(value, number, json_array_get(info, page));
    }
    return value;
}

void tsr_page_info_set(json_t *info, size_t page, const char *name, json_t *value)
{
    json_t *old = json_array_get(info, page);
    g_autoptr(json_t) details = json_is_object(old) ? json_incref(old) : json_object();
    if (value)
        json_object_set_new(details, name, value);
    else
        json_object_del(details, name);
    put(info, page, details);
}

size_t tsr_page_info_key(const json_t *info, size_t page)
{
    json_int_t key = json_integer_value(json_object_get(json_array_get(info, page), TSR_PAGE_KEY));
    return key >= 1 && key <= G_MAXINT ? (size_t)key - 1 : page;
}

void tsr_page_info_set_key(json_t *info, size_t page, size_t key)
{
    tsr_page_info_set(info, page, TSR_PAGE_KEY,
                      key == page ? NULL : json_integer((json_int_t)key + 1));
}

void tsr_page_info_reorder(json_t *info, const size_t *order, size_t count)
{
    g_autoptr(json_t) old = json_copy(info);
    for (size_t page = 0; page < count; page++) {
        size_t key = tsr_page_info_key(old, order[page]);
        put(info, page, json_array_get(old, order[page]));
        tsr_page_info_set_key(info, page, key);
    }
}
