/* A label that fills its wedge and stays inside it. */
#ifndef VIEW_SPINNER_ART_LETTERING_H
#define VIEW_SPINNER_ART_LETTERING_H

#include "view/art/canvas.h"

/* The part of a wedge that is free for its label. Its tip is the origin; angles are in radians. */
typedef struct {
    double angle;  /* of its middle line */
    double spread; /* from side to side */
    double inner;  /* the radius of the hub, or 0 */
    double outer;
    bool straight_rim; /* it is a triangle, with sides `outer` long */
    double slant;      /* of the text: 0 is level */
} ViewWedgeRoom;

/* Draws in the current colour, on as many lines as make the text largest. A label that would be too
 * small to read is cut short, or left out. */
void view_letter_wedge(ViewCanvas *canvas, const char *text, const ViewWedgeRoom *room);

#endif
