#include "levels/import/report-view.h"

#include "platform/accessibility.h"
#include "view/levels/import/report.h"

enum {
    DIALOG_MARGINS = 100,
    WIDEST = 440,
};

static void append_item(GtkTextBuffer *buffer, const ViewReportItem *item)
{
    g_autofree char *heading = g_strconcat(item->heading, "\n", NULL);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_insert_with_tags_by_name(buffer, &end, heading, -1, "file", NULL);
    gtk_text_buffer_insert(buffer, &end, item->sentence, -1);
}

GtkWidget *app_report_view_new(const TsrReport *report, int window_width)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "accepts-tab", FALSE,
                                   "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 12,
                                   "right-margin", 12, "bottom-margin", 8, NULL);
    app_name_control(view, "Report");
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    gtk_text_buffer_create_tag(buffer, "file", "weight", PANGO_WEIGHT_BOLD, "pixels-above-lines", 8,
                               NULL);
    g_autoptr(GArray) items = view_report_items(report);
    for (guint i = 0; i < items->len; i++)
        append_item(buffer, &g_array_index(items, ViewReportItem, i));
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_place_cursor(buffer, &start);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(scroller, "level-report");
    /* A message dialog is only as wide as it must be. */
    gtk_widget_set_size_request(scroller, CLAMP(window_width - DIALOG_MARGINS, 0, WIDEST), -1);
    return scroller;
}
