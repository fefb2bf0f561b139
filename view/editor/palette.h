/* The editor's tools and colours. The caller frees each result that is not const. */
#ifndef VIEW_EDITOR_PALETTE_H
#define VIEW_EDITOR_PALETTE_H

#include <tessera/editor.h>

enum {
    VIEW_TOOL_COUNT = TSR_TOOL_ERASER + 1,
    VIEW_SWATCH_COUNT = TSR_PALETTE_SIZE + 1, /* the wildcard comes last */
};

const char *view_tool_name(TsrTool tool);
/* The character whose key chooses the tool. */
char view_tool_key(TsrTool tool);
/* "Plate (2)" */
char *view_tool_tip(TsrTool tool);

int view_swatch_color(int swatch);
/* "Blue", "Wildcard" */
char *view_swatch_name(int swatch);

#endif
