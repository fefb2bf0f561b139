#include "play/stage.h"

#include <math.h>

#include "board/sprite.h"
#include "platform/accessibility.h"
#include "platform/canvas.h"
#include "play/confetti.h"
#include "play/motion.h"
#include "view/board/piece-art.h"
#include "view/board/wording.h"
#include "view/host.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

/* A tiny board is not blown up past this many cells to the widget. */
#define FEWEST_CELLS 5.0
#define SMALLEST_ARROW_PIXELS 20

struct _AppStage {
    AppSurface parent;
    const TsrGame *game;
    AppMotion *motion;
    AppMarks marks;
    ViewCamera camera;
    GPtrArray *block_sprites, *arrow_sprites;
    GArray *arrows; /* of AppArrow, one for each of the first arrow sprites */
    guint ticker;
    gint64 last_tick;
    double confetti_left; /* in seconds */
};

G_DEFINE_FINAL_TYPE(AppStage, app_stage, APP_TYPE_SURFACE)

static guint settled_signal;

static bool is_same(AppArrow a, AppArrow b)
{
    return a.block == b.block && a.direction == b.direction;
}

static AppSprite *add_sprite(AppStage *self, GPtrArray *sprites)
{
    AppSprite *sprite = app_sprite_new((ViewLook){0});
    gtk_widget_set_parent(GTK_WIDGET(sprite), GTK_WIDGET(self));
    g_ptr_array_add(sprites, sprite);
    return sprite;
}

static void list_arrows(AppStage *self)
{
    AppMarks marks = self->marks;
    g_array_set_size(self->arrows, 0);
    for (size_t block = 0; block < self->block_sprites->len; block++) {
        bool armed = marks.all_armed || block == marks.armed[0] || block == marks.armed[1];
        for (TsrDirection direction = TSR_UP; direction <= TSR_RIGHT; direction++) {
            AppArrow arrow = {block, direction};
            if ((armed || is_same(arrow, marks.hint)) &&
                tsr_game_preview(self->game, block, direction, NULL))
                g_array_append_val(self->arrows, arrow);
        }
    }
}

static void dress_arrows(AppStage *self)
{
    list_arrows(self);
    while (self->arrow_sprites->len < self->arrows->len)
        add_sprite(self, self->arrow_sprites);
    for (guint i = 0; i < self->arrow_sprites->len; i++) {
        AppSprite *sprite = self->arrow_sprites->pdata[i];
        bool shown = i < self->arrows->len && !app_motion_is_sliding(self->motion);
        gtk_widget_set_visible(GTK_WIDGET(sprite), shown);
        if (!shown)
            continue;
        AppArrow arrow = g_array_index(self->arrows, AppArrow, i);
        bool bright = is_same(arrow, self->marks.pointed) || is_same(arrow, self->marks.hint);
        app_sprite_set_look(
            sprite, (ViewLook){VIEW_LOOK_ARROW, .direction = arrow.direction, .power = bright});
        g_autofree char *name = g_strconcat("Arrow ", view_direction_name(arrow.direction), NULL);
        app_sprite_set_name(sprite, name);
    }
}

static void dress(AppStage *self)
{
    for (size_t i = 0; i < self->block_sprites->len; i++) {
        ViewLook look = view_look_of_block(tsr_game_block(self->game, i));
        look.power = app_motion_pose(self->motion, i).power;
        look.brackets = i == self->marks.chosen;
        app_sprite_set_look(self->block_sprites->pdata[i], look);
    }
    dress_arrows(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void name_block(AppStage *self, size_t block)
{
    g_autofree char *words = view_spell_placed_block(self->game, block);
    g_autofree char *name = view_sentence(words);
    app_sprite_set_name(self->block_sprites->pdata[block], name);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppStage *self = APP_STAGE(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = MAX(now - self->last_tick, 0) / (double)G_USEC_PER_SEC;
    self->last_tick = now;
    self->confetti_left = MAX(self->confetti_left - seconds, 0);
    bool was_sliding = app_motion_is_sliding(self->motion);
    bool changing = app_motion_advance(self->motion, seconds) || self->confetti_left > 0;
    if (!changing)
        self->ticker = 0;
    dress(self);
    if (was_sliding && !app_motion_is_sliding(self->motion))
        g_signal_emit(self, settled_signal, 0);
    return changing;
}

static void start_ticking(AppStage *self)
{
    if (!self->ticker) {
        self->last_tick = g_get_monotonic_time();
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    }
    dress(self);
}

/* In cells, like the position, which is of the cell that the arrow would be the centre of. */
static double locate_arrow(AppStage *self, AppArrow arrow, double *x, double *y)
{
    double size = MAX(0.36, SMALLEST_ARROW_PIXELS / self->camera.cell);
    TsrCell cell = tsr_game_block(self->game, arrow.block).cell;
    TsrCell step = view_direction_step(arrow.direction);
    *x = cell.x + step.x * (0.5 + 0.7 * size);
    *y = cell.y + step.y * (0.5 + 0.7 * size);
    return size;
}

static ViewCamera frame_board(TsrBounds bounds, int width, int height)
{
    ViewBox cells = view_cells_around(bounds, 0.6);
    double cell = view_camera_fit(cells, (ViewBox){0, 0, width, height}).cell;
    cell = MIN(cell, MAX(MIN(width, height), 1) / FEWEST_CELLS);
    /* Whole pixels keep every tile equally sharp. */
    cell = cell >= 8 ? floor(cell) : cell;
    return (ViewCamera){round(width / 2.0 - (cells.x + cells.width / 2) * cell),
                        round(height / 2.0 - (cells.y + cells.height / 2) * cell), cell};
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    AppStage *self = APP_STAGE(widget);
    if (!self->game)
        return;
    ViewCamera camera = frame_board(tsr_board_bounds(tsr_game_board(self->game)), width, height);
    if (camera.x != self->camera.x || camera.y != self->camera.y ||
        camera.cell != self->camera.cell)
        app_surface_forget_backdrop(APP_SURFACE(self));
    self->camera = camera;
    for (size_t i = 0; i < self->block_sprites->len; i++) {
        AppPose pose = app_motion_pose(self->motion, i);
        app_sprite_place(self->block_sprites->pdata[i], camera, pose.x, pose.y, 1);
    }
    for (guint i = 0; i < self->arrows->len && !app_motion_is_sliding(self->motion); i++) {
        double x, y;
        double size = locate_arrow(self, g_array_index(self->arrows, AppArrow, i), &x, &y);
        app_sprite_place(self->arrow_sprites->pdata[i], camera, x, y, size);
    }
}

/* A context for drawing in a cell and the eight around it. The caller destroys it. */
static ViewCanvas *enter_cell(AppStage *self, GtkSnapshot *snapshot, TsrCell cell)
{
    double side = self->camera.cell;
    double x = self->camera.x + (cell.x + 0.5) * side;
    double y = self->camera.y + (cell.y + 0.5) * side;
    graphene_rect_t area = GRAPHENE_RECT_INIT(x - side, y - side, 2 * side, 2 * side);
    graphene_rect_round_extents(&area, &area);
    ViewCanvas *canvas =
        app_canvas_new_for_cairo(GTK_WIDGET(self), gtk_snapshot_append_cairo(snapshot, &area));
    view_translate(canvas, x, y);
    view_scale(canvas, side, side);
    return canvas;
}

static void draw_trail(AppStage *self, GtkSnapshot *snapshot, TsrSlide slide, AppArrow arrow)
{
    TsrCell step = view_direction_step(arrow.direction);
    for (TsrCell cell = {slide.from.x + step.x, slide.from.y + step.y};
         cell.x != slide.to.x || cell.y != slide.to.y; cell.x += step.x, cell.y += step.y) {
        ViewCanvas *canvas = enter_cell(self, snapshot, cell);
        view_draw_trail(canvas, step);
        app_canvas_free(canvas);
    }
}

static void draw_destination(AppStage *self, GtkSnapshot *snapshot, AppArrow arrow)
{
    TsrSlide slide;
    if (arrow.block == APP_NO_BLOCK || app_motion_is_sliding(self->motion) ||
        !tsr_game_preview(self->game, arrow.block, arrow.direction, &slide))
        return;
    draw_trail(self, snapshot, slide, arrow);
    TsrBlock block = tsr_game_block(self->game, arrow.block);
    gtk_snapshot_push_opacity(snapshot, 0.3);
    ViewCanvas *canvas = enter_cell(self, snapshot, slide.to);
    view_draw_block(canvas, block.kind, block.color, 0);
    app_canvas_free(canvas);
    gtk_snapshot_pop(snapshot);
}

static void draw_ground(AppSurface *surface, ViewCanvas *canvas, ViewBox area)
{
    AppStage *self = APP_STAGE(surface);
    view_draw_ground(canvas, tsr_game_board(self->game), self->camera, area);
}

static void draw_glows_and_trails(AppSurface *surface, GtkSnapshot *snapshot)
{
    AppStage *self = APP_STAGE(surface);
    for (size_t i = 0; i < self->block_sprites->len; i++) {
        AppPose pose = app_motion_pose(self->motion, i);
        if (pose.power > 0) {
            ViewCanvas *canvas = enter_cell(self, snapshot, pose.source.cell);
            view_draw_glow(canvas, pose.source.color, pose.power);
            app_canvas_free(canvas);
        }
    }
    draw_destination(self, snapshot, self->marks.hint);
    if (!is_same(self->marks.pointed, self->marks.hint))
        draw_destination(self, snapshot, self->marks.pointed);
}

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppStage *self = APP_STAGE(widget);
    if (!self->game)
        return;
    GTK_WIDGET_CLASS(app_stage_parent_class)->snapshot(widget, snapshot);
    if (self->confetti_left > 0) {
        graphene_rect_t area =
            GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
        ViewCanvas *canvas =
            app_canvas_new_for_cairo(GTK_WIDGET(self), gtk_snapshot_append_cairo(snapshot, &area));
        app_draw_confetti(canvas, tsr_game_board(self->game), self->camera,
                          APP_CONFETTI_SECONDS - self->confetti_left);
        app_canvas_free(canvas);
    }
}

static void dispose(GObject *object)
{
    AppStage *self = APP_STAGE(object);
    g_clear_pointer(&self->block_sprites, g_ptr_array_unref);
    g_clear_pointer(&self->arrow_sprites, g_ptr_array_unref);
    g_clear_pointer(&self->arrows, g_array_unref);
    g_clear_pointer(&self->motion, app_motion_free);
    G_OBJECT_CLASS(app_stage_parent_class)->dispose(object);
}

static void app_stage_class_init(AppStageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->size_allocate = allocate;
    widget->snapshot = draw;
    APP_SURFACE_CLASS(class)->draw_backdrop = draw_ground;
    APP_SURFACE_CLASS(class)->draw_under_sprites = draw_glows_and_trails;
    settled_signal = g_signal_new("settled", APP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void app_stage_init(AppStage *self)
{
    self->marks = APP_NO_MARKS;
    self->camera.cell = 1;
    self->block_sprites = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->arrow_sprites = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
    self->arrows = g_array_new(FALSE, FALSE, sizeof(AppArrow));
}

void app_stage_set_game(AppStage *self, const TsrGame *game)
{
    self->game = game;
    self->marks = APP_NO_MARKS;
    self->confetti_left = 0;
    g_clear_pointer(&self->motion, app_motion_free);
    self->motion = app_motion_new(game);
    g_ptr_array_set_size(self->arrow_sprites, 0);
    g_ptr_array_set_size(self->block_sprites, 0);
    for (size_t i = 0; i < tsr_board_block_count(tsr_game_board(game)); i++) {
        add_sprite(self, self->block_sprites);
        name_block(self, i);
    }
    app_surface_forget_backdrop(APP_SURFACE(self));
    dress(self);
}

void app_stage_set_marks(AppStage *self, AppMarks marks)
{
    self->marks = marks;
    dress(self);
}

void app_stage_slide(AppStage *self, TsrSlide slide)
{
    name_block(self, slide.block);
    if (view_motion_is_reduced()) {
        app_motion_finish(self->motion);
        dress(self);
        g_signal_emit(self, settled_signal, 0);
    } else {
        app_motion_add_slide(self->motion, slide);
        start_ticking(self);
    }
}

void app_stage_nudge(AppStage *self, AppArrow arrow)
{
    if (view_motion_is_reduced())
        return;
    app_motion_add_nudge(self->motion, arrow.block, arrow.direction);
    start_ticking(self);
}

void app_stage_celebrate(AppStage *self)
{
    if (view_motion_is_reduced())
        return;
    self->confetti_left = APP_CONFETTI_SECONDS;
    start_ticking(self);
}

ViewCamera app_stage_camera(AppStage *self)
{
    return self->camera;
}

AppArrow app_stage_arrow_at(AppStage *self, double x, double y)
{
    AppArrow nearest = {APP_NO_BLOCK};
    double least = 1.2; /* in arrow widths from its centre */
    for (guint i = 0; i < self->arrows->len; i++) {
        AppArrow arrow = g_array_index(self->arrows, AppArrow, i);
        double across, down;
        double size = locate_arrow(self, arrow, &across, &down);
        double distance = hypot((x - self->camera.x) / self->camera.cell - 0.5 - across,
                                (y - self->camera.y) / self->camera.cell - 0.5 - down);
        if (distance / size < least) {
            least = distance / size;
            nearest = arrow;
        }
    }
    return nearest;
}
