/* A service that hands out vouchers from a series. It answers each line of standard input:
 *
 *     redeem CODE      redeems that code, and says how it went
 *     anything else    a new code
 *
 * Any number of copies may share one ledger, and none will ever repeat a code.
 *
 *     cc vouchers.c $(pkg-config --cflags --libs tessera) -o vouchers
 *     ./vouchers shop.ledger */
#include <stdio.h>
#include <string.h>
#include <tessera/ledger.h>

enum {
    LEASE_SIZE = 100, /* one write to the ledger for this many codes */
};

static TsrShape *voucher_shape(TsrError *error)
{
    TsrShapeBuilder *builder = tsr_shape_builder_new();
    tsr_shape_builder_set_flags(builder, TSR_SHAPE_CHECK_CHAR);
    TsrShape *shape = NULL;
    if (tsr_shape_builder_set_preset(builder, "crockford", error) &&
        tsr_shape_builder_set_pattern(builder, "GIFT-#####-####", error))
        shape = tsr_shape_new(builder, error);
    tsr_shape_builder_free(builder);
    return shape;
}

/* Creating first, and opening if the name is taken, is safe when two copies start at once. */
static TsrSeries *open_vouchers(const char *location, TsrError *error)
{
    TsrLedger *ledger = tsr_ledger_open(location, TSR_LEDGER_CREATE, error);
    TsrShape *shape = ledger ? voucher_shape(error) : NULL;
    TsrSeries *series = shape ? tsr_series_create(ledger, "vouchers", shape, error) : NULL;
    if (shape && !series && error->code == TSR_ERROR_CONFLICT)
        series = tsr_series_open(ledger, "vouchers", error);
    tsr_shape_free(shape);
    tsr_ledger_free(ledger);
    return series;
}

static bool answer(const char *request, TsrSeries *series, TsrLease *lease, TsrError *error)
{
    static const char redeem[] = "redeem ";
    if (strncmp(request, redeem, strlen(redeem)) != 0) {
        const char *code = tsr_lease_next(lease, error);
        if (code)
            puts(code);
        return code != NULL;
    }
    TsrCodeVerdict *verdict = tsr_series_redeem(series, request + strlen(redeem), error);
    if (!verdict)
        return false;
    bool accepted = tsr_code_verdict_status(verdict) == TSR_CODE_STATUS_REDEEMED;
    printf("%s: %s\n", accepted ? "yes" : "no", tsr_code_verdict_message(verdict));
    tsr_code_verdict_free(verdict);
    return true;
}

/* Reads one line without its end, and drops whatever does not fit. */
static bool read_line(char *line, size_t size)
{
    size_t length = 0;
    int next;
    while ((next = getchar()) != EOF && next != '\n') {
        if (length + 1 < size)
            line[length++] = (char)next;
    }
    line[length] = '\0';
    return next != EOF || length > 0;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: vouchers LEDGER\n", stderr);
        return 2;
    }
    TsrError error;
    TsrSeries *series = open_vouchers(argv[1], &error);
    if (!series) {
        fprintf(stderr, "vouchers: %s\n", error.message);
        return 1;
    }
    TsrLease *lease = tsr_lease_new(series, LEASE_SIZE);
    char request[256];
    while (read_line(request, sizeof request)) {
        if (!answer(request, series, lease, &error))
            printf("error: %s\n", error.message); /* the next request tries the ledger again */
        fflush(stdout);
    }
    tsr_lease_free(lease);
    tsr_series_free(series);
    return 0;
}
