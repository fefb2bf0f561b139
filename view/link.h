/* What follows the # of a link that carries a wheel, dice, a level or a receipt.
 * docs/formats.md defines it. */
#ifndef VIEW_LINK_H
#define VIEW_LINK_H

#include <tessera/base.h>

typedef enum {
    VIEW_LINK_WHEEL,
    VIEW_LINK_DICE,
    VIEW_LINK_LEVEL,
    VIEW_LINK_RECEIPT,
} ViewLinkKind;

/* Fails if the text is too long for a link. The caller frees the result. */
char *view_link_pack(ViewLinkKind kind, const char *text, TsrError *error);

/* Fails if the link is damaged, or is of a later format. The caller frees the result. */
char *view_link_unpack(ViewLinkKind kind, const char *fragment, TsrError *error);

#endif
