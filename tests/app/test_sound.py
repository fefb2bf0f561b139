"""The window's sounds, as a sound server of the tests' own receives them."""

import array
import re
import select
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from support.desktop import Daemons, wait_until

RATE = 48000
WINNER = re.compile("^Winner: ")
TABLE = "Throw the Dice"


class SoundServer(Daemons):
    """PulseAudio with one sink, which is no device, and a recording of that."""

    def __init__(self, folder):
        super().__init__()
        self.tape = folder / "tape"
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket"}
        self.own_env = {"PATH": "/usr/bin:/bin", "HOME": str(folder), **self.env}
        self.start(
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
            "-L", f"module-null-sink rate={RATE} channels=1 format=float32le norewinds=1",
            "-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            env=self.own_env,
        )
        wait_until((folder / "socket").exists, "the sound server")
        with self.tape.open("wb") as tape:
            self.start(
                "parec", "--device=null.monitor", "--format=float32le", f"--rate={RATE}",
                "--channels=1", "--latency-msec=20", env=self.own_env, stdout=tape,
            )
        wait_until(self.samples, "the recording to start")

    def samples(self):
        data = self.tape.read_bytes()
        return array.array("f", data[:len(data) // 4 * 4])

    def sounds(self):
        """The start and end, in seconds, of each stretch that is loud."""
        found: list[list[float]] = []
        for at in (i / RATE for i, sample in enumerate(self.samples()) if abs(sample) > 0.02):
            if found and at - found[-1][1] < 0.02:
                found[-1][1] = at
            else:
                found.append([at, at])
        return found

    def has_cheered(self):
        return any(end - start > 0.2 for start, end in self.sounds())

    def streams(self):
        words = ["pactl", "list", "short", "sink-inputs"]
        return subprocess.check_output(words, env=self.own_env, text=True).splitlines()


@pytest.fixture
def folder():
    """A socket's path must be short."""
    with tempfile.TemporaryDirectory(prefix="tessera-sound-") as path:
        yield Path(path)


@pytest.fixture
def server(folder):
    running = SoundServer(folder)
    yield running
    running.stop()


def spin(window):
    window.find("Spin")
    window.press("space")
    window.find(WINNER, "label")


def throw(window):
    window.press("alt+2")
    window.wait(lambda: "focused" in window.find(TABLE).states, "the table to take the focus")
    window.press("space")
    window.wait(lambda: re.search("marked|blank", window.announced()), "the dice to land")


def test_spin_ticks_and_cheers_and_dice_clatter(app, tessera, server):
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text("[spinner]\nlaps=4\n")
    window = app("--page", "spinner", env=server.env)
    assert not server.streams()
    spin(window)
    window.wait(server.has_cheered, "the cheer")
    ticks = [start for start, end in server.sounds() if end - start < 0.03]
    assert len(ticks) >= 5
    throw(window)
    cheer = max(server.sounds(), key=lambda sound: sound[1] - sound[0])
    window.wait(lambda: server.sounds()[-1][0] > cheer[1] + 0.5, "the dice")
    assert max(map(abs, server.samples())) < 0.9
    window.close()


def test_mute_is_silent_and_remembered_and_leaves_typing_alone(app, server):
    window = app("--page", "spinner", env=server.env, motion=False)
    window.find("Spin")
    window.press("F11")
    window.wait_gone("Main Menu")
    window.press("m")
    window.wait(lambda: window.announced() == "Sound off", "the announcement")
    window.press("F11")
    window.close()

    window = app("--page", "spinner", env=server.env, motion=False)
    spin(window)
    throw(window)
    window.press("ctrl+l", "m")
    window.wait(lambda: window.focused().text == "m", "the letter to be typed")
    assert not server.streams() and not server.sounds()

    window.click("Main Menu")
    window.click("Mute")
    window.find("Sound on")
    window.press("alt+1", "space")
    window.wait(server.has_cheered, "the cheer")


def test_all_else_works_with_no_server_or_one_that_never_answers(app, folder):
    window = app("--page", "spinner", env={"PULSE_SERVER": f"unix:{folder}/socket"}, motion=False)
    spin(window)
    with socket.socket(socket.AF_UNIX) as stuck:
        stuck.bind(str(folder / "socket"))
        stuck.listen()

        def is_called():
            window.press("space")
            return select.select([stuck], [], [], 0)[0]

        window.wait(is_called, "the app to try again")
        throw(window)
        window.close()
    assert not re.search("(?i)pulse|sound", window.log.read_text())
