/* Shared by editor-view.c, which draws and playtests, and editor-saving.c, which asks and saves. */
#ifndef APP_EDITOR_PRIVATE_H
#define APP_EDITOR_PRIVATE_H

#include "editor/brush.h"
#include "editor/document.h"
#include "editor/editor-view.h"
#include "editor/palette.h"
#include "editor/verdict.h"
#include "play/game-view.h"

struct _AppEditorView {
    AdwBin parent;
    GtkBox *box;
    GtkWidget *workbench, *back_button, *history_buttons;
    AdwWindowTitle *title;
    AppCanvas *canvas;
    AppPalette *palette;
    AppVerdict *verdict;
    AppBrush *brush;
    AppGameView *playtest; /* NULL while drawing */
    AppDocument *document;

    guint draft_timer;
    bool draft_failed;
    /* What to do when the questions under way end with the work safe. */
    void (*after_naming)(AppEditorView *self);
    AppEditorDoneFunc done;
    GtkWidget *done_owner;
};

/* Shows the document as it is now, and sees that its draft follows. */
void app_editor_view_refresh(AppEditorView *self);

void app_editor_view_install_saving(GtkWidgetClass *class);
void app_editor_view_schedule_draft(AppEditorView *self);
/* Writes a draft that is still waiting. */
void app_editor_view_flush_draft(AppEditorView *self);

#endif
