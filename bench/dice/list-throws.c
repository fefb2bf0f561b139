/* The yardstick for exact odds: a plain loop over all 60,466,176 throws of 10d6. */
#include <stdio.h>

enum {
    DICE = 10,
    SIDES = 6,
};

int main(void)
{
    static unsigned long ways[DICE * SIDES + 1];
    int faces[DICE];
    for (int die = 0; die < DICE; die++)
        faces[die] = 1;

    /* An odometer, with the first die in a tight loop and the others' sum kept as they turn. */
    int others = DICE - 1;
    for (int die = 1; die < DICE;) {
        for (int face = 1; face <= SIDES; face++)
            ways[others + face]++;
        for (die = 1; die < DICE && faces[die] == SIDES; die++) {
            faces[die] = 1;
            others -= SIDES - 1;
        }
        if (die < DICE) {
            faces[die]++;
            others++;
        }
    }
    for (int total = DICE; total <= DICE * SIDES; total++)
        printf("%lu\n", ways[total]);
    return 0;
}
