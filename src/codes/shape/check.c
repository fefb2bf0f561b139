/* Each digit is an element of a group, twisted once more for each place that it stands from the
 * end, and the check digit cancels their product. Any group shows up one wrong digit. A swap shows
 * when a·twist(b) differs from b·twist(a), which no commutative group can arrange if its size is
 * twice an odd number. Those sizes use a dihedral group, as Verhoeff and Gumm did. */
#include "codes/shape/check.h"

/* Without a branch, which random digits would mispredict. `condition` is 0 or 1. */
static int negate_if(int condition, int value)
{
    return (value ^ -condition) + condition;
}

/* A digit is a flip in its lowest bit and a turn in the rest. The twist reverses the turn of a
 * digit that is not flipped, and adds one to the turn of one that is. */
static TsrDigit check_dihedral(int turns, unsigned slots, const TsrDigit *digits, size_t stride)
{
    int flipped = 0;
    int turned = 0;
    for (int place = 1; place <= (int)slots; place++) {
        int digit = digits[(slots - place) * stride];
        int flip = digit & 1;
        turned += negate_if(flipped, negate_if(place & ~digit & 1, digit >> 1) + (place & -flip));
        flipped ^= flip;
    }
    int turn = negate_if(!flipped, turned) % turns;
    return (TsrDigit)(2 * (turn + (turn < 0) * turns) + flipped);
}

/* A digit's low `bits` are a polynomial over GF(2), and the rest a number modulo `odd`. The twist
 * multiplies the one by x modulo x^bits + x + 1, and doubles the other. */
static TsrDigit check_commutative(unsigned bits, unsigned odd, unsigned slots,
                                  const TsrDigit *digits, size_t stride)
{
    unsigned mask = (1U << bits) - 1;
    unsigned low = 0;
    uint64_t high = 0;
    for (unsigned slot = 0; slot < slots; slot++) {
        unsigned digit = digits[slot * stride];
        low = ((low ^ digit) & mask) << 1;
        low ^= 3 * (low >> bits);
        high = 2 * (high + (digit >> bits));
        if (high >> 62)
            high %= odd;
    }
    unsigned rest = (unsigned)(high % odd);
    return (TsrDigit)((rest ? odd - rest : 0) << bits | (low & mask));
}

void tsr_check_digits(unsigned elements, unsigned slots, TsrDigit *digits, size_t stride,
                      size_t count)
{
    unsigned bits = (unsigned)__builtin_ctz(elements);
    for (size_t i = 0; i < count; i++)
        digits[slots * stride + i] =
            bits == 1 ? check_dihedral((int)elements / 2, slots, digits + i, stride)
                      : check_commutative(bits, elements >> bits, slots, digits + i, stride);
}
