#include "view/levels/import/ending.h"

#include "view/levels/import/report.h"

static bool has_conflicts(const TsrReport *report)
{
    return tsr_report_tally(report, TSR_OUTCOME_CONFLICT) > 0;
}

ViewImportEnding view_ending_of_rivals(const TsrReport *report, const char *opening)
{
    bool conflicts = has_conflicts(report);
    return (ViewImportEnding){
        conflicts ? VIEW_ENDING_CONFLICTS : VIEW_ENDING_DIFFERENCES,
        conflicts ? "Replace or Keep Both?" : "Replace Your Version?",
        g_strconcat(opening, " Replacing moves your version to the trash. ",
                    conflicts ? "Your scores stay with your version." : "You keep your scores.",
                    NULL),
    };
}

ViewImportEnding view_ending_with_report(const TsrReport *report)
{
    g_autofree char *summary = view_report_summary(report);
    const char *why = has_conflicts(report)
                          ? "A level is in conflict when you have it with a different board."
                      : view_report_any_differs(report)
                          ? "You have the same board as a file, but with other details."
                          : NULL;
    g_autofree char *opening = g_strjoin(" ", summary, why, NULL);
    ViewImportEnding ending =
        why ? view_ending_of_rivals(report, opening)
            : (ViewImportEnding){VIEW_ENDING_REPORT, "Import Finished", g_strdup(summary)};
    ending.report = tsr_report_count(report) ? report : NULL;
    return ending;
}

ViewImportEnding view_ending_about_wins(void)
{
    return (ViewImportEnding){
        VIEW_ENDING_WINS,
        "Import the Wins Too?",
        g_strdup("These levels come with a player’s wins. Imported, they count as yours."),
    };
}

ViewQuestion view_ending_question(const ViewImportEnding *ending)
{
    static const ViewQuestion questions[] = {
        [VIEW_ENDING_REPORT].choices = {{"close", "_Close"}},
        [VIEW_ENDING_CONFLICTS].choices = {{"skip", "_Skip"},
                                           {"replace", "_Replace", VIEW_DESTRUCTIVE},
                                           {"keep-both", "_Keep Both", VIEW_SUGGESTED}},
        [VIEW_ENDING_DIFFERENCES].choices = {{"skip", "_Keep Mine"},
                                             {"replace", "_Replace", VIEW_DESTRUCTIVE}},
        [VIEW_ENDING_WINS].choices = {{"cancel", "_Cancel"},
                                      {"leave-wins", "_Levels Only"},
                                      {"take-wins", "With _Wins", VIEW_SUGGESTED}},
        [VIEW_ENDING_PACK_CONFLICTS].choices = {{"skip", "_Keep Mine"},
                                                {"replace", "_Replace", VIEW_DESTRUCTIVE},
                                                {"keep-both", "Keep _Both"}},
    };
    ViewQuestion question = questions[ending->kind];
    question.heading = ending->heading;
    question.body = ending->body;
    return question;
}

bool view_import_next_try(const char *answer, TsrConflictChoice *choice, ViewWins *wins)
{
    if (g_str_equal(answer, "replace"))
        *choice = TSR_CONFLICT_REPLACE;
    else if (g_str_equal(answer, "keep-both"))
        *choice = TSR_CONFLICT_KEEP_BOTH;
    else if (g_str_equal(answer, "leave-wins"))
        *wins = VIEW_WINS_LEAVE;
    else if (g_str_equal(answer, "take-wins"))
        *wins = VIEW_WINS_TAKE;
    else
        return false;
    return true;
}
