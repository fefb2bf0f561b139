/* The forms in which elements, words and typed codes are compared. All take valid UTF-8. */
#ifndef TSR_CODES_SHAPE_UNICODE_H
#define TSR_CODES_SHAPE_UNICODE_H

#include <glib.h>
#include <stdbool.h>

/* One character for one, so that ß stays apart from ss. */
gunichar tsr_fold_case(gunichar c);

/* Normalisation form C, in which elements are printed. The caller frees the result. */
char *tsr_compose(const char *text);

/* Normalisation form D, with the case folded if asked. Two texts are the same to a reader when
 * these are equal. The caller frees the result. */
char *tsr_comparable(const char *text, bool fold);

/* The first control character or line break, or 0. */
gunichar tsr_find_control(const char *text);

/* Whether the text starts with an accent, which would settle on whatever came before it. */
bool tsr_starts_with_accent(const char *text);

/* Adds each character of the text to a set of GUINT_TO_POINTER keys. */
void tsr_collect_characters(GHashTable *set, const char *text);

static inline bool tsr_has_character(GHashTable *set, gunichar c)
{
    return g_hash_table_contains(set, GUINT_TO_POINTER(c));
}

#endif
