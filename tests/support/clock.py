"""Another date, for the programs that are given `env`."""

import subprocess
import time
from datetime import datetime

from support.paths import ROOT


class Clock:
    def __init__(self, folder):
        library, self.shift = folder / "shifted-clock.so", folder / "clock-shift"
        source = ROOT / "tests/support/shifted-clock.c"
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", library], check=True)
        self.env = {
            "LD_PRELOAD": str(library),
            "CLOCK_SHIFT": str(self.shift),
            "TZ": "UTC",
            "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
        }

    def set(self, day, hour="09:00"):
        """It runs on from there, even for a program that has already started."""
        wanted = datetime.fromisoformat(f"{day}T{hour}+00:00").timestamp()
        self._write(str(round(wanted - time.time()) + 1))

    def stop_at(self, moment):
        """It stays at that second, which is given in UTC."""
        self._write(f"={datetime.fromisoformat(f'{moment}+00:00').timestamp():.0f}")

    def _write(self, text):
        draft = self.shift.with_suffix(".new")
        draft.write_text(text)
        draft.replace(self.shift)
