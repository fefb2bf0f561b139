#include "view/editor/saving.h"

#include "view/board/wording.h"
#include "view/editor/changes.h"
#include "view/host.h"
#include "view/wording/names.h"
#include "view/wording/sentence.h"

#define NOT_SAVED "Could Not Save the Level"

typedef void (*Errand)(ViewSaving *saving);

struct ViewSaving {
    ViewDocument *document;
    const ViewListener *listener;
    void (*changed)(void *owner);
    void *owner;
    ViewQuestion question;
    Errand after_naming;
    bool leaving; /* once the questions under way end with the work safe */
};

ViewSaving *view_saving_new(ViewDocument *document, const ViewListener *listener,
                            void (*changed)(void *owner), void *owner)
{
    ViewSaving *saving = g_new(ViewSaving, 1);
    *saving = (ViewSaving){document, listener, changed, owner};
    return saving;
}

void view_saving_free(ViewSaving *saving)
{
    g_free(saving);
}

static const TsrLevel *level_of(const ViewSaving *saving)
{
    return view_document_level(saving->document);
}

static bool is_named(const ViewSaving *saving)
{
    return *tsr_level_name(level_of(saving)) != '\0';
}

static void ask(ViewSaving *saving, ViewQuestion question)
{
    saving->question = question;
    view_changed(saving->listener, VIEW_EDITOR_ASK);
}

static void let_go(ViewSaving *saving)
{
    if (!saving->leaving)
        return;
    saving->leaving = false;
    view_changed(saving->listener, VIEW_EDITOR_MAY_LEAVE);
}

static void report_saved(ViewSaving *saving, const char *verb)
{
    g_autofree char *name = view_shortened(tsr_level_name(level_of(saving)));
    saving->changed(saving->owner);
    view_note(saving->listener, "%s “%s”", verb, name);
    view_changed(saving->listener, VIEW_EDITOR_SAVED);
    let_go(saving);
}

static void report_unsaved(ViewSaving *saving, const TsrError *error)
{
    const ViewListener *listener = saving->listener;
    g_autofree char *cause = view_sentence(error->message);
    g_autofree char *body = g_strconcat(cause, "\n\nYour work is still in the editor.", NULL);
    view_alert_text(listener, NOT_SAVED, body);
}

void view_saving_take_back(ViewSaving *saving, const char *cause)
{
    g_autofree char *body =
        g_strconcat(cause, "\n\nYour work is still in the editor. Export it to keep it.", NULL);
    view_document_mark_unsaved(saving->document);
    saving->changed(saving->owner);
    view_alert_text(saving->listener, NOT_SAVED, body);
}

static void duplicate(ViewSaving *saving)
{
    TsrError error;
    if (view_document_duplicate(saving->document, &error))
        report_saved(saving, "Now editing");
    else
        report_unsaved(saving, &error);
}

static void ask_about_conflict(ViewSaving *saving)
{
    ask(saving, (ViewQuestion){
                    "This Level Has Changed on Disk",
                    "Something else saved it after you opened it. Keep both to save yours as a "
                    "copy, or replace the other version, which then goes to the store’s trash.",
                    {view_cancel(),
                     {"replace", "_Replace", VIEW_DESTRUCTIVE},
                     {"copy", "_Keep Both", VIEW_SUGGESTED}},
                });
}

static void write_level(ViewSaving *saving, TsrSaveMode mode)
{
    TsrError error;
    if (view_document_save(saving->document, mode, &error))
        report_saved(saving, "Saved");
    else if (error.code == TSR_ERROR_CONFLICT)
        ask_about_conflict(saving);
    else
        report_unsaved(saving, &error);
}

static void ask_about_scores(ViewSaving *saving, TsrSaveEffect effect)
{
    const char *body =
        effect == TSR_SCORES_SET_ASIDE
            ? "Your scores are for the old board, so the level will show as changed since you "
              "solved it. They are kept, and come back if you change the board back."
            : "You have solved this board before, so your scores for it come back. Any for the "
              "board that it replaces are kept.";
    ask(saving, (ViewQuestion){
                    "Save the Changed Board?",
                    body,
                    {view_cancel(), {"copy", "Save a C_opy"}, {"write", "_Save", VIEW_SUGGESTED}},
                });
}

static void save(ViewSaving *saving)
{
    TsrSaveEffect effect = view_document_save_effect(saving->document);
    if (effect == TSR_SCORES_UNAFFECTED)
        write_level(saving, TSR_SAVE_IF_UNCHANGED);
    else
        ask_about_scores(saving, effect);
}

static void choose_file(ViewSaving *saving)
{
    view_changed(saving->listener, VIEW_EDITOR_CHOOSE_FILE);
}

static void show_link(ViewSaving *saving)
{
    view_changed(saving->listener, VIEW_EDITOR_SHOW_LINK);
}

static void ask_details(ViewSaving *saving, Errand then)
{
    saving->after_naming = then;
    ask(saving,
        (ViewQuestion){
            is_named(saving) ? "Name and Creators" : "Name Your Level",
            NULL,
            {view_cancel(), {VIEW_SAVING_ACCEPT, then == save ? "_Save" : "_OK", VIEW_SUGGESTED}},
        });
}

static void once_named(ViewSaving *saving, Errand then)
{
    if (is_named(saving))
        then(saving);
    else
        ask_details(saving, then);
}

void view_saving_save(ViewSaving *saving)
{
    saving->leaving = false;
    once_named(saving, save);
}

void view_saving_duplicate(ViewSaving *saving)
{
    saving->leaving = false;
    once_named(saving, duplicate);
}

void view_saving_export(ViewSaving *saving)
{
    once_named(saving, choose_file);
}

void view_saving_share(ViewSaving *saving)
{
    once_named(saving, show_link);
}

void view_saving_ask_details(ViewSaving *saving)
{
    ask_details(saving, NULL);
}

bool view_saving_may_leave(ViewSaving *saving)
{
    if (!view_document_is_modified(saving->document))
        return true;
    saving->leaving = true;
    ask(saving, (ViewQuestion){
                    "Save Your Changes?",
                    "This level has work that is not saved.",
                    {view_cancel(),
                     {"discard", "_Discard", VIEW_DESTRUCTIVE},
                     {"save", "_Save", VIEW_SUGGESTED}},
                });
    return false;
}

const ViewQuestion *view_saving_question(const ViewSaving *saving)
{
    return &saving->question;
}

void view_saving_answer(ViewSaving *saving, const char *id)
{
    if (g_str_equal(id, "save")) {
        once_named(saving, save);
    } else if (g_str_equal(id, "write")) {
        write_level(saving, TSR_SAVE_IF_UNCHANGED);
    } else if (g_str_equal(id, "replace")) {
        write_level(saving, TSR_SAVE_OVERWRITE);
    } else if (g_str_equal(id, "copy")) {
        duplicate(saving);
    } else if (g_str_equal(id, "discard")) {
        view_document_abandon(saving->document);
        let_go(saving);
    }
}

char *view_saving_offered_name(const ViewSaving *saving)
{
    return view_shortened(tsr_level_name(level_of(saving)));
}

char *view_saving_offered_creators(const ViewSaving *saving)
{
    return is_named(saving) ? view_spell_creators(level_of(saving))
                            : view_setting("editor", "creators", "");
}

bool view_saving_accepts_name(const char *name)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    return *trimmed != '\0';
}

void view_saving_answer_details(ViewSaving *saving, const char *name, const char *creators)
{
    /* Unless the text is touched, a creator with a comma in their name stays one creator. */
    g_autofree char *old = view_spell_creators(level_of(saving));
    g_auto(GStrv) each = g_str_equal(creators, old)
                             ? g_strdupv((char **)tsr_level_creators(level_of(saving)))
                             : g_strsplit(creators, ",", -1);
    bool first = !is_named(saving);
    TsrError error;
    if (!view_document_set_details(saving->document, name, (const char *const *)each, &error)) {
        view_alert(saving->listener, "Could Not Name the Level", &error);
        return;
    }
    if (first)
        view_set_setting("editor", "creators", creators);
    saving->changed(saving->owner);
    if (saving->after_naming)
        saving->after_naming(saving);
}

char *view_saving_file_name(const ViewSaving *saving)
{
    return tsr_level_file_name(level_of(saving));
}

void view_saving_export_to(ViewSaving *saving, const char *path)
{
    TsrError error;
    g_autofree char *name = g_filename_display_basename(path);
    if (tsr_level_export(level_of(saving), path, &error))
        view_note(saving->listener, "Exported %s", name);
    else
        view_alert(saving->listener, "Could Not Export the Level", &error);
}
