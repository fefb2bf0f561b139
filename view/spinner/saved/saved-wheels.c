#include "view/spinner/saved/saved-wheels.h"

#include "view/host.h"
#include "view/spinner/raffle.h"
#include "view/wording/sentence.h"

struct ViewSavedWheels {
    ViewListener listener;
    char *name;
    ViewWheelQuestion question;
    char *body; /* of the question */
    /* What the question is about. */
    TsrWheel *asked_wheel;
    char *asked_name;
    void (*follow)(void *data);
    void *follower;
};

typedef struct {
    const ViewListener *listener;
    ViewSavedWheelFunc add_row;
    void *data;
} Menu;

static void set_text(char **field, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*field);
    *field = copy;
}

ViewSavedWheels *view_saved_wheels_new(ViewListener listener)
{
    ViewSavedWheels *saved = g_new(ViewSavedWheels, 1);
    *saved = (ViewSavedWheels){listener, view_setting(VIEW_SPINNER_SETTINGS, "name", "")};
    return saved;
}

void view_saved_wheels_free(ViewSavedWheels *saved)
{
    if (!saved)
        return;
    g_free(saved->name);
    g_free(saved->body);
    tsr_wheel_free(saved->asked_wheel);
    g_free(saved->asked_name);
    g_free(saved);
}

const char *view_saved_wheels_name(const ViewSavedWheels *saved)
{
    return saved->name;
}

void view_saved_wheels_set_name(ViewSavedWheels *saved, const char *name)
{
    set_text(&saved->name, name);
    view_set_setting(VIEW_SPINNER_SETTINGS, "name", saved->name);
    view_changed(&saved->listener, VIEW_SAVED_WHEELS_NAME);
}

void view_saved_wheels_follow(ViewSavedWheels *saved, void (*follow)(void *data), void *data)
{
    saved->follow = follow;
    saved->follower = data;
}

static void rename_list(ViewSavedWheels *saved, const char *name)
{
    view_saved_wheels_set_name(saved, name);
    if (saved->follow)
        saved->follow(saved->follower);
}

const char *view_saved_wheels_title(const ViewSavedWheels *saved)
{
    return *saved->name ? saved->name : "Saved Wheels";
}

static void list_wheel(const char *name, size_t entries, const TsrError *problem, void *data)
{
    const Menu *menu = data;
    g_autofree char *count = g_strdup_printf("%zu", entries);
    if (problem)
        view_note(menu->listener, "%s", problem->message);
    else
        menu->add_row(&(ViewSavedWheelRow){name, name, count}, menu->data);
}

void view_saved_wheels_list(ViewSavedWheels *saved, ViewSavedWheelFunc add_row, void *data)
{
    add_row(&(ViewSavedWheelRow){NULL, "Classic Colours", ""}, data);
    TsrError error;
    if (!tsr_wheel_each_saved(NULL, list_wheel, &(Menu){&saved->listener, add_row, data}, &error))
        view_note(&saved->listener, "%s", error.message);
}

static void ask(ViewSavedWheels *saved, ViewWheelQuestion question)
{
    set_text(&saved->body, question.dialog.body);
    saved->question = question;
    saved->question.dialog.body = saved->body;
    view_changed(&saved->listener, VIEW_SAVED_WHEELS_QUESTION);
}

const ViewWheelQuestion *view_saved_wheels_question(const ViewSavedWheels *saved)
{
    return &saved->question;
}

void view_saved_wheels_save(ViewSavedWheels *saved, TsrWheel *wheel)
{
    tsr_wheel_free(saved->asked_wheel);
    saved->asked_wheel = wheel;
    ViewQuestion dialog = {
        "Save Wheel",
        "A saved wheel remembers who is out, and has its own history.",
        {view_cancel(), {"save", "_Save", VIEW_SUGGESTED}},
    };
    ask(saved, (ViewWheelQuestion){VIEW_ASK_WHEEL_NAME, dialog});
}

void view_saved_wheels_remove(ViewSavedWheels *saved, const char *name)
{
    set_text(&saved->asked_name, name);
    g_autofree char *body =
        g_strdup_printf("“%s” and its history will be gone for good.", saved->asked_name);
    ViewQuestion dialog = {
        "Remove the Saved Wheel?",
        body,
        {view_cancel(), {"remove", "_Remove", VIEW_DESTRUCTIVE}},
    };
    ask(saved, (ViewWheelQuestion){VIEW_ASK_TO_REMOVE_WHEEL, dialog});
}

void view_saved_wheels_offer_update(ViewSavedWheels *saved, const char *name, TsrWheel *wheel)
{
    tsr_wheel_free(saved->asked_wheel);
    saved->asked_wheel = wheel;
    set_text(&saved->asked_name, name);
    g_autofree char *body = g_strdup_printf(
        "The entries of “%s” were not as they are saved. Its turns and history are kept either "
        "way.",
        name);
    ViewQuestion dialog = {
        "Save the Changes?",
        body,
        {{"cancel", "_Don’t Save"}, {"update", "_Save", VIEW_SUGGESTED}},
    };
    ask(saved, (ViewWheelQuestion){VIEW_ASK_TO_UPDATE_WHEEL, dialog});
}

static void update(ViewSavedWheels *saved)
{
    TsrError error;
    if (tsr_wheel_save(saved->asked_wheel, NULL, saved->asked_name, true, &error))
        view_note(&saved->listener, "Saved “%s”", saved->asked_name);
    else
        view_alert(&saved->listener, "Could Not Save the Wheel", &error);
}

static void store(ViewSavedWheels *saved, bool replace)
{
    TsrError error;
    if (tsr_wheel_save(saved->asked_wheel, NULL, saved->asked_name, replace, &error)) {
        rename_list(saved, saved->asked_name);
        view_note(&saved->listener, "Saved “%s”", saved->name);
    } else if (error.code == TSR_ERROR_CONFLICT) {
        g_autofree char *body = view_sentence(error.message);
        ViewQuestion dialog = {
            "Replace the Saved Wheel?",
            body,
            {view_cancel(), {"replace", "_Replace", VIEW_DESTRUCTIVE}},
        };
        ask(saved, (ViewWheelQuestion){VIEW_ASK_TO_REPLACE_WHEEL, dialog});
    } else {
        view_alert(&saved->listener, "Could Not Save the Wheel", &error);
    }
}

static void discard(ViewSavedWheels *saved)
{
    TsrError error;
    if (!tsr_wheel_remove_saved(NULL, saved->asked_name, &error))
        view_alert(&saved->listener, "Could Not Remove the Wheel", &error);
    else if (g_str_equal(saved->asked_name, saved->name))
        rename_list(saved, "");
}

void view_saved_wheels_agree(ViewSavedWheels *saved, const char *name)
{
    if (saved->question.kind == VIEW_ASK_WHEEL_NAME)
        set_text(&saved->asked_name, name);
    if (saved->question.kind == VIEW_ASK_TO_REMOVE_WHEEL)
        discard(saved);
    else if (saved->question.kind == VIEW_ASK_TO_UPDATE_WHEEL)
        update(saved);
    else
        store(saved, saved->question.kind == VIEW_ASK_TO_REPLACE_WHEEL);
}
