#include "levels/marks.h"

static const struct {
    const char *words;
    const char *icon;
    const char *style;
} marks[] = {
    [TSR_LEVEL_UNSOLVED] = {"Unsolved", NULL, "unsolved"},
    [TSR_LEVEL_SOLVED] = {"Solved", "object-select-symbolic", "solved"},
    [TSR_LEVEL_MATCHED] = {"Matched the creator’s score", "starred-symbolic", "matched"},
    [TSR_LEVEL_BEATEN] = {"Beat the creator’s score", "tessera-trophy-symbolic", "beaten"},
    [TSR_LEVEL_CHANGED] = {"Changed since you solved it", "view-refresh-symbolic", "changed"},
    [TSR_LEVEL_UNFINISHED] = {"Unfinished", "document-edit-symbolic", "unfinished"},
    [TSR_LEVEL_MISSING] = {"Missing", "dialog-question-symbolic", "damaged"},
    [TSR_LEVEL_UNREADABLE] = {"Can’t be read", "dialog-warning-symbolic", "damaged"},
};

const char *app_mark_words(TsrLevelState state)
{
    return marks[state].words;
}

void app_mark_show(GtkImage *image, TsrLevelState state)
{
    const char *styles[] = {"level-mark", marks[state].style, NULL};
    gtk_image_set_from_icon_name(image, marks[state].icon);
    gtk_widget_set_css_classes(GTK_WIDGET(image), styles);
}

bool app_level_is_readable(const TsrLevelEntry *entry)
{
    return entry && tsr_level_entry_state(entry) != TSR_LEVEL_MISSING &&
           tsr_level_entry_state(entry) != TSR_LEVEL_UNREADABLE;
}
