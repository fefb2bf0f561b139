#include "levels/dragging.h"

enum {
    REST_MS = 700,
};

/* What one controller is about. A drag carries the bytes of a TsrUuid. */
typedef struct {
    AppArranger *arranger;
    AppLevelGrid *grid;
    size_t place;
    int step;
    bool turned;
    guint rest_source;
} Spot;

static void spot_free(gpointer data)
{
    Spot *spot = data;
    g_clear_handle_id(&spot->rest_source, g_source_remove);
    g_free(spot);
}

static Spot *add_controller(gpointer widget, gpointer controller, Spot spot)
{
    Spot *copy = g_memdup2(&spot, sizeof spot);
    g_object_set_data_full(controller, "spot", copy, spot_free);
    gtk_widget_add_controller(widget, controller);
    return copy;
}

static GdkContentProvider *pick_up(GtkDragSource *source, double x, double y, Spot *spot)
{
    const TsrLevelEntry *entry = app_level_grid_entry(spot->grid, spot->place);
    if (!entry || !app_arranger_is_arranging(spot->arranger))
        return NULL;
    g_autoptr(GdkPaintable) live =
        gtk_widget_paintable_new(GTK_WIDGET(app_level_grid_card(spot->grid, spot->place)));
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    g_autoptr(GBytes) uuid = g_bytes_new(tsr_level_entry_uuid(entry), sizeof(TsrUuid));
    return gdk_content_provider_new_typed(G_TYPE_BYTES, uuid);
}

static bool move(Spot *spot, const GValue *value, size_t page, size_t place)
{
    const TsrUuid *level = g_bytes_get_data(g_value_get_boxed(value), NULL);
    return app_arranger_move(spot->arranger, *level, page, place);
}

static gboolean drop_on_place(GtkDropTarget *target, const GValue *value, double x, double y,
                              Spot *spot)
{
    return move(spot, value, app_level_grid_page(spot->grid), spot->place + 1);
}

static gboolean drop_on_my_levels(GtkDropTarget *target, const GValue *value, double x, double y,
                                  Spot *spot)
{
    return move(spot, value, 0, 0);
}

static size_t page_beside(const Spot *spot)
{
    size_t page = app_level_grid_page(spot->grid);
    return spot->step < 0 ? MAX(page - 1, 1) : page + 1;
}

static void leave_arrow(Spot *spot)
{
    g_clear_handle_id(&spot->rest_source, g_source_remove);
}

static gboolean drop_on_arrow(GtkDropTarget *target, const GValue *value, double x, double y,
                              Spot *spot)
{
    leave_arrow(spot);
    return move(spot, value, spot->turned ? app_level_grid_page(spot->grid) : page_beside(spot), 0);
}

static gboolean turn_page(gpointer data)
{
    Spot *spot = data;
    spot->turned = true;
    app_level_grid_turn_to(spot->grid, page_beside(spot));
    if (gtk_widget_get_sensitive(app_level_grid_turn_button(spot->grid, spot->step)))
        return G_SOURCE_CONTINUE;
    spot->rest_source = 0;
    return G_SOURCE_REMOVE;
}

static GdkDragAction reach_arrow(GtkDropTarget *target, double x, double y, Spot *spot)
{
    leave_arrow(spot);
    spot->turned = false;
    spot->rest_source = g_timeout_add(REST_MS, turn_page, spot);
    return GDK_ACTION_MOVE;
}

static GtkDropTarget *accept_levels(gpointer widget, Spot spot, GCallback dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_BYTES, GDK_ACTION_MOVE);
    g_signal_connect(target, "drop", dropped, add_controller(widget, target, spot));
    return target;
}

void app_dragging_attach(AppArranger *arranger, AppLevelGrid *grid)
{
    for (size_t place = 0; place < TSR_STORE_PAGE_SIZE; place++) {
        AppLevelCard *card = app_level_grid_card(grid, place);
        Spot spot = {arranger, grid, place};
        GtkDragSource *source = gtk_drag_source_new();
        gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
        g_signal_connect(source, "prepare", G_CALLBACK(pick_up),
                         add_controller(card, source, spot));
        if (APP_IS_PAGE_GRID(grid))
            accept_levels(card, spot, G_CALLBACK(drop_on_place));
    }
    if (APP_IS_MY_LEVELS(grid)) {
        accept_levels(grid, (Spot){arranger, grid}, G_CALLBACK(drop_on_my_levels));
        return;
    }
    for (int step = -1; step <= 1; step += 2) {
        GtkDropTarget *target =
            accept_levels(app_level_grid_turn_button(grid, step),
                          (Spot){arranger, grid, .step = step}, G_CALLBACK(drop_on_arrow));
        Spot *spot = g_object_get_data(G_OBJECT(target), "spot");
        g_signal_connect(target, "enter", G_CALLBACK(reach_arrow), spot);
        g_signal_connect_swapped(target, "leave", G_CALLBACK(leave_arrow), spot);
    }
}
