#include "view/spinner/link.h"

#include "internal/autoptr.h"
#include "view/link.h"
#include "view/spinner/list/file.h"
#include "view/spinner/raffle.h"
#include "view/spinner/saved/aside.h"
#include "view/spinner/wording.h"

char *view_wheel_link(const TsrWheel *wheel, TsrError *error)
{
    g_autofree char *text = tsr_wheel_to_text(wheel);
    return view_link_pack(VIEW_LINK_WHEEL, text, error);
}

char *view_linked_list(const char *fragment, TsrError *error)
{
    g_autofree char *text = view_link_unpack(VIEW_LINK_WHEEL, fragment, error);
    return text ? view_pasted_list(text, error) : NULL;
}

bool view_list_is_worth_keeping(const ViewWholeList *list)
{
    if (!*list->text)
        return false;
    g_autoptr(TsrWheel) known =
        *list->name ? tsr_wheel_load(NULL, list->name, NULL) : tsr_wheel_new_classic();
    g_autofree char *text = known ? tsr_wheel_to_text(known) : NULL;
    return list->out->len > 0 || g_strcmp0(text, list->text) != 0;
}

static char *text_of(GKeyFile *settings, const char *key)
{
    char *text = g_key_file_get_string(settings, VIEW_SPINNER_SETTINGS, key, NULL);
    return text ? text : g_strdup("");
}

static unsigned number_of(GKeyFile *settings, const char *key)
{
    return (unsigned)g_key_file_get_integer(settings, VIEW_SPINNER_SETTINGS, key, NULL);
}

bool view_set_settings_aside(GKeyFile *settings)
{
    g_autofree char *out = text_of(settings, "out");
    g_autoptr(ViewWholeList) list = g_new(ViewWholeList, 1);
    *list = (ViewWholeList){
        text_of(settings, "entries"),
        {number_of(settings, "labels"), number_of(settings, "joined"),
         number_of(settings, "weights"), number_of(settings, "skip"),
         number_of(settings, "whole-lines") != 0},
        text_of(settings, "name"),
        view_labels_from_text(out),
    };
    return !view_list_is_worth_keeping(list) || view_set_list_aside(list, NULL);
}
