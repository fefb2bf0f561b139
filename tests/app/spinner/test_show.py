"""Full screen, the confetti, and the screens that cover the wheel, in the real window."""

from support.controls import OPERABLE
from support.spinner import DIAL, spin_again, start_at_wheel, winner

GUESTS = ["Ada", "Ben", "Cleo", "Dev"]
WAY_OUT = "Leave Full Screen"


def names(window, roles):
    return sorted(each.name for each in window.controls() if each.role in roles)


def test_full_screen_shows_only_the_wheel_its_title_the_tally_and_the_winners(app, tessera):
    start_at_wheel(tessera, "Fair", GUESTS)
    window = app("--page", "spinner", motion=False)
    window.press("ctrl+e", "F11")
    window.find("Fair: 4 entries")
    first = spin_again(window)
    window.click(DIAL)
    window.find("Fair: 2 of 4 left")
    second = winner(window)
    assert window.announced() == f"Winner: {second}"
    assert names(window, OPERABLE) == [WAY_OUT]
    assert names(window, {"label"}) == [
        "Fair: 2 of 4 left", f"Winner: {second}", f"Winners so far: {first}, {second}",
    ]

    window.click(WAY_OUT)
    window.find("Take winners out")
    window.press("F11")
    window.wait_gone("Main Menu")
    window.press("Escape")
    window.find("Main Menu")
    window.find("2 of 4 left")


def test_confetti_falls_behind_the_wheel_and_clears_away(app, tessera):
    start_at_wheel(tessera, "Fair", GUESTS, {"speed": 2000, "take-out": "false"})
    window = app("--page", "spinner")
    stage, dial = window.place("Stage"), window.place(DIAL)
    beside = dial._replace(x=stage.x, y=dial.y + 60, width=dial.x - stage.x, height=300)

    def is_bare():
        return len(window.grab(beside).getcolors(1 << 24)) == 1

    window.wait(is_bare, "the stage to be drawn")
    window.wait(lambda: window.screen.xdotool("key", "space") or not is_bare(), "confetti")
    window.wait(is_bare, "the confetti to clear")


def test_the_wheels_keys_do_nothing_under_another_screen(app, tessera):
    start_at_wheel(tessera, "Fair", GUESTS)
    window = app("--page", "spinner", motion=False)
    window.press("t")
    window.wait_gone("Take winners out")
    window.press("ctrl+Return", "g", "Escape")
    window.find("4 entries")
    assert len(window.windows()) == 1
    assert tessera.json("wheels", "history", "Fair")["history"] == []
