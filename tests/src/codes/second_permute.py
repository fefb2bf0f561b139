"""A second implementation of docs/permute.md, which follows that page and shares nothing with C."""

import hashlib
import itertools

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


class Generator:
    def __init__(self, seed):
        key = hashlib.sha256(seed.encode()).digest()
        self.stream = Cipher(algorithms.AES(key), modes.CTR(bytes(16))).encryptor()

    def bytes(self, count):
        return self.stream.update(bytes(count))

    def below(self, bound):
        while True:
            result, rest = divmod(int.from_bytes(self.bytes(8), "little") * bound, 2**64)
            if rest >= 2**64 % bound:
                return result


def key_of(seed):
    return Generator(seed).bytes(16)


def aes(key):
    encryptor = Cipher(algorithms.AES(key), modes.ECB()).encryptor()
    return lambda a, b: encryptor.update(a.to_bytes(8, "little") + b.to_bytes(8, "little"))


def pick(block, size):
    return int.from_bytes(block[:8], "little") * size // 2**64


def group_slots(n, r):
    h = max(h for h in range(r + 1) if n**h <= 2**40)
    m = min(r, 2 * h)
    return [m // 2, m - m // 2] + [min(h, r - first) for first in range(m, r, h)]


def in_base(number, n, slots):
    return [number // n**power % n for power in reversed(range(slots))]


def digits_of(numbers, n, r):
    groups = zip(numbers, group_slots(n, r), strict=True)
    return [digit for number, slots in groups for digit in in_base(number, n, slots)]


def shuffle(key, n, r):
    generator = Generator(key.hex())
    moved = {}
    for i in range(n**r):
        j = i + generator.below(n**r - i)
        moved[i], moved[j] = moved.get(j, j), moved.get(i, i)
        yield in_base(moved[i], n, r)


def draws(key, n, r):
    """Each draw's digits, or None for a duplicate."""
    generator = Generator(key.hex())
    seen = set()
    while len(seen) < n**r:
        digits = digits_of([generator.below(n**slots) for slots in group_slots(n, r)], n, r)
        place = sum(digit * n**power for power, digit in enumerate(reversed(digits))) % 2**64
        yield None if place in seen else digits
        seen.add(place)


def draw(key, n, r):
    return filter(None, draws(key, n, r))


def permute(key, n, r, first=0):
    if n**r <= 2**20:
        yield from itertools.islice(shuffle(key, n, r), first, None)
        return
    rounds = 20 if n**r < 2**40 else 10
    keys = [aes(aes(key)(i, r * 2**32 + n)) for i in range(rounds + 1)]
    a, b, *others = [n**slots for slots in group_slots(n, r)]
    for c in range(first, min(a * b, 2**64 - 1)):
        x, y = divmod(c, b)
        for i in range(rounds):
            if i % 2 == 0:
                y = (y + pick(keys[i](x, 0), b)) % b
            else:
                x = (x + pick(keys[i](y, 0), a)) % a
        rest = [pick(keys[rounds](c, g), size) for g, size in enumerate(others, 2)]
        yield digits_of([x, y, *rest], n, r)


def check_digit(digits, n):
    k = next(k for k in itertools.count() if n >> k & 1)
    q = n >> k
    u = v = 0
    if k != 1:
        for digit in digits:
            b, a = divmod(digit, 2**k)
            u = 2 * (u ^ a)
            if u >= 2**k:
                u ^= 2**k ^ 3
            v = 2 * (v + b) % q
        return u + 2**k * (-v % q)
    for j, digit in enumerate(reversed(digits), 1):
        b, a = divmod(digit, 2)
        t = b + j if a == 1 else (-1) ** j * b
        v = (v + (-1) ** u * t) % q
        u ^= a
    return 1 + 2 * v if u == 1 else 2 * (-v % q)
