"""A store that opens itself in the window, for the tests of playing and of the editor."""

import re

import pytest
from support.store import Store


class WindowedStore(Store):
    def __init__(self, tessera, folder, app):
        super().__init__(tessera, folder)
        self.app = app
        (folder / "levels").mkdir(parents=True)

    def open(self, **options):
        window = self.app("--page", "levels", *self.option, **options)
        window.find(re.compile("^Level 1: ") if self.sequence.exists() else "Pages")
        return window

    def play(self, **options):
        """A window on the first level's game."""
        window = self.open(**options)
        window.press("Return")
        window.find("Board")
        return window

    def edit(self, **options):
        """A window on the first level's editor, or on a new level's if the store is empty."""
        window = self.open(**options)
        window.press("ctrl+e" if self.sequence.exists() else "ctrl+n")
        window.find("Canvas")
        return window


@pytest.fixture
def store(tessera, tmp_path, app):
    return WindowedStore(tessera, tmp_path / "store", app)
