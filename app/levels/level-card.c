#include "levels/level-card.h"

#include "levels/marks.h"
#include "levels/thumbnail.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"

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

static void show_number(AppLevelCard *self, size_t number)
{
    g_autofree char *digits = g_strdup_printf("%zu", number);
    gtk_label_set_text(self->number, digits);
    gtk_widget_set_visible(GTK_WIDGET(self->number), number > 0);
    app_level_card_set_small(self, self->small);
}

void app_level_card_show(AppLevelCard *self, const TsrStore *store, const TsrLevelEntry *entry)
{
    TsrLevelState state = tsr_level_entry_state(entry);
    size_t number = tsr_level_entry_number(entry);
    bool readable = app_level_is_readable(entry);
    TsrLevel *level = readable ? tsr_store_load(store, tsr_level_entry_uuid(entry), NULL) : NULL;
    app_thumbnail_set_board(self->thumbnail, level ? tsr_level_board(level) : NULL);
    tsr_level_free(level);

    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    show_number(self, number);
    gtk_label_set_text(self->name, readable ? name : app_mark_words(state));
    app_mark_show(self->mark, state);
    gtk_widget_show(GTK_WIDGET(self->mark));
    gtk_widget_remove_css_class(GTK_WIDGET(self), "empty");

    g_autofree char *prefix = number ? g_strdup_printf("Level %zu: ", number) : g_strdup("");
    g_autofree char *spoken = g_strdup_printf("%s%s, %s", prefix, name, app_mark_words(state));
    app_name_control(GTK_WIDGET(self), spoken);
}

void app_level_card_show_empty(AppLevelCard *self, size_t number)
{
    app_thumbnail_set_board(self->thumbnail, NULL);
    show_number(self, number);
    gtk_label_set_text(self->name, "");
    gtk_widget_hide(GTK_WIDGET(self->mark));
    gtk_widget_add_css_class(GTK_WIDGET(self), "empty");
    g_autofree char *spoken = g_strdup_printf("Empty place %zu", number);
    app_name_control(GTK_WIDGET(self), number ? spoken : "Empty place");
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

const TsrBoard *app_level_card_board(AppLevelCard *self)
{
    return app_thumbnail_board(self->thumbnail);
}

static void app_level_card_class_init(AppLevelCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(APP_TYPE_THUMBNAIL);
    gtk_widget_class_set_css_name(widget, "levelcard");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID_CELL);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/level-card.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelCard, thumbnail);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, number);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, name);
    gtk_widget_class_bind_template_child(widget, AppLevelCard, mark);
}

static void app_level_card_init(AppLevelCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
