#include "table/meaning/vocabulary.h"

#include <glib.h>
#include <string.h>

enum {
    MAX_BYTES = 200,
    LONGEST_CHARACTER = 4,
};

/* Spelled as fold() leaves them. */
static const struct {
    unsigned meanings;
    const char *words;
} vocabulary[] = {
    {TSR_WORD_NAME,
     "name names label labels fullname studentname studentnames pupilname playername displayname "
     "lastfirst nom noms nombre nombres nome naam namen navn namn imieinazwisko 名前 氏名 姓名 "
     "名字 "
     "имя фио"},
    {TSR_WORD_NAME | TSR_WORD_FIRST,
     "firstname givenname forename studentfirstname vorname prenom voornaam fornavn fornamn imie"},
    {TSR_WORD_NAME | TSR_WORD_LAST,
     "lastname surname familyname studentlastname nachname familienname apellido apellidos cognome "
     "sobrenome tussenvoegsel achternaam etternavn efternamn nazwisko фамилия"},
    {TSR_WORD_FIRST, "first given"},
    {TSR_WORD_LAST, "last family famille"},
    {TSR_WORD_PERSON,
     "student students pupil pupils learner learners player players participant participants "
     "entrant entrants attendee attendees guest guests member members person people buyer "
     "purchaser customer employee respondent schuler teilnehmer eleve alumno uczen ученик"},
    {TSR_WORD_THING, "entry prize prizes item items option options choice choices team teams title "
                     "word words element elements"},
    {TSR_WORD_WEIGHT,
     "weight weights weighting tickets raffletickets numberoftickets ticketcount entries chance "
     "chances odds probability shares count quantity qty votes gewicht gewichtung lose anzahl "
     "poids "
     "peso quantite billets cantidad boletos losow biletow количество билетов 数量 口数"},
    {TSR_WORD_COLOR, "color colors colour colours farbe couleur colore kleur cor"},
    {TSR_WORD_DETAIL,
     "id studentid userid studentnumber number no nr rollno email emailaddress phone class grade "
     "age gender section timestamp date notes time order ref reference type status role address "
     "payment num sid lp rank"},
    {TSR_WORD_FILLER,
     "what whats is are was s your you the of for and or please enter write tell us full preferred "
     "legal child kid holder user how many much would do did will like want to buy bought sold "
     "purchased ordered earned raffle ticket total out grand sub all overall de et votre tu su ihr "
     "dein start end join leave meeting method primer segundo liczba"},
    {TSR_WORD_NOT_HELD, "price cost value revenue fee fees id ids type numbers left remaining "
                        "available unsold returned refunded cancelled canceled"},
    {TSR_WORD_TITLE, "list roster register raffle class period homeroom exported export report "
                     "generated klasse classe liste lista"},
    {TSR_WORD_GROUP, "year grade form room group section table page"},
    {TSR_WORD_TOTAL,
     "total totals subtotal subtotals grandtotal summe gesamtsumme zwischensumme gesamt totaal "
     "totale totalt razem итого всего 合计 总计 小计 合計 小計"},
    {TSR_WORD_FIGURE, "average averages avg mean median maximum minimum highest lowest deviation "
                      "stdev stddev points possible score scores due outof maxmarks fullmarks "
                      "teststudent studenttest openendedresponse durchschnitt moyenne promedio"},
    {TSR_WORD_SUM, "sum suma"},
    {TSR_WORD_NAMESAKE, "max min count date marks range mode standard"},
    {TSR_WORD_STAMP, "printed generated exported downloaded created updated prepared powered "
                     "copyright thank thanks gedruckt erstellt imprime"},
    {TSR_WORD_NOTHING, "none na noemail unknown missing tbc tbd"},
    {TSR_WORD_LINK, "by on at from am le"},
};

static void *index_vocabulary(void *unused)
{
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(vocabulary); i++) {
        g_autofree char **words = g_strsplit(vocabulary[i].words, " ", -1);
        for (char **word = words; *word; word++) {
            unsigned earlier = GPOINTER_TO_UINT(g_hash_table_lookup(index, *word));
            g_hash_table_insert(index, *word, GUINT_TO_POINTER(earlier | vocabulary[i].meanings));
            if (earlier)
                g_free(*word);
        }
    }
    return index;
}

static unsigned meanings_of(const char *word)
{
    static GOnce index = G_ONCE_INIT;
    return GPOINTER_TO_UINT(g_hash_table_lookup(g_once(&index, index_vocabulary, NULL), word));
}

typedef struct {
    char text[2 * MAX_BYTES];
} Folded;

/* Letters and digits in lower case without accents. With `spaced`, a space stands for each other
 * character. */
static void fold(const char *text, size_t size, bool spaced, Folded *folded)
{
    char *out = folded->text;
    g_autofree char *decomposed = NULL;
    size = size < MAX_BYTES ? size : 0;
    for (size_t i = 0; i < size && !decomposed; i++)
        if (text[i] & 0x80)
            decomposed = g_utf8_normalize(text, (gssize)size, G_NORMALIZE_NFKD);
    const char *next = decomposed ? decomposed : text;
    const char *end = next + (decomposed ? strlen(decomposed) : size);
    for (; next < end && out + LONGEST_CHARACTER < folded->text + sizeof folded->text;
         next = g_utf8_next_char(next)) {
        gunichar c = *next & 0x80 ? g_utf8_get_char(next) : 0;
        if (g_ascii_isalnum(*next))
            *out++ = g_ascii_tolower(*next);
        else if (c && g_unichar_isalnum(c))
            out += g_unichar_to_utf8(g_unichar_tolower(c), out);
        else if (spaced && !(c && g_unichar_ismark(c)))
            *out++ = ' ';
    }
    *out = '\0';
}

static TsrPhrase read_phrase(const char *text, size_t size)
{
    TsrPhrase phrase = {0};
    Folded folded;
    Folded together = {""};
    fold(text, size, true, &folded);
    char *joint = together.text;
    char *rest = NULL;
    for (char *word = strtok_r(folded.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        joint = g_stpcpy(joint, word);
        phrase.count++;
        phrase.last = meanings_of(word);
        phrase.any |= phrase.last;
        if (strpbrk(word, "0123456789"))
            phrase.numbers++;
        else if (!phrase.last)
            phrase.unknown++;
        else if (phrase.numbers + phrase.unknown == 0)
            phrase.leading |= phrase.last;
    }
    phrase.whole = phrase.count == 1 ? phrase.last : meanings_of(together.text);
    return phrase;
}

TsrPhrase tsr_phrase_of(const char *cell)
{
    size_t size = strcspn(cell, "([");
    TsrPhrase phrase = read_phrase(cell, size);
    if (cell[size])
        phrase.aside = read_phrase(cell + size, strlen(cell + size)).any;
    return phrase;
}

bool tsr_same_phrase(const char *one, const char *other)
{
    Folded first;
    Folded second;
    fold(one, strlen(one), false, &first);
    fold(other, strlen(other), false, &second);
    return *first.text ? g_str_equal(first.text, second.text) : *one && g_str_equal(one, other);
}
