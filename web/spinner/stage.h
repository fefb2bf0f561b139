/* The pictures of a session's stage. */
#ifndef WEB_SPINNER_STAGE_H
#define WEB_SPINNER_STAGE_H

#include "view/spinner/stage.h"
#include "web/bridge/bridge.h"

/* Each `id` below is one of these. */
typedef enum {
    WEB_STAGE_SPINNER,
    WEB_STAGE_TEAMS,
    WEB_STAGE_SEALED,
    WEB_STAGE_COUNT
} WebStageId;

/* Borrows a session's stage. NULL takes it back, and leaves blank pictures. */
void web_lend_stage(WebStageId id, const ViewStage *stage);

WEB_EXPORT bool web_stage_is_spinning(int id);
WEB_EXPORT bool web_stage_has_pointer(int id);

WEB_EXPORT WEB_JSON(Layout) web_stage_layout(int width, int height, bool is_show);

WEB_EXPORT bool web_stage_is_turning(int id);
WEB_EXPORT double web_stage_place(int id);

/* The timeline of the spin, which must be running. */
WEB_EXPORT double web_stage_duration(int id);
WEB_EXPORT double web_stage_place_at(int id, double seconds);

/* Each draws round the origin. The dial is without its pointer, so that its picture can turn. */
WEB_EXPORT void web_stage_draw_dial(int id, double radius);
WEB_EXPORT void web_stage_draw_pointer(double dial_radius);
WEB_EXPORT WEB_JSON(Box) web_stage_pointer_box(double dial_radius);

WEB_EXPORT void web_stage_draw_banner(int id, double width, double height);
WEB_EXPORT char *web_stage_banner_name(int id);

WEB_EXPORT bool web_stage_has_caption(int id);
WEB_EXPORT void web_stage_draw_heading(int id, double width, double height);
WEB_EXPORT void web_stage_draw_winners(int id, double width, double height);
WEB_EXPORT char *web_stage_heading_name(int id);
WEB_EXPORT char *web_stage_winners_name(int id);

WEB_EXPORT unsigned web_stage_celebrations(int id);
WEB_EXPORT void web_stage_draw_confetti(int id, double dial_x, double dial_y, double dial_side,
                                        double width, double height, double seconds);

#endif
