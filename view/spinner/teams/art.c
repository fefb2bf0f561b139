#include "view/spinner/teams/art.h"

#include <math.h>

#include "view/spinner/teams/wording.h"

enum {
    SMALLEST_PIXELS = 11,
};

/* As parts of the usual size: the least for a long name on one line, and for one on two. */
static const double LEAST_ON_ONE_LINE = 0.66, LEAST_ON_TWO_LINES = 0.4;
static const double CLOSE_SPACING = 0.85;

uint32_t view_team_color(size_t team)
{
    /* The first are those that a class can call by name: red, blue, green, yellow and so on. */
    static const uint32_t colors[] = {0xD02A41, 0x2667D6, 0x1B7F45, 0xFFC233, 0x7B45C9, 0xFF9147,
                                      0x4FD1B5, 0xFF9EC4, 0x86572E, 0xA5D94E, 0x5E6675};
    return colors[team % G_N_ELEMENTS(colors)];
}

static void draw_centred(ViewCanvas *canvas, const char *text, ViewType type, ViewBox room)
{
    ViewBox lines = view_measure_text(canvas, text, type).lines;
    view_draw_text(canvas, text, type, room.x + (room.width - lines.width) / 2 - lines.x,
                   room.y + (room.height - lines.height) / 2 - lines.y);
}

/* A name that is too wide is set smaller, then on two lines, and only then cut short. */
static ViewType fit_name(ViewCanvas *canvas, const char *name, double em, ViewBox room)
{
    ViewBox line = view_measure_text(canvas, name, view_team_type(em)).lines;
    double fitting = em * fmin(room.width / fmax(line.width, 1), 1);
    double least = fmax(LEAST_ON_ONE_LINE * em, fmin(SMALLEST_PIXELS, em));
    if (fitting >= least)
        return view_team_type(fitting);

    ViewType type = view_team_type(em * room.height / (2 * CLOSE_SPACING * fmax(line.height, em)));
    type.width = room.width;
    type.centred = type.break_words = type.cut_short = true;
    if (type.size >= fmax(LEAST_ON_TWO_LINES * em, SMALLEST_PIXELS) && type.size > fitting) {
        type.size = fmin(type.size, least);
        type.line_spacing = CLOSE_SPACING;
        type.height = 2.2 * line.height * type.size / em;
    } else {
        type.size = fmax(0.98 * fitting, fmin(fmax(em / 2, SMALLEST_PIXELS), em));
    }
    return type;
}

static void draw_card(ViewCanvas *canvas, const ViewTeamsLayout *layout, size_t team)
{
    ViewBox card = view_team_card(layout, team);
    ViewBox band = {card.x, card.y, card.width, layout->heading};
    uint32_t color = view_team_color(team);
    view_save(canvas);
    view_rounded_box(canvas, card, 0.35 * layout->em);
    view_use_rgb(canvas, color, canvas->dark ? 0.2 : 0.13);
    view_fill_and_keep(canvas);
    view_clip(canvas);
    view_rectangle(canvas, band.x, band.y, band.width, band.height);
    view_use_rgb(canvas, color, 1);
    view_fill(canvas);
    view_restore(canvas);

    g_autofree char *name = view_team_name(team);
    ViewType type = fit_name(canvas, name, 0.85 * layout->em, band);
    type.weight = 700;
    view_use_rgb(canvas, view_ink_for(color), 1);
    draw_centred(canvas, name, type, band);
}

static bool is_within(ViewBox box, double top, double height)
{
    return box.y + box.height >= top && box.y <= top + height;
}

void view_draw_teams(ViewCanvas *canvas, ViewSplit split, const ViewTeamsLayout *layout, double top,
                     double height)
{
    view_save(canvas);
    view_translate(canvas, 0, -top);
    for (size_t team = 0; team < layout->count; team++) {
        if (!is_within(view_team_card(layout, team), top, height))
            continue;
        draw_card(canvas, layout, team);
        view_use_color(canvas, canvas->ink);
        for (size_t place = 0; place < tsr_teams_size(split.teams, team); place++) {
            ViewBox room = view_team_place(layout, team, place);
            const char *name = view_team_member(split, team, place);
            if (is_within(room, top, height))
                draw_centred(canvas, name, fit_name(canvas, name, layout->em, room), room);
        }
    }
    view_restore(canvas);
}
