/* What an import says or asks when it is over. The caller frees each ending's body. */
#ifndef VIEW_LEVELS_IMPORT_ENDING_H
#define VIEW_LEVELS_IMPORT_ENDING_H

#include "view/levels/import/import.h"

/* The report, with a question if the user has other versions of its levels. */
ViewImportEnding view_ending_with_report(const TsrReport *report);

/* That question alone, after an opening of the caller's. */
ViewImportEnding view_ending_of_rivals(const TsrReport *report, const char *opening);

ViewImportEnding view_ending_about_wins(void);

#endif
