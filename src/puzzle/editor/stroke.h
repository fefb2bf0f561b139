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

/* Checks the tool and the colour, and takes the first cell, which is not painted yet. */
bool tsr_stroke_land(TsrStroke *stroke, const TsrBoard *board, TsrCell cell, TsrError *error);

/* Paints one cell with a stroke that has landed. */
bool tsr_stroke_paint(const TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error);

/* As tsr_editor_stroke_to(). */
bool tsr_stroke_extend(TsrStroke *stroke, TsrBoard *board, TsrCell cell, TsrError *error);

#endif
