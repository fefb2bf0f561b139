/* Each side makes real moves, which the merge never sees: it gets only the three orders. */
#include "store/merge/order.h"

enum {
    ROUNDS = 5000,
    MOST = 16,
};

typedef struct {
    GPtrArray *lists[TSR_SIDES];
    TsrSide mover[MOST + 1]; /* TSR_BASE for a thing that nobody moves */
} Story;

static void clear_story(Story *story)
{
    for (TsrSide side = 0; side < TSR_SIDES; side++)
        g_ptr_array_unref(story->lists[side]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, clear_story)

static void put_anywhere(GRand *chance, GPtrArray *list, int thing)
{
    g_ptr_array_remove(list, GINT_TO_POINTER(thing));
    g_ptr_array_insert(list, g_rand_int_range(chance, 0, (int)list->len + 1),
                       GINT_TO_POINTER(thing));
}

/* Things past the base's last are newcomers. */
static Story tell_story(GRand *chance, int count, TsrSide first_mover, TsrSide last_mover)
{
    Story story = {{g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()}};
    int old = g_rand_int_range(chance, MAX(count - 3, 0), count + 1);
    double share = g_rand_double(chance);
    for (int thing = 1; thing <= old; thing++)
        for (TsrSide side = 0; side < TSR_SIDES; side++)
            g_ptr_array_add(story.lists[side], GINT_TO_POINTER(thing));
    for (int thing = 1; thing <= count; thing++) {
        if (thing <= old && g_rand_double(chance) > share)
            continue;
        story.mover[thing] = (TsrSide)g_rand_int_range(chance, first_mover, (int)last_mover + 1);
        put_anywhere(chance, story.lists[story.mover[thing]], thing);
    }
    return story;
}

static void test_what_nobody_moved_stays_in_order(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        int count = round % MOST + 1;
        g_auto(Story) story = tell_story(chance, count, TSR_OURS, TSR_THEIRS);
        g_autoptr(GPtrArray) torn = g_ptr_array_new();
        g_autoptr(GPtrArray) merged = tsr_merge_lists(story.lists, torn);
        g_assert_cmpint(merged->len, ==, count);
        for (int thing = 1; thing <= count; thing++)
            g_assert_true(g_ptr_array_find(merged, GINT_TO_POINTER(thing), NULL));
        int last = 0;
        for (int i = 0; i < count; i++) {
            int thing = GPOINTER_TO_INT(merged->pdata[i]);
            if (story.mover[thing] != TSR_BASE)
                continue;
            g_assert_cmpint(thing, >, last);
            last = thing;
        }
    }
}

static void test_one_sides_order_is_kept_exactly(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(2);
    for (int round = 0; round < ROUNDS; round++) {
        TsrSide side = g_rand_boolean(chance) ? TSR_OURS : TSR_THEIRS;
        g_auto(Story) story = tell_story(chance, round % MOST + 1, side, side);
        g_autoptr(GPtrArray) torn = g_ptr_array_new();
        g_autoptr(GPtrArray) merged = tsr_merge_lists(story.lists, torn);
        const GPtrArray *wanted = story.lists[side];
        g_assert_cmpmem(merged->pdata, merged->len * sizeof(void *), wanted->pdata,
                        wanted->len * sizeof(void *));
        g_assert_cmpuint(torn->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/merge-order/what-nobody-moved-stays-in-order",
                    test_what_nobody_moved_stays_in_order);
    g_test_add_func("/merge-order/one-sides-order-is-kept-exactly",
                    test_one_sides_order_is_kept_exactly);
    return g_test_run();
}
