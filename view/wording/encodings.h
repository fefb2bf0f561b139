/* The encodings that menus offer for a text file, by script. */
#ifndef VIEW_WORDING_ENCODINGS_H
#define VIEW_WORDING_ENCODINGS_H

#include <tessera/base.h>

/* "Automatic", then each encoding, then NULL. */
const char *view_encoding_label(size_t place);

/* The name for the library of the one at this place in a menu, or NULL for "Automatic". */
const char *view_encoding_name(size_t place);

/* Might another encoding mend this failure to load a list? The library ends a message that a choice
 * would settle with the command's option for it. */
bool view_asks_for_encoding(const TsrError *error);

#endif
