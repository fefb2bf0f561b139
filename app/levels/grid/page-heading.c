#include "levels/grid/page-heading.h"

struct _AppPageHeading {
    GtkBox parent;
    GtkLabel *title;
    GtkWidget *progress;
    GtkWidget *tick;
    GtkLabel *tally;
    GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE(AppPageHeading, app_page_heading, GTK_TYPE_BOX)

void app_page_heading_show(AppPageHeading *self, const ViewSelect *select)
{
    const ViewPageHeading *heading = view_pages_heading(view_select_pages(select));
    bool arranging = view_select_mode(select) == VIEW_MODE_ARRANGE;
    const char *styles[] = {"level-tally", heading->finished ? "finished" : "dim-label", NULL};
    gtk_label_set_text(self->title, heading->title);
    gtk_label_set_text(self->tally, heading->tally);
    gtk_widget_set_css_classes(self->progress, styles);
    gtk_widget_set_visible(self->tick, heading->finished);
    gtk_widget_set_visible(self->progress, !arranging);
    gtk_widget_set_visible(self->buttons, arranging);
}

static void app_page_heading_class_init(AppPageHeadingClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/levels/grid/page-heading.ui");
    gtk_widget_class_bind_template_child(widget, AppPageHeading, title);
    gtk_widget_class_bind_template_child(widget, AppPageHeading, progress);
    gtk_widget_class_bind_template_child(widget, AppPageHeading, tick);
    gtk_widget_class_bind_template_child(widget, AppPageHeading, tally);
    gtk_widget_class_bind_template_child(widget, AppPageHeading, buttons);
}

static void app_page_heading_init(AppPageHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
