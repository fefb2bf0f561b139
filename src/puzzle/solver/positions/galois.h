/* Arithmetic in the finite field of 2^bits elements, for 1 to 14 bits. Addition is XOR. */
#ifndef TSR_SOLVER_POSITIONS_GALOIS_H
#define TSR_SOLVER_POSITIONS_GALOIS_H

static inline unsigned tsr_galois_multiply(unsigned a, unsigned b, unsigned bits)
{
    static const unsigned short irreducible[] = {
        0x3, 0x7, 0xb, 0x13, 0x25, 0x43, 0x83, 0x11d, 0x211, 0x409, 0x805, 0x1053, 0x201b, 0x4443};
    unsigned product = 0;
    for (unsigned bit = bits; bit-- > 0;)
        product =
            product << 1U ^ (product >> (bits - 1)) * irreducible[bits - 1] ^ (b >> bit & 1U) * a;
    return product;
}

#endif
