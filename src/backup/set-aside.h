/* Drafts and the trash, which an import passes over. */
#ifndef TSR_BACKUP_SET_ASIDE_H
#define TSR_BACKUP_SET_ASIDE_H

#include "backup/merge.h"

bool tsr_merge_draft(const TsrIncoming *incoming, TsrError *error);
bool tsr_merge_trash(const TsrIncoming *incoming, TsrError *error);

#endif
