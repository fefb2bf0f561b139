"""Sealed raffles in backups."""

import json
import shutil

import pytest
from support.backups import MARKER, members_of, zip_of
from support.command import Command
from support.store import snapshot


@pytest.fixture
def laptop(tmp_path):
    return Command(tmp_path / "laptop")


@pytest.fixture
def sealed(tessera, tmp_path):
    path = tmp_path / "sealed.json"
    tessera.run("raffle", "seal", "Ada", "Ben", "Cleo", "--count", 1, "--output", path)
    return path


def draw(tessera, sealed, public, **options):
    copy = shutil.copy(sealed, sealed.with_name("receipt.json"))
    return tessera.run("raffle", "draw", copy, "--public", public, **options)


def save(tessera):
    tessera.run("backup", "save", tessera.home / "backup", "--replace")
    return tessera.home / "backup"


def load(tessera, backup, **options):
    return [item["outcome"] for item in tessera.json("backup", "load", backup, **options)["items"]]


def kept(tessera):
    return snapshot(tessera.home / "raffles")


def test_only_a_drawn_raffle_travels(tessera, sealed, laptop):
    assert not [name for name in members_of(save(tessera)) if name.startswith("raffles/")]
    winners = draw(tessera, sealed, "4 8").stdout
    assert load(laptop, save(tessera)) == ["added"]
    assert load(laptop, save(tessera)) == ["present"]
    assert kept(laptop) == kept(tessera)
    assert draw(laptop, sealed, "4 8").stdout == winners
    assert "draws once" in draw(laptop, sealed, "15 16", status=2).stderr


def test_an_undrawn_or_altered_raffle_is_left_out(tessera, sealed, laptop, tmp_path):
    ((name, undrawn),) = kept(tessera).items()
    draw(tessera, sealed, "4 8")
    altered = json.loads(kept(tessera)[name])
    altered["raffle"]["winners"] = ["Zed"]
    for text in (undrawn, json.dumps(altered)):
        backup = zip_of(tmp_path / "made", {**MARKER, f"raffles/{name}": text})
        assert load(laptop, backup, status=1) == ["problem"]
        assert kept(laptop) == {}


@pytest.mark.parametrize("drawn_here", [False, True])
def test_a_copy_of_the_raffle_takes_the_result_unless_it_has_one(
    tessera, sealed, laptop, drawn_here
):
    shutil.copytree(tessera.home, laptop.home)
    draw(tessera, sealed, "4 8")
    if drawn_here:
        draw(laptop, sealed, "15 16")
    expected = kept(laptop if drawn_here else tessera)
    outcomes = load(laptop, save(tessera), status=int(drawn_here))
    assert outcomes == ["problem" if drawn_here else "merged"]
    assert kept(laptop) == expected
