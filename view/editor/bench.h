/* What the editor's tools work on, and whom they tell. */
#ifndef VIEW_EDITOR_BENCH_H
#define VIEW_EDITOR_BENCH_H

#include <tessera/editor.h>

#include "view/listener.h"

/* `changed` is called after each step that changed the board. */
typedef struct {
    TsrEditor *editor;
    const ViewListener *listener;
    void (*changed)(void *owner);
    void *owner;
} ViewBench;

/* Makes this the board, as one step. False if it was already. */
bool view_bench_commit(const ViewBench *bench, const TsrBoard *board);

/* Tells the user why something can't be done. */
void view_bench_refuse(const ViewBench *bench, const TsrError *error);

/* "4 by 3, from 2, 1", to be spoken. The caller frees it. */
char *view_spell_box(TsrBounds box);

bool view_box_has(TsrBounds box, TsrCell cell);

#endif
