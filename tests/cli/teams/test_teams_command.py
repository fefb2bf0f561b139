"""`tessera teams`, piped and on a terminal."""

import pytest
from src.codes.second_permute import Generator

CLASS = "Ada Ben Cleo Dev Elif Finn Grace".split()


def documented_teams(seed, people, option, number):
    """The teams as docs/seeds.md defines them."""
    count = number if option == "--teams" else -(-len(people) // number)
    cards = [i % count for i in range(len(people))]
    stream = Generator(seed)
    for i in range(len(people) - 1, 0, -1):
        j = stream.below(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return [[each for each, card in zip(people, cards) if card == team] for team in range(count)]


def teams(tessera, *args, **options):
    return tessera.json("teams", *args, **options)["teams"]


@pytest.mark.parametrize("option", ["--teams", "--size"])
@pytest.mark.parametrize("count, number", [(1, 1), (7, 2), (30, 6), (31, 4), (9, 9), (5000, 37)])
def test_teams_are_as_documented(tessera, option, count, number):
    people = [str(i + 1) for i in range(count)]
    made = teams(tessera, *people, option, number, "--seed", "fête")
    assert made == documented_teams("fête", people, option, number)


def test_a_seed_gives_the_same_teams_in_every_release_and_every_form(tessera):
    call = ["teams", *CLASS, "--teams", 3, "--seed", "tessera"]
    pinned = [["Ada", "Ben", "Dev"], ["Cleo", "Elif"], ["Finn", "Grace"]]
    assert tessera.json(*call) == {"teams": pinned}
    assert [line.split("\t") for line in tessera.lines(*call)] == pinned
    with tessera.on_terminal(*call) as terminal:
        assert terminal.finish() == 0
        expected = [f"██ Team {i + 1}: {', '.join(team)}" for i, team in enumerate(pinned)]
        assert terminal.text.splitlines() == expected


def test_without_a_seed_the_teams_differ_each_time(tessera):
    call = ["--range", "1-100", "--teams", 2]
    assert teams(tessera, *call) != teams(tessera, *call)


def test_every_entry_is_one_member_whatever_its_weight(tessera):
    table = "Name,Tickets\nAda,0\nBen,50\nBen,1\n"
    assert teams(tessera, "--file", "-", "--size", 9, stdin=table) == [["Ada", "Ben", "Ben"]]


def test_those_who_have_had_their_turn_are_in_and_the_absent_are_not(tessera):
    tessera.run("wheels", "save", "5B", *CLASS)
    tessera.run("spin", "--wheel", "5B", "--remember", "--count", 3)
    tessera.run("wheels", "absent", "5B", "Cleo")
    done = tessera.run("teams", "--wheel", "5B", "--teams", 1)
    assert done.stdout.split() == [name for name in CLASS if name != "Cleo"]
    assert "Cleo" in done.stderr


def test_names_stay_text_in_a_spreadsheet_and_on_a_terminal(tessera):
    call = ["teams", "=1+1", "@Ben", "a\x1b[2Jb", "--teams", 1]
    assert tessera.lines(*call) == [" =1+1\t @Ben\ta\\x1B[2Jb"]
    assert tessera.json(*call) == {"teams": [["=1+1", "@Ben", "a\x1b[2Jb"]]}
    with tessera.on_terminal(*call) as terminal:
        assert terminal.finish() == 0
        assert terminal.text == "██ Team 1: =1+1, @Ben, a\\x1B[2Jb\n"


@pytest.mark.parametrize(
    "args, words",
    [
        ("Ada Ben", "--teams, or their size with --size"),
        ("Ada Ben --teams 2 --size 1", "--size"),
        ("Ada Ben --teams 3", "2 people are too few for 3 teams"),
        ("Ada Ben --size 0", "--size"),
        ("--teams 2", "give the people"),
        ("--wheel missing --teams 2", "missing"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(tessera, args, words):
    assert words in tessera.refuses("teams", *args.split())
