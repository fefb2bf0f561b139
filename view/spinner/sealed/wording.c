#include "view/spinner/sealed/wording.h"

#include <string.h>

#include "view/spinner/wording.h"
#include "view/wording/names.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

enum {
    GROUP_DIGITS = 4,
    LINE_DIGITS = 16,
};

static const char HOSTS_CAVEAT[] =
    "A receipt can’t prove that the list was right, or that the seal was shown before the numbers "
    "were called. The room has to see that for itself.";

static const char VISITORS_CAVEAT[] =
    "A receipt can’t prove that the list was right, or that the seal was shown before the numbers "
    "were called.";

char *view_grouped_seal(const char *seal, char line_break)
{
    GString *groups = g_string_new(NULL);
    for (size_t at = 0; seal[at]; at++) {
        if (at > 0 && at % GROUP_DIGITS == 0)
            g_string_append_c(groups, at % LINE_DIGITS == 0 ? line_break : ' ');
        g_string_append_c(groups, seal[at]);
    }
    return g_string_free(groups, FALSE);
}

void view_sealed_page_clear(ViewSealedPage *page)
{
    char *texts[] = {page->heading, page->body,   page->rules,     page->seal,
                     page->numbers, page->caveat, page->comparison};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

/* Takes over the text. */
static void put(char **slot, char *text)
{
    g_free(*slot);
    *slot = text;
}

static void start_page(ViewSealedPage *page, ViewSealedStep step, int number, const char *heading,
                       const char *body)
{
    view_sealed_page_clear(page);
    *page = (ViewSealedPage){
        .step = step,
        .number = number,
        .heading = g_strdup(heading),
        .body = g_strdup(body),
        .rules = g_strdup(""),
        .seal = g_strdup(""),
        .numbers = g_strdup(""),
        .caveat = g_strdup(""),
        .comparison = g_strdup(""),
        .spin_label = "",
    };
}

/* "Fair: 120 entries", with `winners` before the number. */
static char *describe(const char *title, const char *winners, size_t entries, const char *rule)
{
    g_autofree char *name = view_shortened(title ? title : "");
    g_autofree char *count = view_grouped_count(entries);
    return g_strconcat(name, *name ? ": " : "", winners, count, " ", view_entries_noun(entries),
                       rule, NULL);
}

static void add_facts(ViewSealedPage *page, const TsrRaffle *raffle)
{
    size_t count = tsr_raffle_count(raffle);
    g_autofree char *number = view_grouped_count(count);
    g_autofree char *winners =
        g_strconcat(number, count == 1 ? " winner" : " winners", " from ", NULL);
    put(&page->rules,
        describe(tsr_raffle_title(raffle), winners, tsr_wheel_count(tsr_raffle_entries(raffle)),
                 tsr_raffle_once(raffle) ? ", one win to a person" : ""));
    put(&page->seal, view_grouped_seal(tsr_raffle_seal(raffle), '\n'));
    if (tsr_raffle_public(raffle))
        put(&page->numbers, g_strdup(tsr_raffle_public(raffle)));
}

void view_word_setup(ViewSealedPage *page, const TsrWheel *entries, const char *title)
{
    size_t most = tsr_raffle_most_winners(entries, false);
    start_page(page, VIEW_SEALED_SETUP, 1, "A Draw That Anyone Can Check",
               most > 0 ? "Seal the entries, let the room call out some numbers, and spin. The "
                          "receipt then shows that nobody picked the winners."
                        : "Nobody on the wheel can win. Go back, and add some entries or start a "
                          "new round.");
    put(&page->rules, describe(title, "", tsr_wheel_count(entries), ""));
    put(&page->caveat, g_strdup(HOSTS_CAVEAT));
    page->most_winners = most;
    page->offers_once = tsr_raffle_most_winners(entries, true) < most;
}

void view_word_undrawn(ViewSealedPage *page, const TsrRaffle *raffle, bool asks_numbers)
{
    if (asks_numbers) {
        start_page(page, VIEW_SEALED_NUMBERS, 2, "Call Out Some Numbers",
                   "Ask several people for any number or word, and type them where all can see and "
                   "photograph them. They decide the winners, so nobody can know those in advance. "
                   "The draw happens only once.");
    } else {
        start_page(
            page, VIEW_SEALED_SEAL, 1, "Take a Photo of This Seal",
            "It locks in the entries. If any of them is changed, the receipt will not match.");
        put(&page->caveat, g_strdup(HOSTS_CAVEAT));
    }
    add_facts(page, raffle);
}

void view_word_winners(ViewSealedPage *page, const TsrRaffle *raffle, size_t shown,
                       bool is_spinning)
{
    size_t count = tsr_raffle_count(raffle);
    size_t turn = MAX(shown + is_spinning, 1);
    g_autofree char *progress =
        count > 1 ? g_strdup_printf("Winner %zu of %zu", turn, count) : g_strdup("The Winner");
    if (shown < count)
        start_page(page, VIEW_SEALED_WINNERS, 3, progress, "");
    else
        start_page(page, VIEW_SEALED_WINNERS, 3, "The Raffle Is Drawn",
                   "Give out the receipt, and anyone can check this draw.");
    add_facts(page, raffle);
    page->spin_label = shown > 0 ? "Next Winner" : "Spin";
}

/* Copied from a photograph, 0 and 1 may have become letters that no seal has. */
static char *digits_of(const char *typed)
{
    GString *digits = g_string_new(NULL);
    for (; *typed; typed++)
        if (g_ascii_isalnum(*typed))
            g_string_append_c(digits, g_ascii_tolower(*typed));
    return g_strdelimit(g_strdelimit(g_string_free(digits, FALSE), "o", '0'), "il", '1');
}

/* A part of a seal is never called a match: a cheat could search for one that starts the same. */
static void compare(ViewSealedPage *page, const char *seal, const char *typed)
{
    g_autofree char *digits = digits_of(typed);
    size_t same = 0;
    while (seal[same] && digits[same] == seal[same])
        same++;
    if (strstr(digits, seal)) {
        page->match = VIEW_SEAL_MATCHES;
        put(&page->comparison, g_strdup("The seals match."));
    } else if (digits[same]) {
        page->match = VIEW_SEAL_DIFFERS;
        put(&page->comparison,
            g_strdup_printf("The seals differ in group %zu.", same / GROUP_DIGITS + 1));
        put(&page->heading, g_strdup("This Is Not the Same Seal"));
        put(&page->body, g_strdup("Unless the seal is mistyped, this receipt is not from the "
                                  "raffle that you were shown."));
    } else if (same > 0) {
        put(&page->comparison, g_strdup("The same so far. It takes the whole seal to be sure."));
    }
}

void view_word_receipt(ViewSealedPage *page, const TsrRaffle *raffle, const char *typed_seal)
{
    start_page(page, VIEW_SEALED_HOLDS, 0, "This Receipt Holds",
               "Its winners follow from its entries, its seal and its numbers. It is the draw that "
               "you saw only if both the seal and the numbers are those shown in the room.");
    add_facts(page, raffle);
    put(&page->caveat, g_strdup(VISITORS_CAVEAT));
    page->spin_label = "Replay";
    compare(page, tsr_raffle_seal(raffle), typed_seal);
}

void view_word_failure(ViewSealedPage *page, const TsrError *failure, bool is_disproved)
{
    g_autofree char *cause = view_sentence(failure->message);
    g_autofree char *body = g_strconcat(
        cause, ".", is_disproved ? " Do not rely on the winners that it names." : "", NULL);
    start_page(page, VIEW_SEALED_FAILS, 0,
               is_disproved ? "This Receipt Does Not Hold" : "This Could Not Be Checked", body);
}
