#include "levels/grid/marks.h"

static const struct {
    const char *icon;
    const char *style;
} marks[] = {
    [TSR_LEVEL_UNSOLVED] = {NULL, "unsolved"},
    [TSR_LEVEL_SOLVED] = {"object-select-symbolic", "solved"},
    [TSR_LEVEL_MATCHED] = {"starred-symbolic", "matched"},
    [TSR_LEVEL_BEATEN] = {"tessera-trophy-symbolic", "beaten"},
    [TSR_LEVEL_CHANGED] = {"view-refresh-symbolic", "changed"},
    [TSR_LEVEL_UNFINISHED] = {"document-edit-symbolic", "unfinished"},
    [TSR_LEVEL_MISSING] = {"dialog-question-symbolic", "damaged"},
    [TSR_LEVEL_UNREADABLE] = {"dialog-warning-symbolic", "damaged"},
};

void app_mark_show(GtkImage *image, TsrLevelState state)
{
    const char *styles[] = {"level-mark", marks[state].style, NULL};
    gtk_image_set_from_icon_name(image, marks[state].icon);
    gtk_widget_set_css_classes(GTK_WIDGET(image), styles);
}
