#include <math.h>

#include "support.h"

static const double slack = 1e-9;

static TsrDiceTable *scatter(size_t count, TsrRandom *random)
{
    g_autofree char *notation = g_strdup_printf("%zud4", count);
    g_autoptr(TsrThrow) thrown = throw_of(notation, random);
    return tsr_dice_table_new(thrown, random);
}

static void the_reference_table_has_four_lanes(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("lanes", NULL);
    double left = INFINITY, right = 0, top = INFINITY, bottom = 0;
    for (int round = 0; round < 500; round++) {
        g_autoptr(TsrDiceTable) table = scatter(4, random);
        for (size_t die = 0; die < 4; die++) {
            TsrSquare square = tsr_dice_table_square(table, die, 800, 400);
            g_assert_cmpfloat(square.size, ==, 150);
            left = MIN(left, square.x - 200.0 * (double)die);
            right = MAX(right, square.x + 150 - 200.0 * (double)die);
            top = MIN(top, square.y);
            bottom = MAX(bottom, square.y + 150);

            TsrSquare doubled = tsr_dice_table_square(table, die, 1600, 800);
            g_assert_true(doubled.x == 2 * square.x && doubled.y == 2 * square.y);
            g_assert_cmpfloat(doubled.size, ==, 300);
        }
    }
    /* The dice use all of their lanes, and no more. */
    g_assert_cmpfloat_with_epsilon(left, 1, 1);
    g_assert_cmpfloat_with_epsilon(right, 199, 1);
    g_assert_cmpfloat_with_epsilon(top, 1, 1);
    g_assert_cmpfloat_with_epsilon(bottom, 399, 1);
}

static void assert_apart_on_table(const TsrDiceTable *table, size_t count, double width,
                                  double height)
{
    g_autofree TsrSquare *squares = g_new(TsrSquare, count);
    for (size_t die = 0; die < count; die++) {
        TsrSquare a = squares[die] = tsr_dice_table_square(table, die, width, height);
        g_assert_true(a.x >= 0 && a.x + a.size <= width + slack);
        g_assert_true(a.y >= 0 && a.y + a.size <= height + slack);
        for (const TsrSquare *b = squares; b < squares + die; b++)
            g_assert_true(a.x >= b->x + b->size - slack || b->x >= a.x + a.size - slack ||
                          a.y >= b->y + b->size - slack || b->y >= a.y + a.size - slack);
    }
    /* Nor are they needlessly small, beside the best of all grids. */
    double best = 0;
    for (size_t rows = 1; rows <= count; rows++)
        best = fmax(best, fmin(width / ceil((double)count / (double)rows), height / (double)rows));
    g_assert_cmpfloat(squares[0].size, >=, 0.75 * best / 1.4 - slack);
}

static void dice_never_overlap_or_leave_the_table(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("apart", NULL);
    for (int round = 0; round < 5000; round++) {
        size_t count = 1 + tsr_random_below(random, round % 100 ? 40 : 1500);
        g_autoptr(TsrDiceTable) table = scatter(count, random);
        double width = exp(9 * tsr_random_fraction(random));
        double height = exp(9 * tsr_random_fraction(random));
        assert_apart_on_table(table, count, width, height);
    }
    g_autoptr(TsrDiceTable) table = scatter(1000000, random);
    TsrSquare last = tsr_dice_table_square(table, 999999, 1000, 1000);
    g_assert_true(last.size == 0.75 && last.x >= 999 && last.y >= 999);
    g_assert_cmpfloat(tsr_dice_table_square(table, 0, 0, 400).size, ==, 0);
}

static void dice_appear_one_by_one(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("times", NULL);
    g_autoptr(TsrDiceTable) four = scatter(4, random);
    static const double times[] = {0.5, 0.7, 0.9, 1.1};
    for (size_t die = 0; die < 4; die++)
        g_assert_cmpfloat_with_epsilon(tsr_dice_table_time(four, die), times[die], slack);

    g_autoptr(TsrDiceTable) many = scatter(1000, random);
    for (size_t die = 1; die < 1000; die++)
        g_assert_cmpfloat(tsr_dice_table_time(many, die), >, tsr_dice_table_time(many, die - 1));
    g_assert_cmpfloat_with_epsilon(tsr_dice_table_time(many, 999), 2.5, slack);
}

/* Seen from above, a regular tetrahedron is an equilateral triangle with its top in the middle. */
static void assert_tetrahedron(const TsrTip tips[4], TsrSquare square)
{
    g_assert_cmpfloat_with_epsilon(tips[0].x, (tips[1].x + tips[2].x + tips[3].x) / 3, slack);
    g_assert_cmpfloat_with_epsilon(tips[0].y, (tips[1].y + tips[2].y + tips[3].y) / 3, slack);
    for (int i = 1; i < 4; i++) {
        TsrTip a = tips[i];
        TsrTip b = tips[i % 3 + 1];
        g_assert_cmpfloat_with_epsilon(hypot(a.x - b.x, a.y - b.y), square.size, slack);
        g_assert_true(a.x >= square.x - slack && a.x <= square.x + square.size + slack);
        g_assert_true(a.y >= square.y - slack && a.y <= square.y + square.size + slack);
        g_assert_cmpfloat((a.x - tips[0].x) * (b.y - tips[0].y), >,
                          (a.y - tips[0].y) * (b.x - tips[0].x));
    }
}

static void the_tip_on_top_is_the_value(void)
{
    g_autoptr(TsrRandom) random = tsr_random_new("tips", NULL);
    g_autoptr(TsrThrow) thrown = throw_of("ur+2000d{0,0,1,1}+2000d4+d6", random);
    g_autoptr(TsrDiceTable) table = tsr_dice_table_new(thrown, random);
    unsigned turns_seen[5] = {0};
    TsrTip tips[4];
    for (size_t die = 0; die < 4004; die++) {
        TsrSquare square = tsr_dice_table_square(table, die, 8000, 4000);
        g_assert_true(tsr_dice_table_tips(table, die, square, tips));
        assert_tetrahedron(tips, square);
        g_assert_cmpint(tips[0].value, ==, tsr_throw_value(thrown, die));

        int64_t sum = 0;
        int swaps = 0;
        for (int i = 0; i < 4; i++) {
            sum += 1 << tips[i].value;
            for (int j = 0; j < i; j++)
                swaps += tips[j].value > tips[i].value;
        }
        /* Two marked tips and two blank; or 1 to 4, and never as their mirror image. */
        g_assert_cmpint(sum, ==, die < 2004 ? 1 + 1 + 2 + 2 : 2 + 4 + 8 + 16);
        g_assert_true(die < 2004 || swaps % 2 == 0);
        turns_seen[tips[0].value] |= 1U << (int)(tsr_dice_table_turn(table, die) / (2 * G_PI) * 12);
    }
    for (int value = 0; value <= 4; value++)
        g_assert_cmphex(turns_seen[value], ==, 0xFFF);
    g_assert_false(tsr_dice_table_tips(table, 4004, (TsrSquare){0, 0, 1}, tips));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/reference-has-four-lanes", the_reference_table_has_four_lanes);
    g_test_add_func("/table/dice-never-overlap-or-leave", dice_never_overlap_or_leave_the_table);
    g_test_add_func("/table/dice-appear-one-by-one", dice_appear_one_by_one);
    g_test_add_func("/table/the-tip-on-top-is-the-value", the_tip_on_top_is_the_value);
    return g_test_run();
}
