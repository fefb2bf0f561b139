#include "levels/select/level-panel.h"

#include "levels/grid/marks.h"
#include "levels/grid/thumbnail.h"
#include "platform/accessibility.h"

struct _AppLevelPanel {
    GtkBox parent;
    AppThumbnail *picture;
    GtkLabel *caption;
    GtkLabel *name;
    GtkLabel *creators;
    GtkWidget *status;
    GtkImage *mark;
    GtkLabel *state;
    GtkLabel *problem;
    GtkLabel *bests;
    GtkWidget *scores;
    GtkLabel *your_moves;
    GtkLabel *your_distance;
    GtkLabel *creator_moves;
    GtkLabel *creator_distance;
};

G_DEFINE_FINAL_TYPE(AppLevelPanel, app_level_panel, GTK_TYPE_BOX)

static void show_cell(GtkLabel *label, const ViewScoreCell *cell)
{
    gtk_label_set_text(label, cell->shown);
    app_name_control(GTK_WIDGET(label), cell->spoken);
}

void app_level_panel_show(AppLevelPanel *self, const ViewLevelDetails *details)
{
    app_thumbnail_set_board(self->picture, details->board);
    app_thumbnail_set_game(self->picture, details->game);
    gtk_label_set_text(self->caption, details->caption);
    gtk_label_set_text(self->name, details->name);
    gtk_label_set_text(self->creators, details->byline);
    gtk_label_set_text(self->problem, details->problem ? details->problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), details->problem != NULL);
    gtk_widget_set_visible(self->status, details->entry != NULL);
    gtk_label_set_text(self->bests, details->bests);
    gtk_widget_set_visible(GTK_WIDGET(self->bests), *details->bests != '\0');
    gtk_widget_set_visible(self->scores, details->has_scores);
    if (!details->entry)
        return;
    TsrLevelState state = tsr_level_entry_state(details->entry);
    app_mark_show(self->mark, state);
    gtk_label_set_text(self->state, view_state_wording(state)->label);
    show_cell(self->your_moves, &details->your_moves);
    show_cell(self->your_distance, &details->your_distance);
    show_cell(self->creator_moves, &details->creator_moves);
    show_cell(self->creator_distance, &details->creator_distance);
}

void app_level_panel_set_compact(AppLevelPanel *self, bool compact)
{
    gtk_widget_set_visible(GTK_WIDGET(self->picture), !compact);
    gtk_widget_set_visible(GTK_WIDGET(self->caption), !compact);
    gtk_label_set_lines(self->name, compact ? 1 : 2);
    gtk_label_set_lines(self->creators, compact ? 1 : 2);
}

static void app_level_panel_class_init(AppLevelPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(APP_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/tessera/Tessera/levels/select/level-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, picture);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, caption);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, name);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, creators);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, status);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, mark);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, state);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, problem);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, bests);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, scores);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, your_moves);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, your_distance);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, creator_moves);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, creator_distance);
}

static void app_level_panel_init(AppLevelPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
