/* Runs of codes that never repeat, and their export as lines, CSV or JSON.
 *
 * One run never repeats itself. Two runs may share a code; only a series rules that out.
 *
 * Threads: a run or a writer belongs to one thread at a time. A run may keep threads of its own,
 * and must not be used in the child after a fork. */
#ifndef TESSERA_CODES_H
#define TESSERA_CODES_H

#include <tessera/base.h>
#include <tessera/random.h>
#include <tessera/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    TSR_CODE_METHOD_PERMUTE, /* enciphers a counter; constant memory */
    TSR_CODE_METHOD_SHUFFLE, /* shuffles the whole space; 4 bytes for each of its codes */
    TSR_CODE_METHOD_DRAW,    /* draws at random, dropping duplicates; 11 bytes a code */
} TsrCodeMethod;

/* As a count: every code that passes the filters. */
#define TSR_CODES_ALL UINT64_MAX

#define TSR_CODES_MAX_THREADS 64

typedef struct TsrCodes TsrCodes;

/* Starts a run of `count` codes, under a key taken from `random`. `memory` is the budget in bytes
 * for shuffle and draw, or 0 for 2 GiB. Fails at once with TSR_ERROR_EXHAUSTED if the space is
 * smaller than the count, and with TSR_ERROR_LIMIT if the budget is too small. The shape and the
 * generator may be freed afterwards. The caller frees the result. */
TSR_API TsrCodes *tsr_codes_new(const TsrShape *shape, TsrCodeMethod method, uint64_t count,
                                uint64_t memory, TsrRandom *random, TsrError *error);
TSR_API void tsr_codes_free(TsrCodes *codes);

/* Lets permute use this many threads, the caller's included, or with 0 as many as suit the
 * machine. It starts at 1, and counts only before the first codes. The codes stay the same. */
TSR_API void tsr_codes_set_threads(TsrCodes *codes, unsigned threads);

/* The next lines: up to `most` codes, each followed by "\n", in `*size` bytes with NO NUL after
 * them. They are borrowed until the next call. SIZE_MAX for `most` is fastest.
 *
 * A call takes milliseconds at most, so it may give none while filters or duplicates are worked
 * through: go on until tsr_codes_finished(). If the filters leave too few codes, the call after
 * the last of them returns NULL with TSR_ERROR_EXHAUSTED, and says how many there were. */
TSR_API const char *tsr_codes_next(TsrCodes *codes, size_t most, size_t *size, TsrError *error);

/* Whether every code that was asked for has been handed out. */
TSR_API bool tsr_codes_finished(const TsrCodes *codes);

/* How many codes have been handed out, and how many will be. The total is 0 if it is not known. */
TSR_API uint64_t tsr_codes_done(const TsrCodes *codes);
TSR_API uint64_t tsr_codes_total(const TsrCodes *codes);

/* How many duplicates draw has thrown out so far. The other methods meet none. */
TSR_API uint64_t tsr_codes_duplicates(const TsrCodes *codes);

TSR_API const TsrShape *tsr_codes_shape(const TsrCodes *codes);

typedef enum {
    TSR_CODE_FORMAT_LINES,
    /* One column, headed "code". An apostrophe goes before a code that would be a formula. */
    TSR_CODE_FORMAT_CSV,
    /* {"codes": ["...", ...]} */
    TSR_CODE_FORMAT_JSON,
} TsrCodeFormat;

/* Takes the next bytes of the output. Returns false if it cannot. */
typedef bool (*TsrWriteFunc)(const void *bytes, size_t size, void *data);

typedef struct TsrCodeWriter TsrCodeWriter;

/* Turns lines of this shape's codes into one document, which it passes to `write` piece by
 * piece. `data` must outlive the writer. The caller frees the result. */
TSR_API TsrCodeWriter *tsr_code_writer_new(const TsrShape *shape, TsrCodeFormat format,
                                           TsrWriteFunc write, void *data);
TSR_API void tsr_code_writer_free(TsrCodeWriter *writer);

/* Adds whole lines, as tsr_codes_next() gives them. Returns false if `write` did. */
TSR_API bool tsr_code_writer_add(TsrCodeWriter *writer, const char *lines, size_t size);

/* Ends the document. Returns false if `write` did. */
TSR_API bool tsr_code_writer_finish(TsrCodeWriter *writer);

/* How many codes were given an apostrophe in CSV, which the user should be told of. */
TSR_API uint64_t tsr_code_writer_escaped(const TsrCodeWriter *writer);

#ifdef __cplusplus
}
#endif

#endif
