/* The columns that a discreet reading uses only if it is asked to. */
#ifndef TSR_TABLE_COLUMNS_DISCRETION_H
#define TSR_TABLE_COLUMNS_DISCRETION_H

#include "table/columns/survey.h"

/* Might these labels be emails, ids or marks? */
bool tsr_labels_may_be_private(const TsrSurvey *survey, size_t column);
/* Might the numbers under this heading of weights be marks? */
bool tsr_weights_may_be_marks(const TsrSurvey *survey, size_t column);
bool tsr_colors_may_be_marks(const TsrSurvey *survey, size_t column);

#endif
