/* A browser's tables follow the WHATWG's Encoding Standard, and a desktop's are glibc's. Where the
 * two differ, this gives glibc's answer, so that a list reads the same in both. */
#include "legacy.h"

#include <glib.h>
#include <stdbool.h>

#include "browser.h"

#define NO_CHARACTER UINT32_MAX

/* The sequences from `first` to `last`, as big-endian numbers. A list ends in zeros. */
typedef struct {
    uint32_t first, last;
    uint32_t character;
} Exception;

typedef struct {
    const char *name;
    const char *label; /* the browser's name for it */
    size_t longest;    /* sequence, in bytes */
    const Exception *exceptions;
    bool composes; /* a letter with the marks after it */
} Encoding;

static const Exception hebrew[] = {{0xCA, 0xCA, NO_CHARACTER}, {0}};
static const Exception macintosh[] = {{0xC6, 0xC6, 0x394}, {0xF0, 0xF0, 0xE01E}, {0}};
static const Exception big5[] = {
    {0x80, 0x80, 0x80},
    {0x8100, 0xA0FF, NO_CHARACTER},
    {0xA3C0, 0xA3E0, NO_CHARACTER},
    {0xC6A1, 0xC6FE, 0xF6B1},
    {0xC740, 0xC77E, 0xF70F},
    {0xC7A1, 0xC7FE, 0xF74E},
    {0xC840, 0xC87E, 0xF7AC},
    {0xC8A1, 0xC8FE, 0xF7EB},
    {0xF9FE, 0xF9FE, 0x2593},
    {0xFA00, 0xFEFF, NO_CHARACTER},
    {0},
};
static const Exception gb18030[] = {
    {0x80, 0x80, NO_CHARACTER},
    {0xA3A0, 0xA3A0, 0xE5E5},
    {0xFE51, 0xFE51, 0x20087},
    {0xFE52, 0xFE52, 0x20089},
    {0xFE53, 0xFE53, 0x200CC},
    {0xFE6C, 0xFE6C, 0x215D7},
    {0xFE76, 0xFE76, 0x2298F},
    {0xFE91, 0xFE91, 0x241FE},
    {0x82359037, 0x82359134, NO_CHARACTER},
    {0x84318236, 0x84318335, NO_CHARACTER},
    {0x8431A437, 0x8431A437, 0xFFFD},
    {0},
};

static const Encoding encodings[] = {
    {"Windows-874", "windows-874", 1},
    {"Windows-1250", "windows-1250", 1},
    {"Windows-1251", "windows-1251", 1},
    {"Windows-1252", "windows-1252", 1},
    {"Windows-1253", "windows-1253", 1},
    {"Windows-1254", "windows-1254", 1},
    {"Windows-1255", "windows-1255", 1, hebrew, .composes = true},
    {"Windows-1256", "windows-1256", 1},
    {"Windows-1257", "windows-1257", 1},
    {"Windows-1258", "windows-1258", 1, .composes = true},
    {"Macintosh", "macintosh", 1, macintosh},
    {"Big5", "big5", 2, big5},
    {"CP932", "shift_jis", 2},
    {"CP949", "euc-kr", 2},
    {"GB18030", "gb18030", 4, gb18030},
};

struct WebLegacy {
    const Encoding *encoding;
    uint32_t known[1 << 16]; /* what each short sequence is, or 0 until the browser is asked */
};

WebLegacy *web_legacy_new(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        if (g_ascii_strcasecmp(name, encodings[i].name) == 0) {
            WebLegacy *legacy = g_new0(WebLegacy, 1);
            legacy->encoding = &encodings[i];
            return legacy;
        }
    }
    return NULL;
}

static uint32_t ask(const Encoding *encoding, uint32_t sequence, const uint8_t *bytes, size_t size)
{
    for (const Exception *each = encoding->exceptions; each && each->first; each++)
        if (sequence >= each->first && sequence <= each->last)
            return each->character == NO_CHARACTER ? NO_CHARACTER
                                                   : each->character + (sequence - each->first);
    uint32_t character = web_browser_decode(encoding->label, bytes, size);
    /* A browser reads a byte that has no meaning as a control character. */
    return character == 0 || (size == 1 && character < 0xA0) ? NO_CHARACTER : character;
}

static size_t read_sequence(WebLegacy *legacy, const uint8_t *bytes, size_t size,
                            uint32_t *character)
{
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    uint32_t sequence = 0;
    for (size_t length = 1; length <= MIN(size, legacy->encoding->longest); length++) {
        sequence = sequence << 8 | bytes[length - 1];
        uint32_t unknown = 0;
        uint32_t *known = length <= 2 ? &legacy->known[sequence] : &unknown;
        if (*known == 0)
            *known = ask(legacy->encoding, sequence, bytes, length);
        *character = *known;
        if (*known != NO_CHARACTER)
            return length;
    }
    return 0;
}

static uint32_t compose(uint32_t letter, uint32_t mark)
{
    /* glibc puts a tilde under an accent that the letter already has. */
    static const uint16_t with_tilde[][2] = {{0xD3, 0x1E4C}, {0xD6, 0x1E4E}, {0xDA, 0x1E78},
                                             {0xF3, 0x1E4D}, {0xF6, 0x1E4F}, {0xFA, 0x1E79}};
    for (size_t i = 0; mark == 0x303 && i < G_N_ELEMENTS(with_tilde); i++)
        if (letter == with_tilde[i][0])
            return with_tilde[i][1];
    bool is_mark = (mark >= 0x300 && mark <= 0x323) || (mark >= 0x5B0 && mark <= 0x5C2);
    return is_mark ? web_browser_compose(letter, mark) : 0;
}

size_t web_legacy_read(WebLegacy *legacy, const uint8_t *bytes, size_t size, uint32_t *character)
{
    size_t taken = read_sequence(legacy, bytes, size, character);
    bool takes_a_mark = legacy->encoding->composes;
    for (uint32_t mark = 0; takes_a_mark && taken > 0 && taken < size; taken++) {
        uint32_t composed =
            read_sequence(legacy, bytes + taken, 1, &mark) ? compose(*character, mark) : 0;
        if (!composed)
            break;
        *character = composed;
        /* Only a Hebrew letter takes a second. */
        takes_a_mark = composed >= 0xFB1D;
    }
    return taken;
}
