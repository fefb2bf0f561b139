#include "view/editor/clipboard.h"

static TsrBoard *copied;
static const TsrEditor *copied_from;

void view_clipboard_put(const TsrBoard *part, const TsrEditor *source)
{
    tsr_board_free(copied);
    copied = tsr_board_copy(part);
    copied_from = source;
}

void view_clipboard_forget_source(const TsrEditor *source)
{
    if (copied_from == source)
        copied_from = NULL;
}

bool view_clipboard_is_empty(void)
{
    return !copied;
}

TsrBoard *view_clipboard_get(const TsrEditor *editor)
{
    return editor == copied_from ? tsr_board_copy(copied) : tsr_board_detached(copied);
}
