/* What a merge tells people: its remarks, the names of levels in them, and ways to settle. They
 * say "one side" and "the other", since a rebase or a stash swaps whose work Git calls ours. */
#ifndef TSR_STORE_MERGE_ACCOUNT_H
#define TSR_STORE_MERGE_ACCOUNT_H

#include "internal/merge.h"
#include "store/merge/values.h"
#include "store/store.h"

typedef struct {
    const TsrMergeRequest *request;
    TsrStore *store;
    GPtrArray *remarks; /* of TsrMergeRemark */
} TsrAccount;

/* The store's folder should be absolute, so that remedies work from any other. */
bool tsr_account_open(TsrAccount *account, const TsrMergeRequest *request, const char *folder,
                      TsrError *error);
void tsr_account_clear(TsrAccount *account);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrAccount, tsr_account_clear)

/* Whose value the result takes where the sides disagree. */
TsrSide tsr_account_favoured(const TsrAccount *account);

void tsr_account_note(TsrAccount *account, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tsr_account_conflict(TsrAccount *account, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A conflict over a key. `where` is as in "of 'Maze'". */
void tsr_account_dispute(TsrAccount *account, const char *key, const char *where,
                         TsrVersions values);

bool tsr_account_has_conflict(const TsrAccount *account);

/* Puts the conflicts last, and after them says how to tell Git that they are settled. */
void tsr_account_finish(TsrAccount *account, bool is_level);

/* These add a remedy to the last remark: `git WORDS` on the file that is being merged, or
 * `tessera levels WORDS` on its store, with `argument` last. */
void tsr_account_offer_git(TsrAccount *account, const char *aim, const char *words);
void tsr_account_offer(TsrAccount *account, const char *aim, const char *words,
                       const char *argument);

/* The text of the level that the sequence calls `entry`, from the disk or from history, or NULL. */
char *tsr_account_level_text(const TsrAccount *account, const char *entry);

/* Its name in quotes, or else `entry`. */
char *tsr_account_level_name(const TsrAccount *account, const char *entry);

/* Writes a version of a level to the trash, and returns its path. */
char *tsr_account_keep(const TsrAccount *account, const TsrUuid *uuid, const char *bytes,
                       size_t size, TsrError *error);

#endif
