#include "table/meaning/heading.h"

#include <string.h>

#include "table/meaning/vocabulary.h"

enum {
    HALVES = TSR_WORD_FIRST | TSR_WORD_LAST,
};

static TsrHeadingKind name_or_half(unsigned meanings)
{
    if ((meanings & HALVES) == TSR_WORD_FIRST)
        return TSR_HEADING_FIRST_NAME;
    return (meanings & HALVES) == TSR_WORD_LAST ? TSR_HEADING_LAST_NAME : TSR_HEADING_NAME;
}

static TsrHeadingKind kind_of_word(unsigned meanings)
{
    if (meanings & TSR_WORD_PERSON)
        return TSR_HEADING_PERSON;
    if (meanings & TSR_WORD_THING)
        return TSR_HEADING_THING;
    if (meanings & TSR_WORD_WEIGHT)
        return TSR_HEADING_WEIGHT;
    if (meanings & TSR_WORD_COLOR)
        return TSR_HEADING_COLOR;
    return meanings & TSR_WORD_DETAIL ? TSR_HEADING_DETAIL : TSR_HEADING_UNKNOWN;
}

static TsrHeading heading_of_phrase(const TsrPhrase *phrase)
{
    bool is_plain = phrase->unknown + phrase->numbers == 0;
    TsrHeadingFit fit = is_plain ? TSR_FIT_PLAIN : TSR_FIT_LOOSE;
    if (phrase->last & TSR_WORD_DETAIL)
        return (TsrHeading){TSR_HEADING_DETAIL, fit};
    if ((phrase->any & TSR_WORD_NAME) && !(phrase->last & TSR_WORD_WEIGHT)) {
        if (phrase->any & TSR_WORD_THING)
            return (TsrHeading){TSR_HEADING_THING, fit};
        bool of_another = phrase->any & (TSR_WORD_DETAIL | TSR_WORD_GROUP | TSR_WORD_TITLE);
        return (TsrHeading){name_or_half(phrase->any | phrase->aside),
                            of_another ? TSR_FIT_LOOSE : fit};
    }
    if ((phrase->any & TSR_WORD_WEIGHT) && !(phrase->any & TSR_WORD_NOT_HELD)) {
        /* "Absence count" and "Student count" are nobody's tickets. */
        bool counts_other = (phrase->last & TSR_WORD_NAMESAKE) && phrase->count > 1;
        if (!counts_other)
            return (TsrHeading){TSR_HEADING_WEIGHT, fit};
    }
    return (TsrHeading){TSR_HEADING_UNKNOWN};
}

TsrHeading tsr_heading_of(const char *cell)
{
    if (strcmp(cell, "#") == 0)
        return (TsrHeading){TSR_HEADING_DETAIL, TSR_FIT_EXACT};
    TsrPhrase phrase = tsr_phrase_of(cell);
    if (phrase.whole & TSR_WORD_NAME)
        return (TsrHeading){name_or_half(phrase.whole | phrase.aside), TSR_FIT_EXACT};
    if (phrase.whole & HALVES)
        return (TsrHeading){name_or_half(phrase.whole), TSR_FIT_PLAIN};
    /* "Order #" and "Tickets #" head numbers that stand for something. */
    if (phrase.count > 0 && cell[strlen(cell) - 1] == '#')
        return (TsrHeading){TSR_HEADING_DETAIL, phrase.unknown ? TSR_FIT_LOOSE : TSR_FIT_PLAIN};
    TsrHeadingKind kind = kind_of_word(phrase.whole);
    return kind ? (TsrHeading){kind, TSR_FIT_EXACT} : heading_of_phrase(&phrase);
}
