#include "web/dice/thrower.h"

#include "view/dice/long-throw.h"
#include "view/wording/sentence.h"
#include "web/bridge/messages.h"

char *web_dice_long_throw(const char *notation)
{
    TsrError error;
    g_autoptr(GBytes) parcel = view_long_throw(notation, NULL, &error);
    if (!parcel)
        return view_sentence(error.message);
    web_send_bytes("throw", g_bytes_get_data(parcel, NULL), g_bytes_get_size(parcel));
    return NULL;
}
