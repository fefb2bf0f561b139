"""--elements, --block and --exclude read what --file reads."""

import pytest
from src.table.workbooks import written_by_openpyxl

WORDS = ["amber", "birch", "ice cream", "yak"]
LINES = "\n".join(WORDS)


@pytest.fixture
def elements(tessera, path):
    def read(content, *options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = tessera.run("codes", "--all", "--length", 1, "--elements", path, *options)
        read.notes = result.stderr
        return sorted(result.stdout.splitlines())

    return read


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_gives_the_same_column_to_a_wheel_and_to_a_shape(read, elements, separator):
    rows = [["Word list"], ["No.", "Word", "Count"]]
    rows += [[str(number), word, "1"] for number, word in enumerate(WORDS)]
    text = "\n".join(map(separator.join, rows + [["", "Total", "4"]]))
    assert [label for label, _ in read(text)] == elements(text) == WORDS
    assert "labels come from column 2 ('Word')" in elements.notes


def test_a_sheet_serves_all_three(tessera, elements, path):
    book = written_by_openpyxl({"All": [[w] for w in WORDS], "Some": [[w] for w in WORDS[:3]]})
    assert elements(book) == WORDS and "--sheet" in elements.notes
    assert elements(book, "--sheet", "some") == WORDS[:3]
    words = path.with_name("words.txt")
    words.write_text(LINES)
    for option in ("--block", "--exclude"):
        shape = ["--elements", words, "--length", 1, "--sheet", 2, option, path]
        assert tessera.lines("codes", "--all", *shape) == ["yak"]


@pytest.mark.parametrize(
    "content, doubted",
    [
        ("name\n" + LINES, "name"),
        ("Word list\n" + LINES, "Word list"),
        (LINES + "\nTotal: 4", "Total: 4"),
        ("- amber\n- birch", "- amber"),
        ("amber|birch", "amber|birch"),
    ],
)
def test_a_plain_list_keeps_every_line_and_names_a_doubtful_one(elements, content, doubted):
    assert elements(content) == sorted(content.split("\n"))
    assert f"'{doubted}' is taken as one entry" in elements.notes


def test_a_code_is_found_in_any_cell_even_before_a_quote_that_runs_on(tessera, path):
    path.write_text('Ada|10|\nBen,11,"a note\nover two lines",12\n="20"\n')
    words = ["codes", "--alphabet", "012", "--length", 2, "--all", "--exclude", path]
    assert sorted(tessera.lines(*words)) == ["00", "01", "02", "21", "22"]
