/* The wording of levels: their titles, states, scores and ratings. The caller frees each result
 * that is not const. */
#ifndef VIEW_LEVELS_WORDING_H
#define VIEW_LEVELS_WORDING_H

#include <tessera/store.h>

typedef struct {
    const char *key;    /* for programs: "matched" */
    const char *phrase; /* within a line of text: "matched the creator" */
    const char *label;  /* on its own: "Matched the creator’s score" */
} ViewStateWording;

const ViewStateWording *view_state_wording(TsrLevelState state);

/* What tsr_level_rate() says of a win: "You Beat the Creator!" or, for any win, "Solved!". */
const char *view_rating_heading(TsrLevelState rating);
/* "You beat the creator!", or NULL for a win that neither beat nor matched. */
const char *view_rating_sentence(TsrLevelState rating);

/* "Level 3: Corner", or only the name for the number 0. */
char *view_spell_level_title(size_t number, const char *name);
/* "by A, B", or "". */
char *view_spell_byline(const char *const *creators);
/* "Page 2 of 3" */
char *view_spell_page(size_t page, size_t page_count);

/* "4 moves, distance 10", leaving out a part that is 0. */
char *view_spell_score(TsrScore score);
/* The player's best: "4 moves, distance 10, with hints", or "". */
char *view_spell_best(const TsrLevelEntry *entry);
/* Did either of the player's bests use hints? */
bool view_best_is_hinted(const TsrLevelEntry *entry);

/* One cell of a table of scores. A screen reader can't see the headings, so it is told more. */
typedef struct {
    char shown[32];  /* "4 (hints)", or a dash for none */
    char spoken[64]; /* "Your moves: 4 (hints)" */
} ViewScoreCell;

ViewScoreCell view_your_score_cell(TsrScore score, TsrMetric metric, bool hinted);
ViewScoreCell view_creator_score_cell(TsrScore score, TsrMetric metric);

#endif
