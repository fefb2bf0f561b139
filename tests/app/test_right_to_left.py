"""The window in a locale whose script runs from right to left."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from app.levels.select_driver import card, wait_for_focus
from support.level_files import level
from support.paths import require
from support.store import Store

ASK_GTK = """
import gi, locale
gi.require_version("Gtk", "4.0")
locale.setlocale(locale.LC_ALL, "")
from gi.repository import Gtk
print(Gtk.get_locale_direction().value_nick)
"""


@pytest.fixture(scope="module")
def hebrew(tmp_path_factory):
    """The environment of a locale that is compiled here, since few machines have it."""
    require(Path("/usr/share/i18n/locales/he_IL").exists(), "the source of the locale he_IL")
    folder = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "he_IL", "-f", "UTF-8", folder / "he_IL.UTF-8"], check=True)
    env = {"LOCPATH": str(folder), "LC_ALL": "he_IL.UTF-8", "LANGUAGE": "he"}
    asked = subprocess.run(
        [sys.executable, "-c", ASK_GTK], env={**os.environ, **env}, capture_output=True, text=True
    )
    require(asked.stdout.strip() == "rtl", "GTK's Hebrew translation")
    return env


def test_keys_and_figures_agree_with_the_screen(app, tessera, tmp_path, hebrew):
    def left_of(one, other):
        return window.place(one).x < window.place(other).x

    first = level("One", creator_score={"moves": 7, "distance": 9})
    store = Store(tessera, tmp_path / "store", pages=[[first, "Two"]])
    window = app("--page", "levels", *store.option, env=hebrew, motion=False)
    wait_for_focus(window, "One")
    window.press("Right")
    wait_for_focus(window, "Two")
    assert left_of(card(window, "One"), card(window, "Two"))

    window.press("Left", "ctrl+3", "shift+Right")
    window.wait(lambda: left_of(card(window, "Two"), card(window, "One")), "a move to the right")

    window.press("ctrl+1", "Return")
    assert left_of("Moves: 0", "The creator’s: 7")
