/* Three-way merges of JSON values. NULL is a value too: that of an absent key. */
#ifndef TSR_STORE_MERGE_VALUES_H
#define TSR_STORE_MERGE_VALUES_H

#include "base/json.h"

typedef enum {
    TSR_BASE,
    TSR_OURS,
    TSR_THEIRS,
    TSR_SIDES,
} TsrSide;

typedef struct {
    json_t *of[TSR_SIDES];
} TsrVersions;

bool tsr_values_equal(const json_t *a, const json_t *b);
TsrVersions tsr_versions_member(TsrVersions objects, const char *key);

/* The side whose value holds, or TSR_SIDES if both changed it in different ways. */
TsrSide tsr_versions_winner(TsrVersions values);

/* The keys that any of the objects has, ours first, as the keys of a new object. */
json_t *tsr_versions_keys(TsrVersions objects);

typedef struct {
    TsrSide favoured; /* whose value a disputed key gets */
    /* Says which objects hold together, so that their keys are not merged. May be NULL. */
    bool (*is_whole)(const char *key);
    void (*dispute)(const char *key, TsrVersions values, void *data);
    void *data;
} TsrMergeRules;

/* Sets the merged keys of the objects in `result`, and does likewise for objects within them. */
void tsr_versions_merge(TsrVersions objects, const TsrMergeRules *rules, json_t *result);

/* A value in a few words, for a message. */
char *tsr_value_text(const json_t *value);

#endif
