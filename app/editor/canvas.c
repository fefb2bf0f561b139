#include "editor/canvas.h"

#include <adwaita.h>
#include <math.h>

#include "view/board/board-art.h"
#include "view/board/wording.h"

/* In cells. */
#define MARGIN 1.3
#define FIRST_SIDE 7
#define FEWEST_IN_VIEW 3.0
#define MOST_IN_VIEW (1.5 * TSR_BOARD_MAX_SIDE)

#define SMALLEST_GRID_PIXELS 8
#define GLIDE_MS 180

struct _AppCanvas {
    AppSurface parent;
    const TsrEditor *editor;
    ViewBox view; /* the cells that must be in sight */
    ViewBox glide_from;
    double glided; /* from 0 to 1 */
    AdwAnimation *glide;
    bool steered; /* by the user, since the last fit */
    AppSprite *cursor;
    TsrCell cursor_cell;
};

G_DEFINE_FINAL_TYPE(AppCanvas, app_canvas, APP_TYPE_SURFACE)

static ViewBox whole_area(AppCanvas *self)
{
    return (ViewBox){0, 0, MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1),
                     MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1)};
}

static ViewBox view_now(AppCanvas *self)
{
    ViewBox from = self->glide_from;
    ViewBox to = self->view;
    return (ViewBox){adw_lerp(from.x, to.x, self->glided), adw_lerp(from.y, to.y, self->glided),
                     adw_lerp(from.width, to.width, self->glided),
                     adw_lerp(from.height, to.height, self->glided)};
}

static ViewCamera camera_now(AppCanvas *self)
{
    return view_camera_fit(view_now(self), whole_area(self));
}

/* All the cells that show with this view: more than it asks for, one way or the other. */
static ViewBox sight(AppCanvas *self, ViewBox view)
{
    ViewBox area = whole_area(self);
    ViewCamera camera = view_camera_fit(view, area);
    return (ViewBox){-camera.x / camera.cell, -camera.y / camera.cell, area.width / camera.cell,
                     area.height / camera.cell};
}

void app_canvas_redraw(AppCanvas *self)
{
    app_surface_forget_backdrop(APP_SURFACE(self));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void set_glided(double value, void *data)
{
    APP_CANVAS(data)->glided = value;
    app_canvas_redraw(data);
}

static void set_view(AppCanvas *self, ViewBox view, bool smoothly)
{
    self->glide_from = smoothly ? view_now(self) : view;
    self->view = view;
    if (smoothly)
        adw_animation_play(self->glide);
    app_canvas_redraw(self);
}

static ViewBox join(ViewBox a, ViewBox b)
{
    double x = MIN(a.x, b.x);
    double y = MIN(a.y, b.y);
    return (ViewBox){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                     MAX(a.y + a.height, b.y + b.height) - y};
}

/* Takes in the cells without moving the centre. */
static ViewBox widen(ViewBox view, ViewBox cells)
{
    ViewBox mirrored = cells;
    mirrored.x = 2 * view.x + view.width - cells.x - cells.width;
    mirrored.y = 2 * view.y + view.height - cells.y - cells.height;
    return join(view, join(cells, mirrored));
}

/* How far a span must move to cover another. */
static double shortfall(double start, double length, double wanted, double wanted_length)
{
    return MIN(wanted - start, 0) + MAX(wanted + wanted_length - start - length, 0);
}

static bool is_in_sight(AppCanvas *self, ViewBox cells)
{
    ViewBox seen = sight(self, self->view);
    ViewBox both = join(seen, cells);
    return both.width + both.height < seen.width + seen.height + 0.01;
}

static ViewBox fitting_view(AppCanvas *self)
{
    TsrBounds bounds = tsr_board_bounds(tsr_editor_board(self->editor));
    if (bounds.width == 0)
        bounds = (TsrBounds){self->cursor_cell.x, self->cursor_cell.y, 1, 1};
    double x = bounds.x + (bounds.width - FIRST_SIDE) / 2.0;
    double y = bounds.y + (bounds.height - FIRST_SIDE) / 2.0;
    return join(view_cells_around(bounds, MARGIN), (ViewBox){x, y, FIRST_SIDE, FIRST_SIDE});
}

void app_canvas_fit(AppCanvas *self)
{
    self->steered = false;
    set_view(self, fitting_view(self), true);
}

static void name_cursor(AppCanvas *self)
{
    g_autofree char *words = app_canvas_describe_cursor(self);
    g_autofree char *name = g_strconcat("Cursor at ", words, NULL);
    app_sprite_set_name(self->cursor, name);
}

/* The grid stays put for as long as it can, so that the next stroke lands where it was aimed. */
void app_canvas_make_room(AppCanvas *self)
{
    TsrBounds bounds = tsr_board_bounds(tsr_editor_board(self->editor));
    if (!self->steered && bounds.width > 0) {
        if (!is_in_sight(self, view_cells_around(bounds, 0.6)))
            app_canvas_fit(self);
        else
            self->view = widen(self->view, view_cells_around(bounds, 0.6));
    }
    name_cursor(self);
    app_canvas_redraw(self);
}

void app_canvas_reveal_cursor(AppCanvas *self)
{
    ViewBox cell =
        view_cells_around((TsrBounds){self->cursor_cell.x, self->cursor_cell.y, 1, 1}, 0.2);
    if (is_in_sight(self, cell))
        return;
    ViewBox seen = sight(self, self->view);
    ViewBox view = self->view;
    view.x += shortfall(seen.x, seen.width, cell.x, cell.width);
    view.y += shortfall(seen.y, seen.height, cell.y, cell.height);
    set_view(self, view, true);
}

void app_canvas_zoom(AppCanvas *self, double factor, double x, double y)
{
    ViewCamera camera = view_camera_fit(self->view, whole_area(self));
    ViewBox view = sight(self, self->view);
    double side = MIN(view.width, view.height);
    double scale = CLAMP(side / factor, FEWEST_IN_VIEW, MOST_IN_VIEW) / side;
    view.x += x / camera.cell * (1 - scale);
    view.y += y / camera.cell * (1 - scale);
    view.width *= scale;
    view.height *= scale;
    self->steered = true;
    set_view(self, view, false);
}

void app_canvas_pan(AppCanvas *self, double across, double down)
{
    ViewBox view = view_now(self);
    view.x += across / camera_now(self).cell;
    view.y += down / camera_now(self).cell;
    self->steered = true;
    set_view(self, view, false);
}

TsrCell app_canvas_cell_at(AppCanvas *self, double x, double y)
{
    ViewBox area = whole_area(self);
    return view_camera_cell_at(camera_now(self), CLAMP(x, 0, area.width - 1),
                               CLAMP(y, 0, area.height - 1));
}

TsrCell app_canvas_cursor(AppCanvas *self)
{
    return self->cursor_cell;
}

void app_canvas_move_cursor(AppCanvas *self, TsrCell cell)
{
    self->cursor_cell = cell;
    name_cursor(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void app_canvas_set_preview(AppCanvas *self, TsrTool tool, int color)
{
    app_sprite_set_look(self->cursor,
                        (ViewLook){.tool = tool, .color = color, .fade = 0.68, .brackets = true});
}

char *app_canvas_describe_cursor(AppCanvas *self)
{
    const TsrBoard *board = tsr_editor_board(self->editor);
    TsrCell cell = self->cursor_cell;
    const TsrBlock *block = tsr_board_block_at(board, cell);
    const TsrPlate *plate = tsr_board_plate_at(board, cell);
    g_autofree char *above = block ? view_spell_block(*block) : g_strdup("");
    g_autofree char *below = plate ? view_spell_plate(*plate)
                                   : g_strdup(tsr_board_has_tile(board, cell) ? "tile" : "wall");
    return g_strdup_printf("%d, %d: %s%s%s", cell.x, cell.y, above, block ? " on " : "", below);
}

static void draw_grid(ViewCanvas *canvas, ViewCamera camera, ViewBox area)
{
    if (camera.cell < SMALLEST_GRID_PIXELS)
        return;
    TsrCell first = view_camera_cell_at(camera, 0, 0);
    TsrCell last = view_camera_cell_at(camera, area.width, area.height);
    for (int x = first.x; x <= last.x; x++)
        view_rectangle(canvas, round(camera.x + x * camera.cell), 0, 1, area.height);
    for (int y = first.y; y <= last.y; y++)
        view_rectangle(canvas, 0, round(camera.y + y * camera.cell), area.width, 1);
    view_use_rgb(canvas, 0x7c86c4, canvas->dark ? 0.14 : 0.2);
    view_fill(canvas);
}

static void draw_board(AppSurface *surface, ViewCanvas *canvas, ViewBox area)
{
    AppCanvas *self = APP_CANVAS(surface);
    draw_grid(canvas, camera_now(self), area);
    view_draw_ground(canvas, tsr_editor_board(self->editor), camera_now(self), area);
    view_draw_blocks(canvas, tsr_editor_board(self->editor), camera_now(self), area);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppCanvas *self = APP_CANVAS(widget);
    app_sprite_place(self->cursor, camera_now(self), self->cursor_cell.x, self->cursor_cell.y, 1);
}

static void dispose(GObject *object)
{
    g_clear_object(&APP_CANVAS(object)->glide);
    G_OBJECT_CLASS(app_canvas_parent_class)->dispose(object);
}

static void app_canvas_class_init(AppCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    APP_SURFACE_CLASS(class)->draw_backdrop = draw_board;
}

static void app_canvas_init(AppCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    self->cursor = app_sprite_new((ViewLook){0});
    gtk_widget_set_parent(GTK_WIDGET(self->cursor), widget);
    self->glided = 1;
    self->glide = adw_timed_animation_new(
        widget, 0, 1, GLIDE_MS, adw_callback_animation_target_new(set_glided, self, NULL));
}

void app_canvas_set_editor(AppCanvas *self, const TsrEditor *editor)
{
    const TsrBoard *board = tsr_editor_board(editor);
    self->editor = editor;
    app_canvas_move_cursor(self, tsr_board_tile_count(board) > 0 ? tsr_board_tile(board, 0)
                                                                 : (TsrCell){0, 0});
    set_view(self, fitting_view(self), false);
}
