#include "dice/dice-table.h"

#include <adwaita.h>
#include <math.h>

#include "dice/table-art.h"
#include "platform/accessibility.h"
#include "platform/texture.h"
#include "view/host.h"

/* Dice are drawn once, into this many pictures at most, so a frame costs the same for any number.
 */
enum {
    MOST_SPRITES = 48
};

static const double drop_seconds = 0.14;
static const double drop_growth = 0.2;

/* A throw is over only once all of it has been in view this long, so that no press can wipe it off
 * the table unseen. */
static const double settle_seconds = 0.4;

typedef struct {
    GdkTexture *texture;
    graphene_rect_t bounds;
} Sprite;

/* What the sprites were drawn for. */
typedef struct {
    int width;
    int height;
    int scale;
    gboolean dark;
} Look;

struct _AppDiceTable {
    GtkWidget parent;
    DiceScene scene;
    size_t count;
    gint64 thrown_at;
    double seconds; /* since then; infinite once all is at rest */
    double over_at; /* in those seconds; infinite until the last die is drawn */
    guint tick;
    Look look;
    Sprite cloth;
    Sprite sprites[MOST_SPRITES];
};

G_DEFINE_FINAL_TYPE(AppDiceTable, app_dice_table, GTK_TYPE_WIDGET)

static guint landed_signal;

static cairo_t *begin_sprite(const AppDiceTable *self, Sprite *sprite)
{
    int scale = self->look.scale;
    graphene_rect_round_extents(&sprite->bounds, &sprite->bounds);
    cairo_t *cr = app_texture_begin((int)sprite->bounds.size.width * scale,
                                    (int)sprite->bounds.size.height * scale);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -sprite->bounds.origin.x, -sprite->bounds.origin.y);
    return cr;
}

static TsrSquare square_of(const AppDiceTable *self, size_t die)
{
    double margin = 1.5 * dice_table_rim(self->look.width, self->look.height);
    TsrSquare square = tsr_dice_table_square(self->scene.table, die, self->look.width - 2 * margin,
                                             self->look.height - 2 * margin);
    return (TsrSquare){square.x + margin, square.y + margin, square.size};
}

static void draw_dice(const AppDiceTable *self, Sprite *sprite, size_t first, size_t end)
{
    for (size_t die = first; die < end; die++) {
        TsrSquare square = square_of(self, die);
        graphene_rect_t box = GRAPHENE_RECT_INIT(square.x, square.y, square.size, square.size);
        float reach = (float)(DICE_SHADOW_REACH * square.size + 1);
        graphene_rect_inset(&box, -reach, -reach);
        graphene_rect_union(die == first ? &box : &sprite->bounds, &box, &sprite->bounds);
    }
    cairo_t *cr = begin_sprite(self, sprite);
    for (size_t die = first; die < end; die++)
        dice_draw_die(cr, &self->scene, die, square_of(self, die));
    sprite->texture = app_texture_end(cr);
}

static void forget_dice(AppDiceTable *self)
{
    for (int i = 0; i < MOST_SPRITES; i++)
        g_clear_object(&self->sprites[i].texture);
}

static void update_look(AppDiceTable *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    Look look = {gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                 gtk_widget_get_scale_factor(widget), app_style_is_dark()};
    if (memcmp(&look, &self->look, sizeof look) == 0)
        return;
    self->look = look;
    forget_dice(self);
    g_clear_object(&self->cloth.texture);
    self->cloth.bounds = GRAPHENE_RECT_INIT(0, 0, look.width, look.height);
    cairo_t *cr = begin_sprite(self, &self->cloth);
    dice_draw_table(cr, look.width, look.height, look.dark);
    self->cloth.texture = app_texture_end(cr);
}

/* With less motion the dice appear together. The pause before them stays, since it shows that
 * there was a new throw and keeps a double click from making two. */
static double time_of(const AppDiceTable *self, size_t die)
{
    return self->count ? tsr_dice_table_time(self->scene.table, view_motion_is_reduced() ? 0 : die)
                       : 0;
}

static void snapshot_falling(GtkSnapshot *snapshot, const Sprite *sprite, double height, bool alone)
{
    graphene_rect_t bounds = sprite->bounds;
    float growth = alone ? (float)(drop_growth * height * height / 2) : 0;
    graphene_rect_inset(&bounds, -growth * bounds.size.width, -growth * bounds.size.height);
    gtk_snapshot_push_opacity(snapshot, 1 - 0.7 * height);
    gtk_snapshot_append_texture(snapshot, sprite->texture, &bounds);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_table(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppDiceTable *self = APP_DICE_TABLE(widget);
    update_look(self);
    gtk_snapshot_append_texture(snapshot, self->cloth.texture, &self->cloth.bounds);
    size_t sprite_count = MIN(self->count, MOST_SPRITES);
    for (size_t i = 0; i < sprite_count; i++) {
        size_t first = i * self->count / sprite_count;
        double age = self->seconds - time_of(self, first);
        if (age < 0)
            break;
        Sprite *sprite = &self->sprites[i];
        if (!sprite->texture)
            draw_dice(self, sprite, first, (i + 1) * self->count / sprite_count);
        if (age < drop_seconds && !view_motion_is_reduced())
            snapshot_falling(snapshot, sprite, 1 - age / drop_seconds, sprite_count == self->count);
        else
            gtk_snapshot_append_texture(snapshot, sprite->texture, &sprite->bounds);
    }
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppDiceTable *self = APP_DICE_TABLE(widget);
    self->seconds = (double)(g_get_monotonic_time() - self->thrown_at) / G_USEC_PER_SEC;
    if (self->seconds >= time_of(self, 0))
        gtk_widget_queue_draw(widget);
    if (self->seconds >= time_of(self, self->count - 1))
        self->over_at = fmin(self->over_at, self->seconds + settle_seconds);
    if (self->seconds < self->over_at)
        return G_SOURCE_CONTINUE;
    self->seconds = INFINITY;
    self->tick = 0;
    g_signal_emit(self, landed_signal, 0);
    return G_SOURCE_REMOVE;
}

void app_dice_table_show(AppDiceTable *self, const DiceScene *scene)
{
    if (self->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    forget_dice(self);
    self->scene = scene ? *scene : (DiceScene){NULL};
    self->count = scene ? tsr_dice_count(scene->dice) : 0;
    self->thrown_at = g_get_monotonic_time();
    self->seconds = 0;
    self->over_at = INFINITY;
    self->tick = scene ? gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL) : 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

bool app_dice_table_is_landing(AppDiceTable *self)
{
    return self->tick != 0;
}

static void finalize(GObject *object)
{
    AppDiceTable *self = APP_DICE_TABLE(object);
    forget_dice(self);
    g_clear_object(&self->cloth.texture);
    G_OBJECT_CLASS(app_dice_table_parent_class)->finalize(object);
}

static void app_dice_table_class_init(AppDiceTableClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget->snapshot = snapshot_table;
    landed_signal = g_signal_new("landed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(widget, "dicetable");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_BUTTON);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Return, 0, "dice.throw", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_KP_Enter, 0, "dice.throw", NULL);
}

static void app_dice_table_init(AppDiceTable *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_size_request(widget, 80, 60);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
