#include "levels/entry.h"

#include "frame/output.h"
#include "levels/draw.h"
#include "view/wording/names.h"

static const CliStateLook looks[] = {
    [TSR_LEVEL_UNSOLVED] = {"unsolved", "unsolved", "·", CLI_DIM},
    [TSR_LEVEL_SOLVED] = {"solved", "solved", "✓", CLI_GREEN},
    [TSR_LEVEL_MATCHED] = {"matched", "matched the creator", "☆", CLI_GREEN},
    [TSR_LEVEL_BEATEN] = {"beaten", "beat the creator", "★", CLI_CYAN},
    [TSR_LEVEL_CHANGED] = {"changed", "changed since you solved it", "~", CLI_YELLOW},
    [TSR_LEVEL_UNFINISHED] = {"unfinished", "unfinished", "…", CLI_YELLOW},
    [TSR_LEVEL_MISSING] = {"missing", "missing", "?", CLI_RED},
    [TSR_LEVEL_UNREADABLE] = {"unreadable", "unreadable", "!", CLI_RED},
};

const CliStateLook *cli_state_look(const TsrLevelEntry *entry)
{
    return &looks[tsr_level_entry_state(entry)];
}

static json_t *unless_zero(int64_t number)
{
    return number ? json_integer(number) : json_null();
}

json_t *cli_score_json(TsrScore score)
{
    if (!score.moves && !score.distance)
        return json_null();
    return json_pack("{soso}", "moves", unless_zero(score.moves), "distance",
                     unless_zero(score.distance));
}

static bool used_hints(const TsrLevelEntry *entry)
{
    return tsr_level_entry_is_hinted(entry, TSR_METRIC_MOVES) ||
           tsr_level_entry_is_hinted(entry, TSR_METRIC_DISTANCE);
}

json_t *cli_level_json(const TsrLevelEntry *entry)
{
    char uuid[TSR_UUID_TEXT_SIZE];
    json_t *value = json_object();
    json_object_set_new(value, "number", unless_zero((int64_t)tsr_level_entry_number(entry)));
    json_object_set_new(value, "uuid",
                        json_string(tsr_uuid_format(tsr_level_entry_uuid(entry), uuid)));
    json_object_set_new(value, "name", json_string(tsr_level_entry_name(entry)));
    json_object_set_new(value, "completed", json_boolean(tsr_level_entry_is_completed(entry)));
    json_object_set_new(value, "best", cli_score_json(tsr_level_entry_best(entry)));
    json_object_set_new(value, "state", json_string(cli_state_look(entry)->key));
    json_object_set_new(value, "hinted", json_boolean(used_hints(entry)));
    const char *problem = tsr_level_entry_problem(entry);
    json_object_set_new(value, "problem", problem ? json_string(problem) : json_null());
    return value;
}

char *cli_name_text(const char *name)
{
    g_autofree char *start = view_shortened(name);
    return cli_visible(start);
}

char *cli_best_text(const TsrLevelEntry *entry)
{
    TsrScore best = tsr_level_entry_best(entry);
    if (!best.moves && !best.distance)
        return g_strdup("");
    g_autofree char *score = cli_score_text(best);
    return g_strconcat(score, used_hints(entry) ? ", with hints" : "", NULL);
}
