/* What was last copied, in any level's editor. It lasts as long as the program runs. */
#ifndef VIEW_EDITOR_CLIPBOARD_H
#define VIEW_EDITOR_CLIPBOARD_H

#include <tessera/editor.h>

/* `source` is the editor that the part is from, and must be forgotten before it is freed. */
void view_clipboard_put(const TsrBoard *part, const TsrEditor *source);
void view_clipboard_forget_source(const TsrEditor *source);

bool view_clipboard_is_empty(void);

/* A copy for this editor, which the caller frees. The clipboard must not be empty. */
TsrBoard *view_clipboard_get(const TsrEditor *editor);

#endif
