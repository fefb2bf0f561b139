#include "codes/shape-spec.h"

#include <string.h>

#include "internal/autoptr.h"

void app_shape_spec_free(AppShapeSpec *spec)
{
    if (!spec)
        return;
    g_free(spec->elements);
    g_free(spec->pattern);
    g_free(spec->separator);
    g_free(spec->blocked);
    g_free(spec->excluded);
    g_free(spec->sheet);
    g_free(spec);
}

TsrShape *app_shape_spec_build(const AppShapeSpec *spec, TsrError *error)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    g_autofree char *elements = g_strstrip(g_strdup(spec->elements));
    tsr_shape_builder_set_flags(builder, spec->flags);
    tsr_shape_builder_set_reading(builder, spec->encoding, spec->sheet);
    bool set = strpbrk(elements, "\r\n") ? tsr_shape_builder_set_elements(builder, elements, error)
                                         : tsr_shape_builder_set_alphabet(builder, elements, error);
    set = set && (*spec->pattern ? tsr_shape_builder_set_pattern(builder, spec->pattern, error)
                                 : tsr_shape_builder_set_length(builder, spec->slots, error));
    set = set && tsr_shape_builder_set_separator(builder, spec->separator, error);
    set = set && (!spec->blocked || tsr_shape_builder_load_blocked(builder, spec->blocked, error));
    set =
        set && (!spec->excluded || tsr_shape_builder_load_excluded(builder, spec->excluded, error));
    return set ? tsr_shape_new(builder, error) : NULL;
}

char *app_preset_elements(const char *name)
{
    g_autoptr(TsrShapeBuilder) builder = tsr_shape_builder_new();
    tsr_shape_builder_set_preset(builder, name, NULL);
    g_autoptr(TsrShape) shape = tsr_shape_new(builder, NULL);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < tsr_shape_element_count(shape); i++)
        g_string_append(text, tsr_shape_element(shape, i));
    return g_string_free(text, FALSE);
}
