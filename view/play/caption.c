#include "view/play/caption.h"

#include <glib.h>

#include "view/wording/names.h"

enum {
    LESSON_CHARACTERS = 160,
    TITLE_CHARACTERS = 60,
};

static char *caption(const char *text, long most)
{
    g_autofree char *start = view_shortened(text);
    g_autofree char *line = view_on_one_line(start);
    if (g_utf8_strlen(line, -1) <= most)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, most - 1) = '\0';
    return g_strconcat(g_strchomp(line), "…", NULL);
}

char *view_lesson_caption(const char *lesson)
{
    return caption(lesson, LESSON_CHARACTERS);
}

char *view_page_caption(const char *title)
{
    return caption(title, TITLE_CHARACTERS);
}
