#include "view/spinner/sealed/bookmark.h"

#include <glib.h>

#include "view/wording/sentence.h"

static const char GROUP[] = "raffle";
static const char NAME[] = "on-screen";

static char *path_of(const char *name)
{
    g_autofree char *home = tsr_home();
    return g_build_filename(home, "raffles", name, NULL);
}

ViewBookmark view_bookmark_read(void)
{
    g_autofree char *path = path_of(NAME);
    g_autoptr(GKeyFile) file = g_key_file_new();
    ViewBookmark bookmark = {0};
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return bookmark;
    g_autofree char *seal = g_key_file_get_string(file, GROUP, "seal", NULL);
    int shown = g_key_file_get_integer(file, GROUP, "shown", NULL);
    g_strlcpy(bookmark.seal, seal ? seal : "", sizeof bookmark.seal);
    bookmark.asks_numbers = g_key_file_get_boolean(file, GROUP, "numbers", NULL);
    bookmark.shown = (size_t)MAX(shown, 0);
    bookmark.is_away = g_key_file_get_boolean(file, GROUP, "away", NULL);
    return bookmark;
}

bool view_bookmark_write(const ViewBookmark *bookmark, TsrError *error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_string(file, GROUP, "seal", bookmark->seal);
    g_key_file_set_boolean(file, GROUP, "numbers", bookmark->asks_numbers);
    g_key_file_set_integer(file, GROUP, "shown", (int)bookmark->shown);
    g_key_file_set_boolean(file, GROUP, "away", bookmark->is_away);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    g_autofree char *path = path_of(NAME);
    g_autoptr(GError) cause = NULL;
    GFileSetContentsFlags safely = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    return g_file_set_contents_full(path, text, -1, safely, 0666, &cause) ||
           view_fail(error, TSR_ERROR_SYSTEM, "%s", cause->message);
}
