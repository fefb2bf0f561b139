#include "view/editor/selection.h"

#include "internal/autoptr.h"
#include "view/editor/changes.h"
#include "view/editor/clipboard.h"

#define PLACING_ADVICE ". Arrows move it, Space places it, Escape cancels."

struct ViewSelection {
    const ViewBench *bench;
    TsrBoard *part, *under; /* NULL if nothing is selected */
    bool held;
    /* While it is held: */
    TsrBoard *picked_up; /* the part as it was then; NULL for a paste */
    TsrBoard *preview;   /* the board if it were put down; NULL if it can't be, for this reason: */
    TsrError refusal;
};

ViewSelection *view_selection_new(const ViewBench *bench)
{
    ViewSelection *selection = g_new0(ViewSelection, 1);
    selection->bench = bench;
    return selection;
}

static void let_go(ViewSelection *selection)
{
    selection->held = false;
    g_clear_pointer(&selection->picked_up, tsr_board_free);
    g_clear_pointer(&selection->preview, tsr_board_free);
}

static void empty(ViewSelection *selection)
{
    let_go(selection);
    g_clear_pointer(&selection->part, tsr_board_free);
    g_clear_pointer(&selection->under, tsr_board_free);
}

void view_selection_free(ViewSelection *selection)
{
    view_clipboard_forget_source(selection->bench->editor);
    empty(selection);
    g_free(selection);
}

static const TsrBoard *board_of(const ViewSelection *selection)
{
    return tsr_editor_board(selection->bench->editor);
}

static void show_change(const ViewSelection *selection)
{
    view_changed(selection->bench->listener, VIEW_EDITOR_LEVEL | VIEW_EDITOR_PICTURE);
}

/* "Selected 4 by 3, from 2, 1" */
static void tell(const ViewSelection *selection, const char *deed, const char *advice)
{
    g_autofree char *box = view_spell_box(view_selection_box(selection));
    show_change(selection);
    view_announce(selection->bench->listener, "%s %s%s", deed, box, advice);
}

bool view_selection_is_empty(const ViewSelection *selection)
{
    return !selection->part;
}

bool view_selection_is_held(const ViewSelection *selection)
{
    return selection->held;
}

TsrBounds view_selection_box(const ViewSelection *selection)
{
    return selection->part ? tsr_board_bounds(selection->part) : (TsrBounds){0};
}

void view_selection_clear(ViewSelection *selection)
{
    if (!selection->part)
        return;
    empty(selection);
    show_change(selection);
}

void view_selection_select(ViewSelection *selection, TsrBounds box)
{
    empty(selection);
    g_autoptr(TsrBoard) part = tsr_board_within(board_of(selection), box);
    if (tsr_board_tile_count(part) == 0) {
        show_change(selection);
        view_announce(selection->bench->listener, "Nothing selected");
        return;
    }
    selection->part = g_steal_pointer(&part);
    selection->under = tsr_board_without(board_of(selection), box);
    tell(selection, "Selected", "");
}

void view_selection_copy(ViewSelection *selection)
{
    TsrBounds box = view_selection_box(selection);
    view_clipboard_put(selection->part, selection->bench->editor);
    show_change(selection);
    view_announce(selection->bench->listener, "Copied %d by %d", box.width, box.height);
}

static void take_away(ViewSelection *selection, const char *deed)
{
    TsrBounds box = view_selection_box(selection);
    g_autoptr(TsrBoard) rest = g_steal_pointer(&selection->under);
    view_selection_clear(selection);
    view_bench_commit(selection->bench, rest);
    view_announce(selection->bench->listener, "%s %d by %d", deed, box.width, box.height);
}

void view_selection_cut(ViewSelection *selection)
{
    view_clipboard_put(selection->part, selection->bench->editor);
    take_away(selection, "Cut");
}

void view_selection_delete(ViewSelection *selection)
{
    take_away(selection, "Deleted");
}

/* Takes over the part. */
static void hold(ViewSelection *selection, TsrBoard *part)
{
    tsr_board_free(selection->part);
    tsr_board_free(selection->preview);
    selection->held = true;
    selection->part = part;
    selection->preview =
        tsr_board_with_part(selection->under, part, (TsrCell){0, 0}, &selection->refusal);
}

static void pick_up(ViewSelection *selection)
{
    selection->picked_up = g_steal_pointer(&selection->part);
    hold(selection, tsr_board_copy(selection->picked_up));
}

void view_selection_pick_up(ViewSelection *selection)
{
    pick_up(selection);
    tell(selection, "Picked up", PLACING_ADVICE);
}

void view_selection_paste(ViewSelection *selection, TsrCell cell)
{
    empty(selection);
    selection->under = tsr_board_copy(board_of(selection));
    hold(selection, view_clipboard_get(selection->bench->editor));
    view_selection_centre_on(selection, cell);
    tell(selection, "Pasting", PLACING_ADVICE);
}

void view_selection_move_by(ViewSelection *selection, TsrCell offset)
{
    TsrBoard *moved = tsr_board_with_part(NULL, selection->part, offset, NULL);
    if (moved) /* or else it stops at the end of the grid */
        hold(selection, moved);
    view_changed(selection->bench->listener, VIEW_EDITOR_PICTURE);
}

void view_selection_centre_on(ViewSelection *selection, TsrCell cell)
{
    TsrBounds box = view_selection_box(selection);
    view_selection_move_by(selection, (TsrCell){cell.x - box.x - (box.width - 1) / 2,
                                                cell.y - box.y - (box.height - 1) / 2});
}

static bool put_down(ViewSelection *selection)
{
    g_autoptr(TsrBoard) board = g_steal_pointer(&selection->preview);
    if (!board) {
        view_bench_refuse(selection->bench, &selection->refusal);
        return false;
    }
    let_go(selection);
    view_bench_commit(selection->bench, board);
    return true;
}

bool view_selection_put_down(ViewSelection *selection)
{
    if (!put_down(selection))
        return false;
    tell(selection, "Placed", "");
    return true;
}

void view_selection_put_back(ViewSelection *selection)
{
    tsr_board_free(selection->part);
    selection->part = g_steal_pointer(&selection->picked_up);
    let_go(selection);
    if (!selection->part)
        empty(selection);
    show_change(selection);
}

/* Takes over the turned part. */
static bool turn_part(ViewSelection *selection, TsrBoard *turned)
{
    bool was_held = selection->held;
    if (!was_held)
        pick_up(selection);
    hold(selection, turned);
    if (was_held || put_down(selection))
        return true;
    view_selection_put_back(selection);
    return false;
}

void view_selection_turn(ViewSelection *selection, TsrTurn turn)
{
    static const char *const deeds[] = {
        [TSR_TURN_MIRROR_ACROSS] = "Mirrored left to right",
        [TSR_TURN_MIRROR_DOWN] = "Mirrored top to bottom",
        [TSR_TURN_CLOCKWISE] = "Rotated clockwise",
    };
    TsrError error;
    g_autoptr(TsrBoard) turned =
        tsr_board_turned(selection->part ? selection->part : board_of(selection), turn, &error);
    if (!turned) {
        view_bench_refuse(selection->bench, &error);
    } else if (!selection->part) {
        view_bench_commit(selection->bench, turned);
        view_announce(selection->bench->listener, "%s: the whole board", deeds[turn]);
    } else if (turn_part(selection, g_steal_pointer(&turned))) {
        g_autofree char *deed = g_strconcat(deeds[turn], ":", NULL);
        tell(selection, deed, "");
    }
}

void view_selection_show(const ViewSelection *selection, ViewEditScene *scene)
{
    if (!selection->part)
        return;
    scene->frame = view_selection_box(selection);
    scene->frame_kind = selection->held ? VIEW_FRAME_HELD : VIEW_FRAME_SELECTED;
    if (selection->preview) {
        scene->board = selection->preview;
    } else if (selection->held) {
        scene->board = selection->under;
        scene->ghost = selection->part;
        scene->frame_kind = VIEW_FRAME_REFUSED;
    }
}
