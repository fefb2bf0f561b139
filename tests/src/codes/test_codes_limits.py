"""Each limit just under and just over, with memory and time capped."""

import random
import subprocess

import pytest
from support.command import capped

pytestmark = pytest.mark.unsanitized


def peak_mebibytes(tessera, *options):
    words = ["time", "-f", "%M", tessera.program, "codes", *map(str, options)]
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr.split()[-1]) / 1024


def test_thirty_million_codes_stream(tessera):
    with tessera.start("codes", "--count", 30000009, preexec_fn=capped(256, 60)) as process:
        lines = sum(block.count(b"\n") for block in iter(lambda: process.stdout.read(1 << 20), b""))
    assert (process.returncode, lines) == (0, 30000009)


@pytest.mark.parametrize("options", [["--threads", 2], ["--threads", 64], ["--json"]])
def test_memory_is_flat(tessera, options):
    few, many = (peak_mebibytes(tessera, "--count", n, *options) for n in (3 * 10**6, 30000009))
    assert many < 32 and many < few + 8


def test_a_shape_has_at_most_256_slots(tessera):
    cap = dict(preexec_fn=capped(128, 1))
    assert len(tessera.lines("codes", "--length", 256, "--check-char", **cap)[0]) == 257
    assert len(tessera.lines("codes", "--pattern", "#" * 256, **cap)[0]) == 256
    for options in (["--length", 257], ["--pattern", "#" * 257], ["--length", 10**18]):
        assert "256 slots" in tessera.refuses("codes", *options, **cap)


def test_a_shape_has_at_most_65536_elements(tessera, tmp_path):
    path = tmp_path / "elements.txt"
    words = ["codes", "--elements", path, "--length", 256, "--count", 100]
    # Each of the shorter ones starts many others, which is the most work to prove unambiguous.
    path.write_text("".join(f"w{i}\n" for i in range(65536)))
    assert len(set(tessera.lines(*words, preexec_fn=capped(128, 2)))) == 100
    path.write_text("".join(f"w{i}\n" for i in range(65537)))
    message = tessera.refuses(*words, preexec_fn=capped(128, 1))
    assert "line 65537" in message and "65,536 elements" in message


def test_a_long_list_of_ambiguous_elements_is_refused_promptly(tessera, tmp_path):
    chance = random.Random(1)
    stems = ["".join(chance.choices("ab", k=250)) for _ in range(260)]
    path = tmp_path / "elements.txt"
    path.write_text("".join(stem[:end] + "\n" for stem in stems for end in range(1, 251)))
    message = tessera.refuses("codes", "--elements", path, preexec_fn=capped(256, 5))
    assert "spell the same code" in message


def test_an_element_has_at_most_256_bytes(tessera, tmp_path):
    path = tmp_path / "elements.txt"
    path.write_text("x" * 256)
    words = ["codes", "--elements", path, "--length", 256, "--separator", "-" * 256]
    assert tessera.lines(*words) == [("-" * 256).join(["x" * 256] * 256)]
    path.write_text("x" * 257)
    assert "256 bytes" in tessera.refuses(*words)


def test_an_endless_file_is_refused(tessera):
    for option in ("--elements", "--block"):
        assert "32" in tessera.refuses("codes", option, "/dev/zero", preexec_fn=capped(256, 1))


@pytest.mark.parametrize(
    "under, over",
    [
        ("--method shuffle --alphabet 01 --length 22", "--length 23"),
        ("--method draw --count 1500000", "--count 1600000"),
    ],
)
def test_the_memory_budget_holds(tessera, under, over):
    words = ["codes", "--memory", "16M", *under.split()]
    tessera.run(*words, stdout=subprocess.DEVNULL, preexec_fn=capped(96, 10))
    message = tessera.refuses(*words[:-2], *over.split(), preexec_fn=capped(96, 1))
    assert "memory budget of 16.0" in message


def test_the_budget_is_2_gib_unless_set(tessera):
    shuffle = ["codes", "--method", "shuffle", "--alphabet", "01", "--length"]
    assert len(tessera.lines(*shuffle, 29, preexec_fn=capped(2200, 2))) == 1
    for words in (
        [*shuffle, 30],
        ["codes", "--method", "draw", "--count", 202000000],
        ["codes", "--method", "draw", "--all"],
    ):
        assert "memory budget of 2.0" in tessera.refuses(*words, preexec_fn=capped(128, 1))
    assert "budget" in tessera.refuses("codes", "--method", "shuffle", preexec_fn=capped(128, 1))


def test_memory_that_the_system_refuses_is_an_error(tessera):
    words = ["codes", "--method", "draw", "--count", 10**8]
    assert "the system refused" in tessera.refuses(*words, preexec_fn=capped(128, 1))


def test_draw_stops_cleanly_when_filters_make_it_outgrow_the_budget(tessera, tmp_path):
    (tmp_path / "words").write_text("0\n1\n2\n3\n")
    result = tessera.run(
        "codes", "--method", "draw", "--preset", "hex", "--count", 50000, "--memory", "4M",
        "--block", tmp_path / "words", status=2, preexec_fn=capped(96, 10),
    )
    codes = result.stdout.split()
    assert "memory budget of 4.0" in result.stderr and 0 < len(set(codes)) == len(codes)


LONG_SHAPES = {
    "before": ["--pattern", "x" * 4000 + "#" * 24],
    "after": ["--pattern", "#" * 24 + "x" * 4000],
    "between": ["--length", 24, "--separator", "x" * 256],
}


def binary_without(tmp_path, *words):
    (tmp_path / "words").write_text("\n".join(words))
    return ["--alphabet", "01", "--block", tmp_path / "words"]


@pytest.mark.parametrize("method", ["permute", "shuffle", "draw"])
@pytest.mark.parametrize("shape", LONG_SHAPES.values(), ids=LONG_SHAPES)
def test_long_codes_that_are_all_blocked_fall_short_promptly(tessera, tmp_path, shape, method):
    words = ["codes", *shape, *binary_without(tmp_path, "0", "1"), "--method", method]
    assert "0 codes pass" in tessera.refuses(*words, preexec_fn=capped(256, 5))


@pytest.mark.parametrize(
    "pattern, options",
    [
        ("7" * 4000 + "#" * 24, ["--spreadsheet-safe"]),
        ("=" + "x" * 4000 + "#" * 24, ["--spreadsheet-safe"]),
        ("x" * 4000 + "#" * 12 + "y" + "#" * 12, []),
    ],
    ids=["number", "formula", "word across the halves"],
)
def test_the_search_for_a_first_long_code_is_bounded(tessera, tmp_path, pattern, options):
    shape = ["--pattern", pattern, *options, *binary_without(tmp_path, "0y0", "0y1", "1y0", "1y1")]
    assert "gave up after 0 codes" in tessera.refuses("codes", *shape, preexec_fn=capped(256, 10))


def test_the_rarest_long_codes_are_still_found(tessera, tmp_path):
    words = ["codes", *binary_without(tmp_path, "00", "11"), "--all", "--seed", "s"]
    plain = tessera.lines(*words, "--length", 22)
    long = tessera.lines(*words, "--pattern", "x" * 4000 + "#" * 22, preexec_fn=capped(256, 10))
    assert sorted(plain) == ["01" * 11, "10" * 11]
    assert long == ["x" * 4000 + code for code in plain]


@pytest.mark.parametrize("method", ["permute", "shuffle", "draw"])
def test_long_fixed_text_changes_no_code(tessera, tmp_path, method):
    blocked = binary_without(tmp_path, "x11", "0000", "0y1", "11z")
    words = ["codes", *blocked, "--check-char", "--all", "--seed", "s", "--method", method]
    short = tessera.lines(*words, "--pattern", "x######y######z")
    assert 100 < len(short) < 2000
    long = tessera.lines(*words, "--pattern", "x" * 99 + "x######y######z")
    assert long == ["x" * 99 + code for code in short]


def test_a_series_of_long_codes_that_are_all_blocked_falls_short_promptly(tessera, tmp_path):
    shape = [*LONG_SHAPES["before"], *binary_without(tmp_path, "0", "1")]
    tessera.run("series", "create", "s", *shape)
    message = tessera.refuses("series", "issue", "s", "--count", 1, preexec_fn=capped(256, 5))
    assert "0 codes are left" in message
