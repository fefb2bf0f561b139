#include "play/wrap.h"

#include "frame/terminal.h"

/* At least one character is taken, however narrow the line. */
static const char *end_of_line(const char *start, int width)
{
    const char *space = NULL;
    const char *at = start;
    for (int cells = 0; *at;) {
        const char *character = at;
        if (*character == ' ')
            space = character;
        cells += cli_skip_character(&at);
        if (cells > width && character > start)
            return space ? space : character;
    }
    return at;
}

GStrv wrap_text(const char *text, int width)
{
    g_autofree char *visible = cli_visible(text);
    GPtrArray *lines = g_ptr_array_new();
    const char *start = visible;
    do {
        const char *end = end_of_line(start, width);
        g_ptr_array_add(lines, g_strndup(start, end - start));
        start = end + (*end == ' ');
    } while (*start);
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}
