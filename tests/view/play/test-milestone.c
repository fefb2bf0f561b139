#include <glib/gstdio.h>
#include <tessera/other-game.h>

#include "internal/walk.h"
#include "tests/support/scratch.h"
#include "tests/view/play/playing.h"
#include "tests/view/support/recorder.h"

#define LANE "A.a/.##"
#define BEST "0,0R"
#define DETOUR "0,0D 0,1U 0,0R"

typedef struct {
    Scratch *folder;
    TsrStore *store;
    ViewGame *game;
} World;

static void clear_world(World *world)
{
    g_clear_pointer(&world->game, view_game_free);
    tsr_store_free(world->store);
    scratch_free(world->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, clear_world)

static char *path_of(const World *world, const TsrUuid *uuid, bool of_progress)
{
    char name[TSR_UUID_TEXT_SIZE];
    return g_strdup_printf(of_progress ? "%s/save-data/progress/%s.progress" : "%s/levels/%s.level",
                           world->folder, tsr_uuid_format(uuid, name));
}

static TsrLevel *make_level(const World *world, char kind)
{
    TsrLevel *level = kind == 'o' ? tsr_level_new_for_game("golf", "{}", NULL)
                                  : level_of(kind == 'u' ? "A.." : LANE);
    if (!strchr("ou", kind))
        g_assert_true(tsr_level_record_creator_win(level, kind == 'b' ? DETOUR : BEST, NULL));
    if (strchr("smbc", kind))
        g_assert_true(
            tsr_store_record_win(world->store, level, kind == 's' ? DETOUR : BEST, false, NULL));
    g_autoptr(TsrBoard) longer = sketch("A..a");
    if (kind == 'c')
        tsr_level_set_board(level, longer);
    if (kind != '?')
        g_assert_true(tsr_store_save(world->store, level, TSR_SAVE_IF_UNCHANGED, NULL));
    return level;
}

/* Pages are parted by /. A level is . unsolved, s solved, m matched, b beaten, c changed since it
 * was solved, u unfinished, ? missing, or o another game's. */
static World world_of(const char *pages)
{
    front_end_reset();
    World world = {scratch_new()};
    world.store = tsr_store_open(world.folder, NULL);
    g_autoptr(GString) order = g_string_new("[[");
    for (const char *kind = pages; *kind; kind++) {
        if (*kind == '/') {
            g_string_append(order, "], [");
            continue;
        }
        g_autoptr(TsrLevel) level = make_level(&world, *kind);
        char uuid[TSR_UUID_TEXT_SIZE];
        g_string_append_printf(order, "%s\"%s.level\"",
                               order->str[order->len - 1] == '[' ? "" : ",",
                               tsr_uuid_format(tsr_level_uuid(level), uuid));
    }
    g_autofree char *path = g_build_filename(world.folder, "sequence.json", NULL);
    g_assert_true(g_file_set_contents(path, g_string_append(order, "]]")->str, -1, NULL));
    return world;
}

static TsrLevel *load(const World *world, size_t number)
{
    g_autofree char *text = g_strdup_printf("%zu", number);
    g_autoptr(TsrLevelEntry) entry = tsr_store_find(world->store, text, NULL);
    return tsr_store_load(world->store, tsr_level_entry_uuid(entry), NULL);
}

static ViewGame *begin(World *world, const TsrLevel *level)
{
    g_clear_pointer(&world->game, view_game_free);
    return world->game = view_game_new(level, world->store, front_end_listener, NULL);
}

static const ViewMilestone *win(World *world, size_t number)
{
    g_autoptr(TsrLevel) level = load(world, number);
    push(begin(world, level), "R");
    view_game_finish_slides(world->game);
    return view_game_milestone(world->game);
}

static size_t next_number(const World *world, const ViewMilestone *milestone)
{
    if (milestone->onward != VIEW_ONWARD_LEVEL)
        return 0;
    char uuid[TSR_UUID_TEXT_SIZE];
    g_autoptr(TsrLevelEntry) entry =
        tsr_store_find(world->store, tsr_uuid_format(&milestone->next, uuid), NULL);
    return tsr_level_entry_number(entry);
}

static void a_win_says_what_it_finished_and_leads_on(void)
{
    static const struct {
        const char *pages;
        size_t won, next;
        const char *words;
    } cases[] = {
        {"../.", 1, 2, ""},
        {".m./.", 1, 2, ""},
        {"mm/.", 1, 2, ""},
        {"mm", 2, 0, ""},
        {"c.", 2, 1, "Level 1 is still unsolved."},
        {"./m..", 19, 18, "Level 18 is still unsolved."},
        {"m./mm", 18, 2, "Level 2 is still unsolved."},
        {"s.b/m//u.", 2, 50,
         "Page 1 Complete! 3 levels solved. You matched the creator on 1, and did better on 1. "
         "Next is level 50, on page 4."},
        {"m./m.", 18, 2,
         "Page 2 Complete! 2 levels solved. You matched the creator on every one. Level 2 is still "
         "unsolved."},
        {"?u.o/c", 3, 17,
         "Page 1 Complete! 1 level solved. You matched the creator on it. 3 more can’t be played "
         "here. Next is level 17, on page 2."},
        {"ms/./s", 17, 2,
         "You Finished the Game! 4 levels solved. You matched the creator on 2. Next, try to match "
         "the creator on level 2, import a pack, or make your own levels."},
        {"m./o?u", 2, 0,
         "You Finished the Game! 2 levels solved. You matched the creator on every one. 3 more "
         "can’t "
         "be played here. Next, import a pack, or make your own levels."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].pages);
        g_auto(World) world = world_of(cases[i].pages);
        const ViewMilestone *milestone = win(&world, cases[i].won);
        g_autofree char *words = view_spell_milestone(milestone);
        g_assert_cmpstr(words, ==, cases[i].words);
        g_assert_true(g_str_has_suffix(front_end.announced, words));
        g_assert_cmpuint(next_number(&world, milestone), ==, cases[i].next);
        g_assert_cmpint(milestone->onward == VIEW_ONWARD_EDITOR, ==,
                        milestone->finished == VIEW_FINISHED_GAME && !cases[i].next);
    }
}

static void a_page_has_its_title_and_marks_and_is_finished_once(void)
{
    g_auto(World) world = world_of("s?.b/.");
    g_assert_true(tsr_store_set_page_title(world.store, 1, "Lanes", NULL));
    g_assert_true(tsr_store_set_page_title(world.store, 2, "Bends", NULL));
    const ViewMilestone *milestone = win(&world, 3);
    g_assert_cmpstr(milestone->title, ==, "Lanes");
    g_assert_cmpstr(milestone->advice, ==, "Next is level 17, on page 2: Bends");
    const TsrLevelState marks[] = {TSR_LEVEL_SOLVED, TSR_LEVEL_MATCHED, TSR_LEVEL_BEATEN};
    g_assert_cmpmem(milestone->marks, milestone->mark_count * sizeof *marks, marks, sizeof marks);
    view_game_undo(world.game);
    view_game_redo(world.game);
    g_assert_cmpint(view_game_milestone(world.game)->finished, ==, VIEW_FINISHED_LEVEL);
}

static void a_win_that_is_not_kept_finishes_nothing(void)
{
    g_auto(World) world = world_of("m.");
    g_autoptr(TsrLevel) level = load(&world, 2);
    g_autofree char *progress = path_of(&world, tsr_level_uuid(level), true);
    g_assert_cmpint(g_mkdir(progress, 0700), ==, 0);
    const ViewMilestone *milestone = win(&world, 2);
    g_assert_true(milestone->finished == VIEW_FINISHED_LEVEL && !milestone->advice);

    /* A browser learns only later that its storage has refused. */
    g_assert_cmpint(g_rmdir(progress), ==, 0);
    view_game_hold_wins(begin(&world, level));
    push(world.game, "R");
    view_game_record_win(world.game);
    g_assert_cmpint(view_game_milestone(world.game)->finished, ==, VIEW_FINISHED_GAME);
    view_game_release_win(world.game, false);
    g_assert_cmpint(view_game_milestone(world.game)->finished, ==, VIEW_FINISHED_LEVEL);
}

static void another_board_under_a_levels_uuid_finishes_nothing(void)
{
    g_auto(World) world = world_of("m");
    g_autoptr(TsrLevel) level = load(&world, 1);
    g_autoptr(TsrBoard) other = sketch("A...a");
    tsr_level_set_board(level, other);
    push(begin(&world, level), "R");
    g_assert_true(view_game_win(world.game)->is_first);
    g_assert_cmpint(view_game_milestone(world.game)->finished, ==, VIEW_FINISHED_LEVEL);
}

static bool count_visit(const TsrLevelEntry *entry, void *count)
{
    ++*(size_t *)count;
    return true;
}

/* Copies the first page, over and over, in between it and the second. */
static void repeat_first_page(const World *world, int copies)
{
    g_autofree char *path = g_build_filename(world->folder, "sequence.json", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GString) order = g_string_new(text);
    for (int i = 0; i < copies; i++)
        g_string_insert_len(order, 1, text + 1, strchr(text, ' ') - text);
    g_assert_true(g_file_set_contents(path, order->str, -1, NULL));
}

static void far_levels_that_were_won_are_read_last_but_not_trusted(void)
{
    enum {
        SOLVED = TSR_WALK_NEARBY + 4,
        LAST_PAGE = SOLVED * TSR_STORE_PAGE_SIZE
    };
    g_auto(World) world = world_of("m/c././.");
    repeat_first_page(&world, SOLVED - 1);
    size_t quick = 0;
    size_t whole = 0;
    g_assert_true(tsr_store_walk(world.store, 0, TSR_WALK_QUICK, count_visit, &quick, NULL));
    g_assert_true(tsr_store_walk(world.store, 0, TSR_WALK_WHOLE, count_visit, &whole, NULL));
    g_assert_cmpuint(quick, ==, TSR_WALK_NEARBY + 3);
    g_assert_cmpuint(whole, ==, SOLVED + 4);

    win(&world, LAST_PAGE + 17);
    g_assert_cmpuint(next_number(&world, win(&world, LAST_PAGE + 33)), ==, LAST_PAGE + 2);
    g_autoptr(TsrLevel) never_won = load(&world, LAST_PAGE + 2);
    g_assert_true(tsr_store_record_win(world.store, never_won, BEST, false, NULL));
    g_auto(ViewMilestone) milestone = view_find_milestone(world.store, LAST_PAGE + 33, true);
    g_assert_cmpint(milestone.finished, ==, VIEW_FINISHED_PAGE);
    g_assert_cmpuint(next_number(&world, &milestone), ==, LAST_PAGE + 1);
}

static size_t confetti_after(World *world, size_t number, double seconds)
{
    win(world, number);
    ViewPlayfield *field = view_game_playfield(world->game);
    view_playfield_resize(field, 400, 300);
    run_for(world->game, seconds);
    g_autoptr(Recorder) recorder = recorder_new();
    view_playfield_draw_confetti(field, recorder_canvas(recorder));
    run_for(world->game, 6);
    g_assert_false(view_game_wants_ticks(world->game));
    return recorder_count(recorder);
}

static void the_celebration_grows_unless_motion_is_reduced(void)
{
    g_auto(World) world = world_of("../././.");
    size_t level = confetti_after(&world, 1, 1);
    size_t page = confetti_after(&world, 2, 1);
    front_end.motion_is_reduced = true;
    g_assert_cmpint(win(&world, 17)->finished, ==, VIEW_FINISHED_PAGE);
    g_assert_true(view_game_shows_card(world.game) && !view_game_wants_ticks(world.game));
    g_assert_cmpuint(confetti_after(&world, 33, 0), ==, 0);
    front_end.motion_is_reduced = false;
    size_t game = confetti_after(&world, 49, 1);
    g_assert_true(0 < level && level < page && page < game);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/milestone/cases", a_win_says_what_it_finished_and_leads_on);
    g_test_add_func("/milestone/page", a_page_has_its_title_and_marks_and_is_finished_once);
    g_test_add_func("/milestone/unsaved", a_win_that_is_not_kept_finishes_nothing);
    g_test_add_func("/milestone/other-board", another_board_under_a_levels_uuid_finishes_nothing);
    g_test_add_func("/milestone/far", far_levels_that_were_won_are_read_last_but_not_trusted);
    g_test_add_func("/milestone/celebration", the_celebration_grows_unless_motion_is_reduced);
    return g_test_run();
}
