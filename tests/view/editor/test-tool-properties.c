/* Random work with every tool, by pointer and by keys. */
#include "tests/view/editor/fixture.h"
#include "tests/view/editor/model.h"
#include "view/editor/clipboard.h"

enum {
    SESSIONS = 30,
    DEEDS = 40,
    BOARDS = 120,
};

typedef enum {
    RECTANGLE,
    FILL,
    MOVE,
    TURN_PART,
    TURN_BOARD,
    DELETE,
    CUT,
    PASTE,
    DEED_COUNT,
} Deed;

typedef struct {
    Fixture *f;
    GRand *random;
    bool by_keys;
    Model model, clipboard;
} Run;

static const ViewEditorAction turns[] = {[TSR_TURN_MIRROR_ACROSS] = VIEW_EDITOR_MIRROR_ACROSS,
                                         [TSR_TURN_MIRROR_DOWN] = VIEW_EDITOR_MIRROR_DOWN,
                                         [TSR_TURN_CLOCKWISE] = VIEW_EDITOR_ROTATE};

static int below(GRand *random, int limit)
{
    return g_rand_int_range(random, 0, limit);
}

static TsrCell any_cell(Run *run)
{
    return (TsrCell){SIDE / 2 - 5 + below(run->random, 10), SIDE / 2 - 5 + below(run->random, 10)};
}

static void walk_to(Fixture *f, TsrCell cell)
{
    for (TsrCell at; at = view_brush_cursor(f->brush), at.x != cell.x || at.y != cell.y;)
        view_brush_step(f->brush, VIEW_BRUSH_MOVE,
                        at.x != cell.x ? (at.x < cell.x ? TSR_RIGHT : TSR_LEFT)
                                       : (at.y < cell.y ? TSR_DOWN : TSR_UP));
}

static void span(Run *run, TsrCell from, TsrCell to)
{
    if (!run->by_keys) {
        drag(run->f, from.x, from.y, to.x, to.y);
        return;
    }
    walk_to(run->f, from);
    view_brush_dab(run->f->brush, VIEW_BRUSH_PAINT);
    walk_to(run->f, to);
    view_brush_dab(run->f->brush, VIEW_BRUSH_PAINT);
}

static void paint(Run *run, Deed deed)
{
    ViewBrush *brush = run->f->brush;
    TsrCell from = any_cell(run), to = any_cell(run);
    TsrTool tool = below(run->random, VIEW_TOOL_COUNT);
    int swatch = below(run->random, VIEW_SWATCH_COUNT);
    view_brush_set_tool(brush, tool);
    view_brush_set_swatch(brush, swatch);
    view_brush_set_mode(brush, deed == FILL ? VIEW_EDIT_MODE_FILL : VIEW_EDIT_MODE_RECTANGLE);
    if (deed == RECTANGLE) {
        span(run, from, to);
        model_rectangle(&run->model, from, to, tool, view_swatch_color(swatch));
        return;
    }
    if (run->by_keys) {
        walk_to(run->f, to);
        view_brush_dab(brush, VIEW_BRUSH_PAINT);
    } else {
        span(run, from, to);
    }
    model_fill(&run->model, to, tool, view_swatch_color(swatch));
}

static void work_on_part(Run *run, Deed deed)
{
    ViewEditor *editor = run->f->editor;
    TsrCell a = any_cell(run), b = any_cell(run), low, high;
    view_brush_set_mode(run->f->brush, VIEW_EDIT_MODE_SELECT);
    span(run, a, b);
    Model part = model_lift(&run->model, a, b);
    bool selected = model_corners(&part, &low, &high);
    g_assert_cmpint(view_editor_can(editor, VIEW_EDITOR_CUT), ==, selected);
    if (!selected)
        return;
    if (deed == MOVE) {
        TsrCell by = {below(run->random, 7) - 3, below(run->random, 7) - 3};
        span(run, low, (TsrCell){low.x + by.x, low.y + by.y});
        model_lay(&run->model, &part, by.x, by.y);
    } else if (deed == TURN_PART) {
        TsrTurn turn = below(run->random, G_N_ELEMENTS(turns));
        view_editor_do(editor, turns[turn]);
        part = model_turned(&part, turn);
        model_lay(&run->model, &part, 0, 0);
    } else {
        view_editor_do(editor, deed == CUT ? VIEW_EDITOR_CUT : VIEW_EDITOR_DELETE);
        if (deed == CUT)
            run->clipboard = part;
    }
}

/* It is carried across the board first, which must leave no trace. */
static void paste(Run *run)
{
    TsrCell low, high, to = any_cell(run);
    if (!model_corners(&run->clipboard, &low, &high))
        return;
    view_editor_do(run->f->editor, VIEW_EDITOR_PASTE);
    TsrBounds box = view_selection_box(view_brush_selection(run->f->brush));
    TsrCell at = view_brush_cursor(run->f->brush);
    if (run->by_keys)
        walk_to(run->f, (TsrCell){at.x + to.x - box.x, at.y + to.y - box.y});
    else if (to.x != box.x || to.y != box.y)
        drag(run->f, box.x, box.y, to.x, to.y);
    g_assert_true(model_is(&run->model, board_of(run->f)));
    view_editor_do(run->f->editor, VIEW_EDITOR_PLACE);
    model_lay(&run->model, &run->clipboard, to.x - low.x, to.y - low.y);
}

static void perform(Run *run, Deed deed)
{
    if (deed == RECTANGLE || deed == FILL) {
        paint(run, deed);
    } else if (deed == PASTE) {
        paste(run);
    } else if (deed == TURN_BOARD) {
        TsrTurn turn = below(run->random, G_N_ELEMENTS(turns));
        view_editor_do(run->f->editor, turns[turn]);
        run->model = model_turned(&run->model, turn);
    } else {
        work_on_part(run, deed);
    }
    while (view_brush_escape(run->f->brush))
        continue;
}

/* There is one step for each deed that changed the board, and no other. */
static void retrace(Fixture *f, const GArray *history)
{
    for (guint i = history->len - 1; i > 0; i--) {
        view_editor_do(f->editor, VIEW_EDITOR_UNDO);
        g_assert_true(model_is(&g_array_index(history, Model, i - 1), board_of(f)));
    }
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_UNDO));
    for (guint i = 1; i < history->len; i++) {
        view_editor_do(f->editor, VIEW_EDITOR_REDO);
        g_assert_true(model_is(&g_array_index(history, Model, i), board_of(f)));
    }
    g_assert_false(view_editor_can(f->editor, VIEW_EDITOR_REDO));
}

static void each_tool_matches_the_model_and_is_one_step_of_undo(Fixture *f, const void *rows)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    int changes[DEED_COUNT][2] = {0};
    front_end.motion_is_reduced = true;
    Run run = {f, random};
    for (int session = 0; session < SESSIONS; session++) {
        fixture_open(f, NULL);
        view_viewport_fit(view_editor_viewport(f->editor), (TsrBounds){0, 0, SIDE, SIDE});
        view_brush_scroll(f->brush, 0, 0);
        walk_to(f, (TsrCell){SIDE / 2, SIDE / 2});
        run.model = (Model){0};
        g_autoptr(GArray) history = g_array_new(FALSE, FALSE, sizeof(Model));
        g_array_append_val(history, run.model);
        for (int i = 0; i < DEEDS; i++) {
            Deed deed = i < 3 ? RECTANGLE : below(random, DEED_COUNT);
            run.by_keys = g_rand_boolean(random);
            perform(&run, deed);
            g_assert_true(model_is(&run.model, board_of(f)));
            if (memcmp(&run.model, &g_array_index(history, Model, history->len - 1),
                       sizeof(Model)) != 0) {
                g_array_append_val(history, run.model);
                changes[deed][run.by_keys]++;
            }
        }
        retrace(f, history);
    }
    for (Deed deed = 0; deed < DEED_COUNT; deed++)
        g_assert_cmpint(MIN(changes[deed][0], changes[deed][1]), >=, 10);
}

static char *random_rows(GRand *random)
{
    int width = 3 + below(random, 4), height = 2 + below(random, 4);
    GString *rows = g_string_new(NULL);
    for (int i = 0; i < width * height; i++)
        g_string_append_printf(rows, "%s%c", i && i % width == 0 ? "/" : "",
                               below(random, 6) ? '.' : '#');
    for (const char *piece = below(random, 2) ? "AaH" : "AaBw"; *piece;) {
        char *place = &rows->str[below(random, (int)rows->len)];
        if (*place == '.' || *place == '#')
            *place = *piece++;
    }
    return g_string_free(rows, FALSE);
}

/* 0 and 0 where there is no win. */
static TsrScore proved(Fixture *f)
{
    front_end_run_jobs();
    const TsrScore *best = view_solvability_best(view_editor_solvability(f->editor));
    g_assert_cmpint(view_solvability_state(view_editor_solvability(f->editor)), ==,
                    best ? VIEW_SOLVABILITY_SOLVABLE : VIEW_SOLVABILITY_UNSOLVABLE);
    return best ? *best : (TsrScore){0, 0};
}

static void turning_keeps_the_proved_score_and_the_creators(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    int solvable = 0;
    for (int i = 0; i < BOARDS; i++) {
        g_autofree char *rows = random_rows(random);
        Fixture f = {0};
        fixture_set_up(&f, NULL);
        g_autoptr(TsrBoard) board = sketch(rows);
        view_clipboard_put(board, NULL);
        view_editor_do(f.editor, VIEW_EDITOR_PASTE);
        view_editor_do(f.editor, VIEW_EDITOR_PLACE);
        if (i % 2)
            view_brush_escape(f.brush); /* the rest turn it as a selection */
        TsrScore best = proved(&f);
        solvable += best.moves > 0;
        view_editor_do(f.editor, VIEW_EDITOR_TAKE_BEST);
        for (int turn = 0; turn < 5; turn++) {
            view_editor_do(f.editor, turns[below(random, G_N_ELEMENTS(turns))]);
            TsrScore now = proved(&f);
            TsrScore creators = tsr_level_creator_score(view_editor_level(f.editor));
            g_assert_cmpmem(&now, sizeof now, &best, sizeof best);
            g_assert_cmpmem(&creators, sizeof creators, &best, sizeof best);
        }
        fixture_tear_down(&f, NULL);
    }
    g_assert_cmpint(solvable, >=, 25);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    fixture_add("/tools/each-tool-matches-the-model-and-is-one-step-of-undo", NULL,
                each_tool_matches_the_model_and_is_one_step_of_undo);
    g_test_add_func("/tools/turning-keeps-the-proved-score-and-the-creators",
                    turning_keeps_the_proved_score_and_the_creators);
    return g_test_run();
}
