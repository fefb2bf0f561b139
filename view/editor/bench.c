#include "view/editor/bench.h"

#include "view/wording/sentence.h"

bool view_bench_commit(const ViewBench *bench, const TsrBoard *board)
{
    if (tsr_board_equal(board, tsr_editor_board(bench->editor)))
        return false;
    tsr_editor_set_board(bench->editor, board);
    bench->changed(bench->owner);
    return true;
}

void view_bench_refuse(const ViewBench *bench, const TsrError *error)
{
    g_autofree char *sentence = view_sentence(error->message);
    view_note(bench->listener, "%s", sentence);
}

char *view_spell_box(TsrBounds box)
{
    return g_strdup_printf("%d by %d, from %d, %d", box.width, box.height, box.x, box.y);
}

bool view_box_has(TsrBounds box, TsrCell cell)
{
    return cell.x >= box.x && cell.x < box.x + box.width && cell.y >= box.y &&
           cell.y < box.y + box.height;
}
