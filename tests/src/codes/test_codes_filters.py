"""--block, --exclude and --spreadsheet-safe."""

import itertools
import json
import random
import re

import pytest

METHODS = ["permute", "shuffle", "draw"]


def space(alphabet, length):
    return set(map("".join, itertools.product(alphabet, repeat=length)))


@pytest.fixture
def listed(tmp_path):
    numbers = itertools.count()

    def write(*lines):
        path = tmp_path / f"list{next(numbers)}.txt"
        path.write_text("".join(line + "\n" for line in lines))
        return path

    return write


@pytest.mark.parametrize("method", METHODS)
def test_block_leaves_out_exactly_the_codes_with_a_word_in_any_case(tessera, listed, method):
    chance = random.Random(method)
    for _ in range(10):
        words = ["".join(chance.choices("aAbéÉcz", k=chance.randint(2, 5))) for _ in range(8)]
        codes = tessera.lines(
            "codes", "--alphabet", "aAbÉc", "--length", 5, "--all", "--method", method,
            "--block", listed(*words[:4]), "--block", listed(*words[4:]),
        )
        assert sorted(codes) == sorted(
            code for code in space("aAbÉc", 5) if not any(w.lower() in code.lower() for w in words)
        )


def test_a_dash_does_not_hide_a_word(tessera, listed):
    shape = ["--alphabet", "ab", "--pattern", "X#-#", "--all"]
    assert sorted(tessera.lines("codes", *shape, "--block", listed("ab", "xb"))) == ["Xa-a"]


def test_whole_words_are_not_run_together(tessera, listed):
    shape = ["--elements", listed("bus", "hit"), "--length", 2, "--separator", "-", "--all"]
    assert "bus-hit" in tessera.lines("codes", *shape, "--block-default")


def test_the_default_list_applies_only_when_asked_and_sees_through_digits(tessera):
    shape = ["codes", "--alphabet", "SHhIT15", "--length", 4, "--all"]
    lost = set(tessera.lines(*shape)) - set(tessera.lines(*shape, "--block-default"))
    assert {"SHIT", "Sh1T", "5H1T", "TITS"} <= lost
    assert all(re.search("[s5]h[i1]t|t[i1]t", code.lower()) for code in lost)


def test_the_default_list_spares_the_fixed_text_and_plain_numbers(tessera):
    shape = ["--preset", "digits", "--pattern", "CLASS:####", "--all", "--block-default"]
    assert len(tessera.lines("codes", *shape)) == 10000


def test_a_word_in_the_fixed_text_is_refused_at_once(tessera, listed):
    message = tessera.refuses("codes", "--pattern", "SALE-####", "--block", listed("x", "ale"))
    assert "line 2: 'ale'" in message and "0 codes" in message


@pytest.mark.parametrize("method", METHODS)
def test_a_filter_skips_codes_and_moves_none(tessera, listed, method):
    words = ["codes", "--length", 4, "--seed", "s", "--method", method]
    plain = tessera.lines(*words, "--count", 60000)
    filtered = tessera.lines(*words, "--count", 20000, "--exclude", listed(*plain[::2]))
    assert filtered == plain[1:40000:2]


@pytest.mark.parametrize("format", ["lines", "csv", "json"])
def test_exclude_reads_each_of_our_own_formats(tessera, listed, format):
    words = ["codes", "--alphabet", 'a-="é', "--length", 3, "--seed", "s"]
    given = tessera.run(*words, "--count", 100, "--format", format).stdout
    rest = tessera.lines(*words, "--all", "--exclude", listed(given))
    assert rest == tessera.lines(*words, "--all")[100:]


def test_exclude_reads_another_tools_table(tessera, listed):
    table = listed("customer;voucher", '"Ng; Li";v-o1', "Ada;V 10", "", "V11")
    result = tessera.run(
        "codes", "--alphabet", "01", "--pattern", "V-##", "--all", "--exclude", table
    )
    assert (result.stdout, result.stderr) == ("V-00\n", "")


@pytest.mark.parametrize(
    "content",
    [
        '{"codes": ["10", "11", "12",]}',
        '// given out\n{"codes": ["10", "11", "12"]}',
        '```json\n["10", "11", "12"]\n```',
        '{"code": "10"}\n{"code":"11"}\n{"to": "Ada", "code": "12"}',
        '[{\n  "code": "10"\n}, {\n  "code": "11"\n}, {\n  "code": "12"',
        "given = ['10', '11', '12']",
        "[10, 11, 12]",
    ],
)
def test_exclude_misses_no_code_of_a_list_that_is_nearly_json(tessera, listed, content):
    words = ["codes", "--alphabet", "012", "--length", 2, "--all", "--exclude", listed(content)]
    assert set(tessera.lines(*words)) == space("012", 2) - {"10", "11", "12"}


@pytest.mark.parametrize(
    "pattern, line",
    [
        ("##", "Ada,1.0"),
        ("##", "(10)"),
        ("V##", "Ada,10"),
        ("V##", "v1.0"),
        ("V##", "V;10"),
        ("SALE-##", "Ada,10"),
        ("SALE-##", "sale,10"),
        ("SALE-##", '{"sale": 10}'),
    ],
)
def test_exclude_takes_no_price_or_id_for_a_code(tessera, listed, pattern, line):
    words = ["codes", "--alphabet", "01", "--pattern", pattern, "--all", "--seed", "s"]
    assert tessera.lines(*words, "--exclude", listed(line)) == tessera.lines(*words)


def test_exclude_forgives_dots_and_underscores_after_a_fixed_word(tessera, listed):
    words = ["codes", "--alphabet", "01", "--pattern", "SALE-#-#", "--all", "--exclude"]
    assert tessera.lines(*words, listed("SALE_0_0", "sale.0.1", "SALE-1-0.")) == ["SALE-1-1"]


def test_exclude_keeps_case_apart_where_the_shape_does(tessera, listed):
    words = ["codes", "--alphabet", "aAb", "--length", 1, "--all", "--exclude", listed("a")]
    assert sorted(tessera.lines(*words)) == ["A", "b"]
    assert tessera.lines(*words, "--ignore-case") == ["b"]


def test_exclude_remarks_on_lines_that_hold_no_code(tessera, listed):
    words = ["codes", "--preset", "digits", "--length", 3, "--exclude"]
    assert "line 2 and 1 more" in tessera.run(*words, listed("007", "8", "9")).stderr
    assert "line 1 holds no code" in tessera.run(*words, listed("7", "123")).stderr
    assert "none is excluded" in tessera.run(*words, listed("1234")).stderr


def test_an_empty_list_gets_a_note(tessera, listed):
    assert "none is excluded" in tessera.run("codes", "--exclude", listed()).stderr
    assert "blocks nothing" in tessera.run("codes", "--block", listed("")).stderr


def test_block_finds_words_of_every_length_in_a_long_list(tessera, listed):
    words = ["codes", "--preset", "letters", "--length", 12, "--count", 6000, "--seed", "s"]
    codes = tessera.lines(*words)
    blocked = {code[i % 3:][: 4 + i % 9] for i, code in enumerate(codes[::2])}
    kept = [
        code for code in codes
        if blocked.isdisjoint(code[a:b] for a, b in itertools.combinations(range(13), 2))
    ]
    assert tessera.lines(*words, "--block", listed(*blocked))[: len(kept)] == kept


@pytest.mark.parametrize("method", METHODS)
def test_a_shortfall_says_how_many_codes_there_were(tessera, listed, method):
    result = tessera.run(
        "codes", "--preset", "digits", "--length", 2, "--count", 90, "--block", listed("7"),
        "--method", method, "--json", status=2,
    )
    assert set(json.loads(result.stdout)["codes"]) == space("012345689", 2)
    assert "only 81 codes pass the filters" in result.stderr


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("amount", ["--all", "--count=5"])
def test_filters_that_leave_nothing_are_an_error(tessera, method, amount):
    words = ["--preset", "digits", "--length", 3, "--spreadsheet-safe", "--method", method]
    assert "0 codes pass" in tessera.refuses("codes", *words, amount)


@pytest.mark.parametrize("method", ["permute", "draw"])
def test_filters_end_even_in_a_space_too_large_to_search(tessera, listed, method):
    words = ["--alphabet", "ab", "--length", 200, "--block", listed("a", "b"), "--method", method]
    assert "gave up after 0 codes" in tessera.refuses("codes", *words)


def test_spreadsheet_safe_leaves_out_exactly_the_numbers(tessera):
    codes = tessera.lines(
        "codes", "--alphabet", "015E", "--length", 3, "--all", "--spreadsheet-safe"
    )
    assert "1E5" not in codes and "001" not in codes
    assert set(codes) == {code for code in space("015E", 3) if not re.fullmatch(r"\d[\dE]\d", code)}


def test_spreadsheet_safe_knows_dates_times_and_formulas(tessera, listed):
    changed = (
        "007|1.5|1,5|.5|1e5|1.5E-3|1E+5|12%|$5|5€|(12)|12-|1 000|1'000|１２|=A1|+x|-x|@x|'x|1-2|3/4|"
        "2024-12-31|1.2.2024|MAR1|1mar|Sept2|2-Okt|1JAN24|december 5|12:30|1 p|9am|"
        "2024-01-02T10:00|TRUE|false|#N/A"
    ).split("|")
    kept = "E5|1E|1E5E1|1A|A1|MAR|MARX1|1JAN2FEB|x=1|1234-5678|1-2-3-4|TRUE1|SALE-12|氷1".split("|")
    options = ["--elements", listed(*changed, *kept), "--length", 1, "--all", "--spreadsheet-safe"]
    assert sorted(tessera.lines("codes", *options)) == sorted(kept)
