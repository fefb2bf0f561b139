/* Where the teams' cards go, so that their names are as large as the screen allows. */
#ifndef VIEW_SPINNER_TEAMS_LAYOUT_H
#define VIEW_SPINNER_TEAMS_LAYOUT_H

#include "view/art/canvas.h"
#include "view/spinner/teams/split.h"

/* In pixels. */
typedef struct {
    double width, height; /* of the whole, which is higher than the screen if it must scroll */
    double em;            /* the size of names */
    size_t count;         /* of cards */
    size_t across;        /* cards in a row */
    size_t columns;       /* of names in a card */
    size_t lines;         /* of names in a column */
    double card_width, card_height;
    double gap;     /* round each card */
    double heading; /* the height of a card's coloured band */
    double pitch;   /* from one name down to the next */
    double margin;  /* beside a name */
} ViewTeamsLayout;

/* The canvas is only for measuring. */
ViewTeamsLayout view_teams_lay_out(ViewCanvas *canvas, ViewSplit split, double width,
                                   double height);

ViewBox view_team_card(const ViewTeamsLayout *layout, size_t team);
/* The room for the name of one of the team's members. */
ViewBox view_team_place(const ViewTeamsLayout *layout, size_t team, size_t place);

/* How names are set. */
ViewType view_team_type(double size);

#endif
