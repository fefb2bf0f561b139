#include "dice/notation.h"

#include <stdio.h>
#include <string.h>

#include "frame/output.h"
#include "frame/terminal.h"
#include "view/dice/dice-choice.h"

/* How many characters of long notation are shown on each side of a fault. */
enum {
    CONTEXT = 32
};

static void point_at(const char *text, size_t place)
{
    long column = g_utf8_pointer_to_offset(text, text + place);
    long length = g_utf8_strlen(text, -1);
    g_autofree char *before = g_utf8_substring(text, MAX(column - CONTEXT, 0), column);
    g_autofree char *after = g_utf8_substring(text, column, MIN(column + CONTEXT, length));
    g_autofree char *head = cli_visible(before);
    g_autofree char *tail = cli_visible(after);
    const char *margin = column > CONTEXT ? "  ..." : "  ";
    fprintf(stderr, "%s%s%s%s\n%*s^\n", margin, head, tail, column + CONTEXT < length ? "..." : "",
            (int)strlen(margin) + cli_text_width(head), "");
}

TsrDice *cli_dice_of_text(const char *text)
{
    TsrError error;
    size_t place = 0;
    TsrDice *dice = tsr_dice_new(text, &place, &error);
    if (!dice) {
        cli_report(&error);
        point_at(text, place);
    }
    return dice;
}

/* A shell turns 4d{0,1} into the two words 4d0 and 4d1. */
static bool looks_expanded(const CliCall *call)
{
    const char *first = cli_argument(call, 0);
    const char *second = cli_argument(call, 1);
    const char *die = strpbrk(first, "dD");
    return second && die && strncmp(first, second, (size_t)(die - first) + 1) == 0;
}

TsrDice *cli_dice_of_arguments(const CliCall *call)
{
    if (cli_argument_count(call) == 0)
        return cli_dice_of_text(VIEW_USUAL_DICE);
    g_autoptr(GString) text = g_string_new(cli_argument(call, 0));
    for (int i = 1; i < cli_argument_count(call); i++)
        g_string_append_printf(text, " %s", cli_argument(call, i));
    TsrDice *dice = cli_dice_of_text(text->str);
    if (!dice && looks_expanded(call))
        cli_note("a shell takes braces apart unless they are in quotes, as in '4d{0,1}'");
    return dice;
}
