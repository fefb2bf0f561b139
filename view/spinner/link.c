#include "view/spinner/link.h"

#include "internal/autoptr.h"
#include "view/link.h"
#include "view/spinner/list/file.h"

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
