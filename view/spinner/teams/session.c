#include "view/spinner/teams/session.h"

#include "view/host.h"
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
    TsrTeams *teams;
    ViewTeamsPage page;
};

static void take_text(char **field, char *text)
{
    g_free(*field);
    *field = text;
}

static const char *number_key(const ViewTeams *self)
{
    return self->page.is_by_size ? "size" : "count";
}

/* A small class bounds the number on show, and leaves the remembered one for the next class. */
static void recall_choice(ViewTeams *self)
{
    ViewTeamsPage *page = &self->page;
    page->is_by_size = view_number_setting(SETTINGS, "by-size", false) != 0;
    int number = view_number_setting(SETTINGS, number_key(self),
                                     page->is_by_size ? USUAL_SIZE : USUAL_COUNT);
    page->most = (int)MAX(tsr_wheel_count(self->people), 1);
    page->number = CLAMP(number, 1, page->most);
    page->number_name = page->is_by_size ? "Most people in a team" : "Number of teams";
}

static void take_teams(ViewTeams *self, TsrTeams *teams)
{
    ViewTeamsPage *page = &self->page;
    tsr_teams_free(self->teams);
    self->teams = teams;
    page->split = (ViewSplit){self->people, teams};
    take_text(&page->summary, teams ? view_teams_summary(teams) : g_strdup(""));
    take_text(&page->reading, teams ? view_teams_reading(page->split) : g_strdup(""));
}

/* NULL if there is nobody, or after an alert. */
static TsrTeams *draw_teams(ViewTeams *self)
{
    size_t people = tsr_wheel_count(self->people);
    if (people == 0)
        return NULL;
    TsrError error;
    if (!self->random)
        self->random = tsr_random_new(self->seed, &error);
    TsrTeams *teams = NULL;
    if (self->random && self->page.is_by_size)
        teams = tsr_teams_new_by_size(people, (size_t)self->page.number, self->random, &error);
    else if (self->random)
        teams = tsr_teams_new(people, (size_t)self->page.number, self->random, &error);
    if (!teams)
        view_alert(&self->listener, "Could Not Make Teams", &error);
    return teams;
}

/* Shuffles unless the teams on show suit the remembered choice. */
static void follow_choice(ViewTeams *self)
{
    recall_choice(self);
    TsrTeams *teams = draw_teams(self);
    bool suits = teams && self->teams && tsr_teams_count(teams) == tsr_teams_count(self->teams);
    if (suits)
        tsr_teams_free(teams);
    else
        take_teams(self, teams);
    view_changed(&self->listener, VIEW_TEAMS_PAGE | (suits ? 0 : VIEW_TEAMS_SPLIT));
}

ViewTeams *view_teams_new(ViewListener listener, const char *seed)
{
    ViewTeams *self = g_new(ViewTeams, 1);
    *self = (ViewTeams){
        listener,
        g_strdup(seed),
        .people = tsr_wheel_new(),
        .page = {.placeholder = "", .heading = g_strdup(""), .absence = g_strdup("")},
    };
    recall_choice(self);
    take_teams(self, NULL);
    return self;
}

void view_teams_free(ViewTeams *self)
{
    if (!self)
        return;
    g_free(self->seed);
    tsr_random_free(self->random);
    tsr_wheel_free(self->people);
    tsr_teams_free(self->teams);
    g_free(self->page.heading);
    g_free(self->page.summary);
    g_free(self->page.absence);
    g_free(self->page.reading);
    g_free(self);
}

const ViewTeamsPage *view_teams_page(const ViewTeams *self)
{
    return &self->page;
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

void view_teams_refresh(ViewTeams *self, const ViewSpinner *spinner)
{
    ViewTeamsPage *page = &self->page;
    const TsrWheel *everyone = view_raffle_wheel(view_spinner_raffle(spinner));
    const char *title = view_spinner_title(spinner);
    TsrWheel *present = view_spinner_copy_present(spinner);
    take_text(&page->heading, g_strdup(*title ? title : "Teams"));
    take_text(&page->absence, view_teams_absence(everyone, present));
    page->placeholder = tsr_wheel_count(present) > 0 ? ""
                        : *page->absence             ? "Everyone is absent today."
                                                     : "Add names to the wheel to make teams.";
    if (same_people(present, self->people)) {
        tsr_wheel_free(present);
    } else {
        tsr_wheel_free(self->people);
        self->people = present;
        take_teams(self, NULL);
    }
    follow_choice(self);
}

void view_teams_announce(const ViewTeams *self)
{
    const ViewTeamsPage *page = &self->page;
    if (!self->teams) {
        view_announce(&self->listener, "%s", page->placeholder);
        return;
    }
    bool is_short = tsr_wheel_count(self->people) <= MOST_PEOPLE_ANNOUNCED;
    g_auto(GStrv) lines = g_strsplit(is_short ? page->reading : "", "\n", -1);
    g_autoptr(GString) speech = g_string_new(page->summary);
    for (size_t i = 0; lines[i]; i++)
        g_string_append_printf(speech, ". %s", lines[i]);
    if (*page->absence)
        g_string_append_printf(speech, ". %s", page->absence);
    view_announce(&self->listener, "%s.", speech->str);
}

void view_teams_shuffle(ViewTeams *self)
{
    take_teams(self, draw_teams(self));
    view_changed(&self->listener, VIEW_TEAMS_PAGE | VIEW_TEAMS_SPLIT);
    view_teams_announce(self);
}

void view_teams_set_by_size(ViewTeams *self, bool is_by_size)
{
    if (is_by_size == self->page.is_by_size)
        return;
    view_set_number_setting(SETTINGS, "by-size", is_by_size);
    follow_choice(self);
    view_teams_announce(self);
}

void view_teams_set_number(ViewTeams *self, int number)
{
    number = CLAMP(number, 1, self->page.most);
    if (number == self->page.number)
        return;
    view_set_number_setting(SETTINGS, number_key(self), number);
    follow_choice(self);
    view_teams_announce(self);
}
