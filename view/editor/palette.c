#include "view/editor/palette.h"

#include <glib.h>

const char *view_tool_name(TsrTool tool)
{
    static const char *const names[VIEW_TOOL_COUNT] = {"Tile", "Plate", "Block", "Hollow",
                                                       "Eraser"};
    return names[tool];
}

char view_tool_key(TsrTool tool)
{
    return (char)('1' + tool);
}

char *view_tool_tip(TsrTool tool)
{
    return g_strdup_printf("%s (%c)", view_tool_name(tool), view_tool_key(tool));
}

const char *view_edit_mode_name(ViewEditMode mode)
{
    static const char *const names[VIEW_EDIT_MODE_COUNT] = {"Draw", "Rectangle", "Fill", "Select"};
    return names[mode];
}

char view_edit_mode_key(ViewEditMode mode)
{
    return g_ascii_tolower(*view_edit_mode_name(mode));
}

char *view_edit_mode_tip(ViewEditMode mode)
{
    return g_strdup_printf("%s (%c)", view_edit_mode_name(mode), *view_edit_mode_name(mode));
}

int view_swatch_color(int swatch)
{
    return swatch < TSR_PALETTE_SIZE ? swatch : TSR_COLOR_ANY;
}

char *view_swatch_name(int swatch)
{
    char *name = g_strdup(swatch < TSR_PALETTE_SIZE ? tsr_color_name(swatch) : "wildcard");
    name[0] = g_ascii_toupper(name[0]);
    return name;
}
