"""Elements, patterns and the files that hold them."""

import itertools
import re
import string
import unicodedata

import pytest

WORDS = ["äpfel", "café", "ice cream", "yak"]


def every(tessera, *options):
    return sorted(tessera.lines("codes", "--all", *options))


@pytest.fixture
def listed(tmp_path):
    def write(content):
        path = tmp_path / "elements.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_case_counts_unless_it_is_ignored(tessera):
    assert every(tessera, "--length", 1) == sorted(string.digits + string.ascii_letters)
    assert every(tessera, "--length", 1, "--ignore-case") == sorted(
        string.digits + string.ascii_uppercase
    )
    assert every(tessera, "--length", 1, "--ignore-case", "--alphabet", "éÉΣσςsß") == list("sßéΣ")


@pytest.mark.parametrize(
    "preset, characters",
    [
        ("digits", string.digits),
        ("hex", "0123456789abcdef"),
        ("letters", string.ascii_uppercase),
        ("base62", string.digits + string.ascii_letters),
        ("url-safe", string.digits + string.ascii_letters + "-_"),
        ("crockford", set(string.digits + string.ascii_uppercase) - set("ILOU")),
    ],
)
def test_a_preset_has_its_characters_and_is_in_the_help(tessera, preset, characters):
    result = tessera.run("codes", "--all", "--length", 1, "--preset", preset)
    assert (sorted(result.stdout.split()), result.stderr) == (sorted(characters), "")
    assert preset in tessera.run("codes", "--help").stdout


def test_a_repeated_element_counts_once_with_a_note(tessera):
    result = tessera.run("codes", "--alphabet", "aab", "--length", 2, "--all")
    assert sorted(result.stdout.split()) == ["aa", "ab", "ba", "bb"]
    assert "'a' is repeated" in result.stderr


def test_an_alphabet_written_as_ranges_gets_a_note(tessera):
    result = tessera.run("codes", "--alphabet", "0-9 A-Z", "--length", 1, "--all")
    assert sorted(result.stdout.split("\n")[:-1]) == list("-09AZ")
    assert "not a range" in result.stderr and "spaces are left out" in result.stderr


def test_characters_are_never_split(tessera):
    characters = ["👍", "👍🏽", "👨‍👩‍👧", "🇩🇪", "🇫🇷", "🇯🇵", "1️⃣", "q̃", "q", "한", "é"]
    assert every(tessera, "--alphabet", "".join(characters), "--length", 2) == sorted(
        map("".join, itertools.product(characters, repeat=2))
    )


def test_both_unicode_forms_of_a_letter_are_one_element(tessera):
    alphabet = "é" + unicodedata.normalize("NFD", "éñ") + "e"
    assert every(tessera, "--alphabet", alphabet, "--length", 1) == ["e", "é", "ñ"]


def test_words_are_whole_elements(tessera, listed):
    options = ["--elements", listed("\n".join(WORDS)), "--length", 3, "--separator", "-"]
    assert every(tessera, *options) == sorted(map("-".join, itertools.product(WORDS, repeat=3)))


@pytest.mark.parametrize(
    "content",
    [
        "\r\n".join(WORDS).encode("utf-8-sig"),
        "\r".join(WORDS).encode("utf-16"),
        "\n\n" + " \u00a0\n\n\t".join(WORDS) + "\n \n",
        unicodedata.normalize("NFD", "\n".join(WORDS)),
        "".join(f'"{word}"\r\n' for word in WORDS),
        '""\n' + '\n""\n'.join(WORDS),
        "sep=;\r\n" + "".join(f"{word};;\r\n;;\r\n" for word in WORDS),
        "\n".join(["```text", *WORDS, "```"]),
    ],
)
def test_a_file_is_read_as_people_save_it(tessera, listed, content):
    result = tessera.run("codes", "--all", "--length", 1, "--elements", listed(content))
    assert (sorted(result.stdout.splitlines()), result.stderr) == (sorted(WORDS), "")


def test_punctuation_may_be_an_element_of_a_file(tessera, listed):
    assert every(tessera, "--length", 1, "--elements", listed(',\n;\n"\n')) == ['"', ",", ";"]


def test_a_line_with_several_cells_gets_a_note(tessera, listed):
    result = tessera.run("codes", "--space", "--elements", listed("ant\nbee,cat\n"))
    assert "line 2: 'bee,cat' is taken as one entry" in result.stderr


def test_a_cell_that_runs_over_two_lines_gets_a_note(tessera, listed):
    result = tessera.run("codes", "--space", "--elements", listed('ant\n"bee\nhive"\n'))
    assert "line 2: '\"bee' is taken as one entry; if its quote closes" in result.stderr


def test_a_note_on_a_heading_does_not_hide_one_on_cells(tessera, listed):
    result = tessera.run("codes", "--block", listed("Words:\nant, bee\n"))
    assert "line 1: 'Words:'" in result.stderr and "line 2: 'ant, bee'" in result.stderr


@pytest.mark.parametrize(
    "heading", ["word", "animals:", "# today", "animals\n", "Animal", "my animals", "list2"]
)
def test_what_looks_like_a_heading_gets_a_note(tessera, listed, heading):
    result = tessera.run("codes", "--space", "--elements", listed(heading + "\nant\nbee\ncat"))
    assert f"line 1: '{heading.strip()}'" in result.stderr and "heading" in result.stderr


@pytest.mark.parametrize(
    "elements, options, pair",
    [
        ("a aa", [], "'a' and 'aa'"),
        ("car pet carpet dog", [], "'car' and 'carpet'"),
        ("yo yo-yo", ["--separator", "-"], "'yo' and 'yo-yo'"),
        ("a AA", ["--ignore-case"], "'a' and 'AA'"),
        ("\u1100 \u1161 가", [], "'\u1100' and '가'"),
    ],
)
def test_elements_that_spell_one_code_two_ways_are_refused(
    tessera, listed, elements, options, pair
):
    path = listed(elements.replace(" ", "\n"))
    assert pair in tessera.refuses("codes", "--elements", path, "--length", 3, *options)
    assert tessera.lines("codes", "--elements", path, "--length", 3, "--separator", ".")


def test_an_element_may_start_another_if_no_code_is_in_doubt(tessera, listed):
    assert len(set(every(tessera, "--elements", listed("car\ncard\ndog"), "--length", 4))) == 81


@pytest.mark.parametrize(
    "options, form",
    [
        (["--pattern", "SALE-####-####"], r"SALE-\d{4}-\d{4}"),
        (["--pattern", r"\##\\#!"], r"#\d\\\d!"),
        (["--pattern", "(##/#)", "--separator", "·"], r"\(\d·\d/\d\)"),
        (["--pattern", "(##)", "--separator", " ", "--check-char"], r"\(\d \d \d\)"),
        (["--length", 4, "--check-char"], r"\d{5}"),
    ],
)
def test_codes_follow_their_pattern(tessera, options, form):
    codes = tessera.lines("codes", "--preset", "digits", "--count", 100, *options)
    assert len(set(codes)) == 100 and all(re.fullmatch(form, code) for code in codes)


@pytest.mark.parametrize(
    "options, words",
    [
        (["--alphabet", ""], "the alphabet is empty"),
        (["--alphabet", "  "], "the alphabet is empty"),
        (["--length", 0], "at least 1"),
        (["--alphabet", "ab\x1bc"], "character 3: an element cannot hold the control character"),
        (["--alphabet", "\u0301a"], "accent U+0301"),
        (["--pattern", "SALE"], "no slot"),
        (["--pattern", "é#\\n"], "character 3"),
        (["--pattern", "#\n#"], "U+000A"),
        (["--pattern", "#\u0301"], "accent U+0301"),
        (["--separator", "\t"], "U+0009"),
        (["--preset", "base2"], "crockford"),
        (["--elements", "/dev/null"], "/dev/null is empty"),
        (["--elements", "no-such-file"], "no-such-file"),
    ],
)
def test_a_bad_shape_is_refused_with_its_cause(tessera, options, words):
    assert words in tessera.refuses("codes", *options)


def test_a_file_of_two_columns_is_refused_with_its_line(tessera, listed):
    message = tessera.refuses("codes", "--elements", listed("ant\n\n1112\tbee\n"))
    assert "elements.txt: line 3" in message and "one column" in message
