#include "raffle/raffle.h"

#include "base/abort.h"
#include "base/error.h"
#include "base/text.h"
#include "spinner/wheel.h"

static TsrWheel *copy_those_in(const TsrWheel *wheel)
{
    TsrWheel *copy = tsr_wheel_new();
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (!tsr_wheel_is_out(wheel, i))
            tsr_wheel_add(copy, tsr_wheel_label(wheel, i), tsr_wheel_weight(wheel, i),
                          tsr_wheel_given_color(wheel, i), NULL);
    return copy;
}

size_t tsr_raffle_most_winners(const TsrWheel *wheel, bool once)
{
    if (!once)
        return tsr_wheel_remaining(wheel);
    g_autoptr(GHashTable) labels = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < tsr_wheel_count(wheel); i++)
        if (tsr_wheel_chance(wheel, i) > 0)
            g_hash_table_add(labels, (char *)tsr_wheel_label(wheel, i));
    return g_hash_table_size(labels);
}

bool tsr_raffle_check_count(const TsrRaffleTerms *terms, TsrError *error)
{
    size_t most = tsr_raffle_most_winners(terms->entries, terms->once);
    if (terms->count == 0)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "a raffle needs at least one winner");
    if (most == 0)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "no entry can win");
    if (terms->count > most)
        return TSR_FAIL(error, TSR_ERROR_EXHAUSTED, "%zu winners are too many: only %zu can win%s",
                        terms->count, most, terms->once ? ", with one win to a person" : "");
    return true;
}

TsrRaffle *tsr_raffle_make(const TsrWheel *wheel, const char *title, size_t count, bool once,
                           TsrRandom *random, TsrError *error)
{
    g_autoptr(TsrRaffle) raffle = g_new0(TsrRaffle, 1);
    raffle->terms = (TsrRaffleTerms){title ? tsr_label_new(title, "title", error) : NULL, count,
                                     once, copy_those_in(wheel)};
    if ((title && !raffle->terms.title) || !tsr_raffle_check_count(&raffle->terms, error))
        return NULL;
    raffle->secret = tsr_secret_make(random);
    raffle->seal = tsr_seal_compute(&raffle->terms, &raffle->secret);
    return g_steal_pointer(&raffle);
}

void tsr_raffle_free(TsrRaffle *raffle)
{
    if (!raffle)
        return;
    g_free(raffle->terms.title);
    tsr_wheel_free(raffle->terms.entries);
    g_free(raffle->public_text);
    g_free(raffle->winners);
    g_free(raffle);
}

/* The host knows the secret, so each way to spell the text that the room cannot see would be
 * another throw for them to choose from. */
char *tsr_public_text_new(const char *text, TsrError *error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return tsr_label_new(text, "public text", error);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (tsr_is_line_break(c) || g_unichar_isspace(c))
            g_string_append_c(seen, ' ');
        else if (!g_unichar_iscntrl(c) && g_unichar_type(c) != G_UNICODE_FORMAT)
            g_string_append_unichar(seen, c);
    }
    return tsr_label_new(seen->str, "public text", error);
}

static void take_out(TsrWheel *wheel, size_t winner, bool once)
{
    size_t entry = winner;
    do {
        tsr_wheel_set_out(wheel, entry, true);
        entry = once ? tsr_wheel_next_alike(wheel, entry) : winner;
    } while (entry != winner);
}

bool tsr_raffle_decide(TsrRaffle *raffle, const char *public_text, TsrError *error)
{
    TsrDigits seed = tsr_seed_compute(&raffle->seal, &raffle->secret, public_text);
    g_autoptr(TsrRandom) random = tsr_random_new(seed.text, error);
    if (!random)
        return false;
    g_autoptr(TsrWheel) wheel = copy_those_in(raffle->terms.entries);
    g_autofree size_t *winners = g_new(size_t, raffle->terms.count);
    for (size_t place = 0; place < raffle->terms.count; place++) {
        if (!tsr_wheel_draw(wheel, random, &winners[place], error))
            return false;
        take_out(wheel, winners[place], raffle->terms.once);
    }
    raffle->public_text = g_strdup(public_text);
    raffle->seed = seed;
    raffle->winners = g_steal_pointer(&winners);
    return true;
}

bool tsr_raffle_verify(const TsrRaffle *raffle, const char *seal, const char *public_text,
                       TsrError *error)
{
    if (!raffle->public_text)
        return TSR_FAIL(error, TSR_ERROR_INVALID, "the raffle is sealed, and not drawn yet");
    TsrDigits shown = raffle->seal;
    if (seal && !tsr_seal_parse(seal, &shown, error))
        return false;
    if (!g_str_equal(shown.text, raffle->seal.text))
        return TSR_FAIL(error, TSR_ERROR_INVALID, "its seal is %s, and not the one given",
                        raffle->seal.text);
    g_autofree char *called =
        public_text ? tsr_public_text_new(public_text, error) : g_strdup(raffle->public_text);
    if (!called)
        return false;
    return g_str_equal(called, raffle->public_text) ||
           TSR_FAIL(error, TSR_ERROR_INVALID, "its public text is '%s', and not the one given",
                    raffle->public_text);
}

const char *tsr_raffle_seal(const TsrRaffle *raffle)
{
    return raffle->seal.text;
}

const char *tsr_raffle_title(const TsrRaffle *raffle)
{
    return raffle->terms.title;
}

const TsrWheel *tsr_raffle_entries(const TsrRaffle *raffle)
{
    return raffle->terms.entries;
}

size_t tsr_raffle_count(const TsrRaffle *raffle)
{
    return raffle->terms.count;
}

bool tsr_raffle_once(const TsrRaffle *raffle)
{
    return raffle->terms.once;
}

const char *tsr_raffle_public(const TsrRaffle *raffle)
{
    return raffle->public_text;
}

size_t tsr_raffle_winner(const TsrRaffle *raffle, size_t place)
{
    TSR_ASSERT(raffle->winners && place < raffle->terms.count);
    return raffle->winners[place];
}

TsrWheel *tsr_raffle_wheel(const TsrRaffle *raffle, size_t place)
{
    TsrWheel *wheel = copy_those_in(raffle->terms.entries);
    for (size_t earlier = 0; earlier < place; earlier++)
        take_out(wheel, tsr_raffle_winner(raffle, earlier), raffle->terms.once);
    return wheel;
}
