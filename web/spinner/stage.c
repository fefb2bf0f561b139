#include "web/spinner/stage.h"

#include "web/bridge/canvas.h"
#include "web/bridge/json.h"

static const ViewStage *stages[WEB_STAGE_COUNT];

void web_lend_stage(WebStageId id, const ViewStage *stage)
{
    stages[id] = stage;
}

bool web_stage_is_spinning(int id)
{
    return stages[id] && stages[id]->spin;
}

bool web_stage_has_pointer(int id)
{
    return stages[id] && stages[id]->dial.look == TSR_SPIN_WHEEL;
}

json_t *web_stage_layout(int width, int height, bool is_show)
{
    ViewStageLayout layout =
        is_show ? view_show_layout(width, height) : view_stage_layout(width, height);
    return json_pack("{so so so so}", "dial", web_box(layout.dial), "banner",
                     web_box(layout.banner), "heading", web_box(layout.heading), "winners",
                     web_box(layout.winners));
}

bool web_stage_is_turning(int id)
{
    return stages[id] && stages[id]->dial.is_turning;
}

double web_stage_place(int id)
{
    return stages[id]->dial.place;
}

double web_stage_duration(int id)
{
    return tsr_spin_duration(stages[id]->spin);
}

double web_stage_place_at(int id, double seconds)
{
    return tsr_spin_place_at(stages[id]->spin, seconds);
}

void web_stage_draw_dial(int id, double radius)
{
    if (!stages[id])
        return;
    const ViewDial *dial = &stages[id]->dial;
    if (dial->look == TSR_SPIN_LIGHT)
        view_draw_dial(web_canvas(), dial, radius);
    else
        view_draw_wheel(web_canvas(), dial->face, view_wheel_radius(radius), dial->place,
                        dial->is_turning ? VIEW_NO_ENTRY : dial->entry);
}

void web_stage_draw_pointer(double dial_radius)
{
    view_draw_pointer(web_canvas(), dial_radius);
}

json_t *web_stage_pointer_box(double dial_radius)
{
    return web_box(view_pointer_box(dial_radius));
}

void web_stage_draw_banner(int id, double width, double height)
{
    if (stages[id])
        view_draw_banner(web_canvas(), &stages[id]->banner, width, height);
}

char *web_stage_banner_name(int id)
{
    return stages[id] ? view_banner_name(&stages[id]->banner) : NULL;
}

bool web_stage_has_caption(int id)
{
    return stages[id] && stages[id]->caption.winners;
}

void web_stage_draw_heading(int id, double width, double height)
{
    if (stages[id])
        view_draw_heading(web_canvas(), &stages[id]->caption, width, height);
}

void web_stage_draw_winners(int id, double width, double height)
{
    if (stages[id])
        view_draw_winners(web_canvas(), &stages[id]->caption, width, height);
}

char *web_stage_heading_name(int id)
{
    return stages[id] ? view_heading_name(&stages[id]->caption) : NULL;
}

char *web_stage_winners_name(int id)
{
    return stages[id] ? view_winners_name(&stages[id]->caption) : NULL;
}

unsigned web_stage_celebrations(int id)
{
    return stages[id] ? stages[id]->celebrations : 0;
}

void web_stage_draw_confetti(int id, double dial_x, double dial_y, double dial_side, double width,
                             double height, double seconds)
{
    view_draw_confetti(web_canvas(), (ViewBox){dial_x, dial_y, dial_side, dial_side}, width, height,
                       web_stage_celebrations(id), seconds);
}
