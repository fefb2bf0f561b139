/* The picture of a game: its board, sliding blocks, lit plates and arrows. It never changes the
 * game. The signal "settled" comes when the last slide has been shown. */
#ifndef APP_STAGE_H
#define APP_STAGE_H

#include "board/surface.h"
#include "view/board/board-art.h"

#define APP_NO_BLOCK SIZE_MAX

typedef struct {
    size_t block; /* or APP_NO_BLOCK */
    TsrDirection direction;
} AppArrow;

/* What is drawn over the game. Any block may be APP_NO_BLOCK. */
typedef struct {
    size_t chosen;    /* in brackets */
    size_t armed[2];  /* these show their arrows */
    bool all_armed;   /* and now so do the rest */
    AppArrow pointed; /* bright, with the place where it would take its block */
    AppArrow hint;    /* likewise, and shown whatever is armed */
} AppMarks;

#define APP_NO_MARKS                                                                               \
    ((AppMarks){APP_NO_BLOCK, {APP_NO_BLOCK, APP_NO_BLOCK}, false, {APP_NO_BLOCK}, {APP_NO_BLOCK}})

#define APP_TYPE_STAGE (app_stage_get_type())
G_DECLARE_FINAL_TYPE(AppStage, app_stage, APP, STAGE, AppSurface)

/* Shows a game as it stands. It is borrowed until the next call. */
void app_stage_set_game(AppStage *self, const TsrGame *game);
void app_stage_set_marks(AppStage *self, AppMarks marks);

/* Shows a slide that the game has made, after any that are still being shown. */
void app_stage_slide(AppStage *self, TsrSlide slide);
void app_stage_nudge(AppStage *self, AppArrow arrow);
void app_stage_celebrate(AppStage *self);

ViewCamera app_stage_camera(AppStage *self);
/* The arrow at or near a point of the widget. */
AppArrow app_stage_arrow_at(AppStage *self, double x, double y);

#endif
