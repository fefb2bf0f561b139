/* A raffle's file that is read says the same when it is written again, with nothing left out. */
#include <string.h>

#include "base/json.h"
#include "fuzz.h"
#include "internal/autoptr.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(TsrRaffle) raffle = tsr_raffle_parse(data, size, "fuzz.json", NULL);
    if (!raffle)
        return 0;
    g_autofree char *text = tsr_raffle_to_text(raffle);
    g_autoptr(TsrRaffle) again = tsr_raffle_parse(text, strlen(text), NULL, NULL);
    g_assert_nonnull(again);
    g_assert_true(tsr_raffle_verify(again, tsr_raffle_seal(raffle), tsr_raffle_public(raffle),
                                    NULL) == (tsr_raffle_public(raffle) != NULL));

    g_autoptr(json_t) given = tsr_json_parse(data, size, "fuzz.json", NULL);
    g_autoptr(json_t) written = tsr_json_parse(text, strlen(text), "fuzz.json", NULL);
    const char *key = NULL;
    json_t *member = NULL;
    g_assert_cmpuint(json_object_size(given), ==, json_object_size(written));
    json_object_foreach (written, key, member) {
        const json_t *other = json_object_get(given, key);
        g_assert_true(json_is_number(member) ? json_number_value(member) == json_number_value(other)
                                             : json_equal(member, other));
    }
    return 0;
}
