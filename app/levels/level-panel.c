#include "levels/level-panel.h"

#include <inttypes.h>

#include "levels/marks.h"
#include "levels/thumbnail.h"
#include "platform/accessibility.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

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
    GtkWidget *scores;
    GtkLabel *your_moves;
    GtkLabel *your_distance;
    GtkLabel *creator_moves;
    GtkLabel *creator_distance;
};

G_DEFINE_FINAL_TYPE(AppLevelPanel, app_level_panel, GTK_TYPE_BOX)

/* A screen reader can't see the table's headings, so each figure is named in full. */
static void show_figure(GtkLabel *label, const char *meaning, int64_t figure, bool hinted)
{
    const char *note = hinted ? " (hints)" : "";
    g_autofree char *digits = g_strdup_printf("%" PRId64 "%s", figure, note);
    g_autofree char *spoken = g_strdup_printf("%s: %s", meaning, figure ? digits : "none");
    gtk_label_set_text(label, figure ? digits : "–");
    app_name_control(GTK_WIDGET(label), spoken);
}

static void show_scores(AppLevelPanel *self, const TsrLevelEntry *entry)
{
    TsrScore yours = tsr_level_entry_best(entry);
    TsrScore theirs = tsr_level_entry_creator_score(entry);
    show_figure(self->your_moves, "Your moves", yours.moves,
                tsr_level_entry_is_hinted(entry, TSR_METRIC_MOVES));
    show_figure(self->your_distance, "Your distance", yours.distance,
                tsr_level_entry_is_hinted(entry, TSR_METRIC_DISTANCE));
    show_figure(self->creator_moves, "Creator’s moves", theirs.moves, false);
    show_figure(self->creator_distance, "Creator’s distance", theirs.distance, false);
}

static void show_names(AppLevelPanel *self, const TsrLevelEntry *entry)
{
    size_t number = tsr_level_entry_number(entry);
    g_autofree char *caption = g_strdup_printf("Level %zu", number);
    g_autofree char *name = view_shortened(tsr_level_entry_name(entry));
    g_autofree char *creators = view_shortened_list(tsr_level_entry_creators(entry));
    g_autofree char *credit = *creators ? g_strconcat("by ", creators, NULL) : g_strdup("");
    gtk_label_set_text(self->caption, number ? caption : "On no page");
    bool readable = app_level_is_readable(entry);
    gtk_label_set_text(self->name, readable ? name : "Unknown Level");
    gtk_label_set_text(self->creators, credit);
}

void app_level_panel_show(AppLevelPanel *self, const TsrLevelEntry *entry, const TsrBoard *board)
{
    const char *problem = entry ? tsr_level_entry_problem(entry) : NULL;
    g_autofree char *sentence = view_sentence(problem ? problem : "");
    gtk_label_set_text(self->problem, sentence);
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_set_visible(self->status, entry != NULL);
    gtk_widget_set_visible(self->scores, app_level_is_readable(entry));
    app_thumbnail_set_board(self->picture, board);
    if (!entry) {
        gtk_label_set_text(self->caption, "No level is chosen");
        gtk_label_set_text(self->name, "");
        gtk_label_set_text(self->creators, "");
        return;
    }
    show_names(self, entry);
    show_scores(self, entry);
    app_mark_show(self->mark, tsr_level_entry_state(entry));
    gtk_label_set_text(self->state, app_mark_words(tsr_level_entry_state(entry)));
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
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/level-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, picture);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, caption);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, name);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, creators);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, status);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, mark);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, state);
    gtk_widget_class_bind_template_child(widget, AppLevelPanel, problem);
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
