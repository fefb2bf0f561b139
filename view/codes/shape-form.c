#include "view/codes/shape-form.h"

#include <string.h>

#include "internal/autoptr.h"
#include "view/codes/wording.h"
#include "view/host.h"
#include "view/job.h"
#include "view/wording/encodings.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

enum {
    LONGEST_LARGE_FIGURE = 90,
    BUDGET_PER_FILE_BYTE = 24, /* filters get a third, and take 8 times the size of their file */
    ALL_FLAGS = TSR_SHAPE_IGNORE_CASE | TSR_SHAPE_CHECK_CHAR | TSR_SHAPE_SPREADSHEET_SAFE |
                TSR_SHAPE_BLOCK_DEFAULT,
};

struct ViewShapeForm {
    ViewListener listener;
    ViewShapeFields fields;
    GStringChunk *texts; /* of the fields */
    char *elements_file; /* where the elements came from, until they are edited */
    char *elements_notes;
    ViewSpace space;
    char *summary;
    ViewJob *measuring;
    bool is_stale; /* the fields have changed since the measuring began */
    ViewJob *opening;
};

typedef struct {
    ViewShapeSpec *spec;
    TsrShape *shape;
} Build;

static bool run_build(void *data, ViewJob *job, TsrError *error)
{
    Build *build = data;
    build->shape = view_shape_spec_build(build->spec, error);
    return build->shape != NULL;
}

static void free_build(void *data)
{
    g_autofree Build *build = data;
    view_shape_spec_free(build->spec);
    tsr_shape_free(build->shape);
}

static Build *build_of(ViewShapeSpec *spec)
{
    return g_memdup2(&(Build){spec}, sizeof(Build));
}

static char *elements_of(const TsrShape *shape, const char *after_each)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < tsr_shape_element_count(shape); i++)
        g_string_append_printf(text, "%s%s", tsr_shape_element(shape, i), after_each);
    return g_string_free(text, FALSE);
}

static char *preset_elements(const char *name)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_preset(builder, name, NULL);
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    return elements_of(shape, "");
}

/* Each note starts a line. */
static char *notes_of(const TsrShape *shape)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; tsr_shape_note(shape, i); i++) {
        g_autofree char *note = view_sentence(tsr_shape_note(shape, i));
        g_string_append_printf(text, "\n%s", note);
    }
    return g_string_free(text, FALSE);
}

/* A spec that says only how files are read. */
static ViewShapeSpec *reading_spec(const ViewShapeFields *fields)
{
    ViewShapeSpec *spec = view_shape_spec_new();
    spec->encoding = g_strdup(view_encoding_name(fields->encoding));
    spec->sheet = *fields->sheet ? g_strdup(fields->sheet) : NULL;
    return spec;
}

static bool uses_slots(const ViewShapeFields *fields)
{
    return !*fields->pattern;
}

ViewShapeSpec *view_shape_fields_spec(const ViewShapeFields *fields)
{
    ViewShapeSpec *spec = reading_spec(fields);
    char *elements = g_strstrip(g_strdup(fields->elements));
    if (strpbrk(elements, "\r\n"))
        spec->lines = elements;
    else
        spec->alphabet = elements;
    spec->has_length = uses_slots(fields);
    spec->length = fields->slots;
    spec->pattern = spec->has_length ? NULL : g_strdup(fields->pattern);
    spec->separator = g_strdup(fields->separator);
    spec->flags = fields->flags;
    spec->blocked_files = g_strdupv((char *[]){(char *)fields->blocked_file, NULL});
    spec->excluded_files = g_strdupv((char *[]){(char *)fields->excluded_file, NULL});
    return spec;
}

ViewShapeSpec *view_shape_form_spec(const ViewShapeForm *form)
{
    return view_shape_fields_spec(&form->fields);
}

/* Takes over the texts. */
static void set_space(ViewShapeForm *form, char *figure, char *remark, bool is_fault)
{
    g_free(form->space.figure);
    g_free(form->space.remark);
    form->space = (ViewSpace){figure, remark, strlen(figure) > LONGEST_LARGE_FIGURE, is_fault};
}

static void describe(ViewShapeForm *form, const TsrShape *shape)
{
    char *figure = view_grouped_digits(tsr_shape_space(shape));
    g_autofree char *makeup = view_shape_makeup(shape);
    g_autofree char *notes = notes_of(shape);
    g_autofree char *what = g_strdup_printf("possible %s from %s%s", view_space_noun(shape), makeup,
                                            tsr_shape_has_filters(shape) ? ", before filters" : "");
    form->summary =
        g_strdup_printf("%s %s, in the pattern “%s”", figure, what, tsr_shape_pattern(shape));
    const char *file_notes = form->elements_notes ? form->elements_notes : "";
    set_space(form, figure, g_strconcat(what, file_notes, notes, NULL), false);
}

static void measure(ViewShapeForm *form);

static void take_measure(void *owner, void *data, const TsrError *error)
{
    ViewShapeForm *form = owner;
    const Build *build = data;
    if (error)
        set_space(form, g_strdup("No codes"), view_sentence(error->message), true);
    else
        describe(form, build->shape);
    if (form->is_stale)
        measure(form);
    view_changed(&form->listener, VIEW_SHAPE_FORM_SPACE);
}

/* A build cannot be stopped, so fast typing waits for the one that is under way. */
static void measure(ViewShapeForm *form)
{
    static const ViewJobKind kind = {run_build, take_measure, free_build};
    form->is_stale = form->measuring != NULL;
    if (form->is_stale)
        return;
    g_clear_pointer(&form->summary, g_free);
    view_job_start(&form->measuring, &kind, form, build_of(view_shape_form_spec(form)));
}

/* The fields may point into the texts that they replace. */
static void keep(ViewShapeForm *form, ViewShapeFields fields)
{
    G_GNUC_UNUSED g_autoptr(GStringChunk) old = form->texts;
    form->texts = g_string_chunk_new(256);
    const char **texts[] = {&fields.elements,     &fields.pattern,       &fields.separator,
                            &fields.blocked_file, &fields.excluded_file, &fields.sheet};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (*texts[i])
            *texts[i] = g_string_chunk_insert(form->texts, *texts[i]);
    }
    form->fields = fields;
}

/* Settings hold only UTF-8, which a URI is and a path may not be. A bare name has no URI. */
static void remember_file(const char *key, const char *path)
{
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    g_autofree char *name = path ? g_utf8_make_valid(path, -1) : NULL;
    view_set_setting(VIEW_CODES_SETTINGS, key, uri ? uri : name);
}

/* A URI that names no local file stands as it is: a filter must fail aloud, and never lapse. */
static char *recall_file(const char *key)
{
    g_autofree char *uri = view_setting(VIEW_CODES_SETTINGS, key, NULL);
    char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    return path ? path : g_steal_pointer(&uri);
}

static void remember(const ViewShapeFields *fields)
{
    view_set_setting(VIEW_CODES_SETTINGS, "elements", fields->elements);
    view_set_number_setting(VIEW_CODES_SETTINGS, "slots", (int)MIN(fields->slots, G_MAXINT));
    view_set_setting(VIEW_CODES_SETTINGS, "pattern", fields->pattern);
    view_set_setting(VIEW_CODES_SETTINGS, "separator", fields->separator);
    view_set_number_setting(VIEW_CODES_SETTINGS, "flags", (int)fields->flags);
    remember_file("blocked", fields->blocked_file);
    remember_file("excluded", fields->excluded_file);
    view_set_number_setting(VIEW_CODES_SETTINGS, "encoding", (int)fields->encoding);
    view_set_setting(VIEW_CODES_SETTINGS, "sheet", *fields->sheet ? fields->sheet : NULL);
}

static void recall(ViewShapeForm *form)
{
    g_autofree char *usual = preset_elements("base62");
    g_autofree char *elements = view_setting(VIEW_CODES_SETTINGS, "elements", usual);
    g_autofree char *pattern = view_setting(VIEW_CODES_SETTINGS, "pattern", "");
    g_autofree char *separator = view_setting(VIEW_CODES_SETTINGS, "separator", "");
    g_autofree char *blocked = recall_file("blocked");
    g_autofree char *excluded = recall_file("excluded");
    g_autofree char *sheet = view_setting(VIEW_CODES_SETTINGS, "sheet", "");
    int slots = view_number_setting(VIEW_CODES_SETTINGS, "slots", 11);
    size_t encoding = (size_t)view_number_setting(VIEW_CODES_SETTINGS, "encoding", 0);
    keep(form,
         (ViewShapeFields){
             .elements = elements,
             .slots = (size_t)CLAMP(slots, 1, TSR_SHAPE_MAX_SLOTS),
             .pattern = pattern,
             .separator = separator,
             .flags = (unsigned)view_number_setting(VIEW_CODES_SETTINGS, "flags", 0) & ALL_FLAGS,
             .blocked_file = blocked,
             .excluded_file = excluded,
             .encoding = view_encoding_name(encoding) ? encoding : 0,
             .sheet = sheet,
         });
}

ViewShapeForm *view_shape_form_new(ViewListener listener)
{
    ViewShapeForm *form = g_new0(ViewShapeForm, 1);
    set_space(form, g_strdup(""), g_strdup(""), false);
    recall(form);
    measure(form);
    form->listener = listener; /* which could not have read a form that it has yet to be given */
    return form;
}

/* Takes over the texts, which may be NULL. */
static void set_elements_file(ViewShapeForm *form, char *path, char *notes)
{
    g_free(form->elements_file);
    g_free(form->elements_notes);
    form->elements_file = path;
    form->elements_notes = notes;
}

void view_shape_form_free(ViewShapeForm *form)
{
    if (!form)
        return;
    view_job_drop(&form->measuring);
    view_job_drop(&form->opening);
    set_elements_file(form, NULL, NULL);
    g_string_chunk_free(form->texts);
    g_free(form->space.figure);
    g_free(form->space.remark);
    g_free(form->summary);
    g_free(form);
}

static void change(ViewShapeForm *form, ViewShapeFields fields)
{
    keep(form, fields);
    remember(&form->fields);
    measure(form);
}

void view_shape_form_fill(ViewShapeForm *form, ViewShapeFields fields)
{
    bool is_recoded = fields.encoding != form->fields.encoding;
    if (!g_str_equal(fields.elements, form->fields.elements))
        set_elements_file(form, NULL, NULL);
    change(form, fields);
    if (is_recoded)
        view_shape_form_reread(form);
}

static void replace_elements(ViewShapeForm *form, const char *elements)
{
    ViewShapeFields fields = form->fields;
    fields.elements = elements;
    change(form, fields);
    view_changed(&form->listener, VIEW_SHAPE_FORM_ELEMENTS);
}

void view_shape_form_use_preset(ViewShapeForm *form, const char *name)
{
    g_autofree char *elements = preset_elements(name);
    set_elements_file(form, NULL, NULL);
    replace_elements(form, elements);
}

static void take_elements(void *owner, void *data, const TsrError *error)
{
    ViewShapeForm *form = owner;
    const Build *build = data;
    if (error) {
        view_alert(&form->listener, "Could Not Read the Elements", error);
        return;
    }
    g_autofree char *lines = elements_of(build->shape, "\n");
    set_elements_file(form, g_strdup(build->spec->elements_file), notes_of(build->shape));
    replace_elements(form, lines);
}

void view_shape_form_open(ViewShapeForm *form, const char *path)
{
    static const ViewJobKind kind = {run_build, take_elements, free_build};
    ViewShapeSpec *spec = reading_spec(&form->fields);
    spec->elements_file = g_strdup(path);
    spec->has_length = true;
    spec->length = 1;
    view_job_start(&form->opening, &kind, form, build_of(spec));
}

bool view_shape_form_admits(const ViewShapeForm *form, const char *name, uint64_t size)
{
    uint64_t most = view_memory_budget() / BUDGET_PER_FILE_BYTE;
    if (most == 0 || size <= most)
        return true;
    g_autofree char *body = g_strdup_printf(
        "“%s” is larger than the %u MiB that fit in memory here. The tessera command takes larger "
        "files.",
        name, (unsigned)(most >> 20));
    view_alert_text(&form->listener, "Could Not Open the File", body);
    return false;
}

void view_shape_form_reread(ViewShapeForm *form)
{
    if (form->elements_file)
        view_shape_form_open(form, form->elements_file);
}

ViewShapeFields view_shape_form_fields(const ViewShapeForm *form)
{
    return form->fields;
}

bool view_shape_form_uses_slots(const ViewShapeForm *form)
{
    return uses_slots(&form->fields);
}

bool view_shape_form_has_options(const ViewShapeForm *form)
{
    const ViewShapeFields *fields = &form->fields;
    return *fields->pattern || *fields->separator || fields->flags || fields->blocked_file ||
           fields->excluded_file || fields->encoding > 0 || *fields->sheet;
}

const ViewSpace *view_shape_form_space(const ViewShapeForm *form)
{
    return &form->space;
}

bool view_shape_form_has_fault(const ViewShapeForm *form)
{
    return form->space.is_fault && !form->measuring;
}

const char *view_shape_form_summary(const ViewShapeForm *form)
{
    return form->summary;
}
