import json

import pytest
from support.command import capped
from support.second_rules import read_board, replay


def test_generated_level_has_its_proved_score(tessera, tmp_path):
    path = tmp_path / "new.blevel"
    options = ["--size", "7x5", "--mechanic", "hollow", "--moves", "15-20", "--output", path]
    (made,) = tessera.json("levels", "generate", *options, "--seed", "friday")["levels"]
    tiles, _, blocks = read_board(path)
    assert tuple(map(max, zip(*tiles))) == (6, 4)
    assert "Hollow" in [kind for kind, _ in blocks.values()]
    score = json.loads(path.read_text())["info"]["creator-score"]
    assert 15 <= score["moves"] <= 20
    for index, metric in enumerate(["moves", "distance"]):
        best = replay(path, tessera.json("solve", path, "--minimize", metric)["solution"])[index]
        assert best == score[metric] == made[metric]
    assert not tessera.home.exists()


def test_levels_join_the_store_unlisted(tessera, tmp_path):
    store = ["--store", tmp_path / "store"]
    lines = tessera.lines("levels", "generate", "--count", 3, "--name", "Round", *store)
    listing = tessera.json("levels", "list", *store)
    assert [[entry["uuid"], entry["name"]] for entry in listing["unlisted"]] == [
        line.split("\t")[:2] for line in lines
    ]
    assert [entry["name"] for entry in listing["unlisted"]] == ["Round 1", "Round 2", "Round 3"]
    assert not (tmp_path / "store/sequence.json").exists()


def test_seed_repeats_boards_and_names(tessera, tmp_path):
    def names(seed):
        made = tessera.json("levels", "generate", "--count", 2, "--seed", seed, "--store", tmp_path)
        return [level["name"] for level in made["levels"]]

    assert names("friday") == names("friday") == ["Puzzle 09655e", "Puzzle a63cf7"]
    assert names("monday") != names("friday")


@pytest.mark.parametrize("size, moves", [("5X4", "6–7"), ("5 × 4", "6..7"), ("5", "6")])
def test_size_and_moves_are_read_as_people_type_them(tessera, tmp_path, size, moves):
    path = tmp_path / "new.level"
    made = tessera.json("levels", "generate", "--size", size, "--moves", moves, "--output", path)
    assert made["levels"][0]["moves"] in (6, 7)
    assert max(x for x, _ in read_board(path)[0]) == 4


@pytest.mark.parametrize(
    "options, words",
    [
        (["--size", "big"], "as in 7x5"),
        (["--size", "17x5"], "from 3 to 16"),
        (["--moves", "10-"], "as in 10-15"),
        (["--moves", "9-8"], "must rise"),
        (["--name", " "], "name"),
        (["--count", "2", "--output", "x"], "--output holds one level"),
    ],
)
def test_bad_order_is_refused_and_saves_nothing(tessera, tmp_path, options, words):
    assert words in tessera.refuses("levels", "generate", *options, "--store", tmp_path / "store")
    assert not (tmp_path / "store").exists()


@pytest.mark.unsanitized
def test_lack_of_memory_for_the_least_distance_is_named(tessera, tmp_path):
    """For this seed the fewest moves are proved in 32 MiB, and the least distance needs over 48."""
    options = ["--size", 16, "--blocks", 4, "--mechanic", "color", "--moves", 6, "--seed", 15]
    options += ["--output", tmp_path / "new.level"]
    message = tessera.refuses("levels", "generate", *options, preexec_fn=capped(40, 60))
    assert "too much memory; try fewer blocks" in message
    assert not (tmp_path / "new.level").exists()
