#include "levels/grid/thumbnail.h"

#include <adwaita.h>

#include "platform/canvas.h"
#include "view/levels/grid/thumbnail-art.h"

struct _AppThumbnail {
    GtkWidget parent;
    TsrBoard *board;
    char *game;
    GdkTexture *picture; /* kept, since a large board is slow to draw */
};

G_DEFINE_FINAL_TYPE(AppThumbnail, app_thumbnail, GTK_TYPE_WIDGET)

static void redraw(AppThumbnail *self)
{
    g_clear_object(&self->picture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void app_thumbnail_set_board(AppThumbnail *self, const TsrBoard *board)
{
    if (board && self->board && tsr_board_equal(board, self->board))
        return;
    tsr_board_free(self->board);
    self->board = board ? tsr_board_copy(board) : NULL;
    redraw(self);
}

void app_thumbnail_set_game(AppThumbnail *self, const char *game)
{
    if (g_strcmp0(game, self->game) == 0)
        return;
    g_free(self->game);
    self->game = g_strdup(game);
    redraw(self);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    AppThumbnail *self = APP_THUMBNAIL(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    if ((!self->board && !self->game) || width <= 0 || height <= 0)
        return;
    if (!self->picture || gdk_texture_get_width(self->picture) != width * scale ||
        gdk_texture_get_height(self->picture) != height * scale) {
        g_clear_object(&self->picture);
        ViewCanvas *canvas = app_canvas_new_picture(widget, width * scale, height * scale);
        if (self->board)
            view_draw_thumbnail(canvas, self->board, width * scale, height * scale, scale);
        else
            view_draw_game_thumbnail(canvas, self->game, width * scale, height * scale, scale);
        self->picture = app_canvas_take_picture(canvas);
    }
    gtk_snapshot_append_texture(snapshot, self->picture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void finalize(GObject *object)
{
    AppThumbnail *self = APP_THUMBNAIL(object);
    tsr_board_free(self->board);
    g_free(self->game);
    g_clear_object(&self->picture);
    G_OBJECT_CLASS(app_thumbnail_parent_class)->finalize(object);
}

static void app_thumbnail_class_init(AppThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "thumbnail");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void app_thumbnail_init(AppThumbnail *self)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw),
                            self, G_CONNECT_SWAPPED);
}
