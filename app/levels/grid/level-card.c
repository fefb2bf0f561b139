#include "levels/grid/level-card.h"

#include "levels/grid/marks.h"
#include "levels/grid/thumbnail.h"
#include "platform/accessibility.h"

struct _AppLevelCard {
    AdwBin parent;
    AppThumbnail *thumbnail;
    GtkLabel *number;
    GtkLabel *name;
    GtkImage *mark;
    bool small;
};

G_DEFINE_FINAL_TYPE(AppLevelCard, app_level_card, ADW_TYPE_BIN)

void app_level_card_set_small(AppLevelCard *self, bool small)
{
    bool named = !small || !gtk_widget_get_visible(GTK_WIDGET(self->number));
    self->small = small;
    gtk_widget_set_visible(GTK_WIDGET(self->name), named);
    gtk_widget_set_hexpand(GTK_WIDGET(self->mark), !named);
}

void app_level_card_show(AppLevelCard *self, const ViewLevelCard *card, const TsrBoard *board)
{
    app_thumbnail_set_board(self->thumbnail, board);
    app_thumbnail_set_game(self->thumbnail, card->game);
    gtk_label_set_text(self->number, card->number);
    gtk_widget_set_visible(GTK_WIDGET(self->number), *card->number != '\0');
    app_level_card_set_small(self, self->small);
    gtk_label_set_text(self->name, card->name);
    gtk_widget_set_visible(GTK_WIDGET(self->mark), card->entry != NULL);
    if (card->entry) {
        app_mark_show(self->mark, tsr_level_entry_state(card->entry));
        gtk_widget_remove_css_class(GTK_WIDGET(self), "empty");
    } else {
        gtk_widget_add_css_class(GTK_WIDGET(self), "empty");
    }
    app_name_control(GTK_WIDGET(self), card->spoken);
}

void app_level_card_set_chosen(AppLevelCard *self, bool chosen)
{
    if (chosen)
        gtk_widget_set_state_flags(GTK_WIDGET(self), GTK_STATE_FLAG_SELECTED, FALSE);
    else
        gtk_widget_unset_state_flags(GTK_WIDGET(self), GTK_STATE_FLAG_SELECTED);
    gtk_widget_set_focusable(GTK_WIDGET(self), chosen);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_SELECTED, chosen, -1);
}

static void app_level_card_class_init(AppLevelCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(APP_TYPE_THUMBNAIL);
    gtk_widget_class_set_css_name(widget, "levelcard");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID_CELL);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/grid/level-card.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelCard, thumbnail);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, number);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, name);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, mark);
}

static void app_level_card_init(AppLevelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
