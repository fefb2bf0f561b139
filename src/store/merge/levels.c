/* A level is merged key by key, except for its body, which is one value, and for what its "info"
 * says of that body. */
#include "store/merge/levels.h"

#include <string.h>

#include "store/format/body.h"
#include "store/format/level.h"
#include "store/pack/stamp.h"

static const char *const of_the_body[] = {"creator-score", "creator-scores", "unfinished",
                                          TSR_OTHER_GAME_MARK, NULL};
static const char *const lists_of_names[] = {"creators", "flags", NULL};

typedef struct {
    TsrAccount *account; /* NULL to merge in silence */
    TsrLevel *const *levels;
    TsrSide favoured;
    bool is_other_game;
    char *name; /* in quotes */
} Merger;

static bool is_body_key(const Merger *merger, const json_t *document, const char *key)
{
    if (merger->is_other_game)
        return !g_str_equal(key, "info") &&
               (!g_str_equal(key, "format") || tsr_body_has_format(document));
    return g_str_equal(key, "board");
}

static json_t *body_of(const Merger *merger, json_t *document)
{
    json_t *body = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (document, key, value)
        if (is_body_key(merger, document, key))
            json_object_set(body, key, value);
    return body;
}

static void copy_key(json_t *to, const json_t *from, const char *key)
{
    json_t *value = json_object_get(from, key);
    if (value)
        json_object_set(to, key, value);
    else
        json_object_del(to, key);
}

/* Gives every version that side's value of the key, which leaves nothing to merge there. */
static void impose(TsrVersions objects, TsrSide winner, const char *key)
{
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        copy_key(objects.of[side], objects.of[winner], key);
}

static TsrSide choose_body(const Merger *merger, TsrVersions documents)
{
    TsrVersions bodies;
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        bodies.of[side] = body_of(merger, documents.of[side]);
    TsrSide winner = tsr_versions_winner(bodies);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        json_decref(bodies.of[side]);
    return winner;
}

static const char *body_word(const Merger *merger)
{
    return merger->is_other_game ? "content" : "board";
}

static void tell_of_lost_score(const Merger *merger, TsrVersions infos, TsrSide loser)
{
    TsrVersions scores = tsr_versions_member(infos, "creator-score");
    if (merger->account && scores.of[loser] &&
        !tsr_values_equal(scores.of[loser], scores.of[TSR_BASE]))
        tsr_account_note(merger->account,
                         "One side changed the %s of %s, so the creator's score that the other "
                         "set for the old one is left out.",
                         body_word(merger), merger->name);
}

static void settle_body(const Merger *merger, TsrVersions documents)
{
    TsrVersions infos = tsr_versions_member(documents, "info");
    bool plays_alike =
        g_str_equal(merger->levels[TSR_OURS]->fingerprint, merger->levels[TSR_THEIRS]->fingerprint);
    TsrSide winner = choose_body(merger, documents);
    if (winner != TSR_SIDES && !plays_alike)
        tell_of_lost_score(merger, infos, winner == TSR_OURS ? TSR_THEIRS : TSR_OURS);
    if (winner == TSR_SIDES && merger->account)
        tsr_account_conflict(merger->account,
                             "Each side gave %s a different %s, and the two can't be blended. For "
                             "now it has the one that was checked out.",
                             merger->name, body_word(merger));
    if (winner == TSR_SIDES)
        winner = merger->favoured;

    g_autoptr(json_t) keys = tsr_versions_keys(documents);
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at))
        if (is_body_key(merger, documents.of[winner], json_object_iter_key(at)))
            impose(documents, winner, json_object_iter_key(at));
    for (const char *const *key = of_the_body; !plays_alike && *key; key++)
        impose(infos, winner, *key);
}

static bool holds(const json_t *list, const json_t *value)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), value))
            return true;
    return false;
}

static bool only_grew(const json_t *list, const json_t *base)
{
    for (size_t i = 0; i < json_array_size(base); i++)
        if (!holds(list, json_array_get(base, i)))
            return false;
    return json_is_array(list) && (!base || json_is_array(base));
}

/* Two people who each add themselves as a creator don't disagree. */
static void join_additions(TsrVersions infos, const char *key)
{
    TsrVersions lists = tsr_versions_member(infos, key);
    if (tsr_versions_winner(lists) != TSR_SIDES ||
        !only_grew(lists.of[TSR_OURS], lists.of[TSR_BASE]) ||
        !only_grew(lists.of[TSR_THEIRS], lists.of[TSR_BASE]))
        return;
    json_t *joined = json_copy(lists.of[TSR_OURS]);
    for (size_t i = 0; i < json_array_size(lists.of[TSR_THEIRS]); i++)
        if (!holds(joined, json_array_get(lists.of[TSR_THEIRS], i)))
            json_array_append(joined, json_array_get(lists.of[TSR_THEIRS], i));
    json_object_set_new(infos.of[TSR_OURS], key, joined);
    impose(infos, TSR_OURS, key);
}

static bool is_whole(const char *key)
{
    return g_strv_contains(of_the_body, key) || g_str_equal(key, TSR_LEVEL_STAMP);
}

static void dispute(const char *key, TsrVersions values, void *data)
{
    const Merger *merger = data;
    g_autofree char *where = g_strconcat("of ", merger->name, NULL);
    if (merger->account)
        tsr_account_dispute(merger->account, key, where, values);
}

/* A UUID that a file does not give follows from its name and board, and is no change of its own. */
static json_t *document_of(const TsrLevel *level)
{
    json_t *document = level ? tsr_level_to_json(level) : json_object();
    json_t *info = tsr_json_unshare(document, "info");
    const json_t *given = level ? json_object_get(level->document, "info") : NULL;
    if (json_string_length(json_object_get(given, "uuid")) == 0)
        json_object_del(info, "uuid");
    return document;
}

/* Without one, the pack's next edition would ask about a level that nobody has changed. */
static void keep_later_stamp(const Merger *merger, json_t *document)
{
    const TsrLevel *ours = merger->levels[TSR_OURS];
    const TsrLevel *theirs = merger->levels[TSR_THEIRS];
    json_t *stamp = !ours->stamp || tsr_level_is_later(theirs, ours) ? theirs->stamp : ours->stamp;
    if (stamp)
        json_object_set(tsr_json_unshare(document, "info"), TSR_LEVEL_STAMP, stamp);
}

static char *merge_once(Merger *merger, TsrError *error)
{
    TsrVersions documents;
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        documents.of[side] = document_of(merger->levels[side]);
    settle_body(merger, documents);
    for (const char *const *key = lists_of_names; *key; key++)
        join_additions(tsr_versions_member(documents, "info"), *key);

    g_autoptr(json_t) result = json_object();
    tsr_versions_merge(documents, &(TsrMergeRules){merger->favoured, is_whole, dispute, merger},
                       result);
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        json_decref(documents.of[side]);
    keep_later_stamp(merger, result);
    return tsr_json_format(result, TSR_LEVEL_MAX_BYTES, "the merged level", error);
}

/* The same merge with the disputes gone the other way is a file that `import` can bring in. */
static bool offer_other(const Merger *merger, const TsrLevel *ours, TsrError *error)
{
    Merger other = *merger;
    other.account = NULL;
    other.favoured = TSR_THEIRS;
    g_autofree char *text = merge_once(&other, error);
    g_autofree char *kept =
        text ? tsr_account_keep(merger->account, &ours->uuid, text, strlen(text), error) : NULL;
    if (!kept)
        return false;
    tsr_account_offer(merger->account, "To take the other side's", "import --replace", kept);
    if (!g_str_equal(ours->fingerprint, merger->levels[TSR_THEIRS]->fingerprint))
        tsr_account_offer(merger->account, "To keep both, as two levels", "import --keep-both",
                          kept);
    return true;
}

char *tsr_merge_levels(TsrAccount *account, TsrLevel *const levels[TSR_SIDES], TsrError *error)
{
    g_autoptr(json_t) known = json_string(levels[levels[TSR_BASE] ? TSR_BASE : TSR_OURS]->name);
    g_autofree char *name = tsr_value_text(known);
    TsrSide favoured = levels[TSR_BASE] ? tsr_account_favoured(account) : TSR_OURS;
    bool is_other_game = levels[TSR_OURS]->is_other_game || levels[TSR_THEIRS]->is_other_game;
    Merger merger = {account, levels, favoured, is_other_game, name};
    g_autofree char *text = merge_once(&merger, error);
    g_autoptr(json_t) document =
        text ? tsr_json_parse(text, strlen(text), account->request->path, error) : NULL;
    g_autoptr(TsrLevel) merged =
        document ? tsr_level_from_stored_json(document, account->request->path, error) : NULL;
    if (!merged || (tsr_account_has_conflict(account) && !offer_other(&merger, merged, error)))
        return NULL;
    return g_steal_pointer(&text);
}
