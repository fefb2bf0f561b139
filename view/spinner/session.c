#include "view/spinner/session.h"

#include "internal/autoptr.h"
#include "view/host.h"
#include "view/spinner/link.h"
#include "view/spinner/list/aside.h"
#include "view/spinner/wording.h"

struct ViewSpinner {
    ViewListener listener;
    unsigned news; /* the flags that the listener has yet to hear */
    ViewSpinnerFocus focus;
    bool by_touch;
    ViewSpinnerOptions options;
    ViewRaffle *raffle;
    ViewStage stage;
    size_t winner;     /* the raffle's entry that is on show, or VIEW_NO_ENTRY */
    bool keeps_winner; /* the next change to the list leaves the stage as it is */

    ViewSavedWheels *saved;
    ViewEntries entries;
    bool has_unread_edit;
    TsrWheel *edited; /* the list as it now reads, while a spin on the old one runs out */
    ViewWholeList *displaced;
};

/* The listener may call back, so the session must be whole by now. */
static void tell(ViewSpinner *spinner, unsigned news)
{
    news |= spinner->news;
    spinner->news = 0;
    if (news)
        view_changed(&spinner->listener, news);
}

static const TsrWheel *wheel_in_play(const ViewSpinner *spinner)
{
    return view_raffle_wheel(spinner->raffle);
}

static const char *prompt(const ViewSpinner *spinner)
{
    if (spinner->entries.has_fault)
        return "Check the list of entries";
    if (tsr_wheel_count(wheel_in_play(spinner)) == 0)
        return spinner->by_touch ? "Type or paste some entries"
                                 : "Type, paste or drop some entries";
    if (tsr_wheel_remaining(wheel_in_play(spinner)) == 0)
        return "No entries left";
    if (spinner->by_touch)
        return "Tap to spin";
    if (spinner->focus == VIEW_SPINNER_ON_SPIN)
        return "Click or press Space to spin";
    return spinner->focus == VIEW_SPINNER_UNFOCUSED ? "Click to spin"
                                                    : "Click or press Ctrl+Enter to spin";
}

/* No spin may be running. */
static void show_all(ViewSpinner *spinner)
{
    spinner->winner = VIEW_NO_ENTRY;
    spinner->keeps_winner = false;
    view_stage_show_all(&spinner->stage, wheel_in_play(spinner), spinner->options.look,
                        prompt(spinner));
    spinner->news |= VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER | VIEW_SPINNER_RAFFLE;
}

/* Whoever was typing as the wheel came to rest may go on, and the room still sees who won. */
static void use_edited_list(ViewSpinner *spinner)
{
    view_raffle_set_wheel(spinner->raffle, g_steal_pointer(&spinner->edited));
    if (!spinner->keeps_winner) {
        show_all(spinner);
        return;
    }
    spinner->winner = view_raffle_find(spinner->raffle, spinner->stage.banner.text);
    spinner->keeps_winner = spinner->focus == VIEW_SPINNER_IN_ENTRIES;
    spinner->news |= VIEW_SPINNER_RAFFLE;
}

static void read_edits(ViewSpinner *spinner)
{
    if (!spinner->has_unread_edit)
        return;
    spinner->has_unread_edit = false;
    tsr_wheel_free(spinner->edited);
    spinner->edited = view_entries_read(&spinner->entries);
    spinner->news |= VIEW_SPINNER_REMARKS;
    if (!view_spinner_is_spinning(spinner))
        use_edited_list(spinner);
}

ViewSpinner *view_spinner_new(ViewListener listener, ViewSavedWheels *saved, const char *seed)
{
    ViewSpinner *spinner = g_new(ViewSpinner, 1);
    *spinner = (ViewSpinner){
        listener,
        .options = view_spinner_options_recall(),
        .raffle = view_raffle_resume(seed),
        .saved = saved,
        .entries = view_entries_recall(),
        .has_unread_edit = true,
    };
    read_edits(spinner);
    spinner->news = 0;
    return spinner;
}

void view_spinner_free(ViewSpinner *spinner)
{
    if (!spinner)
        return;
    view_raffle_free(spinner->raffle);
    view_stage_clear(&spinner->stage);
    view_entries_clear(&spinner->entries);
    tsr_wheel_free(spinner->edited);
    view_whole_list_free(spinner->displaced);
    g_free(spinner);
}

const ViewStage *view_spinner_stage(const ViewSpinner *spinner)
{
    return &spinner->stage;
}

const ViewRaffle *view_spinner_raffle(const ViewSpinner *spinner)
{
    return spinner->raffle;
}

const ViewEntries *view_spinner_entries(const ViewSpinner *spinner)
{
    return &spinner->entries;
}

void view_spinner_follow_focus(ViewSpinner *spinner, ViewSpinnerFocus focus)
{
    spinner->focus = focus;
    ViewBanner *banner = &spinner->stage.banner;
    if (banner->kind == VIEW_BANNER_PROMPT && !g_str_equal(banner->text, prompt(spinner))) {
        banner->text = prompt(spinner);
        spinner->news |= VIEW_SPINNER_BANNER;
    }
    if (spinner->keeps_winner && focus != VIEW_SPINNER_IN_ENTRIES) {
        read_edits(spinner);
        spinner->keeps_winner = false;
    }
    tell(spinner, 0);
}

void view_spinner_set_touch(ViewSpinner *spinner, bool by_touch)
{
    spinner->by_touch = by_touch;
    view_spinner_follow_focus(spinner, spinner->focus);
}

ViewSpinnerOptions view_spinner_options(const ViewSpinner *spinner)
{
    return spinner->options;
}

void view_spinner_set_options(ViewSpinner *spinner, ViewSpinnerOptions options)
{
    TsrSpinLook look = spinner->options.look;
    if (view_spinner_is_spinning(spinner))
        options.look = look;
    spinner->options = view_spinner_options_remember(options);
    if (options.look != look)
        show_all(spinner);
    tell(spinner, VIEW_SPINNER_OPTIONS);
}

void view_spinner_switch_look(ViewSpinner *spinner)
{
    ViewSpinnerOptions options = spinner->options;
    options.look = options.look == TSR_SPIN_LIGHT ? TSR_SPIN_WHEEL : TSR_SPIN_LIGHT;
    view_spinner_set_options(spinner, options);
}

/* ---- Spinning ---- */

bool view_spinner_is_spinning(const ViewSpinner *spinner)
{
    return spinner->stage.spin != NULL;
}

/* What cuts a spin short is a new list, which is about to be read. */
static void land(ViewSpinner *spinner, bool is_cut_short)
{
    spinner->winner = view_stage_land(&spinner->stage);
    view_raffle_record(spinner->raffle, spinner->winner, spinner->options.takes_winners_out);
    spinner->keeps_winner = true;
    read_edits(spinner);
    if (spinner->edited)
        use_edited_list(spinner);
    tell(spinner, VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER | VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, VIEW_WINNER_PREFIX "%s", spinner->stage.banner.text);
    spinner->keeps_winner = is_cut_short || spinner->focus == VIEW_SPINNER_IN_ENTRIES;
}

static void cut_spin_short(ViewSpinner *spinner)
{
    if (view_spinner_is_spinning(spinner))
        land(spinner, true);
}

static TsrSpin *plan_spin(ViewSpinner *spinner, TsrError *error)
{
    ViewSpinStyle style = {spinner->options.look, (unsigned)spinner->options.laps,
                           spinner->options.speed / 100.0};
    size_t winner = 0;
    if (!view_raffle_draw(spinner->raffle, &winner, error))
        return NULL;
    return view_raffle_plan_spin(spinner->raffle, winner, style, error);
}

static void refuse_spin(ViewSpinner *spinner, const TsrError *error)
{
    tell(spinner, 0);
    if (error->code != TSR_ERROR_EXHAUSTED) {
        view_alert(&spinner->listener, "Could Not Spin", error);
        return;
    }
    view_announce(&spinner->listener, "%s", prompt(spinner));
    bool can_put_back =
        tsr_wheel_count(wheel_in_play(spinner)) > 0 && view_raffle_out(spinner->raffle)->len > 0;
    tell(spinner, can_put_back ? VIEW_SPINNER_SHOW_OUT : VIEW_SPINNER_SHOW_ENTRIES);
}

void view_spinner_spin(ViewSpinner *spinner)
{
    if (view_spinner_is_spinning(spinner))
        return;
    read_edits(spinner);
    tell(spinner, VIEW_SPINNER_FOCUS_SPIN);
    show_all(spinner);
    TsrError error;
    TsrSpin *spin = plan_spin(spinner, &error);
    if (!spin) {
        refuse_spin(spinner, &error);
        return;
    }
    g_clear_pointer(&spinner->displaced, view_whole_list_free);
    view_stage_play(&spinner->stage, spin);
    tell(spinner, VIEW_SPINNER_OFFER_UNDO);
    if (view_motion_is_reduced())
        land(spinner, false);
}

void view_spinner_show_all(ViewSpinner *spinner)
{
    if (!view_spinner_is_spinning(spinner))
        show_all(spinner);
    tell(spinner, 0);
}

bool view_spinner_tick(ViewSpinner *spinner, double now)
{
    if (!view_spinner_is_spinning(spinner))
        return false;
    ViewDial before = spinner->stage.dial;
    if (!view_stage_advance(&spinner->stage, now))
        land(spinner, false);
    else if (spinner->stage.dial.entry != before.entry)
        tell(spinner, VIEW_SPINNER_DIAL | VIEW_SPINNER_BANNER);
    else if (spinner->stage.dial.place != before.place)
        tell(spinner, VIEW_SPINNER_DIAL);
    return view_spinner_is_spinning(spinner);
}

void view_spinner_settle(ViewSpinner *spinner)
{
    cut_spin_short(spinner);
    view_spinner_read_edits(spinner);
}

bool view_spinner_can_toggle_out(const ViewSpinner *spinner)
{
    return spinner->winner != VIEW_NO_ENTRY;
}

static bool winner_is_out(const ViewSpinner *spinner)
{
    return view_spinner_can_toggle_out(spinner) &&
           tsr_wheel_is_out(wheel_in_play(spinner), spinner->winner);
}

const char *view_spinner_toggle_label(const ViewSpinner *spinner)
{
    return winner_is_out(spinner) ? "Put Back" : "Take Out";
}

void view_spinner_toggle_out(ViewSpinner *spinner)
{
    if (!view_spinner_can_toggle_out(spinner))
        return;
    bool out = !winner_is_out(spinner);
    view_raffle_set_out(spinner->raffle, spinner->winner, out);
    tell(spinner, VIEW_SPINNER_RAFFLE);
    view_announce(&spinner->listener, "%s: %s", out ? "Taken out" : "Put back",
                  spinner->stage.banner.text);
}

static void show_put_back(ViewSpinner *spinner, const char *label)
{
    spinner->news |= VIEW_SPINNER_RAFFLE;
    view_spinner_show_all(spinner);
    view_announce(&spinner->listener, "Put back: %s", label);
}

void view_spinner_put_back(ViewSpinner *spinner, unsigned index)
{
    const GPtrArray *out = view_raffle_out(spinner->raffle);
    if (index >= out->len)
        return;
    g_autofree char *label = g_strdup(out->pdata[index]);
    view_raffle_put_back(spinner->raffle, index);
    show_put_back(spinner, label);
}

void view_spinner_put_all_back(ViewSpinner *spinner)
{
    view_raffle_reset_out(spinner->raffle, NULL);
    show_put_back(spinner, "all");
}

void view_spinner_clear_history(ViewSpinner *spinner)
{
    view_raffle_forget_history(spinner->raffle);
    tell(spinner, VIEW_SPINNER_RAFFLE);
}

/* ---- Editing ---- */

void view_spinner_edit(ViewSpinner *spinner, ViewTextField field, bool is_empty)
{
    view_entries_edit(&spinner->entries, field, is_empty);
    spinner->has_unread_edit = true;
    tell(spinner, VIEW_SPINNER_FILE | VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_choose_reading(ViewSpinner *spinner, ViewReading reading)
{
    spinner->entries.reading = reading;
    spinner->has_unread_edit = true;
    tell(spinner, VIEW_SPINNER_AWAIT_PAUSE);
}

void view_spinner_read_edits(ViewSpinner *spinner)
{
    read_edits(spinner);
    tell(spinner, 0);
}

/* ---- New lists ---- */

/* Takes over `file`, which may be NULL. The order keeps a winner in view: the caller has ended any
 * spin on the old list, the new one is read while its winner is kept, and then the focus moves. */
static void put_list(ViewSpinner *spinner, const char *text, ViewReading reading,
                     ViewListFile *file, const char *name, const GPtrArray *out)
{
    view_raffle_reset_out(spinner->raffle, out);
    view_saved_wheels_set_name(spinner->saved, name);
    view_entries_replace(&spinner->entries, text, reading);
    spinner->entries.file = file;
    spinner->has_unread_edit = true;
    read_edits(spinner);
    if (*spinner->entries.remarks || file)
        spinner->news |= VIEW_SPINNER_SHOW_ENTRIES;
    tell(spinner, VIEW_SPINNER_TEXT | VIEW_SPINNER_FOCUS_SPIN);
}

static void *copy_label(const void *label, void *unused)
{
    return g_strdup(label);
}

static ViewWholeList *copy_list(ViewSpinner *spinner)
{
    ViewWholeList *list = g_new(ViewWholeList, 1);
    *list = (ViewWholeList){
        g_strdup(view_entries_text(&spinner->entries)),
        spinner->entries.reading,
        g_strdup(view_saved_wheels_name(spinner->saved)),
        g_ptr_array_copy((GPtrArray *)view_raffle_out(spinner->raffle), copy_label, NULL),
    };
    return list;
}

static void displace_list(ViewSpinner *spinner)
{
    cut_spin_short(spinner);
    view_whole_list_free(spinner->displaced);
    spinner->displaced = copy_list(spinner);
    spinner->news |= VIEW_SPINNER_FILE | VIEW_SPINNER_OFFER_UNDO;
}

static void replace_list(ViewSpinner *spinner, const char *text, const char *name)
{
    displace_list(spinner);
    put_list(spinner, text, (ViewReading){0}, NULL, name, NULL);
}

const char *view_spinner_undo_offer(const ViewSpinner *spinner)
{
    return spinner->displaced ? "Entries replaced" : NULL;
}

void view_spinner_undo(ViewSpinner *spinner)
{
    ViewWholeList *old = g_steal_pointer(&spinner->displaced);
    if (!old) /* as during any spin */
        return;
    spinner->news |= VIEW_SPINNER_FILE | VIEW_SPINNER_OFFER_UNDO;
    put_list(spinner, old->text, old->reading, NULL, old->name, old->out);
    view_whole_list_free(old);
}

void view_spinner_clear_entries(ViewSpinner *spinner)
{
    displace_list(spinner);
    spinner->news |= VIEW_SPINNER_SHOW_ENTRIES;
    put_list(spinner, "", (ViewReading){0}, NULL, "", NULL);
}

void view_spinner_paste(ViewSpinner *spinner, const char *text)
{
    if (!text || !*text) {
        view_note(&spinner->listener, "There is no text to paste");
        return;
    }
    TsrError error;
    g_autofree char *list = view_pasted_list(text, &error);
    if (list)
        replace_list(spinner, list, "");
    else
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
}

void view_spinner_open_file(ViewSpinner *spinner, const char *path)
{
    TsrError error;
    ViewListFile *file = NULL;
    g_autofree char *text = view_list_file_open(path, &file, &error);
    if (text)
        view_spinner_take_file(spinner, text, file, false);
    else
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
}

void view_spinner_reopen_file(ViewSpinner *spinner, unsigned choice)
{
    if (!spinner->entries.file || choice >= g_strv_length(spinner->entries.file->choices))
        return;
    cut_spin_short(spinner);
    ViewListFile *file = g_steal_pointer(&spinner->entries.file);
    g_autofree char *text = view_list_file_reopen(file, choice);
    view_spinner_take_file(spinner, text, file, true);
}

void view_spinner_take_file(ViewSpinner *spinner, const char *text, ViewListFile *file,
                            bool is_reopened)
{
    if (is_reopened)
        cut_spin_short(spinner);
    else
        displace_list(spinner);
    put_list(spinner, text, (ViewReading){0}, file, "", NULL);
}

void view_spinner_open_saved(ViewSpinner *spinner, const char *name)
{
    TsrError error;
    g_autoptr(TsrWheel) wheel = name ? tsr_wheel_load(NULL, name, &error) : tsr_wheel_new_classic();
    if (!wheel) {
        view_alert(&spinner->listener, "Could Not Open the Wheel", &error);
        return;
    }
    char *text = tsr_wheel_to_text(wheel);
    replace_list(spinner, text, name ? name : "");
    tsr_free(text);
}

void view_spinner_open_aside(ViewSpinner *spinner, const char *id)
{
    TsrError error;
    g_autoptr(ViewWholeList) list = view_load_list_aside(id, &error);
    if (!list) {
        view_alert(&spinner->listener, VIEW_LIST_UNREADABLE, &error);
        return;
    }
    displace_list(spinner);
    put_list(spinner, list->text, list->reading, NULL, list->name, list->out);
}

void view_spinner_open_link(ViewSpinner *spinner, const char *fragment)
{
    TsrError error;
    g_autofree char *text = view_linked_list(fragment, &error);
    if (text && g_str_equal(text, view_entries_text(&spinner->entries)))
        return; /* whoever is out of it stays out */
    if (text)
        cut_spin_short(spinner);
    g_autoptr(ViewWholeList) own = copy_list(spinner);
    bool keeps = text && view_list_is_worth_keeping(own);
    if (!text || (keeps && !view_set_list_aside(own, &error))) {
        view_alert(&spinner->listener, "Could Not Open the Link", &error);
        return;
    }
    g_clear_pointer(&spinner->displaced, view_whole_list_free);
    if (keeps)
        spinner->displaced = g_steal_pointer(&own);
    spinner->news |= VIEW_SPINNER_FILE | VIEW_SPINNER_OFFER_UNDO;
    put_list(spinner, text, (ViewReading){0}, NULL, "", NULL);
    view_note(&spinner->listener, "%s",
              keeps ? "Your list is kept in Saved Wheels" : "Opened a shared wheel");
}

/* ---- Passing the list on ---- */

/* NULL, after a note, if there is nothing to `verb`. The caller frees the result. */
static TsrWheel *read_sound_list(ViewSpinner *spinner, const char *verb)
{
    g_autoptr(TsrWheel) wheel = view_entries_read(&spinner->entries);
    tell(spinner, VIEW_SPINNER_REMARKS);
    if (tsr_wheel_count(wheel) > 0)
        return g_steal_pointer(&wheel);
    tell(spinner, VIEW_SPINNER_SHOW_ENTRIES);
    if (spinner->entries.has_fault)
        view_note(&spinner->listener, "Correct the entries first");
    else
        view_note(&spinner->listener, "There are no entries to %s", verb);
    return NULL;
}

void view_spinner_save(ViewSpinner *spinner)
{
    TsrWheel *wheel = read_sound_list(spinner, "save");
    if (wheel)
        view_saved_wheels_save(spinner->saved, wheel);
}

char *view_spinner_link(ViewSpinner *spinner)
{
    g_autoptr(TsrWheel) wheel = read_sound_list(spinner, "share");
    TsrError error;
    char *fragment = wheel ? view_wheel_link(wheel, &error) : NULL;
    if (wheel && !fragment)
        view_alert(&spinner->listener, "Could Not Share the Wheel", &error);
    return fragment;
}
