#include "view/spinner/teams/wording.h"

#include <string.h>

#include "internal/formula.h"
#include "view/wording/numbers.h"

enum {
    MOST_PEOPLE_READ = 2000,
    MOST_ABSENT_NAMED = 6,
};

char *view_team_name(size_t team)
{
    return g_strdup_printf("Team %zu", team + 1);
}

/* A spreadsheet may split pasted text at commas and semicolons, and takes a cell that starts with a
 * space as text. */
static void append_name(GString *text, const char *name)
{
    bool starts_cell = text->len == 0 || text->str[text->len - 1] != ' ';
    for (const char *at = name; *at; at++) {
        if (starts_cell && tsr_starts_formula(at[*at == '"']))
            g_string_append_c(text, ' ');
        g_string_append_c(text, *at);
        starts_cell = *at == ',' || *at == ';';
    }
}

static char *join_members(ViewSplit split, size_t team, const char *separator, size_t most)
{
    GString *text = g_string_new(NULL);
    for (size_t place = 0; place < MIN(tsr_teams_size(split.teams, team), most); place++) {
        g_string_append(text, place > 0 ? separator : "");
        append_name(text, view_team_member(split, team, place));
    }
    return g_string_free(text, FALSE);
}

static const char *separator_for(ViewSplit split, size_t team)
{
    for (size_t place = 0; place < tsr_teams_size(split.teams, team); place++)
        if (strchr(view_team_member(split, team, place), ','))
            return "; ";
    return ", ";
}

char *view_team_cells(ViewSplit split, size_t team)
{
    return join_members(split, team, "\t", SIZE_MAX);
}

char *view_team_members(ViewSplit split, size_t team)
{
    return g_strchug(join_members(split, team, separator_for(split, team), SIZE_MAX));
}

static char *list_teams(ViewSplit split, size_t most_people)
{
    GString *text = g_string_new(NULL);
    size_t listed = 0;
    for (size_t team = 0; team < tsr_teams_count(split.teams) && listed < most_people; team++) {
        g_autofree char *name = view_team_name(team);
        g_autofree char *members =
            join_members(split, team, separator_for(split, team), most_people - listed);
        g_string_append_printf(text, "%s: %s\n", name, g_strchug(members));
        listed += tsr_teams_size(split.teams, team);
    }
    if (tsr_wheel_count(split.people) > most_people)
        g_string_append(text, "Copy the teams to read the rest.\n");
    return g_string_free(text, FALSE);
}

char *view_teams_text(ViewSplit split)
{
    return list_teams(split, SIZE_MAX);
}

char *view_teams_reading(ViewSplit split)
{
    return g_strchomp(list_teams(split, MOST_PEOPLE_READ));
}

char *view_teams_summary(const TsrTeams *teams)
{
    size_t count = tsr_teams_count(teams);
    size_t size = tsr_teams_size(teams, 0);
    size_t larger = 1;
    while (larger < count && tsr_teams_size(teams, larger) == size)
        larger++;
    g_autofree char *how_many = view_grouped_count(larger);
    g_autofree char *how_large = view_grouped_count(size);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s of %s", how_many, larger == 1 ? "team" : "teams", how_large);
    if (larger < count) {
        g_autofree char *rest = view_grouped_count(count - larger);
        g_autofree char *smaller = view_grouped_count(size - 1);
        g_string_append_printf(text, " and %s of %s", rest, smaller);
    }
    return g_string_free(text, FALSE);
}

char *view_teams_absence(const TsrWheel *everyone, const TsrWheel *present)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < tsr_wheel_count(present); i++)
        g_hash_table_add(seen, (char *)tsr_wheel_label(present, i));
    GString *text = g_string_new(NULL);
    size_t absent = 0;
    for (size_t i = 0; i < tsr_wheel_count(everyone); i++) {
        const char *label = tsr_wheel_label(everyone, i);
        if (g_hash_table_add(seen, (char *)label) && ++absent <= MOST_ABSENT_NAMED)
            g_string_append_printf(text, "%s%s", absent == 1 ? "Absent today: " : ", ", label);
    }
    if (absent > MOST_ABSENT_NAMED)
        g_string_append_printf(text, " and %zu more", absent - MOST_ABSENT_NAMED);
    return g_string_free(text, FALSE);
}
