#include "spinner/heading.h"

#include <glib.h>
#include <string.h>

enum {
    MAX_HEADING_BYTES = 200,
};

/* Each word stands between spaces, folded as by fold(). */
static const char *const vocabulary[] = {
    [TSR_HEADING_NAME] = " name names label labels fullname studentname studentnames pupilname "
                         "playername displayname lastfirst nom noms nombre nombres nome naam namen "
                         "navn namn 名前 氏名 姓名 имя фио ",
    [TSR_HEADING_FIRST_NAME] = " firstname first givenname forename studentfirstname vorname "
                               "prenom voornaam ",
    [TSR_HEADING_LAST_NAME] = " lastname last surname familyname studentlastname nachname "
                              "familienname apellido apellidos cognome achternaam фамилия ",
    [TSR_HEADING_THING] = " entry student students pupil pupils player players participant "
                          "participants entrant entrants attendee attendees guest guests member "
                          "members person people prize prizes item items option options choice "
                          "choices team teams title schuler teilnehmer eleve alumno ",
    [TSR_HEADING_WEIGHT] = " weight weights weighting tickets raffletickets numberoftickets "
                           "ticketcount entries chance chances odds probability shares count "
                           "quantity qty votes gewicht gewichtung lose anzahl poids peso ",
    [TSR_HEADING_COLOR] = " color colors colour colours farbe couleur colore kleur cor ",
    [TSR_HEADING_OTHER] = " id studentid userid studentnumber number no nr rollno email "
                          "emailaddress phone class grade age gender section timestamp date notes ",
};

static const char title_words[] = " list roster register raffle class period homeroom exported "
                                  "export report generated klasse classe liste lista ";
static const char total_words[] = " total totals grandtotal sum summe gesamt totaal totale ";

/* Letters and digits in lower case without accents, with `gap` for each other character. */
static char *fold(const char *cell, const char *gap)
{
    GString *folded = g_string_new(NULL);
    if (strnlen(cell, MAX_HEADING_BYTES) == MAX_HEADING_BYTES)
        return g_string_free(folded, FALSE);
    g_autofree char *decomposed = g_utf8_normalize(cell, -1, G_NORMALIZE_NFKD);
    for (const char *next = decomposed; next && *next; next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        if (g_unichar_isalnum(c))
            g_string_append_unichar(folded, g_unichar_tolower(c));
        else if (!g_unichar_ismark(c))
            g_string_append(folded, gap);
    }
    return g_string_free(folded, FALSE);
}

static bool is_among(const char *word, const char *words)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(words, spaced) != NULL;
}

TsrHeading tsr_heading_of(const char *cell)
{
    g_autofree char *without_unit = g_strndup(cell, strcspn(cell, "(["));
    g_autofree char *word = fold(without_unit, "");
    for (TsrHeading heading = TSR_HEADING_NAME; heading <= TSR_HEADING_OTHER; heading++)
        if (is_among(word, vocabulary[heading]))
            return heading;
    return TSR_HEADING_UNKNOWN;
}

bool tsr_heading_matches(const char *cell, const char *wanted)
{
    g_autofree char *one = fold(cell, "");
    g_autofree char *other = fold(wanted, "");
    return *one ? g_str_equal(one, other) : *cell && g_str_equal(cell, wanted);
}

bool tsr_heading_is_title(const char *cell)
{
    if (g_str_has_suffix(cell, ":") || g_str_has_prefix(cell, "# "))
        return true;
    g_autofree char *folded = fold(cell, " ");
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    for (size_t i = 0; words[i]; i++)
        if (is_among(words[i], title_words))
            return true;
    return false;
}

bool tsr_heading_is_total(const char *cell)
{
    g_autofree char *before_colon = g_strndup(cell, strcspn(cell, ":"));
    g_autofree char *word = fold(before_colon, "");
    return is_among(word, total_words);
}
