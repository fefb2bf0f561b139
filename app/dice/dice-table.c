#include "dice/dice-table.h"

#include <adwaita.h>

#include "platform/canvas.h"
#include "view/dice/dice-table-art.h"
#include "view/host.h"

/* Dice are drawn once, into this many pictures at most, so a frame costs the same for any number.
 */
enum {
    MOST_SPRITES = 48
};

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
    ViewDiceSession *session;
    guint tick;
    Look look;
    Sprite cloth;
    Sprite sprites[MOST_SPRITES];
};

G_DEFINE_FINAL_TYPE(AppDiceTable, app_dice_table, GTK_TYPE_WIDGET)

static ViewCanvas *begin_sprite(AppDiceTable *self, Sprite *sprite)
{
    int scale = self->look.scale;
    graphene_rect_round_extents(&sprite->bounds, &sprite->bounds);
    ViewCanvas *canvas =
        app_canvas_new_picture(GTK_WIDGET(self), (int)sprite->bounds.size.width * scale,
                               (int)sprite->bounds.size.height * scale);
    view_scale(canvas, scale, scale);
    view_translate(canvas, -sprite->bounds.origin.x, -sprite->bounds.origin.y);
    return canvas;
}

static void draw_dice(AppDiceTable *self, Sprite *sprite, size_t first, size_t end)
{
    const ViewDiceScene *scene = view_dice_session_scene(self->session);
    int width = self->look.width;
    int height = self->look.height;
    for (size_t die = first; die < end; die++) {
        ViewBox reach = view_die_reach(view_die_square(scene->dice_table, die, width, height));
        graphene_rect_t box = GRAPHENE_RECT_INIT(reach.x, reach.y, reach.width, reach.height);
        graphene_rect_union(die == first ? &box : &sprite->bounds, &box, &sprite->bounds);
    }
    ViewCanvas *canvas = begin_sprite(self, sprite);
    for (size_t die = first; die < end; die++)
        view_draw_die(canvas, scene, die, view_die_square(scene->dice_table, die, width, height));
    sprite->texture = app_canvas_take_picture(canvas);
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
                 gtk_widget_get_scale_factor(widget),
                 adw_style_manager_get_dark(adw_style_manager_get_default())};
    if (memcmp(&look, &self->look, sizeof look) == 0)
        return;
    self->look = look;
    forget_dice(self);
    g_clear_object(&self->cloth.texture);
    self->cloth.bounds = GRAPHENE_RECT_INIT(0, 0, look.width, look.height);
    ViewCanvas *canvas = begin_sprite(self, &self->cloth);
    view_draw_dice_table(canvas, look.width, look.height);
    self->cloth.texture = app_canvas_take_picture(canvas);
}

/* Dice that share a sprite don't grow, since that would move them. */
static void snapshot_falling(GtkSnapshot *snapshot, const Sprite *sprite, ViewDieFall fall,
                             bool alone)
{
    graphene_rect_t bounds = sprite->bounds;
    float growth = alone ? (float)fall.growth : 0;
    graphene_rect_inset(&bounds, -growth * bounds.size.width, -growth * bounds.size.height);
    gtk_snapshot_push_opacity(snapshot, fall.opacity);
    gtk_snapshot_append_texture(snapshot, sprite->texture, &bounds);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_dice_table(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppDiceTable *self = APP_DICE_TABLE(widget);
    update_look(self);
    gtk_snapshot_append_texture(snapshot, self->cloth.texture, &self->cloth.bounds);
    const ViewDiceScene *scene = view_dice_session_scene(self->session);
    size_t count = scene ? tsr_dice_count(scene->dice) : 0;
    size_t sprite_count = MIN(count, MOST_SPRITES);
    for (size_t i = 0; i < sprite_count; i++) {
        size_t first = i * count / sprite_count;
        ViewDieFall fall = view_dice_session_fall(self->session, first);
        if (fall.opacity == 0)
            break;
        Sprite *sprite = &self->sprites[i];
        if (!sprite->texture)
            draw_dice(self, sprite, first, (i + 1) * count / sprite_count);
        if (fall.opacity < 1)
            snapshot_falling(snapshot, sprite, fall, sprite_count == count);
        else
            gtk_snapshot_append_texture(snapshot, sprite->texture, &sprite->bounds);
    }
}

static gboolean advance(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    AppDiceTable *self = APP_DICE_TABLE(widget);
    if (view_dice_session_tick(self->session, view_now()))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

void app_dice_table_set_up(AppDiceTable *self, ViewDiceSession *session)
{
    self->session = session;
}

void app_dice_table_follow_scene(AppDiceTable *self)
{
    forget_dice(self);
    if (!self->tick && view_dice_session_scene(self->session))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), advance, NULL, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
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
    widget->snapshot = snapshot_dice_table;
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
