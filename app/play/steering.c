#include "play/steering.h"

#include <math.h>

#include "board/keys.h"
#include "platform/accessibility.h"
#include "view/board/wording.h"

struct AppSteering {
    AppStage *stage;
    AppSlideFunc slide;
    void *owner;
    const TsrGame *game;
    size_t chosen, hovered, dragged;
    bool engaged;                  /* the player has chosen a block, so it shows its arrows */
    bool until_hover, until_click; /* every block shows them until then */
    AppArrow pointed, hint;
    double pointer_x, pointer_y;
};

static size_t block_count(const AppSteering *self)
{
    return self->game ? tsr_board_block_count(tsr_game_board(self->game)) : 0;
}

static bool is_active(const AppSteering *self)
{
    return block_count(self) > 0 && !tsr_game_is_won(self->game);
}

static void show(AppSteering *self)
{
    AppMarks marks = {self->chosen,
                      {self->engaged ? self->chosen : APP_NO_BLOCK, self->hovered},
                      self->until_hover || self->until_click,
                      self->pointed,
                      self->hint};
    app_stage_set_marks(self->stage, is_active(self) ? marks : APP_NO_MARKS);
    bool pointing = self->pointed.block != APP_NO_BLOCK || self->hovered != APP_NO_BLOCK;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->stage),
                                    is_active(self) && pointing ? "pointer" : NULL);
}

static void choose(AppSteering *self, size_t block)
{
    self->chosen = block;
    self->engaged = true;
    self->until_hover = self->until_click = false;
    self->hovered = self->pointed.block = APP_NO_BLOCK;
    show(self);
}

static void choose_aloud(AppSteering *self, size_t block)
{
    choose(self, block);
    g_autofree char *words = view_spell_placed_block(self->game, block);
    app_announce(GTK_WIDGET(self->stage), words);
}

static size_t block_at(const AppSteering *self, double x, double y)
{
    size_t block;
    TsrCell cell = view_camera_cell_at(app_stage_camera(self->stage), x, y);
    return tsr_game_block_at(self->game, cell, &block) ? block : APP_NO_BLOCK;
}

/* The nearest block that way, where being off to the side counts double. */
static size_t block_towards(const AppSteering *self, TsrDirection direction)
{
    TsrCell from = tsr_game_block(self->game, self->chosen).cell;
    TsrCell step = view_direction_step(direction);
    size_t nearest = self->chosen;
    int least = INT_MAX;
    for (size_t i = 0; i < block_count(self); i++) {
        TsrCell cell = tsr_game_block(self->game, i).cell;
        int ahead = (cell.x - from.x) * step.x + (cell.y - from.y) * step.y;
        int aside = abs((cell.x - from.x) * step.y + (cell.y - from.y) * step.x);
        if (ahead > 0 && ahead + 2 * aside < least) {
            least = ahead + 2 * aside;
            nearest = i;
        }
    }
    return nearest;
}

static gboolean press_key(AppSteering *self, guint key, guint code, GdkModifierType modifiers,
                          GtkEventController *keys)
{
    TsrDirection direction = TSR_UP;
    bool points = app_key_direction(key, &direction) ||
                  app_letter_direction(gtk_event_controller_get_current_event(keys), &direction);
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || (key != GDK_KEY_space && !points))
        return GDK_EVENT_PROPAGATE;
    if (!is_active(self))
        return GDK_EVENT_STOP;
    bool shift = modifiers & GDK_SHIFT_MASK;
    size_t count = block_count(self);
    if (key == GDK_KEY_space)
        choose_aloud(self, (self->chosen + (shift ? count - 1 : 1)) % count);
    else if (shift)
        choose_aloud(self, block_towards(self, direction));
    else
        self->slide(self->owner, (AppArrow){self->chosen, direction});
    return GDK_EVENT_STOP;
}

static void point_at(AppSteering *self, double x, double y)
{
    size_t block = block_at(self, x, y);
    self->pointed =
        block == APP_NO_BLOCK ? app_stage_arrow_at(self->stage, x, y) : (AppArrow){APP_NO_BLOCK};
    self->hovered = block == APP_NO_BLOCK ? self->pointed.block : block;
    if (block != APP_NO_BLOCK)
        self->until_hover = false;
}

static void move_pointer(AppSteering *self, double x, double y)
{
    /* GTK repeats the last position whenever something moves under the pointer. */
    if (!is_active(self) || (x == self->pointer_x && y == self->pointer_y))
        return;
    self->pointer_x = x;
    self->pointer_y = y;
    point_at(self, x, y);
    show(self);
}

static void leave(AppSteering *self)
{
    self->hovered = self->pointed.block = APP_NO_BLOCK;
    show(self);
}

static void begin_drag(AppSteering *self, double x, double y)
{
    self->dragged = APP_NO_BLOCK;
    if (!is_active(self))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
    point_at(self, x, y);
    if (self->pointed.block != APP_NO_BLOCK) {
        self->slide(self->owner, self->pointed);
    } else if (self->hovered != APP_NO_BLOCK) {
        self->dragged = self->hovered;
        choose_aloud(self, self->dragged);
    }
}

static void continue_drag(AppSteering *self, double across, double down)
{
    double enough = CLAMP(0.35 * app_stage_camera(self->stage).cell, 10, 48);
    if (self->dragged == APP_NO_BLOCK || !is_active(self) || hypot(across, down) < enough)
        return;
    AppArrow arrow = {self->dragged, down > 0 ? TSR_DOWN : TSR_UP};
    if (fabs(across) > fabs(down))
        arrow.direction = across > 0 ? TSR_RIGHT : TSR_LEFT;
    self->dragged = APP_NO_BLOCK;
    self->slide(self->owner, arrow);
}

AppSteering *app_steering_attach(AppStage *stage, const TsrLevel *level, AppSlideFunc slide,
                                 void *owner)
{
    AppSteering *self = g_new(AppSteering, 1);
    *self = (AppSteering){
        .stage = stage,
        .slide = slide,
        .owner = owner,
        .until_hover = tsr_level_has_flag(level, "showMoveButtonsUntilHover"),
        .until_click = tsr_level_has_flag(level, "showMoveButtonsUntilClick"),
    };
    g_object_set_data_full(G_OBJECT(stage), "steering", self, g_free);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(GTK_WIDGET(stage), keys);
    GtkEventController *pointer = gtk_event_controller_motion_new();
    g_signal_connect_swapped(pointer, "motion", G_CALLBACK(move_pointer), self);
    g_signal_connect_swapped(pointer, "leave", G_CALLBACK(leave), self);
    gtk_widget_add_controller(GTK_WIDGET(stage), pointer);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(continue_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(stage), GTK_EVENT_CONTROLLER(drag));
    return self;
}

void app_steering_set_game(AppSteering *steering, const TsrGame *game)
{
    steering->game = game;
    steering->chosen = 0;
    steering->dragged = steering->hint.block = APP_NO_BLOCK;
    leave(steering);
}

void app_steering_follow(AppSteering *steering, size_t block)
{
    steering->hint.block = APP_NO_BLOCK;
    choose(steering, block);
}

void app_steering_hint(AppSteering *steering, AppArrow arrow)
{
    steering->hint = arrow;
    choose(steering, arrow.block);
}
