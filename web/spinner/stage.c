#include "web/spinner/stage.h"

#include "web/bridge/canvas.h"
#include "web/bridge/json.h"
#include "web/spinner/session.h"

static const ViewStage *stage(void)
{
    return view_spinner_stage(web_spinner());
}

void web_spinner_spin(void)
{
    view_spinner_spin(web_spinner());
}

void web_spinner_show_all(void)
{
    view_spinner_show_all(web_spinner());
}

bool web_spinner_is_spinning(void)
{
    return view_spinner_is_spinning(web_spinner());
}

bool web_spinner_tick(double now)
{
    return view_spinner_tick(web_spinner(), now);
}

json_t *web_spinner_layout(int width, int height)
{
    ViewStageLayout layout = view_stage_layout(width, height);
    return json_pack("{so so}", "dial", web_box(layout.dial), "banner", web_box(layout.banner));
}

bool web_spinner_is_turning(void)
{
    return stage()->dial.is_turning;
}

double web_spinner_place(void)
{
    return stage()->dial.place;
}

double web_spinner_duration(void)
{
    return tsr_spin_duration(stage()->spin);
}

double web_spinner_place_at(double seconds)
{
    return tsr_spin_place_at(stage()->spin, seconds);
}

void web_spinner_draw_dial(double radius)
{
    const ViewDial *dial = &stage()->dial;
    if (dial->look == TSR_SPIN_LIGHT)
        view_draw_dial(web_canvas(), dial, radius);
    else
        view_draw_wheel(web_canvas(), dial->face, view_wheel_radius(radius), dial->place,
                        dial->is_turning ? VIEW_NO_ENTRY : dial->entry);
}

void web_spinner_draw_pointer(double dial_radius)
{
    view_draw_pointer(web_canvas(), dial_radius);
}

json_t *web_spinner_pointer_box(double dial_radius)
{
    return web_box(view_pointer_box(dial_radius));
}

void web_spinner_draw_banner(double width, double height)
{
    view_draw_banner(web_canvas(), &stage()->banner, width, height);
}

char *web_spinner_banner_name(void)
{
    return view_banner_name(&stage()->banner);
}
