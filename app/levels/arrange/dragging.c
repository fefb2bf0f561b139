#include "levels/arrange/dragging.h"

#include "view/host.h"

/* What one controller is about. A drag carries the bytes of a TsrUuid. */
typedef struct {
    ViewArranger *arranger;
    AppLevelGrid *grid;
    size_t card;
    int arrow;
    guint timer;
} Spot;

static void spot_free(gpointer data)
{
    Spot *spot = data;
    g_clear_handle_id(&spot->timer, g_source_remove);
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
    const TsrLevelEntry *entry =
        view_grid_page(app_level_grid_model(spot->grid))->cards[spot->card].entry;
    if (!entry || !view_arranger_allows_drags(spot->arranger))
        return NULL;
    g_autoptr(GdkPaintable) live =
        gtk_widget_paintable_new(app_level_grid_card(spot->grid, spot->card));
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    g_autoptr(GBytes) uuid = g_bytes_new(tsr_level_entry_uuid(entry), sizeof(TsrUuid));
    return gdk_content_provider_new_typed(G_TYPE_BYTES, uuid);
}

static TsrUuid dragged_level(const GValue *value)
{
    return *(const TsrUuid *)g_bytes_get_data(g_value_get_boxed(value), NULL);
}

static gboolean drop_on_card(GtkDropTarget *target, const GValue *value, double x, double y,
                             Spot *spot)
{
    return view_arranger_drop_on_card(spot->arranger, dragged_level(value), spot->card);
}

static gboolean drop_on_my_levels(GtkDropTarget *target, const GValue *value, double x, double y,
                                  Spot *spot)
{
    return view_arranger_move(spot->arranger, dragged_level(value), 0, 0);
}

static gboolean drop_on_arrow(GtkDropTarget *target, const GValue *value, double x, double y,
                              Spot *spot)
{
    return view_arranger_drop_on_arrow(spot->arranger, dragged_level(value), spot->arrow);
}

static gboolean tick(gpointer data)
{
    Spot *spot = data;
    if (view_arranger_tick(spot->arranger, view_now()))
        return G_SOURCE_CONTINUE;
    spot->timer = 0;
    return G_SOURCE_REMOVE;
}

static GdkDragAction reach_arrow(GtkDropTarget *target, double x, double y, Spot *spot)
{
    view_arranger_reach_arrow(spot->arranger, spot->arrow, view_now());
    if (!spot->timer)
        spot->timer = g_timeout_add(VIEW_ARRANGER_TICK_MS, tick, spot);
    return GDK_ACTION_MOVE;
}

static GtkDropTarget *accept_levels(gpointer widget, Spot spot, GCallback dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_BYTES, GDK_ACTION_MOVE);
    g_signal_connect(target, "drop", dropped, add_controller(widget, target, spot));
    return target;
}

static void offer_levels(ViewArranger *arranger, AppLevelGrid *grid, size_t card)
{
    GtkDragSource *drag = gtk_drag_source_new();
    gtk_drag_source_set_actions(drag, GDK_ACTION_MOVE);
    Spot *spot =
        add_controller(app_level_grid_card(grid, card), drag, (Spot){arranger, grid, card});
    g_signal_connect(drag, "prepare", G_CALLBACK(pick_up), spot);
}

void app_dragging_attach(ViewArranger *arranger, AppLevelGrid *pages, AppLevelGrid *mine)
{
    for (size_t card = 0; card < TSR_STORE_PAGE_SIZE; card++) {
        offer_levels(arranger, pages, card);
        offer_levels(arranger, mine, card);
        accept_levels(app_level_grid_card(pages, card), (Spot){arranger, pages, card},
                      G_CALLBACK(drop_on_card));
    }
    accept_levels(mine, (Spot){arranger}, G_CALLBACK(drop_on_my_levels));
    for (int arrow = -1; arrow <= 1; arrow += 2) {
        GtkDropTarget *target =
            accept_levels(app_level_grid_arrow(pages, arrow), (Spot){arranger, .arrow = arrow},
                          G_CALLBACK(drop_on_arrow));
        Spot *spot = g_object_get_data(G_OBJECT(target), "spot");
        g_signal_connect(target, "enter", G_CALLBACK(reach_arrow), spot);
        g_signal_connect_swapped(target, "leave", G_CALLBACK(view_arranger_leave_arrow), arranger);
    }
}
