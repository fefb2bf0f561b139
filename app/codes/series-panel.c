#include "codes/series-panel.h"

#include "codes/figures.h"
#include "codes/ledger-job.h"
#include "codes/work.h"
#include "platform/accessibility.h"
#include "view/host.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"
#include "widgets/dialogs.h"

#define GROUP "codes"

struct _AppSeriesPanel {
    AdwBin parent;
    GtkWidget *intro;
    GtkWidget *choice;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkWidget *details;
    GtkLabel *pattern;
    GtkLabel *issued;
    GtkLabel *redeemed;
    GtkLabel *left;
    GtkEditable *typed;
    GtkWidget *verdict;
    GtkImage *verdict_icon;
    GtkLabel *verdict_heading;
    GtkLabel *verdict_text;
    GtkLabel *trouble;
    GtkLabel *ledger;
    char *location;
    char *name;
    unsigned ticket; /* of the latest job; an earlier one's counts are stale */
    bool filling;    /* the chooser is being changed, and not by the user */
    bool judging;
    GQueue waiting; /* of jobs: codes are judged one at a time, in the order of their scans */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(AppSeriesPanel, app_series_panel, ADW_TYPE_BIN)

const char *app_series_panel_name(AppSeriesPanel *self)
{
    return gtk_widget_get_visible(self->details) ? self->name : NULL;
}

const char *app_series_panel_ledger(AppSeriesPanel *self)
{
    return self->location;
}

static void forget_verdict(AppSeriesPanel *self)
{
    gtk_widget_hide(self->verdict);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "series.redeem", TRUE);
}

static void set_name(AppSeriesPanel *self, const char *name)
{
    if (g_strcmp0(name, self->name) != 0)
        forget_verdict(self);
    g_free(self->name);
    self->name = g_strdup(name);
    view_set_setting(GROUP, "series", name);
}

static void show_names(AppSeriesPanel *self, const char *const *names)
{
    guint count = names ? g_strv_length((char **)names) : 0;
    guint before = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    bool same = count == before;
    for (guint i = 0; same && i < count; i++)
        same = g_str_equal(names[i], gtk_string_list_get_string(self->names, i));
    self->filling = true;
    if (!same)
        gtk_string_list_splice(self->names, 0, before, names);
    for (guint i = 0; i < count; i++) {
        if (g_strcmp0(names[i], self->name) == 0)
            gtk_drop_down_set_selected(self->chooser, i);
    }
    self->filling = false;
    gtk_widget_set_visible(self->choice, count > 0);
}

static void show_series(AppSeriesPanel *self, const TsrSeries *series, uint64_t redeemed)
{
    const TsrShape *shape = tsr_series_shape(series);
    g_autofree char *left = view_grouped_count(tsr_series_remaining(series));
    g_autofree char *bound = g_strconcat(tsr_shape_has_filters(shape) ? "up to " : "", left, NULL);
    set_name(self, tsr_series_name(series));
    gtk_label_set_text(self->pattern, tsr_shape_pattern(shape));
    app_show_figure(self->issued, tsr_series_issued(series));
    app_show_figure(self->redeemed, redeemed);
    gtk_label_set_text(self->left, bound);
}

static void show_verdict(AppSeriesPanel *self, const TsrCodeVerdict *verdict)
{
    /* Only a redemption is green and has a tick. */
    static const struct {
        const char *heading;
        const char *icon;
        const char *style;
    } looks[] = {
        [TSR_CODE_STATUS_MALFORMED] = {"Not Valid", "dialog-error-symbolic", "error"},
        [TSR_CODE_STATUS_NOT_ISSUED] = {"Not Valid", "dialog-error-symbolic", "error"},
        [TSR_CODE_STATUS_ISSUED] = {"Valid, Not Redeemed Yet", "edit-find-symbolic", "accent"},
        [TSR_CODE_STATUS_REDEEMED] = {"Redeemed Now", "emblem-ok-symbolic", "success"},
        [TSR_CODE_STATUS_ALREADY_REDEEMED] = {"Already Used", "dialog-warning-symbolic", "warning"},
    };
    TsrCodeStatus status = tsr_code_verdict_status(verdict);
    /* A message that starts with the code must keep the code's case. */
    const char *message = tsr_code_verdict_message(verdict);
    g_autofree char *text =
        tsr_code_verdict_code(verdict) ? g_strdup(message) : view_sentence(message);
    gtk_image_set_from_icon_name(self->verdict_icon, looks[status].icon);
    gtk_label_set_text(self->verdict_heading, looks[status].heading);
    gtk_label_set_text(self->verdict_text, text);
    gtk_widget_set_css_classes(self->verdict,
                               (const char *[]){"codes-verdict", looks[status].style, NULL});
    gtk_widget_show(self->verdict);
    app_bring_into_view(self->verdict);
    app_announce(GTK_WIDGET(self), text);
}

static void show_ledger(AppSeriesPanel *self, const AppLedgerJob *job, const TsrError *error)
{
    g_autofree char *trouble = view_sentence(error          ? error->message
                                             : job->warning ? job->warning
                                                            : "");
    gtk_label_set_text(self->trouble, trouble);
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), *trouble != '\0');
    if (job->series)
        show_series(self, job->series, job->redeemed);
    show_names(self, (const char *const *)job->names);
    gtk_widget_set_visible(self->intro, !error && !job->series);
    gtk_widget_set_visible(self->details, job->series != NULL);
    g_signal_emit(self, changed_signal, 0);
}

/* A redemption is always told. A check is not, once the field holds another code. */
static bool is_news(AppSeriesPanel *self, const AppLedgerJob *job)
{
    return job->redeem || g_strcmp0(job->typed, gtk_editable_get_text(self->typed)) == 0;
}

static void start_job(AppSeriesPanel *self, AppLedgerJob *job);

static void finish_job(void *owner, void *data, const TsrError *error)
{
    AppSeriesPanel *self = owner;
    const AppLedgerJob *job = data;
    if (job->typed)
        self->judging = false;
    if (job->verdict && is_news(self, job))
        show_verdict(self, job->verdict);
    else if (job->typed && !job->verdict)
        forget_verdict(self);
    if (error && job->spec)
        app_show_error(owner, "Could Not Create the Series", error);
    else if (error && job->typed && !job->verdict)
        app_show_error(
            owner, job->redeem ? "Could Not Redeem the Code" : "Could Not Check the Code", error);
    else if (job->ticket == self->ticket || job->spec)
        show_ledger(self, job, error);
    if (job->spec && !error)
        app_series_panel_refresh(self); /* which outdates any job that began before it existed */
    if (!self->judging && !g_queue_is_empty(&self->waiting))
        start_job(self, g_queue_pop_head(&self->waiting));
}

static AppLedgerJob *new_job(AppSeriesPanel *self, const char *name)
{
    AppLedgerJob *job = g_new(AppLedgerJob, 1);
    *job = (AppLedgerJob){.location = g_strdup(self->location), .name = g_strdup(name)};
    return job;
}

/* Takes over the job. */
static void start_job(AppSeriesPanel *self, AppLedgerJob *job)
{
    static const AppWorkKind kind = {app_ledger_job_work, finish_job, app_ledger_job_free};
    job->ticket = ++self->ticket;
    self->judging |= job->typed != NULL;
    app_work_start(&kind, self, job);
}

void app_series_panel_refresh(AppSeriesPanel *self)
{
    start_job(self, new_job(self, self->name));
}

void app_series_panel_create(AppSeriesPanel *self, const char *name, AppShapeSpec *spec)
{
    AppLedgerJob *job = new_job(self, name);
    job->spec = spec;
    start_job(self, job);
}

static void choose_series(AppSeriesPanel *self)
{
    GtkStringObject *chosen = gtk_drop_down_get_selected_item(self->chooser);
    if (self->filling || !chosen)
        return;
    set_name(self, gtk_string_object_get_string(chosen));
    app_series_panel_refresh(self);
}

/* The code stays, for Redeem, but is selected, so that the next scan replaces it. */
static void judge(AppSeriesPanel *self, bool redeem)
{
    const char *typed = gtk_editable_get_text(self->typed);
    gtk_widget_grab_focus(GTK_WIDGET(self->typed));
    gtk_editable_select_region(self->typed, 0, -1);
    if (!*typed)
        return;
    /* A double click must not answer "already redeemed" to the one who redeemed it. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "series.redeem", !redeem);
    AppLedgerJob *job = new_job(self, self->name);
    job->typed = g_strdup(typed);
    job->redeem = redeem;
    if (self->judging)
        g_queue_push_tail(&self->waiting, job);
    else
        start_job(self, job);
}

static void check_typed(AppSeriesPanel *self)
{
    judge(self, false);
}

static void check_or_redeem(GtkWidget *widget, const char *action, GVariant *parameter)
{
    judge(APP_SERIES_PANEL(widget), g_str_equal(action, "series.redeem"));
}

/* An address is never shown, and is remembered only if it has no password in it. */
static void use_ledger(AppSeriesPanel *self, const char *location)
{
    g_free(self->location);
    self->location = *location ? g_strdup(location) : NULL;
    bool secret = g_regex_match_simple(":.*:.*@|password\\s*=", location, G_REGEX_CASELESS, 0);
    bool address = secret || strstr(location, "://");
    g_autofree char *file = *location ? g_path_get_basename(location) : g_strdup("this computer");
    g_autofree char *text = g_strconcat("Ledger: ", address ? "PostgreSQL" : file, NULL);
    gtk_label_set_text(self->ledger, text);
    g_autofree char *before = view_setting(GROUP, "ledger", "");
    if (!g_str_equal(before, location))
        view_set_setting(GROUP, "ledger", secret ? NULL : location);
}

/* No shell has expanded a ~, and the next launch may start in another folder. Whatever could be an
 * address is left for the library to judge. */
static char *pin_down(const char *typed)
{
    g_autofree char *location = g_strstrip(g_strdup(typed));
    if (!*location || strpbrk(location, ":="))
        return g_steal_pointer(&location);
    const char *path = g_str_has_prefix(location, "~/") ? location + strlen("~/") : location;
    return g_canonicalize_filename(path, g_get_home_dir());
}

static void take_ledger(GtkWidget *widget, const char *answer, AdwMessageDialog *dialog)
{
    AppSeriesPanel *self = APP_SERIES_PANEL(widget);
    if (!g_str_equal(answer, "use"))
        return;
    g_autofree char *location = pin_down(app_answer_text(dialog));
    use_ledger(self, location);
    forget_verdict(self);
    gtk_widget_hide(self->details);
    g_signal_emit(self, changed_signal, 0);
    app_series_panel_refresh(self);
}

static void ask_for_ledger(GtkWidget *widget, const char *action, GVariant *parameter)
{
    static const AppChoice choices[] = {
        {"cancel", "_Cancel"}, {"use", "_Use", ADW_RESPONSE_SUGGESTED}, {NULL}};
    g_autofree char *remembered = view_setting(GROUP, "ledger", "");
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", remembered, "activates-default", TRUE, NULL);
    app_name_control(entry, "Ledger");
    app_ask(widget, "Use Another Ledger",
            "Give a file’s path or a postgresql:// address, or nothing for this computer’s own "
            "ledger. An address with a password is forgotten when you quit.",
            choices, entry, take_ledger);
}

static void finalize(GObject *object)
{
    AppSeriesPanel *self = APP_SERIES_PANEL(object);
    g_queue_clear_full(&self->waiting, app_ledger_job_free);
    g_free(self->location);
    g_free(self->name);
    G_OBJECT_CLASS(app_series_panel_parent_class)->finalize(object);
}

static void app_series_panel_class_init(AppSeriesPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", APP_TYPE_SERIES_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/tessera/Tessera/codes/series-panel.ui");
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, intro);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, choice);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, chooser);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, names);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, details);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, pattern);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, issued);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, redeemed);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, left);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, typed);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_icon);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_heading);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, verdict_text);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, trouble);
    gtk_widget_class_bind_template_child(widget, AppSeriesPanel, ledger);
    gtk_widget_class_bind_template_callback(widget, app_series_panel_refresh);
    gtk_widget_class_bind_template_callback(widget, choose_series);
    gtk_widget_class_bind_template_callback(widget, check_typed);
    gtk_widget_class_bind_template_callback(widget, forget_verdict);
    gtk_widget_class_install_action(widget, "series.check", NULL, check_or_redeem);
    gtk_widget_class_install_action(widget, "series.redeem", NULL, check_or_redeem);
    gtk_widget_class_install_action(widget, "series.ledger", NULL, ask_for_ledger);
}

static void app_series_panel_init(AppSeriesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The focus goes to a button inside, which does not take the drop-down's name. */
    app_name_control(gtk_widget_get_first_child(GTK_WIDGET(self->chooser)), "Chosen series");
    g_autofree char *location = view_setting(GROUP, "ledger", "");
    use_ledger(self, location);
    self->name = view_setting(GROUP, "series", "");
}
