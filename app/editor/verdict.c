#include "editor/verdict.h"

#include "platform/accessibility.h"
#include "view/board/solving.h"
#include "view/board/wording.h"

#define PATIENCE_SECONDS 120
/* Most answers come sooner than this, so the words don't flicker at each stroke. */
#define REPORT_MS 150

struct _AppVerdict {
    GtkBox parent;
    GtkImage *icon;
    GtkLabel *label;
    TsrBoard *board;
    ViewJob *search;
    guint reporter;
    char *solution;
};

G_DEFINE_FINAL_TYPE(AppVerdict, app_verdict, GTK_TYPE_BOX)

static guint changed_signal;

static void show(AppVerdict *self, const char *icon, const char *style, const char *text)
{
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"verdict", style, NULL});
    gtk_label_set_text(self->label, text);
}

static void conclude(AppVerdict *self, const char *icon, const char *style, const char *text)
{
    bool news = !g_str_equal(gtk_label_get_text(self->label), text);
    show(self, icon, style, text);
    if (news && gtk_widget_get_mapped(GTK_WIDGET(self)))
        app_announce(GTK_WIDGET(self), text);
}

static void stop(AppVerdict *self)
{
    view_job_drop(&self->search);
    g_clear_handle_id(&self->reporter, g_source_remove);
}

static gboolean report_progress(gpointer data)
{
    AppVerdict *self = data;
    int bound = (int)view_job_progress(self->search).done;
    g_autofree char *text = bound > 1 ? g_strdup_printf("Still searching: at least %d moves", bound)
                                      : g_strdup("Still searching");
    show(self, "content-loading-symbolic", NULL, text);
    return G_SOURCE_CONTINUE;
}

static void take_solution(void *data, const TsrSolution *solution)
{
    AppVerdict *self = data;
    TsrSolveResult result = solution ? tsr_solution_result(solution) : TSR_SOLVE_OUT_OF_MEMORY;
    g_autofree char *moves = view_spell_moves(solution ? tsr_solution_lower_bound(solution) : 0);
    stop(self);
    if (result == TSR_SOLVE_UNSOLVABLE) {
        conclude(self, "action-unavailable-symbolic", "error", "Can’t be solved");
    } else if (result != TSR_SOLVE_SOLVED) {
        g_autofree char *text = g_strconcat("Too big to prove: at least ", moves, NULL);
        conclude(self, "dialog-question-symbolic", "warning", text);
    } else if (tsr_solution_score(solution).moves == 0) {
        conclude(self, "dialog-warning-symbolic", "warning", "Already won: every plate is lit");
    } else {
        g_autofree char *text = g_strconcat("Solvable in ", moves, NULL);
        conclude(self, "object-select-symbolic", "success", text);
        self->solution = g_strdup(tsr_solution_text(solution));
        g_signal_emit(self, changed_signal, 0);
    }
}

void app_verdict_judge(AppVerdict *self, const TsrBoard *board)
{
    if (self->board && tsr_board_equal(self->board, board))
        return;
    tsr_board_free(self->board);
    self->board = tsr_board_copy(board);
    g_clear_pointer(&self->solution, g_free);
    if (tsr_board_check(board, NULL)) {
        view_job_drop(&self->search);
        view_start_solving(&self->search, board, PATIENCE_SECONDS, take_solution, self);
        if (!self->reporter)
            self->reporter = g_timeout_add(REPORT_MS, report_progress, self);
    } else {
        stop(self);
        conclude(self, "document-edit-symbolic", NULL,
                 tsr_board_tile_count(board) == 0 ? "Drag on the grid to lay tiles"
                                                  : "Add a plate, and a block to light it");
    }
    g_signal_emit(self, changed_signal, 0);
}

const char *app_verdict_solution(AppVerdict *self)
{
    return self->solution;
}

static void dispose(GObject *object)
{
    AppVerdict *self = APP_VERDICT(object);
    stop(self);
    g_clear_pointer(&self->board, tsr_board_free);
    g_clear_pointer(&self->solution, g_free);
    G_OBJECT_CLASS(app_verdict_parent_class)->dispose(object);
}

static void app_verdict_class_init(AppVerdictClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    changed_signal = g_signal_new("changed", APP_TYPE_VERDICT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void app_verdict_init(AppVerdict *self)
{
    self->icon = GTK_IMAGE(gtk_image_new());
    self->label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->icon));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
}
