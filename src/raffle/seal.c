#include "raffle/seal.h"

#include <string.h>

#include "base/error.h"
#include "spinner/wheel.h"

/* A netstring. Its length keeps each field apart from the next, whatever they hold. */
static void add_field(GChecksum *hash, const char *text)
{
    size_t size = text ? strlen(text) : 0;
    char length[sizeof "18446744073709551615:"];
    g_snprintf(length, sizeof length, "%zu:", size);
    g_checksum_update(hash, (const guchar *)length, -1);
    g_checksum_update(hash, (const guchar *)text, (gssize)size);
    g_checksum_update(hash, (const guchar *)",", 1);
}

static TsrDigits finish(GChecksum *hash)
{
    TsrDigits digits;
    g_strlcpy(digits.text, g_checksum_get_string(hash), sizeof digits.text);
    return digits;
}

TsrDigits tsr_secret_make(TsrRandom *random)
{
    unsigned char bytes[TSR_RAFFLE_SEAL_DIGITS / 2];
    tsr_random_bytes(random, bytes, sizeof bytes);
    TsrDigits secret;
    for (size_t i = 0; i < sizeof bytes; i++)
        g_snprintf(secret.text + 2 * i, sizeof "ff", "%02x", bytes[i]);
    return secret;
}

TsrDigits tsr_seal_compute(const TsrRaffleTerms *terms, const TsrDigits *secret)
{
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *count = g_strdup_printf("%zu", terms->count);
    add_field(hash, "tessera seal 1");
    add_field(hash, secret->text);
    add_field(hash, terms->title);
    add_field(hash, count);
    add_field(hash, terms->once ? "true" : "false");
    for (size_t i = 0; i < tsr_wheel_count(terms->entries); i++) {
        add_field(hash, tsr_wheel_label(terms->entries, i));
        add_field(hash, tsr_wheel_weight(terms->entries, i));
        add_field(hash, tsr_wheel_given_color(terms->entries, i));
    }
    return finish(hash);
}

TsrDigits tsr_seed_compute(const TsrDigits *seal, const TsrDigits *secret, const char *public_text)
{
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    add_field(hash, "tessera seed 1");
    add_field(hash, seal->text);
    add_field(hash, secret->text);
    add_field(hash, public_text);
    return finish(hash);
}

/* No part of a seal will do: a host could find two raffles that share n digits in 4^n tries. */
bool tsr_seal_parse(const char *text, TsrDigits *seal, TsrError *error)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *c = valid; *c; c = g_utf8_next_char(c)) {
        if (g_ascii_isxdigit(*c))
            g_string_append_c(digits, g_ascii_tolower(*c));
        else if (g_unichar_isalnum(g_utf8_get_char(c)))
            return TSR_FAIL(error, TSR_ERROR_INVALID,
                            "a seal has only the digits 0 to 9 and a to f, and no '%.*s'",
                            (int)(g_utf8_next_char(c) - c), c);
    }
    if (digits->len != TSR_RAFFLE_SEAL_DIGITS)
        return TSR_FAIL(error, TSR_ERROR_INVALID,
                        "a seal has %d digits, and the one given has %zu; give the whole seal",
                        TSR_RAFFLE_SEAL_DIGITS, (size_t)digits->len);
    g_strlcpy(seal->text, digits->str, sizeof seal->text);
    return true;
}
