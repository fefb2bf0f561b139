#include "play/playfield.h"

#include "board/keys.h"
#include "board/sprite.h"
#include "platform/canvas.h"
#include "view/board/board-art.h"
#include "view/play/playfield-art.h"

struct _AppPlayfield {
    AppSurface parent;
    ViewGame *game;
    ViewPlayfield *field;
    GPtrArray *sprites; /* the surface owns them; those that the field has no use for are hidden */
    guint ticker;
};

G_DEFINE_FINAL_TYPE(AppPlayfield, app_playfield, APP_TYPE_SURFACE)

static const TsrBoard *board(AppPlayfield *self)
{
    return tsr_game_board(view_game_shown(self->game));
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppPlayfield *self = APP_PLAYFIELD(widget);
    if (view_game_tick(self->game, gdk_frame_clock_get_frame_time(clock) / (double)G_USEC_PER_SEC))
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    return G_SOURCE_REMOVE;
}

void app_playfield_refresh(AppPlayfield *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    size_t count = view_playfield_sprite_count(self->field);
    while (self->sprites->len < count) {
        AppSprite *sprite = app_sprite_new((ViewLook){0});
        gtk_widget_set_parent(GTK_WIDGET(sprite), widget);
        g_ptr_array_add(self->sprites, sprite);
    }
    for (guint i = 0; i < self->sprites->len; i++)
        gtk_widget_set_visible(self->sprites->pdata[i], i < count);
    for (size_t i = 0; i < count; i++) {
        ViewSprite sprite = view_playfield_sprite(self->field, i);
        app_sprite_set_look(self->sprites->pdata[i], sprite.look);
        app_sprite_set_name(self->sprites->pdata[i], sprite.name);
    }
    bool pointing = view_steering_is_pointing(view_game_steering(self->game));
    if (pointing != (gtk_widget_get_cursor(widget) != NULL))
        gtk_widget_set_cursor_from_name(widget, pointing ? "pointer" : NULL);
    if (!self->ticker && view_game_wants_ticks(self->game))
        self->ticker = gtk_widget_add_tick_callback(widget, tick, NULL, NULL);
    gtk_widget_queue_allocate(widget);
    gtk_widget_queue_draw(widget);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppPlayfield *self = APP_PLAYFIELD(widget);
    view_playfield_resize(self->field, width, height);
    ViewCamera camera = view_playfield_camera(self->field);
    for (size_t i = 0; i < view_playfield_sprite_count(self->field); i++) {
        ViewSprite sprite = view_playfield_sprite(self->field, i);
        app_sprite_place(self->sprites->pdata[i], camera, sprite.x, sprite.y, sprite.size);
    }
}

static void draw_ground(AppSurface *surface, ViewCanvas *canvas, ViewBox area)
{
    AppPlayfield *self = APP_PLAYFIELD(surface);
    view_draw_ground(canvas, board(self), view_playfield_camera(self->field), area);
}

/* Each has a small canvas of its own, so that a frame repaints little of a large board. */
static void draw_decals(AppSurface *surface, GtkSnapshot *snapshot)
{
    AppPlayfield *self = APP_PLAYFIELD(surface);
    ViewCamera camera = view_playfield_camera(self->field);
    g_autoptr(GArray) decals = view_list_decals(self->field);
    for (guint i = 0; i < decals->len; i++) {
        ViewDecal decal = g_array_index(decals, ViewDecal, i);
        g_autoptr(ViewCanvas) canvas =
            app_canvas_new(GTK_WIDGET(self), snapshot, view_decal_box(decal, camera));
        view_draw_decal(canvas, decal, camera);
    }
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppPlayfield *self = APP_PLAYFIELD(widget);
    GTK_WIDGET_CLASS(app_playfield_parent_class)->snapshot(widget, snapshot);
    if (view_playfield_has_confetti(self->field, NULL)) {
        g_autoptr(ViewCanvas) canvas = app_canvas_new_whole(widget, snapshot);
        view_playfield_draw_confetti(self->field, canvas);
    }
}

static gboolean press_key(ViewSteering *steering, guint key, guint code, GdkModifierType modifiers,
                          GtkEventController *keys)
{
    TsrDirection direction = TSR_UP;
    bool points = app_key_direction(key, &direction) ||
                  app_letter_direction(gtk_event_controller_get_current_event(keys), &direction);
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || (key != GDK_KEY_space && !points))
        return GDK_EVENT_PROPAGATE;
    bool shift = modifiers & GDK_SHIFT_MASK;
    if (key == GDK_KEY_space)
        view_steering_choose_next(steering, shift);
    else if (shift)
        view_steering_choose_towards(steering, direction);
    else
        view_steering_push(steering, direction);
    return GDK_EVENT_STOP;
}

static void press_pointer(AppPlayfield *self, double x, double y)
{
    ViewSteering *steering = view_game_steering(self->game);
    if (view_steering_is_active(steering))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    view_steering_press(steering, x, y);
}

void app_playfield_set_game(AppPlayfield *self, ViewGame *game)
{
    self->game = game;
    self->field = view_game_playfield(game);
    ViewSteering *steering = view_game_steering(game);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), steering);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *pointer = gtk_event_controller_motion_new();
    g_signal_connect_swapped(pointer, "motion", G_CALLBACK(view_steering_hover), steering);
    g_signal_connect_swapped(pointer, "leave", G_CALLBACK(view_steering_leave), steering);
    gtk_widget_add_controller(GTK_WIDGET(self), pointer);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(press_pointer), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(view_steering_drag), steering);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_PLAYFIELD(object)->sprites);
    G_OBJECT_CLASS(app_playfield_parent_class)->finalize(object);
}

static void app_playfield_class_init(AppPlayfieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->size_allocate = allocate;
    widget->snapshot = draw;
    APP_SURFACE_CLASS(class)->draw_backdrop = draw_ground;
    APP_SURFACE_CLASS(class)->draw_under_sprites = draw_decals;
}

static void app_playfield_init(AppPlayfield *self)
{
    self->sprites = g_ptr_array_new();
}
