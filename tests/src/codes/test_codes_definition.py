"""The command gives the codes that docs/permute.md defines, with each set of kernels."""

import functools
import itertools
import random
import re
import string
from pathlib import Path

import pytest
import second_permute as second
import second_spreadsheet
from support.manual import page_named

BASE62 = string.digits + string.ascii_uppercase + string.ascii_lowercase
ONE_BYTE = BASE62 + string.punctuation
METHODS = {"permute": second.permute, "shuffle": second.shuffle, "draw": second.draw}

# Each side of every boundary: the keyed shuffle, 20 rounds, two halves, 32-bit halves.
BOUNDARIES = [
    (1, 1), (1, 256), (2, 1), (2, 20), (2, 21), (2, 39), (2, 40), (2, 63), (2, 64), (2, 65),
    (2, 80), (2, 81), (2, 256), (10, 6), (10, 7), (10, 12), (10, 13), (10, 24), (10, 25),
    (62, 3), (62, 4), (62, 11), (62, 12), (62, 13), (62, 256), (1024, 2), (1025, 2), (1024, 9),
    (10321, 7), (10322, 5), (65535, 5), (65536, 1), (65536, 2), (65536, 3), (65536, 256),
]


def elements_of(n):
    return list(ONE_BYTE[:n]) if n <= len(ONE_BYTE) else [f"w{i:x}." for i in range(n)]


@functools.cache
def defined_digits(method, seed, n, r, count):
    return list(itertools.islice(METHODS[method](second.key_of(seed), n, r), count))


def expected(method, seed, n, r, count, check=False, gaps=None):
    elements = elements_of(n)
    for digits in defined_digits(method, seed, n, r, count):
        digits = [*digits, second.check_digit(digits, n)] if check else digits
        texts = [elements[digit] for digit in digits]
        yield "".join(map("".join, itertools.zip_longest(gaps or [], texts, fillvalue="")))


@pytest.fixture(params=["plain", "avx2", "vaes"])
def kernels(request, tessera):
    if request.param not in ["plain", *Path("/proc/cpuinfo").read_text().split()]:
        pytest.skip(f"this processor cannot run the {request.param} kernels")
    tessera.env["TESSERA_KERNELS"] = request.param


@pytest.fixture
def made(tessera, kernels, tmp_path):
    def make(method, seed, n, count, *options):
        path = tmp_path / "elements.txt"
        path.write_text("\n".join(elements_of(n)))
        return tessera.lines(
            "codes", "--elements", path, "--method", method, "--seed", seed, "--count", count,
            *options,
        )

    return make


@pytest.mark.parametrize("n, r", BOUNDARIES)
def test_permute_agrees_at_each_boundary(made, n, r):
    count = min(n**r, 600 if r < 100 else 70)
    assert made("permute", "s", n, count, "--length", r) == list(
        expected("permute", "s", n, r, count)
    )


def test_permute_agrees_where_the_first_half_changes(made):
    assert made("permute", "s", 3, 5000, "--length", 13) == list(
        expected("permute", "s", 3, 13, 5000)
    )


def test_permute_agrees_at_the_end_of_each_vector_rack_and_chunk(made):
    """A chunk holds 4,096 of these lines."""
    gaps = ["x" * 50, *[""] * 12]
    codes = list(expected("permute", "s", 62, 11, 4097, True, gaps))
    for count in [edge + step for edge in (8, 16, 32, 512, 4096) for step in (-1, 0, 1)]:
        options = ["--pattern", gaps[0] + "#" * 11, "--check-char"]
        assert made("permute", "s", 62, count, *options) == codes[:count]


def test_lines_agree_at_each_width_of_line_and_of_alphabet(made):
    sizes = [2, 15, 16, 17, 32, 33, 48, 49, 64, 65, 80, 81, 94]
    for n, r in zip(itertools.cycle(sizes), [*range(6, 35), 46, 47, 48, 49]):
        assert made("permute", "s", n, 40, "--length", r, "--check-char") == list(
            expected("permute", "s", n, r, 40, True)
        ), (n, r)


@pytest.mark.parametrize("n, r", [(6, 256), (7, 256), *((2**15 + i, 9) for i in (-2, -1, 0, 1, 2))])
def test_the_check_character_agrees_where_its_sums_are_largest(made, n, r):
    assert made("permute", "s", n, 70, "--length", r, "--check-char") == list(
        expected("permute", "s", n, r, 70, True)
    )


@pytest.mark.parametrize("n, listed", [(36, 20), (36, 500), (36, 2000), (300, 20)])
def test_filters_agree_whether_or_not_the_words_fit_a_table(made, tmp_path, n, listed):
    codes = list(expected("permute", "s", n, 12, 3000))
    chance = random.Random(listed)
    words = {code[chance.randrange(6):][: chance.randint(4, 9)] for code in codes[:listed]}
    words = [*words, "7a"]
    excluded = codes[::7]
    for name, lines in {"words": words, "excluded": excluded}.items():
        (tmp_path / name).write_text("\n".join(lines))
    blocked = re.compile("|".join(map(re.escape, words)).lower())
    kept = [code for code in codes if not blocked.search(code.lower())]
    options = ["--length", 12, "--block", tmp_path / "words"]
    assert made("permute", "s", n, len(kept), *options) == kept
    kept = [code for code in kept if code not in excluded]
    assert made("permute", "s", n, len(kept), *options, "--exclude", tmp_path / "excluded") == kept


@pytest.mark.parametrize("method", METHODS)
def test_each_method_agrees_on_random_shapes(made, method):
    chance = random.Random(method)
    for trial in range(50):
        n = chance.choice([chance.randint(2, 62), chance.randint(2, 62), chance.randint(63, 300)])
        r = chance.choice([r for r in range(1, 30) if method != "shuffle" or n**r < 2**24])
        check = chance.random() < 0.5
        gaps = [chance.choice(["", "", "", "", "-", "é:"]) for _ in range(r + 1)]
        options = ["--pattern=" + "#".join(gaps)] + ["--check-char"] * check
        gaps[-1:-1] = [""] * check
        count = min(n**r, 75)
        assert made(method, f"Glück {trial}", n, count, *options) == list(
            expected(method, f"Glück {trial}", n, r, count, check, gaps)
        ), (n, r, options)


def test_draw_reports_the_duplicates_that_it_met(tessera):
    draws = second.draws(second.key_of("s"), 62, 2)
    found = duplicates = 0
    while found < 3000:
        fresh = next(draws) is not None
        found, duplicates = found + fresh, duplicates + (not fresh)
    result = tessera.run("codes", "--length", 2, "--method", "draw", "--count", 3000, "--seed", "s")
    assert result.stderr == f"tessera: threw out {duplicates:,} duplicates\n"


def test_the_documented_vectors_hold(tessera, kernels):
    page = page_named("permute.md").read_text()
    vectors = re.findall(r"^\| `(--.*?)` \| `(\w+)` `(\w+)` \|$", page, re.MULTILINE)
    assert len(vectors) == 7
    for options, *codes in vectors:
        assert tessera.lines("codes", "--seed", "tessera", "--count", 2, *options.split()) == codes


def test_the_separator_comes_before_the_check_character(tessera):
    words = ["--preset", "digits", "--pattern", "A##:#Z", "--separator", "-", "--check-char"]
    gaps = ["A", "-", ":", "-", "Z"]
    assert tessera.lines("codes", *words, "--seed", "s", "--count", 50) == list(
        expected("permute", "s", 10, 3, 50, True, gaps)
    )


def check_spreadsheet_filter(tessera, alphabet, pattern):
    """Returns the share of the shape's codes that are left out."""
    words = ["codes", "--alphabet=" + alphabet, "--pattern=" + pattern, "--all", "--seed", "s"]
    codes = tessera.lines(*words)
    kept = [code for code in codes if not second_spreadsheet.leaves_out(code)]
    assert tessera.lines(*words, "--spreadsheet-safe", status=0 if kept else 2) == kept
    return 1 - len(kept) / len(codes)


@pytest.mark.parametrize(
    "alphabet, pattern",
    [
        ("0123-/", "######"),
        ("1-", "#########"),
        ("1٢eE+-.", "#####"),
        ("1:TzaPm", "#####"),
        ("1aPm-.", " ## ##"),
        ("1aPm-.", "## #"),
        ("1marMyx", "#####"),
        ("1jan-", "MAY####"),
        (string.ascii_lowercase, "1###"),
        (string.ascii_lowercase, "Ju##1"),
        (string.punctuation + "1a£¥€¢٠٩٪۰۹०९๐๙０９１২", "##"),
        ("1a-", "#\xa0#"),
    ],
)
def test_the_spreadsheet_filter_follows_its_definition(tessera, alphabet, pattern):
    check_spreadsheet_filter(tessera, alphabet, pattern)


def test_the_spreadsheet_filter_knows_each_documented_word(tessera):
    for month in second_spreadsheet.MONTHS:
        assert check_spreadsheet_filter(tessera, month[-1] + "q", f"1{month[:-1]}#") == 0.5
    for word in second_spreadsheet.KEYWORDS:
        start = word[:-1].replace("#", "\\#")
        assert check_spreadsheet_filter(tessera, word[-1].lower() + "q", start + "#") == 0.5
