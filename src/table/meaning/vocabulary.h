/* The words that people and programs put above, below and between the entries of a list. */
#ifndef TSR_TABLE_MEANING_VOCABULARY_H
#define TSR_TABLE_MEANING_VOCABULARY_H

#include <tessera/base.h>

/* A word may have several meanings. */
typedef enum {
    TSR_WORD_NAME = 1 << 0,
    TSR_WORD_FIRST = 1 << 1,
    TSR_WORD_LAST = 1 << 2,
    TSR_WORD_PERSON = 1 << 3,
    TSR_WORD_THING = 1 << 4,
    TSR_WORD_WEIGHT = 1 << 5,
    TSR_WORD_COLOR = 1 << 6,
    TSR_WORD_DETAIL = 1 << 7,    /* "ID", "email": heads a column that no wheel uses */
    TSR_WORD_FILLER = 1 << 8,    /* leaves a heading's meaning as it is */
    TSR_WORD_NOT_HELD = 1 << 9,  /* "price", "returned": these tickets are nobody's chances */
    TSR_WORD_TITLE = 1 << 10,    /* "roster" */
    TSR_WORD_GROUP = 1 << 11,    /* "year": a title if it has a number */
    TSR_WORD_TOTAL = 1 << 12,    /* "subtotal" */
    TSR_WORD_FIGURE = 1 << 13,   /* "average", "possible": a gradebook's own row */
    TSR_WORD_NAMESAKE = 1 << 14, /* "Max": such a row, or else a person */
    TSR_WORD_STAMP = 1 << 15,    /* "printed" */
    TSR_WORD_LINK = 1 << 16,     /* "by", "on" */
    TSR_WORD_SUM = 1 << 17,      /* a total, or a person */
    TSR_WORD_NOTHING = 1 << 18,  /* "none": stands in for a value */
} TsrWordMeaning;

/* What a cell says, whatever its case, accents and punctuation. A remark in brackets at its end
 * counts only in `aside`. A long cell says nothing. */
typedef struct {
    unsigned whole;   /* the meanings of its words run together, as in "E-mail" */
    unsigned any;     /* of any word */
    unsigned leading; /* of the words before the first unknown word or number */
    unsigned last;
    unsigned aside;
    size_t count;
    size_t numbers; /* words with a digit */
    size_t unknown;
} TsrPhrase;

TsrPhrase tsr_phrase_of(const char *cell);

/* Are the two the same but for case, accents, spaces and punctuation? */
bool tsr_same_phrase(const char *one, const char *other);

#endif
