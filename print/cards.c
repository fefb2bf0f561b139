#include "print/cards.h"

#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>

#include "internal/autoptr.h"
#include "internal/report-from.h"
#include "internal/shorten.h"
#include "print/module.h"
#include "print/pdf-file.h"
#include "view/codes/series/expiry.h"
#include "view/codes/wording.h"
#include "view/wording/names.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

enum {
    LETTER_WIDTH_MM = 216,
    /* In bytes: more than a card can hold, and little enough to lay out quickly. */
    LONGEST_TEXT = 4000,
};

PrintPaper print_usual_paper(void)
{
    locale_t locale = newlocale(LC_PAPER_MASK, "", (locale_t)0);
    if (!locale)
        return PRINT_PAPER_A4;
    union {
        const char *text;
        unsigned number;
    } width = {nl_langinfo_l(_NL_PAPER_WIDTH, locale)};
    freelocale(locale);
    return width.number == LETTER_WIDTH_MM ? PRINT_PAPER_LETTER : PRINT_PAPER_A4;
}

typedef struct {
    const PrintCardOrder *order;
    GArray *cards; /* of PrintCard */
    GStringChunk *codes;
    PrintCardTally *tally;
    TsrError *error;
    bool failed;
} Gathering;

static bool refuse_so_many(const Gathering *gathering)
{
    const PrintCard *cards = (const PrintCard *)gathering->cards->data;
    g_autofree char *most = view_grouped_count(PRINT_MOST_CARDS);
    return view_fail(gathering->error, TSR_ERROR_LIMIT,
                     "one file holds at most %s cards; print the batch in parts, starting with "
                     "serial numbers %" PRIu64 " to %" PRIu64,
                     most, cards[0].serial, cards[PRINT_MOST_CARDS - 1].serial);
}

static bool add_card(Gathering *gathering, const char *code, uint64_t serial)
{
    if (gathering->cards->len == PRINT_MOST_CARDS)
        return refuse_so_many(gathering);
    if (strlen(code) > PRINT_LONGEST_CODE)
        return view_fail(gathering->error, TSR_ERROR_INVALID,
                         "the code with serial number %" PRIu64 " takes %zu bytes, and a card's QR "
                         "code is too fine to scan with more than %d",
                         serial, strlen(code), PRINT_LONGEST_CODE);
    PrintCard card = {g_string_chunk_insert(gathering->codes, code), serial};
    g_array_append_val(gathering->cards, card);
    return true;
}

static bool take_code(Gathering *gathering, const TsrCodeVerdict *verdict)
{
    const PrintCardOrder *order = gathering->order;
    if (order->progress && !order->progress(0, 0, order->data))
        return view_fail(gathering->error, TSR_ERROR_CANCELLED, "cancelled");
    uint64_t serial = tsr_code_verdict_serial(verdict);
    switch (tsr_code_verdict_status(verdict)) {
    case TSR_CODE_STATUS_ISSUED:
        return add_card(gathering, tsr_code_verdict_code(verdict), serial);
    case TSR_CODE_STATUS_CANCELLED:
        gathering->tally->cancelled++;
        return true;
    case TSR_CODE_STATUS_EXPIRED:
        return view_fail(gathering->error, TSR_ERROR_INVALID, "batch '%s' has just expired",
                         order->batch);
    default:
        gathering->tally->redeemed++;
        return true;
    }
}

static bool gather_code(const TsrCodeVerdict *verdict, void *data)
{
    Gathering *gathering = data;
    uint64_t last = gathering->order->last_serial;
    if (last && tsr_code_verdict_serial(verdict) > last)
        return false;
    gathering->failed = !take_code(gathering, verdict);
    return !gathering->failed;
}

static bool check_batch(const TsrBatch *batch, const PrintCardOrder *order, TsrError *error)
{
    TsrCodeStatus status = tsr_batch_status(batch);
    if (status != TSR_CODE_STATUS_ISSUED)
        return view_fail(error, TSR_ERROR_INVALID, "batch '%s' %s, so its cards would be worthless",
                         order->batch,
                         status == TSR_CODE_STATUS_CANCELLED ? "is cancelled" : "has expired");
    uint64_t first = tsr_batch_first_serial(batch), last = tsr_batch_last_serial(batch);
    uint64_t to = order->last_serial ? order->last_serial : UINT64_MAX;
    if (order->first_serial > to)
        return view_fail(error, TSR_ERROR_INVALID,
                         "the first serial number, %" PRIu64 ", is after the last, %" PRIu64,
                         order->first_serial, to);
    if (order->first_serial > last || to < first)
        return view_fail(error, TSR_ERROR_INVALID,
                         "batch '%s' has only the serial numbers %" PRIu64 " to %" PRIu64,
                         order->batch, first, last);
    return true;
}

static bool gather(TsrSeries *series, Gathering *gathering)
{
    const PrintCardOrder *order = gathering->order;
    if (!tsr_series_report_from(series, order->batch, order->first_serial, gather_code, gathering,
                                gathering->error) ||
        gathering->failed)
        return false;
    PrintCardTally *tally = gathering->tally;
    tally->cards = gathering->cards->len;
    tally->sheets = (tally->cards + PRINT_CARDS_PER_SHEET - 1) / PRINT_CARDS_PER_SHEET;
    if (tally->cards > 0)
        return true;
    return view_fail(gathering->error, TSR_ERROR_EXHAUSTED, "there is no card to print: %s",
                     tally->redeemed + tally->cancelled > 0
                         ? "each of those codes is redeemed or cancelled"
                         : "the series' filters left those serial numbers out");
}

static char *as_line(const char *text)
{
    g_autofree char *line = view_on_one_line(text ? text : "");
    return tsr_shortened(line, LONGEST_TEXT);
}

static bool write_deck(const PrintDeck *deck, const char *path, TsrError *error)
{
    PrintPress *press = print_load_press(error);
    g_autoptr(PrintPdfFile) file = press ? print_pdf_file_new(path, error) : NULL;
    if (!file)
        return false;
    bool drawn = press(deck, print_pdf_file_write, file, error);
    /* The file knows better than the press why a write failed. */
    return print_pdf_file_check(file, error) && drawn && print_pdf_file_keep(file, error);
}

bool print_cards(TsrSeries *series, const PrintCardOrder *order, PrintCardTally *tally,
                 TsrError *error)
{
    *tally = (PrintCardTally){0};
    g_autoptr(TsrBatch) batch = tsr_series_batch(series, order->batch, error);
    g_autoptr(GArray) cards = g_array_new(false, false, sizeof(PrintCard));
    g_autoptr(GStringChunk) codes = g_string_chunk_new(1 << 16);
    if (!batch || !check_batch(batch, order, error) ||
        !gather(series, &(Gathering){order, cards, codes, tally, error}))
        return false;
    int64_t expires = tsr_batch_expires(batch);
    g_autofree char *expiry = expires ? view_expiry_words(expires) : g_strdup("");
    g_autofree char *title =
        as_line(order->title && *order->title ? order->title : tsr_series_name(series));
    g_autofree char *note = as_line(order->note);
    g_autofree char *label = as_line(tsr_batch_label(batch));
    PrintDeck deck = {
        .paper = order->paper,
        .title = title,
        .note = note,
        .expiry = expiry,
        .batch = label,
        .cards = (const PrintCard *)cards->data,
        .count = tally->cards,
        .sheets = tally->sheets,
        .progress = order->progress,
        .data = order->data,
    };
    return write_deck(&deck, order->path, error);
}

char *print_cards_outcome(const PrintCardTally *tally)
{
    g_autofree char *cards = view_counted(tally->cards, "card");
    g_autofree char *sheets = view_counted(tally->sheets, "sheet");
    return g_strdup_printf("Wrote %s on %s", cards, sheets);
}

char *print_cards_left_out(const PrintCardTally *tally)
{
    g_autofree char *redeemed = view_counted(tally->redeemed, "redeemed code");
    g_autofree char *cancelled = view_counted(tally->cancelled, "cancelled code");
    if (tally->redeemed && tally->cancelled)
        return g_strdup_printf("Left out %s and %s", redeemed, cancelled);
    if (tally->redeemed || tally->cancelled)
        return g_strdup_printf("Left out %s", tally->redeemed ? redeemed : cancelled);
    return NULL;
}
