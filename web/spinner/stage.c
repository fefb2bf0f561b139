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

json_t *web_stage_layout(int width, int height)
{
    ViewStageLayout layout = view_stage_layout(width, height);
    return json_pack("{so so}", "dial", web_box(layout.dial), "banner", web_box(layout.banner));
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
