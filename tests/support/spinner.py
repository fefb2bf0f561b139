"""Steps on the window's Spinner page that its tests and its screenshots share."""

import re

DIAL = "Wheel of entries"
WINNER = re.compile("^Winner: ")


def write_settings(tessera, settings):
    tessera.home.mkdir(exist_ok=True)
    lines = [f"{key}={value}" for key, value in settings.items()]
    (tessera.home / "app.ini").write_text("\n".join(["[spinner]", *lines, ""]))


def start_at_wheel(tessera, name, labels, settings=None):
    """Saves a wheel, which the next window opens at, taking winners out."""
    tessera.run("wheels", "save", name, *labels)
    wheel = {"name": name, "entries": r"\n".join(labels), "take-out": "true"}
    write_settings(tessera, {**wheel, **(settings or {})})


def winner(window):
    return WINNER.sub("", window.find(WINNER, "label").name)


def spin_again(window):
    window.press("a")
    window.wait_gone(WINNER)
    window.press("space")
    return winner(window)


def open_dialog(window, key):
    window.press(key)
    window.wait(lambda: len(window.windows()) == 2, "a dialog")


def close_dialog(window, key):
    window.press(key)
    window.wait(lambda: len(window.windows()) == 1, "the dialog to close")
