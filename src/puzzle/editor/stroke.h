/* What a stroke does to a board. */
#ifndef TSR_PUZZLE_EDITOR_STROKE_H
#define TSR_PUZZLE_EDITOR_STROKE_H

#include <tessera/editor.h>

typedef struct {
    TsrTool tool;
    int color;
    bool landed; /* it has a first cell, and so the members below are set */
    TsrCell last;
    bool (*erase)(TsrBoard *board, TsrCell cell);
} TsrStroke;

/* As tsr_editor_stroke_to(). */
bool tsr_stroke_extend(TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error);

#endif
