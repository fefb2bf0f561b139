/* What the import of a lone pack comes to, in words. */
#ifndef VIEW_LEVELS_IMPORT_PACK_ENDING_H
#define VIEW_LEVELS_IMPORT_PACK_ENDING_H

#include "view/levels/import/ending.h"
#include "view/levels/select.h"

/* "16 levels added, 2 updated", or that nothing has changed. The caller frees it. */
char *view_pack_news(const TsrReport *report);

/* Its kind is VIEW_ENDING_NONE if the news is all there is to know. */
ViewImportEnding view_pack_ending(const ViewSelect *select, const TsrReport *report);

#endif
