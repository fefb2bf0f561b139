/* Chooses and folds the words that a shape blocks. */
#include "codes/builder/blocked.h"

#include <string.h>

#include "base/error.h"
#include "codes/shape/shape.h"
#include "codes/shape/unicode.h"
#include "table/lines.h"

/* Obscenities, slurs and taunts that are short enough to turn up by chance. */
static const char default_words[] =
    "anal anus arse ass bitch boob butt chink clit cock coon crap cum cunt damn dick dildo dumb "
    "dyke fag fart fck fuck fuk gook hitler homo idiot jizz kike kill kkk kys nazi nigg orgy paki "
    "penis piss poop porn prick puss rape retard semen sex shit slut spaz spic sperm suck tit turd "
    "twat vagina wank whore wtf xxx";

/* A default word is also blocked with any of these letters written as the digit below it. */
static const char disguised[] = "abegilost";
static const char disguises[] = "483611057";

typedef struct {
    TsrShape *shape;
    GHashTable *present; /* the folded characters that a code can hold */
    GHashTable *dropped; /* punctuation between slots, which does not hide a word */
    char *fixed;         /* the folded gaps, one to a line */
    GPtrArray *words;
    const TsrInput *list;
    size_t listed; /* words in that list so far */
    TsrError *error;
} Choice;

static gunichar fold_character(const Choice *choice, gunichar c)
{
    return tsr_has_character(choice->dropped, c) ? 0 : tsr_fold_case(c);
}

static char *fold_text(const Choice *choice, const char *text)
{
    GString *folded = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = fold_character(choice, g_utf8_get_char(text));
        if (c)
            g_string_append_unichar(folded, c);
    }
    return g_string_free(folded, FALSE);
}

/* Where the elements are words, a reader does not join the end of one to the start of the next. */
static bool has_word_elements(const TsrShape *shape)
{
    for (guint i = 0; i < shape->elements->len; i++)
        if (*g_utf8_next_char(tsr_shape_element(shape, i)))
            return true;
    return false;
}

/* Fills in the choice's sets and fixed text, and returns the folds for a TsrBlockList. */
static GHashTable *survey(Choice *choice)
{
    const TsrShape *shape = choice->shape;
    g_autoptr(GHashTable) characters = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < shape->elements->len; i++)
        tsr_collect_characters(characters, tsr_shape_element(shape, i));
    g_autoptr(GString) gaps = g_string_new(NULL);
    for (guint i = 0; i < shape->gaps->len; i++)
        g_string_append_printf(gaps, "%s\n", tsr_shape_gap(shape, i));
    if (!has_word_elements(shape)) {
        for (const char *at = gaps->str; *at; at = g_utf8_next_char(at)) {
            gunichar c = g_utf8_get_char(at);
            if (c != '\n' && !g_unichar_isalnum(c) && !tsr_has_character(characters, c))
                g_hash_table_add(choice->dropped, GUINT_TO_POINTER(c));
        }
    }
    choice->fixed = fold_text(choice, gaps->str);
    tsr_collect_characters(characters, gaps->str);

    GHashTable *folds = g_hash_table_new(NULL, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, characters);
    for (void *c; g_hash_table_iter_next(&each, &c, NULL);) {
        void *fold = GUINT_TO_POINTER(fold_character(choice, GPOINTER_TO_UINT(c)));
        g_hash_table_add(choice->present, fold);
        if (fold != c)
            g_hash_table_insert(folds, c, fold);
    }
    return folds;
}

static void keep_if_possible(Choice *choice, const char *word)
{
    for (const char *at = word; *at; at = g_utf8_next_char(at))
        if (!tsr_has_character(choice->present, g_utf8_get_char(at)))
            return;
    g_ptr_array_add(choice->words, g_strdup(word));
}

static bool add_listed_word(char *text, size_t line, void *data)
{
    Choice *choice = data;
    choice->listed++;
    g_autofree char *composed = tsr_compose(text);
    g_autofree char *word = fold_text(choice, composed);
    if (strstr(choice->fixed, word))
        return TSR_FAIL(choice->error, TSR_ERROR_EXHAUSTED,
                        "%s: line %zu: '%s' is in the fixed text of every code, which leaves 0 "
                        "codes",
                        choice->list->name, line, text);
    keep_if_possible(choice, word);
    return true;
}

/* Adds every way to disguise the letters from `at` on. The user chose the fixed text, so a word
 * that it holds is let through. So is a word that has become a plain number. */
static void add_default_word(Choice *choice, char *word, char *at)
{
    if (!*at) {
        if (!strstr(choice->fixed, word) && word[strspn(word, disguises)])
            keep_if_possible(choice, word);
        return;
    }
    add_default_word(choice, word, at + 1);
    const char *letter = strchr(disguised, *at);
    if (letter) {
        *at = disguises[letter - disguised];
        add_default_word(choice, word, at + 1);
        *at = *letter;
    }
}

static bool choose_words(Choice *choice, const GPtrArray *lists)
{
    if (choice->shape->flags & TSR_SHAPE_BLOCK_DEFAULT) {
        g_auto(GStrv) words = g_strsplit(default_words, " ", -1);
        for (char **word = words; *word; word++)
            add_default_word(choice, *word, *word);
    }
    for (guint i = 0; i < lists->len; i++) {
        choice->list = lists->pdata[i];
        choice->listed = 0;
        if (!tsr_lines_each_entry(choice->list, choice->shape->notes, add_listed_word, choice))
            return false;
        if (choice->listed == 0)
            g_ptr_array_add(
                choice->shape->notes,
                g_strdup_printf("%s is empty, so it blocks nothing", choice->list->name));
    }
    return true;
}

bool tsr_shape_block_lists(TsrShape *shape, const GPtrArray *lists, TsrError *error)
{
    if (lists->len == 0 && !(shape->flags & TSR_SHAPE_BLOCK_DEFAULT))
        return true;
    g_autoptr(GHashTable) present = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) dropped = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    Choice choice = {shape, present, dropped, .words = words, .error = error};
    g_autoptr(GHashTable) folds = survey(&choice);
    bool chosen = choose_words(&choice, lists);
    g_free(choice.fixed);
    if (chosen && words->len > 0)
        shape->blocked = tsr_block_list_new(g_steal_pointer(&words), g_steal_pointer(&folds));
    return chosen;
}
