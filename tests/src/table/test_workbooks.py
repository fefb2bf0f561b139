""".xlsx files are read directly, whichever program wrote them."""

import io
import random
import struct
import zipfile
from pathlib import Path

import pytest
from src.table.workbooks import bare, book_of, saved, school_book, written_by_openpyxl

from support.command import capped

FIXTURES = Path(__file__).parent / "fixtures"
RAFFLE = [("Moss, Ada", "3"), ('Zoë "Z" Park', "1.125"), ("山田 <&> Иван", "0.3")]


@pytest.fixture(params=["libreoffice", "xlsxwriter", "openpyxl"])
def school(request):
    if request.param == "openpyxl":
        return saved(school_book())
    return (FIXTURES / f"{request.param}.xlsx").read_bytes()


def labels(entries):
    return [label for label, _ in entries]


def inline(text):
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def test_the_first_sheet_is_read_and_the_others_are_named(read, school):
    assert read(school) == RAFFLE
    assert "sheet 1 ('Raffle') is read; or choose 2 ('2026')" in read.notes
    assert "line 7, 'Total', is taken for a total" in read.notes


@pytest.mark.parametrize("sheet", ["2026", "2"])
def test_a_sheet_is_chosen_by_name_or_number_and_reads_as_it_is_shown(read, school, sheet):
    assert labels(read(school, "--sheet", sheet)) == ["007", "25%", "2026-12-18", "09:30:00"]
    assert "sheet" not in read.notes


def test_a_sheets_name_may_be_typed_in_any_case_and_a_wrong_one_lists_them(tessera, read, path):
    assert read(saved(school_book()), "--sheet", "RAFFLE") == RAFFLE
    said = tessera.refuses("spin", "--file", path, "--sheet", "4")
    assert "no sheet '4'; choose from 1 ('Raffle'), 2 ('2026'), 3 ('Words')" in said


def test_a_formula_gives_its_result_and_one_without_a_result_is_named(read):
    computed = (FIXTURES / "libreoffice.xlsx").read_bytes()
    assert labels(read(computed, "--sheet", "Words")) == ["ANT", "bee"]
    read(saved(school_book()), "--sheet", "Words")
    assert read.notes.startswith("line 1, '=UPPER(\"ant\")', is a formula with no saved result")


def test_hidden_and_empty_sheets_are_passed_over_and_hidden_rows_are_named(read):
    book = book_of({"Old": [["Jo"]], "Empty": [], "5B": [["Ada"], ["Ben"]]})
    book.active = 2
    book["Old"].sheet_state = "hidden"
    book["5B"].row_dimensions[2].hidden = True
    assert labels(read(saved(book))) == ["Ada", "Ben"]
    assert "line 2, 'Ben', is hidden" in read.notes


def test_days_may_count_from_1904(read):
    from openpyxl.utils.datetime import MAC_EPOCH

    book = school_book()
    book.epoch = MAC_EPOCH
    assert labels(read(saved(book), "--sheet", 2))[2] == "2026-12-18"


def test_a_workbook_may_come_on_standard_input(tessera):
    book = written_by_openpyxl({"A": [["Name", "Tickets"], ["Ada", 0], ["Ben", 1]]})
    assert tessera.lines("spin", "--file", "-", stdin=book) == ["Ben"]


def test_strings_are_joined_from_runs_and_unescaped(read):
    strings = ("<si><r><t>A</t></r><r><t>da</t></r><rPh><t>エイダ</t></rPh></si>"
               "<si><t>Ben_x000D__x005F_x0041_</t></si>")
    rows = '<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>'
    book = bare(rows + f"<row>{inline('Cleo')}</row>", strings)
    assert labels(read(book)) == ["Ada", "Ben _x0041_", "Cleo"]


@pytest.mark.parametrize(
    "book, cause",
    [
        (bare('<row><c t="s"><v>0</v></c></row>'), "a cell's text is missing"),
        (bare(f'<row r="2">{inline("A")}</row><row r="1">{inline("B")}</row>'), "out of place"),
        (bare(f'<row r="9999999999">{inline("A")}</row>'), "out of place"),
        (bare("<row>"), "xl/a.xml: mismatched tag"),
        (bare("<a>" * 100), "nested too deep"),
        (bare("", **{"xl/s.xml": '<!DOCTYPE a [<!ENTITY a "a">]><sst/>'}), "DOCTYPE"),
        (bare("", **{"xl/workbook.xml": "<document/>"}), "no .xlsx workbook"),
        (bare("")[:-30], "cut short"),
        (bare(""), "there are no entries"),
        (b"\xd0\xcf\x11\xe0", "old Excel or Word file, or one with a password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_workbook_is_refused_with_its_cause(tessera, path, book, cause):
    path.write_bytes(book)
    assert cause in tessera.refuses("spin", "--file", path)


def test_a_damaged_workbook_is_refused_or_still_right(tessera, path):
    book = (FIXTURES / "libreoffice.xlsx").read_bytes()
    chance = random.Random(1)
    draw = ["spin", "--file", path, "--count", 3, "--no-repeat", "--seed", "s"]
    path.write_bytes(book)
    right = tessera.run(*draw).stdout
    outcomes = set()
    for _ in range(100):
        damaged = bytearray(book)
        damaged[chance.randrange(4, len(book))] ^= 1 << chance.randrange(8)
        path.write_bytes(damaged)
        result = tessera.run(*draw, status=None)
        outcomes.add((result.returncode, result.stdout))
    assert outcomes == {(0, right), (2, "")}


@pytest.fixture(scope="module")
def bomb():
    file = io.BytesIO(bare("", **{"xl/workbook.xml": '<b><sheet name="A" id="worksheet"/></b>',
                                  "xl/_rels/workbook.xml.rels":
                                  '<r><l Id="worksheet" Type="/worksheet" Target="big.xml"/></r>'}))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        with package.open("xl/big.xml", "w") as part:
            for _ in range(257):
                part.write(b" " * (1 << 20))
    return file.getvalue()


@pytest.mark.unsanitized
def test_a_workbook_past_the_limit_is_refused_without_unpacking_it(tessera, path, bomb):
    path.write_bytes(bomb)
    for reader in (["spin", "--file"], ["codes", "--exclude"]):
        assert "limit of 256 MiB" in tessera.refuses(*reader, path, preexec_fn=capped(128, 1))


@pytest.mark.unsanitized
def test_a_workbook_that_understates_its_size_is_refused_there(tessera, path, bomb):
    path.write_bytes(bomb.replace(struct.pack("<I", 257 << 20), struct.pack("<I", 1 << 20)))
    assert "stated size" in tessera.refuses("spin", "--file", path, preexec_fn=capped(128, 1))


@pytest.mark.unsanitized
def test_one_long_string_in_many_cells_is_refused_at_the_limit_on_lists(tessera, path):
    cells = '<row><c t="s"><v>0</v></c></row>' * 100_000
    path.write_bytes(bare(cells, f"<si><t>{'x' * 30_000}</t></si>"))
    assert "limit of 32 MiB" in tessera.refuses("spin", "--file", path, preexec_fn=capped(256, 1))
