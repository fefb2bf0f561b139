#include "view/backup/history.h"

#include "view/host.h"
#include "view/spinner/raffle.h"
#include "view/spinner/wording.h"

#define SPINNER VIEW_SPINNER_SETTINGS

/* The numbers of the setting, in order. */
enum {
    CHECK, /* of the labels that are marked, since the history may have been cleared */
    SEED,  /* for the marks of later wins, so that no other device makes the same */
    FIRST_MARK,
};

/* FNV-1a, with the NUL. */
static guint64 hash_on(guint64 hash, const char *label)
{
    do
        hash = (hash ^ (guchar)*label) * G_GUINT64_CONSTANT(0x100000001b3);
    while (*label++);
    return hash;
}

static guint64 check_of(const GPtrArray *labels, guint count)
{
    guint64 check = 0;
    for (guint i = 0; i < count; i++)
        check = hash_on(check, labels->pdata[i]);
    return check;
}

/* One for each label. A win since the last join is marked by all that led up to it. */
static guint64 *marks_of(const GPtrArray *labels, const char *setting)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, TRUE, sizeof(guint64));
    for (char *end = NULL; setting && kept->len <= labels->len + FIRST_MARK; setting = end) {
        guint64 number = g_ascii_strtoull(setting, &end, 16);
        if (end == setting)
            break;
        g_array_append_val(kept, number);
    }
    g_array_set_size(kept, MAX(kept->len, FIRST_MARK));
    guint count = kept->len - FIRST_MARK;
    guint64 hash = g_array_index(kept, guint64, SEED);
    if (count > labels->len || check_of(labels, count) != g_array_index(kept, guint64, CHECK)) {
        count = 0;
        hash = ~hash;
    }
    guint64 *marks = g_new(guint64, labels->len + 1);
    for (guint i = 0; i < labels->len; i++) {
        if (i >= count)
            hash = hash_on(hash, labels->pdata[i]);
        marks[i] = i < count ? g_array_index(kept, guint64, FIRST_MARK + i) : hash;
    }
    return marks;
}

static void remember(const GPtrArray *labels, const guint64 *marks)
{
    g_autofree char *text = view_labels_text(labels);
    g_autoptr(GString) setting = g_string_new(NULL);
    g_string_printf(setting, "%" G_GINT64_MODIFIER "x %08x%08x", check_of(labels, labels->len),
                    g_random_int(), g_random_int());
    for (guint i = 0; i < labels->len; i++)
        g_string_append_printf(setting, " %" G_GINT64_MODIFIER "x", marks[i]);
    view_set_setting(SPINNER, "history", text);
    view_set_setting(SPINNER, VIEW_HISTORY_MARKS, setting->str);
}

bool view_backup_join_history(GKeyFile *theirs)
{
    g_autofree char *text = g_key_file_get_string(theirs, SPINNER, "history", NULL);
    g_autofree char *setting = g_key_file_get_string(theirs, SPINNER, VIEW_HISTORY_MARKS, NULL);
    g_autofree char *own_text = view_setting(SPINNER, "history", "");
    g_autofree char *own_setting = view_setting(SPINNER, VIEW_HISTORY_MARKS, NULL);
    g_autoptr(GPtrArray) labels = view_labels_from_text(text ? text : "");
    g_autoptr(GPtrArray) own = view_labels_from_text(own_text);
    g_autofree guint64 *own_marks = marks_of(own, own_setting);
    g_autofree guint64 *marks = marks_of(labels, setting);
    marks = g_renew(guint64, marks, labels->len + own->len + 1);

    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < labels->len; i++)
        g_hash_table_add(known, &marks[i]);
    guint new_count = g_hash_table_size(known);
    for (guint i = 0; i < own->len; i++) {
        if (g_hash_table_remove(known, &own_marks[i])) {
            new_count--;
            continue;
        }
        marks[labels->len] = own_marks[i];
        g_ptr_array_add(labels, g_strdup(own->pdata[i]));
    }
    if (new_count > 0)
        remember(labels, marks);
    return new_count > 0;
}
