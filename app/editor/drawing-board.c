#include "editor/drawing-board.h"

#include "board/keys.h"
#include "board/sprite.h"

struct _AppDrawingBoard {
    AppSurface parent;
    ViewEditor *editor;
    ViewBrush *brush;
    ViewViewport *viewport;
    AppSprite *cursor;
    guint glide;
};

G_DEFINE_FINAL_TYPE(AppDrawingBoard, app_drawing_board, APP_TYPE_SURFACE)

void app_drawing_board_show_cursor(AppDrawingBoard *self)
{
    g_autofree char *name = view_brush_cursor_name(self->brush);
    app_sprite_set_name(self->cursor, name);
    app_sprite_set_look(self->cursor, view_brush_cursor_look(self->brush));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static gboolean glide(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppDrawingBoard *self = APP_DRAWING_BOARD(widget);
    double now = (double)gdk_frame_clock_get_frame_time(clock) / G_USEC_PER_SEC;
    if (!view_viewport_tick(self->viewport, now))
        self->glide = 0;
    app_drawing_board_show_picture(self);
    return self->glide != 0;
}

void app_drawing_board_show_picture(AppDrawingBoard *self)
{
    app_surface_forget_backdrop(APP_SURFACE(self));
    app_drawing_board_show_cursor(self);
    if (!self->glide && view_viewport_is_gliding(self->viewport))
        self->glide = gtk_widget_add_tick_callback(GTK_WIDGET(self), glide, NULL, NULL);
}

static void draw(AppSurface *surface, ViewCanvas *canvas, ViewBox area)
{
    view_editor_draw(APP_DRAWING_BOARD(surface)->editor, canvas, area);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppDrawingBoard *self = APP_DRAWING_BOARD(widget);
    TsrCell cell = view_brush_cursor(self->brush);
    view_viewport_resize(self->viewport, width, height);
    app_sprite_place(self->cursor, view_viewport_camera(self->viewport), cell.x, cell.y, 1);
}

static void begin_drag(ViewBrush *brush, double x, double y, GtkGestureSingle *gesture)
{
    static const ViewBrushUse uses[] = {[GDK_BUTTON_PRIMARY] = VIEW_BRUSH_PAINT,
                                        [GDK_BUTTON_MIDDLE] = VIEW_BRUSH_MOVE,
                                        [GDK_BUTTON_SECONDARY] = VIEW_BRUSH_ERASE};
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)));
    if (button >= GDK_BUTTON_PRIMARY && button <= GDK_BUTTON_SECONDARY)
        view_brush_press(brush, uses[button], (ViewPoint){x, y});
}

/* GTK sends one motion for each frame. The rest are in its history. */
static void continue_drag(ViewBrush *brush, double across, double down, GtkGestureDrag *gesture)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    ViewPoint start = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    ViewPoint point = {start.x + across, start.y + down};
    ViewPoint on_surface;
    if (event && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
        gdk_event_get_position(event, &on_surface.x, &on_surface.y)) {
        guint count = 0;
        g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
        for (guint i = 0; i < count && (history[i].flags & GDK_AXIS_FLAG_X); i++)
            view_brush_drag(brush,
                            (ViewPoint){point.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                                        point.y + history[i].axes[GDK_AXIS_Y] - on_surface.y});
    }
    view_brush_drag(brush, point);
}

static void hover(ViewBrush *brush, double x, double y)
{
    view_brush_hover(brush, (ViewPoint){x, y});
}

static gboolean scroll(ViewBrush *brush, double across, double down,
                       GtkEventControllerScroll *wheel)
{
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel));
    bool notched = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
    double unit = notched ? VIEW_NOTCH_PIXELS : 1;
    if (held & GDK_CONTROL_MASK)
        view_brush_scroll_zoom(brush, down * unit);
    else if (held & GDK_SHIFT_MASK)
        view_brush_scroll(brush, down * unit, across * unit);
    else
        view_brush_scroll(brush, across * unit, down * unit);
    return GDK_EVENT_STOP;
}

static gboolean press_key(ViewBrush *brush, guint key, guint code, GdkModifierType held)
{
    if (view_brush_is_painting(brush)) {
        if (key == GDK_KEY_Escape)
            view_brush_escape(brush);
        return GDK_EVENT_STOP;
    }
    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    TsrDirection direction = TSR_UP;
    if (app_key_direction(key, &direction))
        view_brush_step(brush, held & GDK_SHIFT_MASK ? VIEW_BRUSH_PAINT : VIEW_BRUSH_MOVE,
                        direction);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
        view_brush_dab(brush, VIEW_BRUSH_ERASE);
    else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        view_brush_dab(brush, VIEW_BRUSH_PAINT);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void app_drawing_board_class_init(AppDrawingBoardClass *class)
{
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    APP_SURFACE_CLASS(class)->draw_backdrop = draw;
}

static void app_drawing_board_init(AppDrawingBoard *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    self->cursor = app_sprite_new((ViewLook){0});
    gtk_widget_set_parent(GTK_WIDGET(self->cursor), GTK_WIDGET(self));
}

void app_drawing_board_attach(AppDrawingBoard *self, ViewEditor *editor)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->editor = editor;
    self->brush = view_editor_brush(editor);
    self->viewport = view_editor_viewport(editor);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self->brush);
    gtk_widget_add_controller(widget, keys);
    GtkEventController *pointer = gtk_event_controller_motion_new();
    g_signal_connect_swapped(pointer, "motion", G_CALLBACK(hover), self->brush);
    gtk_widget_add_controller(widget, pointer);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll), self->brush);
    gtk_widget_add_controller(widget, wheel);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self->brush);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(continue_drag), self->brush);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(view_brush_lift), self->brush);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}
