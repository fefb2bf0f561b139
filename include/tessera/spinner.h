/* A fair spinner: wheels of entries, draws, the timeline of a spin, lists and saved wheels.
 *
 * A place on a wheel is given in turns: 0 where the first wedge starts, rising to 1 where the last
 * one ends. An `entry` argument must be less than tsr_wheel_count().
 *
 * Threads: a wheel, spin or list belongs to one thread at a time, or to many as `const`. Any number
 * of threads and processes may save, load and remove wheels at once. */
#ifndef TESSERA_SPINNER_H
#define TESSERA_SPINNER_H

#include <tessera/base.h>
#include <tessera/random.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TSR_WHEEL_MAX_ENTRIES 100000
#define TSR_WHEEL_MAX_LABEL_BYTES 1000
#define TSR_WHEEL_LIST_MAX_BYTES (32 << 20)
#define TSR_SPIN_MAX_LAPS 100

/* ---- Wheels ---- */

typedef struct TsrWheel TsrWheel;

/* A wheel with no entries. The caller frees the result. */
TSR_API TsrWheel *tsr_wheel_new(void);
/* Six equal wedges: yellow, green, red, orange, blue and purple. The caller frees the result. */
TSR_API TsrWheel *tsr_wheel_new_classic(void);
/* An entry for each whole number of a range such as "1-100". The caller frees the result. */
TSR_API TsrWheel *tsr_wheel_new_range(const char *range, TsrError *error);
TSR_API void tsr_wheel_free(TsrWheel *wheel);

/* Adds an entry after the last.
 *
 * `label` may not be blank. White space is taken off its ends, and each run of it
 * inside becomes one space. `weight` is a decimal such as "3", "0.25", "25%" or "1e6", from 0 to
 * 10^12 with up to 20 places, and is kept exactly; NULL stands for 1. `color` is "#rrggbb", "#rgb"
 * or a common name such as "teal"; with NULL the wheel chooses. */
TSR_API bool tsr_wheel_add(TsrWheel *wheel, const char *label, const char *weight,
                           const char *color, TsrError *error);

/* How many entries there are, including those taken out. */
TSR_API size_t tsr_wheel_count(const TsrWheel *wheel);
/* How many can still win: those that are not taken out and weigh more than 0. */
TSR_API size_t tsr_wheel_remaining(const TsrWheel *wheel);

TSR_API const char *tsr_wheel_label(const TsrWheel *wheel, size_t entry);
/* As a plain decimal: "3" or "0.25". */
TSR_API const char *tsr_wheel_weight(const TsrWheel *wheel, size_t entry);
/* As 0xRRGGBB. */
TSR_API uint32_t tsr_wheel_color(const TsrWheel *wheel, size_t entry);

/* The chance that the entry wins the next draw, which is also the size of its wedge in turns. */
TSR_API double tsr_wheel_chance(const TsrWheel *wheel, size_t entry);
/* Where the entry's wedge starts. */
TSR_API double tsr_wheel_place(const TsrWheel *wheel, size_t entry);
/* The entry whose wedge covers a place, whole turns aside. SIZE_MAX if no entry remains. */
TSR_API size_t tsr_wheel_entry_at(const TsrWheel *wheel, double place);

/* Takes an entry out, or puts it back. While it is out it keeps its index, and has no wedge. */
TSR_API void tsr_wheel_set_out(TsrWheel *wheel, size_t entry, bool out);
TSR_API bool tsr_wheel_is_out(const TsrWheel *wheel, size_t entry);
/* The next entry with the same label, going round, so `entry` itself if no other has it. */
TSR_API size_t tsr_wheel_next_alike(const TsrWheel *wheel, size_t entry);
/* For each entry that is out of `earlier`, takes out one with the same label, so that a list can be
 * edited in the middle of a raffle. */
TSR_API void tsr_wheel_carry_over(TsrWheel *wheel, const TsrWheel *earlier);

/* Chooses a winner in exact proportion to the weights. A seed gives the same winners in every
 * release. Fails with TSR_ERROR_EXHAUSTED if no entry remains. */
TSR_API bool tsr_wheel_draw(const TsrWheel *wheel, TsrRandom *random, size_t *winner,
                            TsrError *error);

/* All the entries as a list that reads back the same, if it is within the limit on lists. The
 * caller frees the result. */
TSR_API char *tsr_wheel_to_text(const TsrWheel *wheel);

/* ---- The timeline of a spin ---- */

typedef struct TsrSpin TsrSpin;

typedef enum {
    /* A light starts on the first wedge, runs round in 0.4 s a lap, and walks on to the winner. */
    TSR_SPIN_LIGHT,
    /* The wheel turns under a pointer, and slows to rest inside the winner's wedge. */
    TSR_SPIN_WHEEL,
} TsrSpinLook;

/* Plans a spin of 3 to 10 laps that ends on `winner`, which must be able to win. `random` chooses
 * the laps and the resting place; give it a generator of its own if showing a spin must not change
 * the next seeded draw. The spin does not refer to the wheel afterwards.
 * The caller frees the result. */
TSR_API TsrSpin *tsr_spin_new(const TsrWheel *wheel, size_t winner, TsrSpinLook look,
                              TsrRandom *random, TsrError *error);
TSR_API void tsr_spin_free(TsrSpin *spin);

/* The whole laps before the last stretch to the winner, from 1 to TSR_SPIN_MAX_LAPS. */
TSR_API bool tsr_spin_set_laps(TsrSpin *spin, unsigned laps, TsrError *error);
/* From 0.01 to 100 times the usual speed. */
TSR_API bool tsr_spin_set_speed(TsrSpin *spin, double speed, TsrError *error);
/* The place under the pointer at the start, 0 unless set. It does not affect the light. */
TSR_API void tsr_spin_set_start(TsrSpin *spin, double place);

/* The seconds until the spin is at rest. It stays so from then on. */
TSR_API double tsr_spin_duration(const TsrSpin *spin);
/* The entry that is lit, or under the pointer, `seconds` after the start. */
TSR_API size_t tsr_spin_entry_at(const TsrSpin *spin, double seconds);
/* The place under the pointer, or the middle of the lit wedge, plus 1 for each time that the spin
 * has passed the end of the wheel. It never falls. */
TSR_API double tsr_spin_place_at(const TsrSpin *spin, double seconds);

/* ---- Lists ---- */

/* Text, CSV or an .xlsx workbook as people save or paste it, and the choices of how to read it.
 * What is not chosen is worked out from the text. A note or a message that a choice would settle
 * ends in the command's option for it, as in "(--weights)". */
typedef struct TsrWheelList TsrWheelList;

/* `name` stands for the list in messages, and may be NULL. The caller frees the result. */
TSR_API TsrWheelList *tsr_wheel_list_new(const void *bytes, size_t size, const char *name,
                                         TsrError *error);
TSR_API TsrWheelList *tsr_wheel_list_load(const char *path, TsrError *error);
/* The same, given the encoding of text that has no byte-order mark, by a name that iconv knows, and
 * the sheet of a workbook, by its name or its number from 1. Either may be NULL. */
TSR_API TsrWheelList *tsr_wheel_list_new_as(const void *bytes, size_t size, const char *name,
                                            const char *encoding, const char *sheet,
                                            TsrError *error);
TSR_API TsrWheelList *tsr_wheel_list_load_as(const char *path, const char *encoding,
                                             const char *sheet, TsrError *error);
TSR_API void tsr_wheel_list_free(TsrWheelList *list);

/* The whole list as UTF-8, with lines that end in "\n". A sheet has tabs between its cells. */
TSR_API const char *tsr_wheel_list_text(const TsrWheelList *list);
/* The name of each sheet of a workbook, then NULL. */
TSR_API const char *tsr_wheel_list_sheet(const TsrWheelList *list, size_t index);

/* The column of labels, by its heading or its number from 1. "First+Last" joins columns with a
 * space. NULL undoes the choice. */
TSR_API void tsr_wheel_list_set_labels(TsrWheelList *list, const char *columns);
/* The column of weights, or "none" for equal chances. NULL undoes the choice. */
TSR_API void tsr_wheel_list_set_weights(TsrWheelList *list, const char *column);
/* Leaves out exactly this many lines at the top. The last of them, or the next, may name the
 * columns. */
TSR_API void tsr_wheel_list_set_skip(TsrWheelList *list, size_t lines);
/* Takes each line as one label, whatever it holds. */
TSR_API void tsr_wheel_list_set_whole_lines(TsrWheelList *list, bool whole);

/* For a screen that a room can see, and that shows the rows and columns given below. No note,
 * message or name of a column then quotes a cell that is not a heading, a label or a weight, and no
 * note repeats what those rows and columns tell. A column that may hold emails, ids or marks is
 * used only if it is chosen, and an email or an id among names is left out. */
TSR_API void tsr_wheel_list_set_discreet(TsrWheelList *list, bool discreet);

/* Makes a wheel of the list. Where the list is ambiguous, the message says what to choose.
 * The caller frees the result. */
TSR_API TsrWheel *tsr_wheel_list_read(TsrWheelList *list, TsrError *error);

/* What the last tsr_wheel_list_read() decided that its user should be told, such as a title left
 * out, the weightiest first. Those on the encoding and the sheet are there before any reading, and
 * after one that failed. NULL past the last note. */
TSR_API const char *tsr_wheel_list_note(const TsrWheelList *list, size_t index);
/* The heading, or else the first cell, of each column that the last tsr_wheel_list_read() found,
 * even if it failed. A discreet list has "Column 3 (numbers)" or the like in place of a cell. NULL
 * past the last column. */
TSR_API const char *tsr_wheel_list_column(const TsrWheelList *list, size_t index);

typedef enum {
    TSR_COLUMN_UNUSED,
    TSR_COLUMN_LABELS,
    TSR_COLUMN_JOINED, /* a later part of each label */
    TSR_COLUMN_WEIGHTS,
    TSR_COLUMN_COLORS,
} TsrColumnUse;

/* What the last tsr_wheel_list_read() made of a column, as far as it got. */
TSR_API TsrColumnUse tsr_wheel_list_column_use(const TsrWheelList *list, size_t index);

/* What a row was taken for. Later releases may add kinds. */
typedef enum {
    TSR_ROW_ENTRY,
    TSR_ROW_TITLE,
    TSR_ROW_HEADER,
    TSR_ROW_TOTAL,
    TSR_ROW_FIGURE, /* a gradebook's own, such as "Class average" */
    TSR_ROW_FOOTER,
    TSR_ROW_PRIVATE, /* an email or an id, only in a discreet list */
    TSR_ROW_UNLABELLED,
} TsrRowKind;

/* Only the library makes one, so later releases may add to its end. */
typedef struct {
    size_t line;
    TsrRowKind kind;
    /* NULL if it has none, and so cannot be put in. "" if a discreet list withholds it while the
     * row is out. */
    const char *label;
    size_t entry; /* its place on the wheel, or SIZE_MAX if it is left out */
} TsrWheelListRow;

/* Each row that the last tsr_wheel_list_read() took for an entry or left out, in order, even if it
 * then failed on one of them. Skipped lines, a header of several cells and the rows of other tables
 * are not among them. It lasts until the next reading. NULL past the last row. */
TSR_API const TsrWheelListRow *tsr_wheel_list_row(const TsrWheelList *list, size_t index);
/* Puts one of those rows in, or leaves it out, in every later reading, whichever columns are
 * chosen. A reading with every entry left out fails with TSR_ERROR_EXHAUSTED. */
TSR_API void tsr_wheel_list_set_row_in(TsrWheelList *list, size_t index, bool in);

/* ---- Saved wheels ----
 *
 * `folder` holds the wheels; NULL stands for wheels/ in tsr_home(). A name is any text that could
 * be a label, and its case does not matter. A wheel is saved with all of its entries in. */

/* A name that is taken is a TSR_ERROR_CONFLICT, unless `replace` is set. */
TSR_API bool tsr_wheel_save(const TsrWheel *wheel, const char *folder, const char *name,
                            bool replace, TsrError *error);
/* The caller frees the result. */
TSR_API TsrWheel *tsr_wheel_load(const char *folder, const char *name, TsrError *error);
TSR_API bool tsr_wheel_remove_saved(const char *folder, const char *name, TsrError *error);

/* Gets a saved wheel's name and number of entries. For a file that cannot be read, `name` is NULL
 * and `problem` says why; otherwise `problem` is NULL. */
typedef void (*TsrSavedWheelFunc)(const char *name, size_t entries, const TsrError *problem,
                                  void *data);
/* Calls `visit` for each unreadable file, then for each saved wheel in order of name. */
TSR_API bool tsr_wheel_each_saved(const char *folder, TsrSavedWheelFunc visit, void *data,
                                  TsrError *error);

#ifdef __cplusplus
}
#endif

#endif
