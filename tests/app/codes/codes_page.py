"""The Codes page, as its tests and screenshots work it."""

import re

from support.controls import Control

LIST = "List of codes"


class CodesPage:
    """Everything that a `Window` does, and the page's own steps."""

    def __init__(self, app, **options):
        self.window = app("--page", "codes", **options)
        self.window.controls = self._controls_but_rows

    def _controls_but_rows(self, within=None):
        """GTK keeps 200 rows ready, and reading them all at every step would take seconds."""
        found = [] if within else self.windows()[:1]
        for root in [within] if within else found[:]:
            for control in root.descendants():
                found.append(control)
                if control.name == LIST:
                    control.descendants = tuple
        return found

    def __getattr__(self, name):
        return getattr(self.window, name)

    def says(self, pattern):
        """Waits for a label, and returns the match."""
        return re.search(pattern, self.find(re.compile(pattern), "label").name)

    def announces(self, words):
        """A toast may be gone before it is seen, but what a screen reader was told stays."""
        self.wait(lambda: words in self.announced(), words)

    def row(self, pattern):
        """As `says`, for a row of the list."""
        rows = Control(self.find(LIST).node)
        return re.search(pattern, self.find(re.compile(pattern), "label", rows).name)

    def push(self, name):
        self.click(self.find(name, "push button"))

    def fill(self, name, text):
        role = "spin button" if name in ("Slots", "Count") else "text"
        self.click(self.find(name, role), at=(0.1, 0.5))
        self.press("ctrl+a")
        (self.type if str(text).isascii() else self.paste)(str(text))

    def create(self, count):
        self.fill("Count", count)
        self.press("ctrl+Return")

    def scan(self, code):
        """As a barcode scanner does."""
        self.type(code)
        self.press("Return")

    def answer(self, heading, text):
        """Types into a dialog's field, and accepts."""
        self.find(heading, "dialog")
        self.type(text)
        self.press("Return")
        self.wait_gone(heading, "dialog")

    def choose(self, label):
        """Presses a dialog's button."""
        self.click(self.find(re.compile(f"{label}$"), "push button", self.find(role="dialog")))
        self.wait_gone(None, "dialog")

    def pick(self, menu, item):
        """Opens a menu by its button, and chooses from it."""
        self.push(menu)
        self.click(self.find(re.compile(item), "menu item"))

    def counts(self):
        """The figures above the list, by their captions."""
        labels = [each.name for each in self.find_all(role="label", within=self.find("AppRunView"))]
        return {
            caption: int(figure.replace(",", ""))
            for figure, caption in zip(labels, labels[1:])
            if re.fullmatch("[0-9,]+", figure)
        }

    def copy(self):
        before = self.clipboard()
        self.push("Copy")
        self.wait(lambda: self.clipboard() != before, "the clipboard")
        return self.clipboard().split("\n")
