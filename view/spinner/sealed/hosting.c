#include "view/spinner/sealed/hosting.h"

#include "internal/autoptr.h"
#include "view/sound/sound.h"
#include "view/spinner/sealed/session.h"
#include "view/wording/numbers.h"
#include "view/wording/sentence.h"

static bool is_drawn(const TsrRaffle *raffle)
{
    return raffle && tsr_raffle_public(raffle);
}

static bool is_at(const ViewSealed *sealed, ViewSealedStep step)
{
    return sealed->role == VIEW_SEALED_HOSTING && sealed->page.step == step;
}

static TsrRaffle *load(const ViewBookmark *bookmark, TsrError *error)
{
    return *bookmark->seal ? tsr_raffle_load(NULL, bookmark->seal, error) : NULL;
}

static ViewBookmark bookmark_for(const TsrRaffle *raffle)
{
    ViewBookmark bookmark = {0};
    g_strlcpy(bookmark.seal, tsr_raffle_seal(raffle), sizeof bookmark.seal);
    return bookmark;
}

/* Takes over the raffle, which is the bookmark's or NULL. */
static void show(ViewSealed *sealed, ViewBookmark bookmark, TsrRaffle *raffle)
{
    sealed->role = VIEW_SEALED_HOSTING;
    sealed->bookmark = bookmark;
    view_sealed_hold(sealed, raffle,
                     is_drawn(raffle) ? MIN(bookmark.shown, tsr_raffle_count(raffle)) : 0);
    view_sealed_tell(sealed, 0);
}

/* True if another tab or the command had moved the raffle on. Whatever the user asked of the
 * screen was then asked of something that is no longer so. */
static bool catch_up(ViewSealed *sealed)
{
    ViewBookmark kept = view_bookmark_read();
    const ViewBookmark *own = &sealed->bookmark;
    bool is_same = g_str_equal(kept.seal, own->seal);
    if (is_same && is_drawn(sealed->raffle) && kept.shown <= own->shown)
        return false;
    TsrError error = {TSR_ERROR_NOT_FOUND};
    g_autoptr(TsrRaffle) raffle = load(&kept, &error);
    bool is_gone = !raffle && sealed->raffle && error.code == TSR_ERROR_NOT_FOUND;
    if (is_same && !is_gone && !is_drawn(raffle) && !(raffle && !sealed->raffle))
        return false;
    show(sealed, kept, g_steal_pointer(&raffle));
    return true;
}

/* The raffle and its result are safe without this, so a failure need not stop the show. */
static void keep_place(ViewSealed *sealed, bool is_away)
{
    sealed->bookmark.is_away = is_away;
    view_bookmark_write(&sealed->bookmark, NULL);
}

static void resume(ViewSealed *sealed)
{
    TsrError error = {TSR_ERROR_NOT_FOUND};
    ViewBookmark kept = view_bookmark_read();
    TsrRaffle *raffle = load(&kept, &error);
    bool is_unreadable = !raffle && error.code != TSR_ERROR_NOT_FOUND;
    show(sealed, kept, raffle);
    if (*kept.seal && kept.is_away)
        keep_place(sealed, false);
    if (is_unreadable)
        view_alert(&sealed->listener, "Could Not Open the Last Raffle", &error);
}

bool view_sealed_is_under_way(void)
{
    ViewBookmark kept = view_bookmark_read();
    return *kept.seal && !kept.is_away;
}

static bool is_unfinished(const ViewBookmark *bookmark)
{
    g_autoptr(TsrRaffle) raffle = load(bookmark, NULL);
    return raffle && bookmark->shown < tsr_raffle_count(raffle);
}

bool view_sealed_take_up(const char *path)
{
    g_autoptr(TsrRaffle) given = tsr_raffle_read(path, NULL);
    if (!given || is_drawn(given))
        return false;
    ViewBookmark wanted = bookmark_for(given);
    g_autoptr(TsrRaffle) kept = load(&wanted, NULL);
    ViewBookmark last = view_bookmark_read();
    return kept && (g_str_equal(last.seal, wanted.seal) ||
                    (!is_unfinished(&last) && view_bookmark_write(&wanted, NULL)));
}

void view_sealed_enter(ViewSealed *sealed, TsrWheel *entries, const char *title)
{
    tsr_wheel_free(sealed->entries);
    sealed->entries = entries;
    g_free(sealed->title);
    sealed->title = title && *title ? g_strdup(title) : NULL;
    resume(sealed);
}

void view_sealed_leave(ViewSealed *sealed)
{
    if (sealed->role == VIEW_SEALED_HOSTING && !catch_up(sealed) && *sealed->bookmark.seal)
        keep_place(sealed, true);
    sealed->role = VIEW_SEALED_CLOSED;
    view_sealed_hold(sealed, NULL, 0);
    view_sound_stop();
    view_sealed_tell(sealed, 0);
}

void view_sealed_refresh(ViewSealed *sealed)
{
    if (sealed->role == VIEW_SEALED_HOSTING && !catch_up(sealed) && !sealed->raffle)
        view_sealed_tell(sealed, 0); /* there may be more earlier receipts */
}

static char *refusal(const TsrError *error)
{
    g_autofree char *sentence = view_sentence(error->message);
    return g_strconcat(sentence, ".", NULL);
}

static char *ask_for_count(size_t most)
{
    g_autofree char *number = view_grouped_count(most);
    if (most == 0)
        return g_strdup("Nobody on the wheel can win.");
    return most == 1 ? g_strdup("There can be only 1 winner.")
                     : g_strdup_printf("Choose from 1 to %s winners.", number);
}

char *view_sealed_seal(ViewSealed *sealed, const char *count, bool once)
{
    if (!is_at(sealed, VIEW_SEALED_SETUP) || catch_up(sealed))
        return NULL;
    once = once && sealed->page.offers_once;
    size_t most = tsr_raffle_most_winners(sealed->entries, once);
    g_autofree char *digits = g_strstrip(g_strdup(count));
    guint64 winners = 0;
    if (most == 0 || !g_ascii_string_to_unsigned(digits, 10, 1, most, &winners, NULL))
        return ask_for_count(most);

    TsrError error;
    g_autoptr(TsrRaffle) raffle =
        tsr_raffle_new(sealed->entries, sealed->title, (size_t)winners, once, NULL, &error);
    if (!raffle)
        return refusal(&error);
    ViewBookmark bookmark = bookmark_for(raffle);
    if (!view_bookmark_write(&bookmark, &error)) {
        tsr_raffle_discard(raffle, NULL, NULL);
        return refusal(&error);
    }
    show(sealed, bookmark, g_steal_pointer(&raffle));
    return NULL;
}

static void turn_from(ViewSealed *sealed, ViewSealedStep step)
{
    if (!is_at(sealed, step) || catch_up(sealed))
        return;
    sealed->bookmark.asks_numbers = step == VIEW_SEALED_SEAL;
    keep_place(sealed, false);
    view_sealed_tell(sealed, 0);
}

void view_sealed_ask_numbers(ViewSealed *sealed)
{
    turn_from(sealed, VIEW_SEALED_SEAL);
}

void view_sealed_show_seal(ViewSealed *sealed)
{
    turn_from(sealed, VIEW_SEALED_NUMBERS);
}

char *view_sealed_draw(ViewSealed *sealed, const char *numbers)
{
    if (!is_at(sealed, VIEW_SEALED_NUMBERS))
        return NULL;
    if (!catch_up(sealed)) {
        g_autofree char *text = g_strstrip(g_strdup(numbers));
        if (!*text)
            return g_strdup("Type the numbers that the room calls out.");
        TsrError error;
        bool is_own = tsr_raffle_draw(sealed->raffle, NULL, text, &error);
        if (!is_drawn(sealed->raffle))
            return refusal(&error);
        view_sealed_tell(sealed, 0);
        if (is_own)
            return NULL;
    }
    const char *reason = "The raffle had already been drawn or discarded somewhere else.";
    view_alert_text(&sealed->listener, "These Numbers Were Not Used", reason);
    return g_strdup(reason);
}

bool view_sealed_mark_shown(ViewSealed *sealed, size_t shown)
{
    if (catch_up(sealed))
        return false;
    sealed->bookmark.shown = shown;
    keep_place(sealed, false);
    return true;
}

ViewQuestion view_sealed_discard_question(void)
{
    return (ViewQuestion){
        "Discard This Raffle?",
        "Its seal can then never be drawn. If people have seen it, tell them why there is a new "
        "one.",
        {view_cancel(), {"discard", "_Discard", VIEW_DESTRUCTIVE}},
    };
}

static void return_to_setup(ViewSealed *sealed)
{
    TsrError error;
    if (view_bookmark_write(&(ViewBookmark){0}, &error))
        resume(sealed);
    else if (!catch_up(sealed))
        view_alert(&sealed->listener, "Could Not Start a New Raffle", &error);
}

void view_sealed_discard(ViewSealed *sealed)
{
    if (!(is_at(sealed, VIEW_SEALED_SEAL) || is_at(sealed, VIEW_SEALED_NUMBERS)) ||
        catch_up(sealed))
        return;
    TsrError error;
    if (tsr_raffle_discard(sealed->raffle, NULL, &error))
        return_to_setup(sealed);
    else
        view_alert(&sealed->listener, "Could Not Discard the Raffle", &error);
}

void view_sealed_start_over(ViewSealed *sealed)
{
    if (sealed->role == VIEW_SEALED_CHECKING)
        resume(sealed);
    else if (is_at(sealed, VIEW_SEALED_WINNERS) && sealed->page.has_receipt && !catch_up(sealed))
        return_to_setup(sealed);
}
