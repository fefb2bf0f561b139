"""A desktop of the tests' own: Xvfb, a window manager, and the buses that screen readers use."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from support.command import PATIENCE
from support.paths import require

REGISTRY = "/usr/libexec/at-spi2-registryd"

# No service folders, so that nothing of the real desktop is started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# No key or mouse bindings, so that all input reaches the app.
WINDOW_MANAGER_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <keyboard/><mouse/>
  <applications><application class="*"><focus>yes</focus></application></applications>
</openbox_config>"""


def wait_until(condition, what="the condition", seconds=PATIENCE / 3):
    """Polls until `condition` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.04)
    return result


class Daemons:
    """Background processes that end together."""

    def __init__(self):
        self.processes = []

    def start(self, *words, env=None, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL):
        require(shutil.which(words[0]), words[0])
        process = subprocess.Popen(
            words, env=env, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL
        )
        self.processes.append(process)
        return process

    def first_line_of(self, *words):
        with self.start(*words, stdout=subprocess.PIPE).stdout as output:
            return output.readline().decode().strip()

    def stop(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()


class Screen(Daemons):
    def __init__(self, folder, width, height):
        super().__init__()
        require(shutil.which("xdotool"), "xdotool")
        number = self.first_line_of(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
            "-screen", "0", f"{width}x{height}x24",
            "-r",  # no auto-repeat, or a busy machine would type a key many times
        )
        self.display = f":{number}"
        self.env = dict(os.environ, DISPLAY=self.display, XDG_CACHE_HOME=str(folder))
        config, ready = folder / "openbox.xml", folder / f"ready-{number}"
        config.write_text(WINDOW_MANAGER_CONFIG)
        self.start("openbox", "--config-file", config, "--startup", f"touch {ready}", env=self.env)
        wait_until(ready.exists, "the window manager")
        ready.unlink()

    def xdotool(self, *words):
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=dict(self.env, LC_ALL="C.UTF-8"),
            capture_output=True, text=True, timeout=PATIENCE,
        )
        return done.stdout.strip()


class Desktop(Daemons):
    """One for a whole run, since AT-SPI connects once in a process."""

    def __init__(self, folder: Path):
        super().__init__()
        self.folder = folder
        self.screens = {}
        self.env = {
            "DBUS_SESSION_BUS_ADDRESS": self._start_bus(),
            "AT_SPI_BUS_ADDRESS": self._start_bus(),
            "PULSE_SERVER": f"unix:{folder}/no-sound",
        }
        self.start(REGISTRY, env={"PATH": os.environ["PATH"], **self.env})
        wait_until(self._registry_answers, "the accessibility registry")
        os.environ["AT_SPI_BUS_ADDRESS"] = self.env["AT_SPI_BUS_ADDRESS"]

    def _start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        return self.first_line_of("dbus-daemon", f"--config-file={config}", "--print-address")

    def _registry_answers(self):
        call = ["gdbus", "introspect", "--address", self.env["AT_SPI_BUS_ADDRESS"]]
        call += ["--dest", "org.a11y.atspi.Registry", "--object-path", "/"]
        return subprocess.run(call, capture_output=True).returncode == 0

    def screen(self, width, height):
        """A screen with room for a window of that size."""
        size = (1600, 1000) if width <= 1600 and height <= 1000 else (3840, 2160)
        if size not in self.screens:
            self.screens[size] = Screen(self.folder, *size)
        return self.screens[size]

    def stop(self):
        for screen in self.screens.values():
            screen.stop()
        super().stop()
