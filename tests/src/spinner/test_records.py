"""A record's file: its format, its life with the wheel's, faults and concurrent writers."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.classes import PUPILS, SchoolClass
from support.faults import SPOILED, spoil, steps_of
from support.store import snapshot

FIXTURES = Path(__file__).parent / "fixtures"
SOUND = {"format": 1, "round": 1, "out": [], "history": []}


@pytest.fixture
def form(tessera):
    return SchoolClass(tessera)


def released_wheel(tessera):
    shutil.copytree(FIXTURES / "format-1", tessera.home / "wheels")
    return SchoolClass(tessera, "Straßenfest 氷", None)


def test_a_record_of_format_1_still_opens(tessera):
    """The first release with records wrote this one. Never make it again."""
    form = released_wheel(tessera)
    shutil.copytree(FIXTURES / "record-1", tessera.home / "wheels", dirs_exist_ok=True)
    assert form.do("history")["history"] == [
        {"label": "Zoë", "time": None, "round": 1},
        {"label": "<b>& 山田", "time": "2026-03-02T09:14:00+01:00", "round": 1},
        {"label": "Moss, Ada", "time": "2026-03-02T09:14:00+01:00", "round": 1},
        {"label": "Moss, Ada", "time": "2026-03-03T11:02:41+01:00", "round": 2},
    ]
    assert form.do("show")["round"] == 2 and form.out() == ["Moss, Ada"]
    assert form.pick() == ["<b>& 山田"]
    assert json.loads(form.record_file.read_text())["absent"]["labels"] == ["<b>& 山田"]


def test_a_wheel_of_release_1_0_takes_turns_and_its_file_stays_as_it_was(tessera):
    form = released_wheel(tessera)
    assert sorted(form.pick("--count", 2)) == ["<b>& 山田", "Moss, Ada"]
    assert snapshot(FIXTURES / "format-1").items() < snapshot(tessera.home / "wheels").items()


def test_a_record_outlasts_an_edit_and_goes_with_its_wheel(tessera, form):
    picked = form.pick("--count", 6)
    form.do("save", "Gus", *PUPILS[1:], "--replace")
    assert form.winners() == picked and form.pick() == ["Gus"]
    form.do("remove")
    assert snapshot(tessera.home) == {}


def test_a_record_that_was_left_behind_does_not_attach_to_a_new_wheel(form):
    form.pick()
    form.record_file.with_suffix(".wheel").unlink()
    form.do("save", *PUPILS)
    assert form.winners() == form.out() == []


def test_a_change_that_changes_nothing_writes_nothing(tessera, form, tmp_path):
    assert steps_of(tessera, ["wheels", "reset", "5B"], tmp_path) == []
    form.do("absent", "Ada")
    assert steps_of(tessera, ["wheels", "absent", "5B", "Ada"], tmp_path) == []


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "empty"),
        ('{"format": 1, "round"', "cut short"),
        ("[]", '"round"'),
        ({"round": 0}, '"round"'),
        ({"round": 2**32 + 1}, '"round"'),
        ({"out": ["Ada", 1]}, '"out"'),
        ({"absent": {"day": "Monday", "labels": []}}, '"day"'),
        ({"history": {}}, '"history"'),
        ({"history": [{"round": 1, "winners": [" "]}]}, 'draw 1: "winners"'),
        ({"history": [{"round": 1, "winners": ["Ada"], "time": 9}]}, "draw 1: a time"),
    ],
)
def test_a_damaged_record_is_reported_and_kept(tessera, form, text, cause):
    form.record_file.write_text(text if isinstance(text, str) else json.dumps({**SOUND, **text}))
    before = snapshot(tessera.home)
    message = tessera.refuses(*form.spin)
    assert cause in message and str(form.record_file) in message and "delete" in message
    shown = tessera.run("wheels", "show", "5B", "--json", status=1)
    assert shown.stderr == message and "Ada" in shown.stdout
    assert snapshot(tessera.home) == before
    form.do("remove")
    assert snapshot(tessera.home) == {}


def test_a_record_of_a_later_format_is_left_alone(tessera, form):
    form.record_file.write_text('{"format": 2}')
    before = snapshot(tessera.home)
    for verb in ("reset", "history", "absent", "remove"):
        assert "needs a newer Tessera" in tessera.refuses("wheels", verb, "5B")
    assert tessera.lines("spin", "--wheel", "5B")[0] in PUPILS
    assert snapshot(tessera.home) == before


def test_concurrent_runs_never_pick_the_same(tessera):
    form = SchoolClass(tessera, "Big", range(24))
    with ThreadPoolExecutor(12) as pool:
        picks = pool.map(lambda _: form.pick("--count", 2, "--seed", "same"), range(12))
    assert sorted(sum(picks, [])) == sorted(form.winners()) == sorted(map(str, range(24)))


@pytest.mark.parametrize("kind", SPOILED)
def test_a_fault_at_any_step_keeps_all_of_a_draw_or_none(tessera, form, tmp_path, kind):
    first = form.pick()
    old = form.record_file.read_bytes()
    words = [*form.spin, "--count", 3, "--seed", 1]
    steps = steps_of(tessera, words, tmp_path)
    assert [call for call, _ in steps] == ["write", "sync", "rename", "sync"]
    everyone = form.winners()
    for step in range(1, len(steps) + 1):
        form.record_file.write_bytes(old)
        assert spoil(tessera, words, tmp_path, kind, step).stdout == ""
        kept = everyone if step == len(steps) else first
        assert form.winners() == kept and form.out() == sorted(kept)


def test_a_crash_while_a_wheel_is_removed_or_saved_anew_revives_no_record(tessera, form, tmp_path):
    form.pick()
    for words in (["wheels", "remove", "5B"], ["wheels", "save", "5B", *PUPILS]):
        spoil(tessera, words, tmp_path, "kill", 1)
        assert tessera.lines("wheels", "list") == []
    form.do("save", *PUPILS)
    assert form.winners() == []
