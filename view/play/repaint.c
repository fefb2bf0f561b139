#include "view/play/repaint.h"

#include <math.h>

#include "view/play/playfield-art.h"

/* The other kinds of mark are those of ViewDecalKind. */
enum {
    SPRITE = -1,
    CONFETTI = -2,
};

/* Equal marks are the same pixels. */
typedef struct {
    int kind;
    ViewLook look;
    ViewBox box;
} Mark;

static ViewBox grown(ViewBox box, double margin)
{
    return (ViewBox){box.x - margin, box.y - margin, box.width + 2 * margin,
                     box.height + 2 * margin};
}

static void add_mark(GArray *marks, Mark mark)
{
    g_array_append_val(marks, mark);
}

static GArray *list_marks(const ViewPlayfield *field, ViewBox area)
{
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(Mark));
    ViewCamera camera = view_playfield_camera(field);
    g_autoptr(GArray) decals = view_list_decals(field);
    for (guint i = 0; i < decals->len; i++) {
        ViewDecal decal = g_array_index(decals, ViewDecal, i);
        /* Unlike view_decal_box(), this shows a move of less than a pixel. */
        ViewBox cell =
            view_sprite_box((ViewSprite){decal.look, decal.cell.x, decal.cell.y, 1}, camera);
        add_mark(marks, (Mark){(int)decal.kind, decal.look, grown(cell, cell.width / 2 + 1)});
    }
    for (size_t i = 0; i < view_playfield_sprite_count(field); i++) {
        ViewSprite sprite = view_playfield_sprite(field, i);
        ViewBox box = view_sprite_box(sprite, camera);
        add_mark(marks, (Mark){SPRITE, sprite.look, grown(box, box.width / 8 + 1)});
    }
    double seconds = 0;
    if (view_playfield_has_confetti(field, &seconds))
        add_mark(marks, (Mark){CONFETTI, {.power = seconds}, area});
    return marks;
}

static int count_in(const GArray *marks, const Mark *mark)
{
    int count = 0;
    for (guint i = 0; i < marks->len; i++) {
        const Mark *other = &g_array_index(marks, Mark, i);
        count += other->box.x == mark->box.x && other->box.y == mark->box.y &&
                 other->box.width == mark->box.width && other->kind == mark->kind &&
                 view_look_equal(other->look, mark->look);
    }
    return count;
}

ViewBox view_take_stale_box(GArray **drawn, const ViewPlayfield *field, ViewBox area)
{
    g_autoptr(GArray) before = *drawn;
    GArray *now = *drawn = list_marks(field, area);
    if (!before)
        return area;
    ViewPoint least = {INFINITY, INFINITY};
    ViewPoint most = {-INFINITY, -INFINITY};
    for (guint i = 0; i < before->len + now->len; i++) {
        const Mark *mark = i < before->len ? &g_array_index(before, Mark, i)
                                           : &g_array_index(now, Mark, i - before->len);
        if (count_in(before, mark) == count_in(now, mark))
            continue;
        ViewBox box = mark->box;
        least = (ViewPoint){MIN(least.x, box.x), MIN(least.y, box.y)};
        most = (ViewPoint){MAX(most.x, box.x + box.width), MAX(most.y, box.y + box.height)};
    }
    least = (ViewPoint){MAX(least.x, area.x), MAX(least.y, area.y)};
    most = (ViewPoint){MIN(most.x, area.x + area.width), MIN(most.y, area.y + area.height)};
    if (most.x <= least.x || most.y <= least.y)
        return (ViewBox){0};
    return (ViewBox){least.x, least.y, most.x - least.x, most.y - least.y};
}
