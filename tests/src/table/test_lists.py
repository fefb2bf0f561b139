"""Lists as people save them come out right, or get a message that says what to do."""

import pytest

from support.command import capped

NAMES = ["Ada", "Zoë", "Cleo"]
WEIGHTED = [("Ada", "3"), ("Zoë", "1.5"), ("Cleo", "1")]
FULL_NAMES = ["Ada Moss", "Zoë Park", "Cleo Diaz"]
LAST_FIRST = ["Moss, Ada", "Park, Zoë", "Diaz, Cleo"]


def equal(labels):
    return [(label, "1") for label in labels]


@pytest.mark.parametrize(
    "content",
    [
        "Ada\r\nZoë\r\nCleo",
        "Ada\rZoë\rCleo\r",
        "Ada\u2028Zoë\vCleo",
        "\ufeffAda\nZoë\nCleo\n",
        "Ada\r\nZoë\r\nCleo\r\n".encode("utf-16"),
        "Ada\r\nZoë\r\nCleo\r\n".encode("cp1252"),
        "\n  Ada \n\n\u00a0Zoë\u200b\n \t \n\tCleo\t\n\n",
        "• Ada\n• Zoë\n• Cleo\n",
        "•\tAda\n•\tZoë\n•\tCleo\n",
        "Who is coming\n- Ada\n- Zoë\n- Cleo\n",
        "1. Ada\n2. Zoë\n3. Cleo\n",
        "1.\tAda\n2.\tZoë\n3.\tCleo\n",
        '"Ada"\n"Zoë"\n"Cleo"\n',
        "Ada,,\nZoë,,\n,,\nCleo,,\n",
        ";Ada\n;Zoë\n;Cleo\n",
        "Name\nAda\nZoë\nCleo\n",
        "Spring fair\nNames:\nAda\nZoë\nCleo\n",
        "Class 5B\n\nAda\nZoë\nCleo\n",
        "Ada, Zoë, Cleo",
        "Ada\nZoë\nCleo\nTotal: 3\n",
        "Ada\tZoë\tCleo\n",
        "1,Ada\n2,Zoë\n3,Cleo\n",
        "Spring fair\n40213,Ada\n40177,Zoë\n40391,Cleo\n",
        "ID,Name\n7,Ada\n3,Zoë\n12,Cleo\n13,\n",
        "Name,Student ID,Email\nAda,40213,a@x.org\nZoë,40177,z@x.org\nCleo,40391,c@x.org\n",
        "Class:,5B\nTeacher:,Ms Lee\n\n#,Pupil,Age\n1,Ada,9\n2,Zoë,10\n3,Cleo,9\n",
    ],
)
def test_a_list_of_names_reads_like_a_clean_one(read, content):
    assert read(content) == equal(NAMES)


@pytest.mark.parametrize(
    "content",
    [
        "Ada,3\nZoë,1.5\nCleo,1\n",
        "Ada, 3\nZoë, 1.5\nCleo\n",
        "| Name | Weight |\n|:--|---|\n| Ada | 3 |\n| Zoë | 1.5 |\n| Cleo | 1 |\n",
        "```csv\nAda,3\nZoë,1.5\nCleo,1\n```\n",
        "Ada;3\r\nZoë;1,5\r\nCleo;1\r\n".encode("cp1252"),
        "Ada\t3,00\r\nZoë\t1,500\r\nCleo\t1,00\r\n".encode("utf-16"),
        'Ada,"3"\nZoë,"1,5"\nCleo,="1"\n',
        "sep=;\nName;Gewicht\nAda;3\nZoë;1,5\nCleo;1\n",
        "Spring fair,,\n,,\nTickets,Notes,Name\n3,\"a;b\nc\",Ada\n1.5,,Zoë\n,,Cleo\n",
        "NAME,Weight (%)\nAda,300%\nZoë,150 %\nNAME,Weight (%)\nCleo,100%\nTotal,550%\n",
        "1,Ada,3\n2,Zoë,1.5\n3,Cleo,1\n",
    ],
)
def test_a_list_with_weights_reads_like_a_clean_one(read, content):
    assert read(content) == WEIGHTED


@pytest.mark.parametrize(
    "content, labels",
    [
        ("Moss, Ada\nPark, Zoë\nDiaz, Cleo\n", LAST_FIRST),
        ('"Moss, Ada"\n"Park, Zoë"\n"Diaz, Cleo"\n', LAST_FIRST),
        ("Student\nMoss, Ada\nPark, Zoë\nDiaz, Cleo\n", LAST_FIRST),
        ("1\tMoss, Ada\n2\tPark, Zoë\n3\tDiaz, Cleo\n", LAST_FIRST),
        ('Room 4,\nID,Student\n11,"Moss, Ada"\n17,"Park, Zoë"\n12,"Diaz, Cleo"\n', LAST_FIRST),
        ("Last Name,First Name,ID\nMoss,Ada,4\nPark,Zoë,9\nDiaz,Cleo,2\n", FULL_NAMES),
        ("Nom;Prénom\nMoss;Ada\nPark;Zoë\nDiaz;Cleo\n", FULL_NAMES),
        ("Moss, Ada\nJones, Violet\n", ["Moss, Ada", "Jones, Violet"]),
        ("$500\n$1,000\n$2,500\n", ["$500", "$1,000", "$2,500"]),
        ("Class 5A\nClass 5B\nClass 6A\n", ["Class 5A", "Class 5B", "Class 6A"]),
        ("First\nSecond\nThird\n", ["First", "Second", "Third"]),
        ("10\n007\n2.50\n", ["10", "007", "2.50"]),
        ("Yes, No, Maybe\n", ["Yes", "No", "Maybe"]),
        ("red,green,blue\n", ["red", "green", "blue"]),
        ('"Al" Moss\nZoë "Z" Park\n12" pizza\n', ['"Al" Moss', 'Zoë "Z" Park', '12" pizza']),
    ],
)
def test_labels_keep_what_belongs_to_them(read, content, labels):
    assert read(content) == equal(labels)


def test_labels_that_are_mostly_digits_keep_their_weights_and_colours(read):
    assert read("A1023, 2, red\n$1500, 1, #123456\n") == [("A1023", "2"), ("$1500", "1")]
    assert read.entries[1]["color"] == "#123456"


def test_a_stray_separator_does_not_take_over(read):
    assert read("A&amp;B,3\nC\tD,2\nE,1\n") == [("A&amp;B", "3"), ("C D", "2"), ("E", "1")]
    assert read("Name,Note\nAda,a;b\nBen,c;d\n") == equal(["Ada", "Ben"])


def test_colours_are_read_by_name_and_in_hex(read):
    assert read("Ada, 3, #F80\nZoë, 1.5, white\nCleo, 1, #123456\n") == WEIGHTED
    assert [entry["color"] for entry in read.entries] == ["#ff8800", "#ffffff", "#123456"]
    assert read("Ada, white\nZoë, #000\nCleo\n") == equal(NAMES)
    assert [entry["color"] for entry in read.entries][:2] == ["#ffffff", "#000000"]


@pytest.mark.parametrize(
    "content, note",
    [
        ("Class 5B\nAda\nBen\n", "line 1, 'Class 5B', is taken for a title"),
        ("Spring fair\n\nAda\nBen\nCleo\n", "'Spring fair', is an entry; skip it if it is a title"),
        ("Prize\nMug\n", "line 1, 'Prize', is taken for a header"),
        ("Name,Merits\nAda,3\nBen,2\n", "same chance, unless you choose weights"),
        ("Ada,3\nBen,2\n", "column 2 are taken for weights"),
        ("Student,ID,Section\nJuniors,,\nAda,7,5B\n", "line 2, 'Juniors', is filled in unlike"),
        ("Ada\nBen\nAda\n", "line 3, 'Ada', came before"),
        ("Name,Colour\nAda,puce\n", "line 2, 'puce', is no known colour"),
        ("Name,Tickets\nAda,2\nBen,\n", "line 3, 'Ben', has no weight, so it counts as 1"),
    ],
)
def test_no_guess_is_silent(read, content, note):
    read(content)
    assert note in read.notes


@pytest.mark.parametrize(
    "title, labels",
    [
        ("Spring fair", NAMES),
        ("Who is coming", FULL_NAMES),
        ("Kid", FULL_NAMES),
        ("Room 4", FULL_NAMES),
        ("SPRING FAIR", FULL_NAMES),
        ("Stub", ["101", "102", "107"]),
        ("Lunch", ["pizza", "tacos", "ramen"]),
    ],
)
def test_a_first_line_unlike_the_rest_is_kept_with_a_note(read, title, labels):
    content = "\n".join([title, *labels])
    assert read(content) == equal([title, *labels])
    assert f"line 1, '{title}', is an entry; skip it if it is a title" in read.notes
    assert read(content, "--skip", 0) == equal([title, *labels]) and read.notes == ""


@pytest.mark.parametrize(
    "content",
    [
        "Ada\n\nBen\n",
        "Mary Ann\nBen\nCleo\n",
        "Mary Ann\nBen\nCleo\nJo Beth\n",
        "Table 1\nTable 2\nTable 3\nTable 4\n",
        "name,weight,color\nAda,2,red\nBen,1,\n",
    ],
)
def test_a_clean_list_needs_no_note(read, content):
    read(content)
    assert read.notes == ""


@pytest.mark.parametrize(
    "content, message, options, entries",
    [
        (
            "Moss,Ada\nPark,Zoë\nDiaz,Cleo\n",
            "choose the column that holds the labels: column 1 ('Moss'), column 2 ('Ada')",
            ["--column", "2+1"],
            equal(FULL_NAMES),
        ),
        (
            "Ada,40213\nZoë,40177\nCleo,40391\n",
            "may be weights or ids; choose the column of weights, or none: column 2 ('40213')",
            ["--weights", "none"],
            equal(NAMES),
        ),
        ("Ada,9,3\nZoë,8,1.5\nCleo,9,1\n", "choose the column of w", ["--weights", "3"], WEIGHTED),
        (
            "Kid,House,Merits\nAda,Oak,3\nZoë,Elm,1.5\nCleo,Oak,1\n",
            "labels: column 1 ('Kid'), column 2 ('House')",
            ["--column", "kid", "--weights", "MERITS"],
            WEIGHTED,
        ),
        ('"Ada\nZoë\n', "line 1: a quote opens", ["--lines"], equal(['"Ada', "Zoë"])),
        ("Name\n", "no entries below the header", ["--skip", "0"], equal(["Name"])),
    ],
)
def test_an_ambiguous_list_says_what_to_choose(
    tessera, path, read, content, message, options, entries
):
    path.write_text(content)
    said = tessera.refuses("spin", "--file", path)
    assert message in said and options[0] in said
    assert read(content, *options) == entries


def test_a_title_can_be_skipped(read):
    assert read("Spring fair\nAda\nZoë\nCleo\n", "--skip", "1") == equal(NAMES)


@pytest.mark.parametrize(
    "content, message",
    [
        ("", "there are no entries"),
        ("name,weight\n", "there are no entries below the header"),
        ("Ada,3\nBen,two\nCleo,1\n", "line 2: 'two' is not a weight"),
        ("Ada,n/a\nBen,2\n", "line 1: 'n/a' is not a weight"),
        ("Ada,two\nBen,2\n", "line 1 has no number; correct it, or if it is a header"),
        ("Brown,Ada\nGreen,Ben\n", "choose the column that holds the labels"),
        ("Name\nMoss,Ada\nPark,Ben\n", "choose the column that holds the labels"),
        ("name,weight\n,3\n,2\n", "choose the column that holds the labels"),
        ("Ada,3\n\nBen,-2\n", "line 3: '-2' is not a weight"),
        ("Ada;3\nBen;1,250\n", "line 2: the weight '1,250' may have thousands or decimals"),
        ("Ada,50%\nBen,30\n", "line 2: the weight '30' has no % sign"),
        ("Ada,3\n,2\nBen,1\n", "line 2: the weight '2' has no label"),
        ("Name,Tickets\nMoss, Ada,3\n", "line 2 has 3 cells, but the header has 2"),
        ("Ada,0\nBen,0\n", "every weight is 0"),
        ("<!DOCTYPE html>\n<li>Ada</li>\n", "source of a web page"),
        ("PK\3\4", "save it as plain text or CSV"),
        ("Ada\n" + "x" * 1001, "line 2: the label 'xxxxxxxxxxxxxxxxxxxx...' is past the limit"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause_and_place(tessera, path, content, message):
    path.write_text(content)
    assert message in tessera.refuses("spin", "--file", path)


@pytest.mark.unsanitized
def test_a_full_wheel_is_drawn_to_its_last_entry_and_one_more_is_refused(tessera, path):
    labels = [f"guest {number}" for number in range(100_000)]
    path.write_text("Name,Tickets\n" + "".join(f"{label},{len(label)}\n" for label in labels))
    draw = ["spin", "--file", path, "--no-repeat", "--count", len(labels)]
    assert sorted(tessera.lines(*draw, preexec_fn=capped(256, 5))) == sorted(labels)
    with path.open("a") as file:
        file.write("one more,1\n")
    assert "limit of 100,000 entries" in tessera.refuses(*draw, preexec_fn=capped(256, 1))


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "columns, rows, limit", [(1000, 2, "1,000 columns"), (100, 50_000, "5,000,000 cells")]
)
def test_the_last_cell_within_a_limit_is_read_and_one_more_is_refused(
    tessera, path, columns, rows, limit
):
    table = ("x," * (columns - 1) + "0\n") * (rows - 1) + "last," + "x," * (columns - 2) + "1"
    draw = ["spin", "--file", path, "--column", 1, "--weights", columns, "--skip", 0]
    path.write_text(table)
    assert tessera.lines(*draw, preexec_fn=capped(768, 10)) == ["last"]
    path.write_text(table + ",x")
    assert limit in tessera.refuses(*draw, preexec_fn=capped(768, 10))


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    "piece, count, limit",
    [
        ("x\n", 16 << 20, "100,000 entries"),
        ("x\n", (16 << 20) + 1, "32 MiB"),
        ("x,", 6_000_000, "5,000,000 cells"),
        ("x," * 1001 + "\n", 2, "1,000 columns"),
        ("x", 30 << 20, "1,000 bytes"),
    ],
    ids=["entries", "bytes", "cells", "columns", "label"],
)
def test_a_huge_list_is_refused_promptly(tessera, path, piece, count, limit):
    path.write_text(piece * count)
    assert limit in tessera.refuses("spin", "--file", path, preexec_fn=capped(768, 3))
