"""Dice as docs/dice.md and docs/seeds.md define them, with no cleverness and no parser.

Each term has its notation as `text`, lists its equally likely throws, and throws itself.
"""

import hashlib
import itertools
import subprocess


class Stream:
    """What a seed gives."""

    def __init__(self, seed, words=20000):
        key = hashlib.sha256(seed.encode()).hexdigest()
        command = ["openssl", "enc", "-aes-256-ctr", "-K", key, "-iv", "0" * 32]
        data = subprocess.run(command, input=bytes(8 * words), capture_output=True, check=True)
        self.words = (int.from_bytes(data.stdout[8 * i:8 * i + 8], "little") for i in range(words))

    def below(self, bound):
        while True:
            high, low = divmod(next(self.words) * bound, 2**64)
            if low >= 2**64 % bound:
                return high


class Pool:
    def __init__(self, text, count, sides, kept=None, highest=True, score=lambda total: total):
        self.text, self.count, self.sides = text, count, list(sides)
        self.kept, self.highest, self.score = kept or count, highest, score
        self.size = len(self.sides) ** count

    def ranked(self, values):
        return sorted(range(self.count), key=lambda i: -values[i] if self.highest else values[i])

    def total(self, values):
        return self.score(sum(values[i] for i in self.ranked(values)[:self.kept]))

    def every_throw(self):
        return [self.total(values) for values in itertools.product(self.sides, repeat=self.count)]

    def throw(self, stream):
        """The total, and for each die its value and whether it is dropped."""
        values = [self.sides[stream.below(len(self.sides))] for _ in range(self.count)]
        dropped = self.ranked(values)[self.kept:]
        return self.total(values), [(value, i in dropped) for i, value in enumerate(values)]


class Combined:
    """A function of the totals of its parts, thrown again while that is refused."""

    def __init__(self, text, function, parts, refused=()):
        self.text, self.function, self.parts, self.refused = text, function, parts, refused
        self.size = 1
        for part in parts:
            self.size *= part.size

    def every_throw(self):
        throws = itertools.product(*(part.every_throw() for part in self.parts))
        return [t for t in itertools.starmap(self.function, throws) if t not in self.refused]

    def throw(self, stream):
        while True:
            throws = [part.throw(stream) for part in self.parts]
            total = self.function(*(total for total, _ in throws))
            if total not in self.refused:
                return total, [die for _, dice in throws for die in dice]


def random_pool(rng):
    scale = rng.choice([1, 1, 1, 3, 1000, 10**8])
    listed = [rng.randint(-4, 6) * rng.choice([1, scale]) for _ in range(rng.randint(1, 5))]
    numbered = rng.randint(1, 12)
    name, sides = rng.choices(
        [
            (numbered, range(1, numbered + 1)),
            ("{" + ",".join(map(str, listed)) + "}", listed),
            ("F", [-1, 0, 1]),
            ("%", range(1, 101)),
        ],
        weights=[5, 5, 2, 1],
    )[0]
    count = rng.randint(1, 6)
    text = f"{count}d{name}"
    if count == 1 or rng.random() < 0.4:
        return Pool(text, count, sides)
    rule = rng.choice(["kh", "kl", "dh", "dl"])
    number = rng.randint(1, count - 1)
    kept = number if rule[0] == "k" else count - number
    return Pool(f"{text}{rule}{number}", count, sides, kept, rule in ("kh", "dl"))


def random_term(rng, depth):
    forms = ["pool"] * 10 + ["ur", "masters", "number"]
    form = rng.choice(forms + ["+", "-", "abs", "reroll", "negate"] * 4 * depth)
    if form == "pool":
        return random_pool(rng)
    if form == "ur":
        return Pool("ur", 4, [0, 0, 1, 1])
    if form == "masters":
        return Pool("ur-masters", 3, [0, 0, 1, 1], score=lambda total: total or 4)
    if form == "number":
        number = rng.randint(0, 9)
        return Combined(str(number), lambda: number, [])
    a, b = random_term(rng, depth - 1), random_term(rng, depth - 1)
    if form == "+":
        return Combined(f"{a.text}+({b.text})", lambda x, y: x + y, [a, b])
    if form == "-":
        return Combined(f"{a.text}-({b.text})", lambda x, y: x - y, [a, b])
    if form == "abs":
        return Combined(f"abs({a.text})", abs, [a])
    if form == "negate":
        return Combined(f"-({a.text})", lambda x: -x, [a])
    refused = rng.sample(range(-3, 8), rng.randint(1, 6))
    return Combined(f"reroll({a.text},{','.join(map(str, refused))})", int, [a], refused)


def small_dice(rng):
    """Dice of any form, with few enough throws to list."""
    while True:
        term = random_term(rng, rng.randint(0, 3))
        if term.size <= 8000:
            return term
