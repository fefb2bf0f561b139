#include "levels/report-view.h"

#include "platform/accessibility.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

enum {
    DIALOG_MARGINS = 100,
    WIDEST = 440,
};

/* In the order in which they are listed. */
static const struct {
    TsrOutcome outcome;
    const char *words; /* NULL for what is not counted */
} outcomes[] = {
    {TSR_OUTCOME_PROBLEM, "with a problem"},
    {TSR_OUTCOME_CONFLICT, "in conflict"},
    {TSR_OUTCOME_NOTE, NULL},
    {TSR_OUTCOME_REPLACED, "replaced"},
    {TSR_OUTCOME_KEPT_BOTH, "kept beside yours"},
    {TSR_OUTCOME_MERGED, NULL},
    {TSR_OUTCOME_ADDED, "added"},
    {TSR_OUTCOME_PRESENT, "already here"},
};

char *app_report_summary(const TsrReport *report)
{
    GString *text = g_string_new(NULL);
    for (size_t i = G_N_ELEMENTS(outcomes); i-- > 0;) {
        size_t count = tsr_report_tally(report, outcomes[i].outcome);
        if (count && outcomes[i].words)
            g_string_append_printf(text, "%s%zu %s", text->len ? ", " : "", count,
                                   outcomes[i].words);
    }
    g_string_append(text, text->len ? "." : "No levels were found.");
    return g_string_free(text, FALSE);
}

static void append_item(GtkTextBuffer *buffer, const TsrReport *report, size_t index)
{
    TsrOutcome outcome = tsr_report_outcome(report, index);
    bool is_fault = outcome == TSR_OUTCOME_PROBLEM || outcome == TSR_OUTCOME_CONFLICT;
    g_autofree char *name = g_filename_display_basename(tsr_report_path(report, index));
    g_autofree char *message = g_utf8_make_valid(tsr_report_message(report, index), -1);
    g_autofree char *sentence = view_sentence(message);
    g_autofree char *heading = g_strconcat(is_fault ? "⚠ " : "", name, "\n", NULL);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(buffer, &end, "\n", -1);
    gtk_text_buffer_insert_with_tags_by_name(buffer, &end, heading, -1, "file", NULL);
    gtk_text_buffer_insert(buffer, &end, sentence, -1);
}

static TsrOutcome listed_as(const TsrReport *report, size_t index)
{
    return tsr_report_differs(report, index) ? TSR_OUTCOME_NOTE : tsr_report_outcome(report, index);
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
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++)
        for (size_t index = 0; index < tsr_report_count(report); index++)
            if (listed_as(report, index) == outcomes[i].outcome)
                append_item(buffer, report, index);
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
