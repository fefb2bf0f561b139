/* Each digit is an element of a group, twisted once more for each place that it stands from the
 * end, and the check digit cancels their product. Any group shows up one wrong digit. A swap shows
 * when a·twist(b) differs from b·twist(a), which no commutative group can arrange if its size is
 * twice an odd number. Those sizes use a dihedral group, as Verhoeff and Gumm did. */
#include "codes/shape/check.h"

static unsigned reduce(unsigned value, unsigned modulus)
{
    return value >= modulus ? value - modulus : value;
}

/* Without a branch, which random digits would mispredict. `condition` is 0 or 1. */
static unsigned choose(unsigned condition, unsigned yes, unsigned no)
{
    return no ^ ((yes ^ no) & -condition);
}

/* A digit is a flip in its lowest bit and a turn in the rest. The twist reverses the turn of a
 * digit that is not flipped, and adds one to the turn of one that is. */
static void check_dihedral(unsigned turns, unsigned slots, TsrDigit *digits, size_t count)
{
    TsrDigit *product = digits + slots * count;
    for (unsigned place = 1; place <= slots; place++) {
        const TsrDigit *column = digits + (slots - place) * count;
        unsigned shift = place % turns;
        for (size_t i = 0; i < count; i++) {
            unsigned flip = column[i] & 1U;
            unsigned turn = column[i] >> 1;
            unsigned twisted = choose(flip, turn + shift, choose(place & 1, turns - turn, turn));
            twisted = reduce(twisted, turns);
            unsigned step = choose(product[i] & 1U, turns - twisted, twisted);
            product[i] = reduce((product[i] >> 1) + step, turns) << 1 | ((product[i] & 1U) ^ flip);
        }
    }
    for (size_t i = 0; i < count; i++)
        product[i] =
            choose(product[i] & 1U, product[i], reduce(turns - (product[i] >> 1), turns) << 1);
}

/* A digit's low `bits` are a polynomial over GF(2), and the rest a number modulo `odd`. The twist
 * multiplies the one by x modulo x^bits + x + 1, and doubles the other. */
static void check_commutative(unsigned bits, unsigned odd, unsigned slots, TsrDigit *digits,
                              size_t count)
{
    unsigned mask = (1U << bits) - 1;
    TsrDigit *sum = digits + slots * count;
    for (unsigned slot = 0; slot < slots; slot++) {
        const TsrDigit *column = digits + slot * count;
        for (size_t i = 0; i < count; i++) {
            unsigned low = ((sum[i] ^ column[i]) & mask) << 1;
            unsigned high = reduce((sum[i] >> bits) + (column[i] >> bits), odd);
            sum[i] = reduce(2 * high, odd) << bits | ((low ^ 3 * (low >> bits)) & mask);
        }
    }
    for (size_t i = 0; i < count; i++)
        sum[i] = reduce(odd - (sum[i] >> bits), odd) << bits | (sum[i] & mask);
}

void tsr_check_digits(unsigned elements, unsigned slots, TsrDigit *digits, size_t count)
{
    for (size_t i = 0; i < count; i++)
        digits[slots * count + i] = 0;
    unsigned bits = (unsigned)g_bit_nth_lsf(elements, -1);
    if (bits == 1)
        check_dihedral(elements / 2, slots, digits, count);
    else
        check_commutative(bits, elements >> bits, slots, digits, count);
}
