/* The elements that a user gave, each once and in composed form. */
#ifndef TSR_CODES_BUILDER_ELEMENTS_H
#define TSR_CODES_BUILDER_ELEMENTS_H

#include "table/lines.h"

typedef struct {
    GPtrArray *texts;
    GPtrArray *notes;
} TsrElements;

TsrElements *tsr_elements_from_preset(const char *name, TsrError *error);
TsrElements *tsr_elements_from_alphabet(const char *characters, TsrError *error);
TsrElements *tsr_elements_from_list(const TsrInput *list, TsrError *error);
void tsr_elements_free(TsrElements *elements);

/* A copy of the texts. With `ignore_case`, it has only the first of those that differ in case. */
GPtrArray *tsr_elements_choose(const TsrElements *elements, bool ignore_case);

#endif
