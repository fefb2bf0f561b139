"""Turns, absence and the history, in the real window."""

import csv
import re
import shutil
from pathlib import Path

from support.clock import Clock
from support.spinner import (
    close_dialog, open_dialog, spin_again, start_at_wheel, winner, write_settings,
)

MON, TUE, WED, THU, FRI = (f"2027-03-0{day}" for day in range(1, 6))
CLASSES = {"5B": ["Ada", "Ben", "Cleo", "Dev"], "6A": ["Eli", "Fay", "Gus"]}

# A data folder that release 1.0.0 wrote. Never regenerate it.
OLD_HOME = Path(__file__).parent / "fixtures" / "release-1.0.0"


def switch_to(window, name, tally):
    window.press("ctrl+e")
    window.tab_to("Saved Wheels", key="shift+Tab")
    window.press("Return")
    window.tab_to(name, key="Down")
    window.press("Return")
    window.find(tally)


def export_history(window, path):
    window.tab_to("History")
    window.press("Return")
    window.tab_to("Export…")
    window.press("Return")
    window.choose_path(path)
    window.find("History exported")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [(row["date"], int(row["round"]), row["label"]) for row in csv.DictReader(file)]


def test_two_classes_go_through_a_week_by_keyboard_and_nobody_is_picked_twice(
    app, tessera, tmp_path
):
    clock = Clock(tmp_path)
    picked = {name: [] for name in CLASSES}

    def pick(name, day, round, count=1):
        picked[name] += [(day, round, spin_again(window)) for _ in range(count)]

    def start_new_round():
        window.find("New Round…")
        open_dialog(window, "space")
        window.find(re.compile("^Everyone has had a turn"))
        close_dialog(window, "Return")

    clock.set(MON)
    tessera.run("wheels", "save", "6A", *CLASSES["6A"])
    start_at_wheel(tessera, "5B", CLASSES["5B"])
    window = app("--page", "spinner", motion=False, env=clock.env)
    open_dialog(window, "r")
    window.press("Down", "Right", "Up", "space")
    close_dialog(window, "Escape")
    window.find("3 of 4 left, 1 absent")
    pick("5B", MON, 1, count=3)
    open_dialog(window, "space")
    window.find(re.compile("but not everyone who is absent"))
    close_dialog(window, "Escape")
    switch_to(window, "6A", "3 entries")
    pick("6A", MON, 1)

    clock.set(TUE)
    switch_to(window, "5B", "1 of 4 left")
    pick("5B", TUE, 1)
    assert picked["5B"][-1] == (TUE, 1, "Ben")
    window.close()

    clock.set(WED)
    window = app("--page", "spinner", motion=False, env=clock.env)
    start_new_round()
    pick("5B", WED, 2, count=2)
    switch_to(window, "6A", "2 of 3 left")
    drawn = tessera.lines("spin", "--wheel", "6A", "--remember", env=clock.env)
    picked["6A"].append((WED, 1, *drawn))
    open_dialog(window, "r")  # the window looks again as it gets the focus back
    close_dialog(window, "Escape")
    window.find("1 of 3 left")
    pick("6A", WED, 1)

    clock.set(THU)
    start_new_round()
    missing = spin_again(window)
    window.press("n")
    window.find("2 of 3 left, 1 absent")
    pick("6A", THU, 2, count=2)

    clock.set(FRI)
    pick("6A", FRI, 2)
    assert picked["6A"][-1] == (FRI, 2, missing)
    assert export_history(window, tmp_path / "6A.csv") == picked["6A"]
    switch_to(window, "5B", "2 of 4 left")
    pick("5B", FRI, 2, count=2)
    assert export_history(window, tmp_path / "5B.csv") == picked["5B"]
    window.find(re.compile("^Mon 1 Mar, 09:"))
    window.find(re.compile("^Today, 09:"))

    for name, pupils in CLASSES.items():
        for round in (1, 2):
            assert sorted(label for _, each, label in picked[name] if each == round) == pupils


def test_the_raffle_that_1_0_0_kept_in_its_settings_is_carried_over(app, tessera):
    shutil.copytree(OLD_HOME, tessera.home, dirs_exist_ok=True)
    window = app(motion=False)
    window.find("2 of 4 left")
    third = spin_again(window)
    window.close()
    [last] = tessera.lines("spin", "--wheel", "5B", "--remember")
    assert {third, last} == {"Ada", "Dev"}
    history = tessera.json("wheels", "history", "5B")["history"]
    assert [win["label"] for win in history] == ["Ben", "Cleo", third, last]


def test_a_long_register_is_searched_and_fits_360_pixels(app, tessera):
    start_at_wheel(tessera, "Year 7", [f"Pupil {number}" for number in range(9)] + ["Zoë <b>"])
    window = app("--page", "spinner", motion=False, size=(360, 640))
    open_dialog(window, "r")
    assert window.place(window.windows()[0]).width <= 360
    assert window.unnamed_controls() == []
    window.press(*"zoe", "Return", *"il", "space", "7", "Return", *"qq")
    window.find("Nobody is found.")
    close_dialog(window, "Escape")
    assert tessera.lines("wheels", "absent", "Year 7") == ["Zoë <b>", "Pupil 7"]
    window.press("F9")
    window.click("Taken Out")
    window.click("Put Back Pupil 7")
    window.find("9 of 10 left, 1 absent")


def test_several_winners_are_different_people(app, tessera):
    write_settings(tessera, {"entries": r"\n".join(["Ada"] * 20 + ["Ben", "Cleo", "Dev", "Eli"])})
    window = app("--page", "spinner", motion=False)
    open_dialog(window, "w")
    window.press("6", "Return")
    window.find("Only 5 can still win")
    window.type("2")
    close_dialog(window, "Return")
    window.find(re.compile("^(22|3) of 24 left"))
    window.find("Spin")
    window.click("History")
    rows = window.wait(lambda: window.find_all(re.compile(r"^\d\. ")), "the history")
    assert len({row.name[3:] for row in rows}) == len(rows) == 2


def test_escape_stops_a_draw_of_several_and_lets_its_spin_finish(app, tessera):
    write_settings(tessera, {"speed": 1, "laps": 100})  # over an hour
    window = app("--page", "spinner")
    open_dialog(window, "w")
    close_dialog(window, "Return")
    window.find("Stop")
    window.press("Escape")
    window.find("Spin")
    window.find("Spinning")


def test_a_range_takes_the_place_of_the_list_unless_it_is_refused(app):
    window = app("--page", "spinner", motion=False)
    open_dialog(window, "g")
    window.press(*"ten", "Return")
    window.find(re.compile("'ten'"), "label")
    window.type("101-150")
    close_dialog(window, "Return")
    window.find("50 entries")
    window.press("space")
    assert 101 <= int(winner(window)) <= 150


def test_a_new_pupil_can_be_saved_on_switching_class(app, tessera):
    tessera.run("wheels", "save", "6A", *CLASSES["6A"])
    start_at_wheel(tessera, "5B", CLASSES["5B"])
    window = app("--page", "spinner", motion=False)
    window.press("ctrl+e", "ctrl+End", "Return")
    window.type("Zoe")
    window.find("5 entries")
    switch_to(window, "6A", "Save the Changes?")
    close_dialog(window, "Return")
    window.find("Saved “5B”")
    assert "Zoe" in tessera.lines("wheels", "show", "5B")
    window.find("3 entries")
