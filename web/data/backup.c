#include "web/data/backup.h"

#include "view/backup/session.h"
#include "view/backup/wording.h"
#include "view/spinner/link.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

static unsigned news;

static void hear(void *channel, unsigned what)
{
    news = what;
}

static ViewBackup *new_backup(void)
{
    ViewListener listener = web_listener("backup");
    listener.changed = hear;
    return view_backup_new(listener);
}

json_t *web_data_wording(bool is_loading)
{
    ViewQuestion progress = view_backup_progress_question(is_loading);
    return json_pack("{so ss}", "progress", web_question(&progress), "failure",
                     view_backup_failure_heading(is_loading));
}

char *web_data_save(const char *home, const char *settings)
{
    g_setenv("TESSERA_HOME", home, TRUE);
    g_autoptr(ViewBackup) backup = new_backup();
    g_autoptr(GKeyFile) all = web_parse_settings(settings);
    g_autofree char *name = view_backup_file_name();
    view_backup_save(backup, name, all);
    return news & VIEW_BACKUP_SAVED ? g_steal_pointer(&name) : NULL;
}

bool web_data_set_aside(const char *home, const char *settings)
{
    g_setenv("TESSERA_HOME", home, TRUE);
    g_autoptr(GKeyFile) all = web_parse_settings(settings);
    return view_set_settings_aside(all);
}

json_t *web_data_load(const char *path)
{
    g_autoptr(ViewBackup) backup = new_backup();
    view_backup_load(backup, path);
    if (!(news & VIEW_BACKUP_LOADED))
        return json_null();
    ViewQuestion ending = view_backup_ending(backup);
    return json_pack("{so sb}", "ending", web_question(&ending), "changesSettings",
                     (news & VIEW_BACKUP_SETTINGS) != 0);
}
