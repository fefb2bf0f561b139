#include "store/merge/values.h"

#include <stdlib.h>

#include "internal/shorten.h"

enum {
    LONGEST_SHOWN = 200,
};

bool tsr_values_equal(const json_t *a, const json_t *b)
{
    return a == b || json_equal(a, b);
}

TsrVersions tsr_versions_member(TsrVersions objects, const char *key)
{
    TsrVersions members;
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        members.of[side] = json_object_get(objects.of[side], key);
    return members;
}

TsrSide tsr_versions_winner(TsrVersions values)
{
    if (tsr_values_equal(values.of[TSR_THEIRS], values.of[TSR_BASE]) ||
        tsr_values_equal(values.of[TSR_THEIRS], values.of[TSR_OURS]))
        return TSR_OURS;
    return tsr_values_equal(values.of[TSR_OURS], values.of[TSR_BASE]) ? TSR_THEIRS : TSR_SIDES;
}

json_t *tsr_versions_keys(TsrVersions objects)
{
    json_t *keys = json_object();
    json_object_update(keys, objects.of[TSR_OURS]);
    json_object_update(keys, objects.of[TSR_THEIRS]);
    json_object_update(keys, objects.of[TSR_BASE]);
    return keys;
}

static bool are_objects(TsrVersions values)
{
    return json_is_object(values.of[TSR_OURS]) && json_is_object(values.of[TSR_THEIRS]) &&
           (!values.of[TSR_BASE] || json_is_object(values.of[TSR_BASE]));
}

void tsr_versions_merge(TsrVersions objects, const TsrMergeRules *rules, json_t *result)
{
    g_autoptr(json_t) keys = tsr_versions_keys(objects);
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at)) {
        const char *key = json_object_iter_key(at);
        TsrVersions values = tsr_versions_member(objects, key);
        TsrSide side = tsr_versions_winner(values);
        if (side == TSR_SIDES && are_objects(values) &&
            !(rules->is_whole && rules->is_whole(key))) {
            tsr_versions_merge(values, rules, tsr_json_ensure_object(result, key));
            continue;
        }
        if (side == TSR_SIDES) {
            rules->dispute(key, values, rules->data);
            side = rules->favoured;
        }
        if (values.of[side])
            json_object_set(result, key, values.of[side]);
    }
}

char *tsr_value_text(const json_t *value)
{
    if (!value)
        return g_strdup("nothing");
    if (json_is_string(value)) {
        g_autofree char *text = tsr_shortened(json_string_value(value), LONGEST_SHOWN);
        return g_strdup_printf("'%s'", text);
    }
    char *dump = json_dumps(value, JSON_ENCODE_ANY);
    char *text = tsr_shortened(dump, LONGEST_SHOWN);
    free(dump);
    return text;
}
