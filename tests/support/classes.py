"""A saved wheel and its record, as the command shows them."""

import time

PUPILS = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"]


class SchoolClass:
    def __init__(self, tessera, name="5B", pupils=PUPILS):
        """Saves the wheel, and moves the command to a zone where the day is far from over."""
        tessera.env["TZ"] = f"NOON{time.gmtime().tm_hour - 12}"
        self.tessera = tessera
        self.name = name
        self.spin = ["spin", "--wheel", name, "--remember"]
        if pupils:
            tessera.run("wheels", "save", name, *pupils)

    @property
    def record_file(self):
        (wheel,) = self.tessera.home.glob("wheels/*.wheel")
        return wheel.with_suffix(".record")

    def pick(self, *options, **how):
        return self.tessera.lines(*self.spin, *options, **how)

    def do(self, verb, *words):
        return self.tessera.json("wheels", verb, self.name, *words)

    def winners(self):
        return [win["label"] for win in self.do("history")["history"]]

    def out(self):
        return [entry["label"] for entry in self.do("show")["entries"] if entry["out"]]
