/* One label, as large as its space allows. */
#ifndef VIEW_SPINNER_ART_BANNER_H
#define VIEW_SPINNER_ART_BANNER_H

#include "view/art/canvas.h"

typedef enum {
    VIEW_BANNER_PROMPT,
    VIEW_BANNER_PASSING, /* the entry that a spin is passing */
    VIEW_BANNER_WINNER,
} ViewBannerKind;

typedef struct {
    ViewBannerKind kind;
    const char *text;
    uint32_t color; /* of a winner's card */
} ViewBanner;

/* Shrinks the type until the text fits its width and this height. Returns the box of its lines. */
ViewBox view_fit_text(ViewCanvas *canvas, const char *text, ViewType *type, double height);

void view_draw_banner(ViewCanvas *canvas, const ViewBanner *banner, double width, double height);

/* What a screen reader calls it. It is spared the names that flash past. The caller frees it. */
char *view_banner_name(const ViewBanner *banner);

#endif
