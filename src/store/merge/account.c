#include "store/merge/account.h"

#include <string.h>

#include "base/file.h"
#include "internal/shorten.h"
#include "store/change/trash.h"
#include "store/format/level.h"
#include "store/format/names.h"

static void free_remedy(void *data)
{
    TsrMergeRemedy *remedy = data;
    g_free(remedy->aim);
    g_free(remedy->command);
    g_free(remedy);
}

static void free_remark(void *data)
{
    TsrMergeRemark *remark = data;
    g_free(remark->message);
    g_ptr_array_unref(remark->remedies);
    g_free(remark);
}

bool tsr_account_open(TsrAccount *account, const TsrMergeRequest *request, const char *folder,
                      TsrError *error)
{
    *account = (TsrAccount){request, tsr_store_open(folder, error),
                            g_ptr_array_new_with_free_func(free_remark)};
    return account->store != NULL;
}

void tsr_account_clear(TsrAccount *account)
{
    g_clear_pointer(&account->store, tsr_store_free);
    g_clear_pointer(&account->remarks, g_ptr_array_unref);
}

TsrSide tsr_account_favoured(const TsrAccount *account)
{
    return account->request->makes_base ? TSR_BASE : TSR_OURS;
}

G_GNUC_PRINTF(3, 0)
static void add_remark(TsrAccount *account, bool is_conflict, const char *format, va_list arguments)
{
    TsrMergeRemark *remark = g_new(TsrMergeRemark, 1);
    *remark = (TsrMergeRemark){is_conflict, g_strdup_vprintf(format, arguments),
                               g_ptr_array_new_with_free_func(free_remedy)};
    g_ptr_array_add(account->remarks, remark);
}

void tsr_account_note(TsrAccount *account, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(account, false, format, arguments);
    va_end(arguments);
}

void tsr_account_conflict(TsrAccount *account, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_remark(account, true, format, arguments);
    va_end(arguments);
}

void tsr_account_dispute(TsrAccount *account, const char *key, const char *where,
                         TsrVersions values)
{
    g_autofree char *ours = tsr_value_text(values.of[TSR_OURS]);
    g_autofree char *theirs = tsr_value_text(values.of[TSR_THEIRS]);
    tsr_account_conflict(account,
                         "One side set the \"%s\" %s to %s, and the other to %s. For now it is %s.",
                         key, where, ours, theirs, ours);
}

char *tsr_shell_word(const char *text)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/._-";
    return *text && !text[strspn(text, plain)] ? g_strdup(text) : g_shell_quote(text);
}

/* Takes over `command`. */
static void add_remedy(TsrAccount *account, const char *aim, char *command)
{
    TsrMergeRemark *remark = account->remarks->pdata[account->remarks->len - 1];
    TsrMergeRemedy *remedy = g_new(TsrMergeRemedy, 1);
    remedy->aim = g_strdup(aim);
    remedy->command = command;
    g_ptr_array_add(remark->remedies, remedy);
}

void tsr_account_offer_git(TsrAccount *account, const char *aim, const char *words)
{
    g_autofree char *path = g_canonicalize_filename(account->request->path, NULL);
    g_autofree char *word = tsr_shell_word(path);
    add_remedy(account, aim, g_strdup_printf("git %s %s", words, word));
}

void tsr_account_offer(TsrAccount *account, const char *aim, const char *words,
                       const char *argument)
{
    g_autofree char *folder = tsr_shell_word(tsr_store_folder(account->store));
    g_autofree char *word = tsr_shell_word(argument);
    add_remedy(account, aim,
               g_strdup_printf("tessera levels %s --store %s %s%s", words, folder,
                               *argument == '-' ? "-- " : "", word));
}

bool tsr_account_has_conflict(const TsrAccount *account)
{
    for (guint i = 0; i < account->remarks->len; i++)
        if (((const TsrMergeRemark *)account->remarks->pdata[i])->is_conflict)
            return true;
    return false;
}

static int conflicts_last(const void *a, const void *b)
{
    return (*(TsrMergeRemark *const *)a)->is_conflict - (*(TsrMergeRemark *const *)b)->is_conflict;
}

/* A remedy may have added a level's file, so the whole folder is named. */
void tsr_account_finish(TsrAccount *account, bool is_level)
{
    if (account->request->makes_base)
        g_ptr_array_set_size(account->remarks, 0);
    if (!tsr_account_has_conflict(account))
        return;
    g_ptr_array_sort(account->remarks, conflicts_last);
    g_autofree char *folder = tsr_shell_word(tsr_store_folder(account->store));
    add_remedy(account, "To accept the store, once all is settled",
               g_strdup_printf("git -C %s add levels%s", folder, is_level ? "" : " sequence.json"));
}

char *tsr_account_level_text(const TsrAccount *account, const char *entry)
{
    TsrUuid uuid;
    g_autofree char *name =
        tsr_name_uuid(entry, &uuid) ? tsr_name_for(&uuid, ".level") : g_path_get_basename(entry);
    g_autofree char *path = g_build_filename(account->store->folders[TSR_PART_LEVELS], name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return account->request->recall ? account->request->recall(path) : NULL;
    g_autoptr(TsrLevel) level = tsr_level_load_stored(path, NULL);
    return level ? tsr_level_format(level, NULL) : NULL;
}

char *tsr_account_level_name(const TsrAccount *account, const char *entry)
{
    g_autofree char *text = tsr_account_level_text(account, entry);
    g_autoptr(TsrLevel) level = text ? tsr_level_parse(text, strlen(text), entry, NULL) : NULL;
    g_autofree char *name = tsr_shortened(level ? level->name : entry, TSR_LEVEL_MAX_NAME);
    return g_strdup_printf("'%s'", name);
}

char *tsr_account_keep(const TsrAccount *account, const TsrUuid *uuid, const char *bytes,
                       size_t size, TsrError *error)
{
    g_autofree char *digest = tsr_level_digest(bytes, size);
    g_autofree char *path = tsr_trash_version_path(account->store, uuid, digest);
    bool is_kept = account->request->makes_base ||
                   (tsr_folder_make(account->store->folders[TSR_PART_TRASH], error) &&
                    tsr_file_write(path, bytes, size, error));
    return is_kept ? g_steal_pointer(&path) : NULL;
}
