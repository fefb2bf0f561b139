#include "web/codes/form.h"

#include "view/codes/order.h"
#include "view/codes/shape-form.h"
#include "view/wording/encodings.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"
#include "web/bridge/json.h"
#include "web/bridge/messages.h"

static ViewShapeForm *form;

static json_t *list_of(const char *(*text_at)(size_t))
{
    json_t *list = json_array();
    for (size_t i = 0; text_at(i); i++)
        json_array_append_new(list, web_text(text_at(i)));
    return list;
}

json_t *web_codes_choices(void)
{
    json_t *notes = json_object();
    for (TsrCodeMethod method = 0; method <= TSR_CODE_METHOD_DRAW; method++)
        json_object_set_new(notes, view_code_method_name(method),
                            web_text(view_code_method_note(method)));
    return json_pack("{so so so ss so}", "presets", list_of(tsr_shape_preset_name), "encodings",
                     list_of(view_encoding_label), "methodNotes", notes, "method",
                     view_code_method_name(view_usual_code_method()), "count",
                     web_taken_text(view_grouped_count(view_usual_code_count())));
}

json_t *web_codes_check_count(const char *typed, unsigned most)
{
    uint64_t count = 0;
    TsrError error;
    if (!view_check_code_count(typed, most, &count, &error))
        return json_pack("{so}", "fault", web_taken_text(view_sentence(error.message)));
    return json_pack("{si so}", "count", (int)count, "figure",
                     web_taken_text(view_grouped_count(count)));
}

static void send_elements(void *channel, unsigned what)
{
    if (what & VIEW_SHAPE_FORM_ELEMENTS)
        web_send(channel, web_text(view_shape_form_fields(form).elements));
}

json_t *web_codes_open_form(void)
{
    ViewListener listener = web_listener("elements");
    listener.changed = send_elements;
    form = view_shape_form_new(listener);
    ViewShapeFields fields = view_shape_form_fields(form);
    return json_pack("{s[oiooiooio] sb}", "fields", web_text(fields.elements), (int)fields.slots,
                     web_text(fields.pattern), web_text(fields.separator), (int)fields.flags,
                     web_text(fields.blocked_file), web_text(fields.excluded_file),
                     (int)fields.encoding, web_text(fields.sheet), "hasOptions",
                     view_shape_form_has_options(form));
}

void web_codes_fill(const char *elements, size_t slots, const char *pattern, const char *separator,
                    unsigned flags, const char *blocked, const char *excluded, size_t encoding,
                    const char *sheet)
{
    view_shape_form_fill(form, (ViewShapeFields){elements, slots, pattern, separator, flags,
                                                 blocked, excluded, encoding, sheet});
}

json_t *web_codes_space(void)
{
    const ViewSpace *space = view_shape_form_space(form);
    return json_pack("{so so sb sb sb}", "figure", web_text(space->figure), "remark",
                     web_text(space->remark), "isLong", space->is_long, "isFault", space->is_fault,
                     "usesSlots", view_shape_form_uses_slots(form));
}

void web_codes_use_preset(const char *name)
{
    view_shape_form_use_preset(form, name);
}

void web_codes_open_elements(const char *path)
{
    view_shape_form_open(form, path);
}

void web_codes_reread(void)
{
    view_shape_form_reread(form);
}

bool web_codes_admits(const char *name, double size)
{
    return view_shape_form_admits(form, name, (uint64_t)size);
}
