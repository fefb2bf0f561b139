#ifndef TSR_BACKUP_WHEELS_H
#define TSR_BACKUP_WHEELS_H

#include "backup/merge.h"

/* A wheel with its record, or a list that was set aside. */
bool tsr_merge_wheel(const TsrIncoming *incoming, TsrError *error);

#endif
