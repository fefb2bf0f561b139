#include "web/bridge/json.h"

#include <glib.h>

json_t *web_text(const char *text)
{
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string_nocheck(valid);
}

json_t *web_taken_text(char *text)
{
    json_t *value = web_text(text);
    g_free(text);
    return value;
}

json_t *web_texts(const char *const *texts)
{
    json_t *list = json_array();
    for (; texts && *texts; texts++)
        json_array_append_new(list, web_text(*texts));
    return list;
}

json_t *web_box(ViewBox box)
{
    return json_pack("{sf sf sf sf}", "x", box.x, "y", box.y, "width", box.width, "height",
                     box.height);
}

json_t *web_question(const ViewQuestion *question)
{
    static const char *const tones[] = {
        [VIEW_ORDINARY] = "ordinary",
        [VIEW_SUGGESTED] = "suggested",
        [VIEW_DESTRUCTIVE] = "destructive",
    };
    json_t *choices = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(question->choices) && question->choices[i].id; i++) {
        ViewChoice choice = question->choices[i];
        json_array_append_new(choices, json_pack("{ss ss ss}", "id", choice.id, "label",
                                                 choice.label, "tone", tones[choice.tone]));
    }
    return json_pack("{so so so}", "heading", web_text(question->heading), "body",
                     web_text(question->body), "choices", choices);
}

char *web_json_text(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    return text;
}

GKeyFile *web_parse_settings(const char *text)
{
    GKeyFile *settings = g_key_file_new();
    json_t *all = json_loads(text, 0, NULL);
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach (all, name, value) {
        g_auto(GStrv) parts = g_strsplit(name, "/", 2);
        if (parts[0] && parts[1] && json_is_string(value))
            g_key_file_set_string(settings, parts[0], parts[1], json_string_value(value));
    }
    json_decref(all);
    return settings;
}
