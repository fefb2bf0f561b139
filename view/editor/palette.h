/* The editor's modes, tools and colours. The caller frees each result that is not const. */
#ifndef VIEW_EDITOR_PALETTE_H
#define VIEW_EDITOR_PALETTE_H

#include <tessera/editor.h>

/* What a drag does with the tool. */
typedef enum {
    VIEW_EDIT_MODE_DRAW,
    VIEW_EDIT_MODE_RECTANGLE,
    VIEW_EDIT_MODE_FILL,
    VIEW_EDIT_MODE_SELECT,
} ViewEditMode;

enum {
    VIEW_EDIT_MODE_COUNT = VIEW_EDIT_MODE_SELECT + 1,
    VIEW_TOOL_COUNT = TSR_TOOL_ERASER + 1,
    VIEW_SWATCH_COUNT = TSR_PALETTE_SIZE + 1, /* the wildcard comes last */
};

const char *view_tool_name(TsrTool tool);
/* The character whose key chooses the tool. */
char view_tool_key(TsrTool tool);
/* "Plate (2)" */
char *view_tool_tip(TsrTool tool);

const char *view_edit_mode_name(ViewEditMode mode);
/* The lower-case letter whose key chooses the mode. */
char view_edit_mode_key(ViewEditMode mode);
/* "Rectangle (R)" */
char *view_edit_mode_tip(ViewEditMode mode);

int view_swatch_color(int swatch);
/* "Blue", "Wildcard" */
char *view_swatch_name(int swatch);

#endif
