#include "tests/view/support/recorder.h"

#include <math.h>

enum {
    DEEPEST = 16,
    ARC_STEPS = 64,
};

typedef struct {
    ViewMatrix matrix;
    ViewColor paint;
} State;

typedef struct {
    double left, top, right, bottom;
} Edges;

static const Edges NOTHING = {INFINITY, INFINITY, -INFINITY, -INFINITY};

struct Recorder {
    ViewCanvas canvas;
    State states[DEEPEST];
    int depth;
    Edges path;
    GArray *marks;
    GStringChunk *texts;
};

static State *state_of(ViewCanvas *canvas)
{
    Recorder *self = (Recorder *)canvas;
    return &self->states[self->depth];
}

static void save(ViewCanvas *canvas)
{
    Recorder *self = (Recorder *)canvas;
    g_assert_cmpint(++self->depth, <, DEEPEST);
    self->states[self->depth] = self->states[self->depth - 1];
}

static void restore(ViewCanvas *canvas)
{
    g_assert_cmpint(--((Recorder *)canvas)->depth, >=, 0);
}

static void transform(ViewCanvas *canvas, ViewMatrix b)
{
    ViewMatrix a = state_of(canvas)->matrix;
    state_of(canvas)->matrix = (ViewMatrix){
        a.xx * b.xx + a.xy * b.yx,        a.yx * b.xx + a.yy * b.yx,
        a.xx * b.xy + a.xy * b.yy,        a.yx * b.xy + a.yy * b.yy,
        a.xx * b.dx + a.xy * b.dy + a.dx, a.yx * b.dx + a.yy * b.dy + a.dy,
    };
}

static Edges widened(Edges edges, double x, double y)
{
    g_assert_true(isfinite(x) && isfinite(y));
    return (Edges){fmin(edges.left, x), fmin(edges.top, y), fmax(edges.right, x),
                   fmax(edges.bottom, y)};
}

static ViewBox box_of(Edges edges)
{
    return (ViewBox){edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

static void new_path(ViewCanvas *canvas)
{
    ((Recorder *)canvas)->path = NOTHING;
}

static void add_point(ViewCanvas *canvas, double x, double y)
{
    Recorder *self = (Recorder *)canvas;
    ViewMatrix m = state_of(canvas)->matrix;
    self->path = widened(self->path, m.xx * x + m.xy * y + m.dx, m.yx * x + m.yy * y + m.dy);
}

static void curve_to(ViewCanvas *canvas, ViewPoint first, ViewPoint second, ViewPoint end)
{
    add_point(canvas, first.x, first.y);
    add_point(canvas, second.x, second.y);
    add_point(canvas, end.x, end.y);
}

static void arc(ViewCanvas *canvas, ViewPoint centre, double radius, double from, double to)
{
    /* A browser throws on a radius below 0. */
    g_assert_cmpfloat(radius, >=, 0);
    for (int i = 0; i <= ARC_STEPS; i++) {
        double angle = from + (to - from) * i / ARC_STEPS;
        add_point(canvas, centre.x + radius * cos(angle), centre.y + radius * sin(angle));
    }
}

static void ignore(ViewCanvas *canvas)
{
}

static void use_color(ViewCanvas *canvas, ViewColor color)
{
    state_of(canvas)->paint = color;
}

static void use_gradient(ViewCanvas *canvas, const ViewGradient *gradient)
{
    g_assert_cmpint(gradient->stop_count, >=, 2);
    use_color(canvas, gradient->stops[0].color);
}

static void add_mark(ViewCanvas *canvas, MarkKind kind, const char *text)
{
    Recorder *self = (Recorder *)canvas;
    ViewColor paint = state_of(canvas)->paint;
    long rgb =
        lround(paint.red * 255) << 16 | lround(paint.green * 255) << 8 | lround(paint.blue * 255);
    Mark mark = {kind, box_of(self->path), (uint32_t)rgb, paint.alpha,
                 text ? g_string_chunk_insert(self->texts, text) : NULL};
    if (mark.box.width >= 0)
        g_array_append_val(self->marks, mark);
}

static void fill(ViewCanvas *canvas, ViewFillRule rule)
{
    add_mark(canvas, MARK_FILL, NULL);
}

static void stroke(ViewCanvas *canvas, ViewPen pen)
{
    add_mark(canvas, MARK_STROKE, NULL);
}

static void end_layer(ViewCanvas *canvas, double alpha)
{
    restore(canvas);
}

/* Lines break anywhere. */
static ViewTextSize measure_text(ViewCanvas *canvas, const char *text, ViewType type)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    double em = type.size > 0 ? type.size : canvas->type_size;
    ViewBox box = {0, 0, ceil(0.6 * em * (double)g_utf8_strlen(text, -1)), ceil(1.2 * em)};
    if (type.width > 0 && box.width > type.width) {
        double height = box.height * ceil(box.width / type.width);
        box.height = type.cut_short ? fmin(height, fmax(type.height, box.height)) : height;
        box.width = floor(type.width);
    }
    if (type.centred && type.width > 0)
        box.x = floor((type.width - box.width) / 2);
    return (ViewTextSize){box, box};
}

static void draw_text(ViewCanvas *canvas, const char *text, ViewType type, double x, double y)
{
    ViewBox box = measure_text(canvas, text, type).lines;
    view_rectangle(canvas, x + box.x, y + box.y, box.width, box.height);
    add_mark(canvas, MARK_TEXT, text);
    new_path(canvas);
}

static const ViewCanvasCalls calls = {
    .save = save,
    .restore = restore,
    .transform = transform,
    .new_path = new_path,
    .move_to = add_point,
    .line_to = add_point,
    .curve_to = curve_to,
    .arc = arc,
    .close_path = ignore,
    .use_color = use_color,
    .use_gradient = use_gradient,
    .fill = fill,
    .stroke = stroke,
    .clip = ignore,
    .begin_layer = save,
    .end_layer = end_layer,
    .measure_text = measure_text,
    .draw_text = draw_text,
};

Recorder *recorder_new(void)
{
    Recorder *self = g_new(Recorder, 1);
    *self = (Recorder){
        .canvas = {&calls, false, view_color(0x202020, 1), view_color(0x1C71D8, 1), 15},
        .states[0].matrix = {1, 0, 0, 1, 0, 0},
        .path = NOTHING,
        .marks = g_array_new(FALSE, FALSE, sizeof(Mark)),
        .texts = g_string_chunk_new(1024),
    };
    return self;
}

void recorder_free(Recorder *recorder)
{
    g_assert_cmpint(recorder->depth, ==, 0);
    g_array_unref(recorder->marks);
    g_string_chunk_free(recorder->texts);
    g_free(recorder);
}

ViewCanvas *recorder_canvas(Recorder *recorder)
{
    return &recorder->canvas;
}

size_t recorder_count(const Recorder *recorder)
{
    return recorder->marks->len;
}

const Mark *recorder_mark(const Recorder *recorder, size_t index)
{
    g_assert_cmpuint(index, <, recorder->marks->len);
    return &g_array_index(recorder->marks, Mark, index);
}

const Mark *recorder_find_text(const Recorder *recorder, const char *text)
{
    for (size_t i = recorder_count(recorder); i-- > 0;) {
        if (g_strcmp0(recorder_mark(recorder, i)->text, text) == 0)
            return recorder_mark(recorder, i);
    }
    return NULL;
}

const Mark *recorder_find_fill(const Recorder *recorder, uint32_t rgb)
{
    for (size_t i = recorder_count(recorder); i-- > 0;) {
        const Mark *mark = recorder_mark(recorder, i);
        if (mark->kind == MARK_FILL && mark->rgb == rgb)
            return mark;
    }
    return NULL;
}

ViewBox recorder_extent(const Recorder *recorder)
{
    Edges edges = NOTHING;
    for (size_t i = 0; i < recorder_count(recorder); i++) {
        ViewBox box = recorder_mark(recorder, i)->box;
        edges = widened(widened(edges, box.x, box.y), box.x + box.width, box.y + box.height);
    }
    return box_of(edges);
}
