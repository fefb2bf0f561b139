#include "view/spinner/teams/session.h"

#include "view/host.h"
#include "view/spinner/roll.h"
#include "view/spinner/session.h"
#include "view/spinner/teams/wording.h"
#include "view/spinner/turns.h"

enum {
    USUAL_COUNT = 2,
    USUAL_SIZE = 4,
    MOST_PEOPLE_ANNOUNCED = 60,
};

static const char SETTINGS[] = "teams";

struct ViewTeams {
    ViewListener listener;
    char *seed;
    TsrRandom *random; /* NULL until it is needed */
    TsrWheel *people;
    TsrWheel *seated; /* after latecomers, the people in the order that `teams` counts; or NULL */
    TsrTeams *teams;
    ViewTeamsPage page;
};

static void take_text(char **field, char *text)
{
    g_free(*field);
    *field = text;
}

static const char *number_key(const ViewTeams *session)
{
    return session->page.is_by_size ? "size" : "count";
}

/* A small class bounds the number on show, and leaves the remembered one for the next class. */
static void recall_choice(ViewTeams *session)
{
    ViewTeamsPage *page = &session->page;
    page->is_by_size = view_number_setting(SETTINGS, "by-size", false) != 0;
    int number = view_number_setting(SETTINGS, number_key(session),
                                     page->is_by_size ? USUAL_SIZE : USUAL_COUNT);
    page->most = (int)MAX(tsr_wheel_count(session->people), 1);
    page->number = CLAMP(number, 1, page->most);
    page->number_name = page->is_by_size ? "Most people in a team" : "Number of teams";
}

static void take_teams(ViewTeams *session, TsrTeams *teams, TsrWheel *seated)
{
    ViewTeamsPage *page = &session->page;
    tsr_teams_free(session->teams);
    session->teams = teams;
    tsr_wheel_free(session->seated);
    session->seated = seated;
    page->split = (ViewSplit){seated ? seated : session->people, teams};
    take_text(&page->summary, teams ? view_teams_summary(teams) : g_strdup(""));
    take_text(&page->reading, teams ? view_teams_reading(page->split) : g_strdup(""));
}

/* NULL if there is nobody, or after an alert. */
static TsrTeams *draw_teams(ViewTeams *session)
{
    size_t people = tsr_wheel_count(session->people);
    if (people == 0)
        return NULL;
    TsrError error;
    if (!session->random)
        session->random = tsr_random_new(session->seed, &error);
    TsrTeams *teams = NULL;
    if (session->random && session->page.is_by_size)
        teams =
            tsr_teams_new_by_size(people, (size_t)session->page.number, session->random, &error);
    else if (session->random)
        teams = tsr_teams_new(people, (size_t)session->page.number, session->random, &error);
    if (!teams)
        view_alert(&session->listener, "Could Not Make Teams", &error);
    return teams;
}

/* Shuffles unless the teams on show suit the remembered choice. */
static void follow_choice(ViewTeams *session)
{
    recall_choice(session);
    TsrTeams *teams = draw_teams(session);
    bool suits =
        teams && session->teams && tsr_teams_count(teams) == tsr_teams_count(session->teams);
    if (suits)
        tsr_teams_free(teams);
    else
        take_teams(session, teams, NULL);
    view_changed(&session->listener, VIEW_TEAMS_PAGE | (suits ? 0 : VIEW_TEAMS_SPLIT));
}

ViewTeams *view_teams_new(ViewListener listener, const char *seed)
{
    ViewTeams *session = g_new(ViewTeams, 1);
    *session = (ViewTeams){
        listener,
        g_strdup(seed),
        .people = tsr_wheel_new(),
        .page = {.placeholder = "", .heading = g_strdup(""), .absence = g_strdup("")},
    };
    recall_choice(session);
    take_teams(session, NULL, NULL);
    return session;
}

void view_teams_free(ViewTeams *session)
{
    if (!session)
        return;
    g_free(session->seed);
    tsr_random_free(session->random);
    tsr_wheel_free(session->people);
    tsr_wheel_free(session->seated);
    tsr_teams_free(session->teams);
    g_free(session->page.heading);
    g_free(session->page.summary);
    g_free(session->page.absence);
    g_free(session->page.reading);
    g_free(session);
}

const ViewTeamsPage *view_teams_page(const ViewTeams *session)
{
    return &session->page;
}

static bool same_people(const TsrWheel *one, const TsrWheel *other)
{
    if (tsr_wheel_count(one) != tsr_wheel_count(other))
        return false;
    for (size_t i = 0; i < tsr_wheel_count(one); i++)
        if (!g_str_equal(tsr_wheel_label(one, i), tsr_wheel_label(other, i)))
            return false;
    return true;
}

/* The people in an order by which `teams` leaves everyone where `old` has them, and gives the other
 * places to latecomers. NULL if anyone has left, or the number of teams differs. */
static TsrWheel *seat_latecomers(ViewSplit old, const TsrWheel *people, const TsrTeams *teams)
{
    if (!old.teams || !teams || tsr_teams_count(old.teams) != tsr_teams_count(teams))
        return NULL;
    g_autoptr(GHashTable) late = view_count_labels(people);
    for (size_t i = 0; i < tsr_wheel_count(old.people); i++)
        if (!view_count_down(late, tsr_wheel_label(old.people, i)))
            return NULL;
    g_autofree const char **labels = g_new0(const char *, tsr_wheel_count(people));
    size_t next = 0;
    for (size_t team = 0; team < tsr_teams_count(teams); team++) {
        for (size_t place = 0; place < tsr_teams_size(teams, team); place++) {
            bool is_taken = place < tsr_teams_size(old.teams, team);
            while (!is_taken && !view_count_down(late, tsr_wheel_label(people, next)))
                next++;
            labels[tsr_teams_member(teams, team, place)] =
                is_taken ? view_team_member(old, team, place) : tsr_wheel_label(people, next);
        }
    }
    TsrWheel *seated = tsr_wheel_new();
    for (size_t i = 0; i < tsr_wheel_count(people); i++)
        tsr_wheel_add(seated, labels[i], NULL, NULL, NULL);
    return seated;
}

static void take_people(ViewTeams *session, TsrWheel *people)
{
    TsrWheel *old = session->people;
    session->people = people;
    recall_choice(session);
    TsrTeams *teams = draw_teams(session);
    take_teams(session, teams, seat_latecomers(session->page.split, people, teams));
    tsr_wheel_free(old);
    view_changed(&session->listener, VIEW_TEAMS_PAGE | VIEW_TEAMS_SPLIT);
}

void view_teams_refresh(ViewTeams *session, const ViewSpinner *spinner)
{
    ViewTeamsPage *page = &session->page;
    const TsrWheel *everyone = view_raffle_wheel(view_spinner_raffle(spinner));
    const char *title = view_spinner_title(spinner);
    TsrWheel *present = view_spinner_copy_present(spinner);
    take_text(&page->heading, g_strdup(*title ? title : "Teams"));
    take_text(&page->absence, view_teams_absence(everyone, present));
    page->placeholder = tsr_wheel_count(present) > 0 ? ""
                        : *page->absence             ? "Everyone is absent today."
                                                     : "Add names to the wheel to make teams.";
    if (same_people(present, session->people)) {
        tsr_wheel_free(present);
        follow_choice(session);
    } else {
        take_people(session, present);
    }
}

void view_teams_announce(const ViewTeams *session)
{
    const ViewTeamsPage *page = &session->page;
    if (!session->teams) {
        view_announce(&session->listener, "%s", page->placeholder);
        return;
    }
    bool is_short = tsr_wheel_count(session->people) <= MOST_PEOPLE_ANNOUNCED;
    g_auto(GStrv) lines = g_strsplit(is_short ? page->reading : "", "\n", -1);
    g_autoptr(GString) speech = g_string_new(page->summary);
    for (size_t i = 0; lines[i]; i++)
        g_string_append_printf(speech, ". %s", lines[i]);
    if (*page->absence)
        g_string_append_printf(speech, ". %s", page->absence);
    view_announce(&session->listener, "%s.", speech->str);
}

void view_teams_shuffle(ViewTeams *session)
{
    take_teams(session, draw_teams(session), NULL);
    view_changed(&session->listener, VIEW_TEAMS_PAGE | VIEW_TEAMS_SPLIT);
    view_teams_announce(session);
}

void view_teams_set_by_size(ViewTeams *session, bool is_by_size)
{
    if (is_by_size == session->page.is_by_size)
        return;
    view_set_number_setting(SETTINGS, "by-size", is_by_size);
    follow_choice(session);
    view_teams_announce(session);
}

void view_teams_set_number(ViewTeams *session, int number)
{
    number = CLAMP(number, 1, session->page.most);
    if (number == session->page.number)
        return;
    view_set_number_setting(SETTINGS, number_key(session), number);
    follow_choice(session);
    view_teams_announce(session);
}
