#include "editor/brush.h"

#include <math.h>

#include "board/keys.h"
#include "platform/accessibility.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

#define SCROLL_PIXELS 48
#define SCROLL_ZOOM 1.15

struct AppBrush {
    AppCanvas *canvas;
    TsrEditor *editor;
    AppPaintedFunc painted;
    void *owner;
    TsrTool tool;
    int color;
    enum {
        IDLE,
        PAINTING,
        PANNING
    } state;
    bool warned; /* of a limit, during this stroke */
    bool pointer_seen;
    double pointer_x, pointer_y;
    double start_x, start_y, panned_x, panned_y; /* of a drag */
};

static void begin_stroke(AppBrush *self, TsrTool tool)
{
    tsr_editor_begin_stroke(self->editor, tool, self->color);
    self->state = PAINTING;
    self->warned = false;
}

static void paint_to(AppBrush *self, TsrCell cell)
{
    TsrError error;
    if (!tsr_editor_stroke_to(self->editor, cell, &error) && !self->warned) {
        g_autofree char *sentence = view_sentence(error.message);
        app_toast(GTK_WIDGET(self->canvas), "%s", sentence);
        self->warned = true;
    }
    app_canvas_move_cursor(self->canvas, cell);
    app_canvas_redraw(self->canvas);
}

void app_brush_lift(AppBrush *brush)
{
    brush->state = IDLE;
    if (tsr_editor_end_stroke(brush->editor))
        brush->painted(brush->owner);
}

static void cancel_stroke(AppBrush *self)
{
    self->state = IDLE;
    tsr_editor_cancel_stroke(self->editor);
    app_canvas_redraw(self->canvas);
}

static void begin_drag(AppBrush *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    app_brush_lift(self);
    self->start_x = x;
    self->start_y = y;
    self->panned_x = self->panned_y = 0;
    if (button == GDK_BUTTON_MIDDLE) {
        self->state = PANNING;
    } else if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
        begin_stroke(self, button == GDK_BUTTON_SECONDARY ? TSR_TOOL_ERASER : self->tool);
        paint_to(self, app_canvas_cell_at(self->canvas, x, y));
    }
}

static void paint_at(AppBrush *self, double x, double y)
{
    TsrCell cell = app_canvas_cell_at(self->canvas, x, y);
    TsrCell last = app_canvas_cursor(self->canvas);
    if (cell.x != last.x || cell.y != last.y)
        paint_to(self, cell);
}

/* GTK sends one motion for each frame. The rest are in its history, and hold a fast drag's bends.
 */
static void paint_along(AppBrush *self, GdkEvent *event, double x, double y)
{
    guint count = 0;
    double surface_x, surface_y;
    if (event && gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
        gdk_event_get_position(event, &surface_x, &surface_y)) {
        g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
        for (guint i = 0; i < count && (history[i].flags & GDK_AXIS_FLAG_X); i++)
            paint_at(self, x + history[i].axes[GDK_AXIS_X] - surface_x,
                     y + history[i].axes[GDK_AXIS_Y] - surface_y);
    }
    paint_at(self, x, y);
}

static void continue_drag(AppBrush *self, double across, double down, GtkEventController *gesture)
{
    if (self->state == PAINTING) {
        paint_along(self, gtk_event_controller_get_current_event(gesture), self->start_x + across,
                    self->start_y + down);
    } else if (self->state == PANNING) {
        app_canvas_pan(self->canvas, self->panned_x - across, self->panned_y - down);
        self->panned_x = across;
        self->panned_y = down;
    }
}

static void move_pointer(AppBrush *self, double x, double y)
{
    /* GTK also reports a pointer at rest, as when the canvas appears under it. */
    bool moved = self->pointer_seen && (x != self->pointer_x || y != self->pointer_y);
    self->pointer_seen = true;
    self->pointer_x = x;
    self->pointer_y = y;
    if (moved && self->state == IDLE)
        app_canvas_move_cursor(self->canvas, app_canvas_cell_at(self->canvas, x, y));
}

static gboolean scroll(AppBrush *self, double across, double down, GtkEventControllerScroll *wheel)
{
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel));
    double unit =
        gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_PIXELS : 1;
    if (held & GDK_CONTROL_MASK)
        app_canvas_zoom(self->canvas, pow(SCROLL_ZOOM, -down * unit / SCROLL_PIXELS),
                        self->pointer_x, self->pointer_y);
    else if (held & GDK_SHIFT_MASK)
        app_canvas_pan(self->canvas, down * unit, across * unit);
    else
        app_canvas_pan(self->canvas, across * unit, down * unit);
    return GDK_EVENT_STOP;
}

static gboolean press_key(AppBrush *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->state == PAINTING) {
        if (key == GDK_KEY_Escape)
            cancel_stroke(self);
        return GDK_EVENT_STOP;
    }
    TsrDirection direction = TSR_UP;
    bool moves = app_key_direction(key, &direction);
    bool erases = key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;
    bool paints = key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter ||
                  (moves && (modifiers & GDK_SHIFT_MASK));
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !(moves || erases || paints))
        return GDK_EVENT_PROPAGATE;

    TsrCell from = app_canvas_cursor(self->canvas);
    TsrCell step = moves ? view_direction_step(direction) : (TsrCell){0, 0};
    TsrCell to = {from.x + step.x, from.y + step.y};
    self->warned = false;
    if (erases || paints) {
        begin_stroke(self, erases ? TSR_TOOL_ERASER : self->tool);
        paint_to(self, from);
        paint_to(self, to);
        app_brush_lift(self);
    }
    app_canvas_move_cursor(self->canvas, to);
    app_canvas_reveal_cursor(self->canvas);
    g_autofree char *words = app_canvas_describe_cursor(self->canvas);
    if (!self->warned)
        app_announce(GTK_WIDGET(self->canvas), words);
    return GDK_EVENT_STOP;
}

AppBrush *app_brush_attach(AppCanvas *canvas, TsrEditor *editor, AppPaintedFunc painted,
                           void *owner)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    AppBrush *self = g_new(AppBrush, 1);
    *self = (AppBrush){canvas, editor, painted, owner};
    g_object_set_data_full(G_OBJECT(canvas), "brush", self, g_free);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(widget, keys);
    GtkEventController *pointer = gtk_event_controller_motion_new();
    g_signal_connect_swapped(pointer, "motion", G_CALLBACK(move_pointer), self);
    gtk_widget_add_controller(widget, pointer);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll), self);
    gtk_widget_add_controller(widget, wheel);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(continue_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(app_brush_lift), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    return self;
}

void app_brush_load(AppBrush *brush, TsrTool tool, int color)
{
    brush->tool = tool;
    brush->color = color;
    app_canvas_set_preview(brush->canvas, tool, color);
}
