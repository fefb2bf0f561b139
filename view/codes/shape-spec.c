#include "view/codes/shape-spec.h"

#include "internal/autoptr.h"

typedef bool (*Setter)(TsrShapeBuilder *builder, const char *value, TsrError *error);

ViewShapeSpec *view_shape_spec_new(void)
{
    return g_new0(ViewShapeSpec, 1);
}

void view_shape_spec_free(ViewShapeSpec *spec)
{
    if (!spec)
        return;
    g_free(spec->preset);
    g_free(spec->alphabet);
    g_free(spec->lines);
    g_free(spec->elements_file);
    g_free(spec->pattern);
    g_free(spec->separator);
    g_strfreev(spec->blocked_files);
    g_strfreev(spec->excluded_files);
    g_free(spec->encoding);
    g_free(spec->sheet);
    g_free(spec);
}

static bool set_texts(TsrShapeBuilder *builder, const ViewShapeSpec *spec, TsrError *error)
{
    const struct {
        const char *text;
        Setter set;
    } parts[] = {
        {spec->alphabet, tsr_shape_builder_set_alphabet},
        {spec->preset, tsr_shape_builder_set_preset},
        {spec->lines, tsr_shape_builder_set_elements},
        {spec->elements_file, tsr_shape_builder_load_elements},
        {spec->pattern, tsr_shape_builder_set_pattern},
        {spec->separator, tsr_shape_builder_set_separator},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].text && !parts[i].set(builder, parts[i].text, error))
            return false;
    }
    return true;
}

static bool load_each(TsrShapeBuilder *builder, Setter load, char *const *paths, TsrError *error)
{
    for (; paths && *paths; paths++) {
        if (!load(builder, *paths, error))
            return false;
    }
    return true;
}

TsrShape *view_shape_spec_build(const ViewShapeSpec *spec, TsrError *error)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_flags(builder, spec->flags);
    tsr_shape_builder_set_reading(builder, spec->encoding, spec->sheet);
    if (spec->has_length && !tsr_shape_builder_set_length(builder, spec->length, error))
        return NULL;
    if (!set_texts(builder, spec, error) ||
        !load_each(builder, tsr_shape_builder_load_blocked, spec->blocked_files, error) ||
        !load_each(builder, tsr_shape_builder_load_excluded, spec->excluded_files, error))
        return NULL;
    return tsr_shape_new(builder, error);
}
