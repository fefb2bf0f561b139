#include <math.h>
#include <tessera/teams.h>

#include "internal/autoptr.h"
#include "support/scratch.h"

enum {
    MOST_PEOPLE = 40,
    DRAWS_PER_SPLIT = 100,
};

typedef struct {
    size_t people, count;
    unsigned splits; /* people! over the product of each size! */
} Class;

static const Class CLASSES[] = {
    {3, 2, 3}, {4, 2, 6}, {4, 4, 24}, {5, 2, 10}, {5, 3, 30}, {6, 3, 90}, {6, 4, 180}, {7, 3, 210},
};

/* Gives each person's team. */
typedef void (*SplitFunc)(Class class, TsrRandom *random, size_t *team_of);

static void split_by_library(Class class, TsrRandom *random, size_t *team_of)
{
    TsrTeams *teams = tsr_teams_new(class.people, class.count, random, NULL);
    for (size_t team = 0; team < class.count; team++)
        for (size_t place = 0; place < tsr_teams_size(teams, team); place++)
            team_of[tsr_teams_member(teams, team, place)] = team;
    tsr_teams_free(teams);
}

/* The usual mistake: each card is swapped with any card, and not only with those before it. */
static void split_by_naive_shuffle(Class class, TsrRandom *random, size_t *team_of)
{
    for (size_t i = 0; i < class.people; i++)
        team_of[i] = i % class.count;
    for (size_t i = 0; i < class.people; i++) {
        size_t other = tsr_random_below(random, class.people);
        size_t card = team_of[i];
        team_of[i] = team_of[other];
        team_of[other] = card;
    }
}

/* Every person has a fair chance of each team here, but not of each teammate. */
static void split_by_counting_off(Class class, TsrRandom *random, size_t *team_of)
{
    size_t first = tsr_random_below(random, class.people);
    for (size_t i = 0; i < class.people; i++)
        team_of[(first + i) % class.people] = i % class.count;
}

/* Pearson's test over every split, at p = 0.001 by Wilson and Hilferty's approximation. */
static bool looks_fair(SplitFunc split, Class class)
{
    g_autoptr(TsrRandom) random = tsr_random_new("fair teams", NULL);
    size_t codes = (size_t)lround(pow((double)class.count, (double)class.people));
    g_autofree unsigned *tally = g_new0(unsigned, codes);
    for (unsigned draw = 0; draw < class.splits * DRAWS_PER_SPLIT; draw++) {
        size_t team_of[MOST_PEOPLE] = {0};
        split(class, random, team_of);
        size_t code = 0;
        for (size_t i = 0; i < class.people; i++)
            code = code * class.count + team_of[i];
        tally[code]++;
    }
    unsigned seen = 0;
    double chi_square = 0;
    for (size_t code = 0; code < codes; code++) {
        seen += tally[code] > 0;
        if (tally[code] > 0)
            chi_square += pow((double)tally[code] - DRAWS_PER_SPLIT, 2) / DRAWS_PER_SPLIT;
    }
    double freedom = class.splits - 1;
    double variance = 2 / (9 * freedom);
    return seen == class.splits &&
           chi_square < freedom * pow(1 - variance + 3.09 * sqrt(variance), 3);
}

static void every_split_is_equally_likely(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CLASSES); i++)
        g_assert_true(looks_fair(split_by_library, CLASSES[i]));
}

static void the_same_test_catches_biased_shuffles(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CLASSES); i++) {
        if (CLASSES[i].people < 6)
            continue;
        g_assert_false(looks_fair(split_by_naive_shuffle, CLASSES[i]));
        g_assert_false(looks_fair(split_by_counting_off, CLASSES[i]));
    }
}

static void assert_even_and_whole(const TsrTeams *teams, size_t people)
{
    g_autofree bool *is_placed = g_new0(bool, people);
    size_t placed = 0;
    for (size_t team = 0; team < tsr_teams_count(teams); team++) {
        size_t size = tsr_teams_size(teams, team);
        g_assert_cmpuint(size + 1, >=, tsr_teams_size(teams, 0));
        g_assert_true(size > 0 && (team == 0 || size <= tsr_teams_size(teams, team - 1)));
        for (size_t place = 0; place < size; place++, placed++) {
            size_t person = tsr_teams_member(teams, team, place);
            g_assert_true(person < people && !is_placed[person]);
            g_assert_true(place == 0 || person > tsr_teams_member(teams, team, place - 1));
            is_placed[person] = true;
        }
    }
    g_assert_cmpuint(placed, ==, people);
}

static void everyone_is_in_one_team_and_sizes_differ_by_one_at_most(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("even", NULL);
    for (size_t people = 1; people <= MOST_PEOPLE; people++) {
        for (size_t count = 1; count <= people; count++) {
            TsrTeams *teams = tsr_teams_new(people, count, random, NULL);
            g_assert_cmpuint(tsr_teams_count(teams), ==, count);
            assert_even_and_whole(teams, people);
            tsr_teams_free(teams);
        }
    }
    TsrTeams *crowd = tsr_teams_new(TSR_TEAMS_MAX_PEOPLE, 7, random, NULL);
    assert_even_and_whole(crowd, TSR_TEAMS_MAX_PEOPLE);
    tsr_teams_free(crowd);
}

static void a_size_gives_the_fewest_teams_that_keep_within_it(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("sizes", NULL);
    for (size_t people = 1; people <= MOST_PEOPLE; people++) {
        for (size_t size = 1; size <= people + 1; size++) {
            TsrTeams *teams = tsr_teams_new_by_size(people, size, random, NULL);
            g_assert_cmpuint(tsr_teams_size(teams, 0), <=, size);
            g_assert_cmpuint((tsr_teams_count(teams) - 1) * size, <, people);
            assert_even_and_whole(teams, people);
            tsr_teams_free(teams);
        }
    }
    TsrTeams *one = tsr_teams_new_by_size(5, SIZE_MAX, random, NULL);
    g_assert_cmpuint(tsr_teams_count(one), ==, 1);
    tsr_teams_free(one);
}

static void impossible_splits_are_refused(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("refused", NULL);
    TsrError error;
    g_assert_null(tsr_teams_new(0, 2, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "nobody");
    g_assert_null(tsr_teams_new_by_size(0, 2, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "nobody");
    g_assert_null(tsr_teams_new(3, 0, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "at least 1 team");
    g_assert_null(tsr_teams_new_by_size(3, 0, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "at least 1 member");
    g_assert_null(tsr_teams_new(3, 4, random, &error));
    assert_error_says(error, TSR_ERROR_INVALID, "3 people are too few for 4 teams");
    g_assert_null(tsr_teams_new(SIZE_MAX, 2, random, &error));
    assert_error_says(error, TSR_ERROR_LIMIT, "100,000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/teams/fair", every_split_is_equally_likely);
    g_test_add_func("/teams/biased", the_same_test_catches_biased_shuffles);
    g_test_add_func("/teams/even", everyone_is_in_one_team_and_sizes_differ_by_one_at_most);
    g_test_add_func("/teams/by-size", a_size_gives_the_fewest_teams_that_keep_within_it);
    g_test_add_func("/teams/refusals", impossible_splits_are_refused);
    return g_test_run();
}
