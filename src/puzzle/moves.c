#include <string.h>
#include <tessera/puzzle.h>

#include "base/error.h"

#define BLANKS " \t\r\n"
#define SEPARATORS BLANKS ",;"

enum {
    LONGEST_QUOTE = 16
};

static const char letters[] = "UDLR";

static bool read_coordinate(const char **text, int *value)
{
    *text += strspn(*text, BLANKS);
    if (!g_ascii_isdigit(**text))
        return false;
    for (*value = 0; g_ascii_isdigit(**text); ++*text)
        *value = MIN(*value * 10 + g_ascii_digit_value(**text), TSR_BOARD_MAX_SIDE);
    *text += strspn(*text, BLANKS);
    return true;
}

/* Returns what is wrong with the move, or NULL. */
static const char *read_move(const char **text, TsrMove *move)
{
    if (!read_coordinate(text, &move->x) || *(*text)++ != ',' || !read_coordinate(text, &move->y))
        return "must start with the block's cell, as in 1,0D";
    const char *letter = **text ? strchr(letters, g_ascii_toupper(**text)) : NULL;
    if (!letter || g_ascii_isalpha((*text)[1]))
        return "must end in U, D, L or R";
    if (move->x >= TSR_BOARD_MAX_SIDE || move->y >= TSR_BOARD_MAX_SIDE)
        return "is off the largest board, which is 128 × 128";
    move->direction = (TsrDirection)(letter - letters);
    ++*text;
    return NULL;
}

/* The start of the word at `text`, safe to show whatever its bytes are. */
static char *quote(const char *text)
{
    char *word = g_strndup(text, MIN(strcspn(text, BLANKS), LONGEST_QUOTE));
    for (char *byte = word; *byte; byte++) {
        if (!g_ascii_isprint(*byte))
            *byte = '?';
    }
    return word;
}

TsrMove *tsr_moves_parse(const char *text, size_t *count, TsrError *error)
{
    /* The terminator keeps an empty array from being NULL. */
    g_autoptr(GArray) moves = g_array_new(TRUE, FALSE, sizeof(TsrMove));
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        const char *start = text;
        TsrMove move;
        const char *fault = read_move(&text, &move);
        if (fault) {
            g_autofree char *word = quote(start);
            tsr_error_set(error, TSR_ERROR_INVALID, "move %u, \"%s\", %s", moves->len + 1, word,
                          fault);
            return NULL;
        }
        g_array_append_val(moves, move);
    }
    *count = moves->len;
    return (void *)g_array_free(g_steal_pointer(&moves), FALSE);
}

char *tsr_moves_format(const TsrMove *moves, size_t count)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d,%d%c", i ? " " : "", moves[i].x, moves[i].y,
                               letters[moves[i].direction & 3U]);
    return g_string_free(text, FALSE);
}
