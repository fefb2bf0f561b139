"""Drives the real `tessera-app`: real pointer and key events in, pixels and AT-SPI out.

A name is an exact string or a compiled regular expression. GTK 4.8 keeps reporting a stack's
covered pages, so a view that hides them (`visible` false) serves tests and screen readers alike.
"""

import re
import subprocess
import sys
import time

from gi.repository import GLib
from PIL import ImageChops, ImageGrab

from support.command import PATIENCE
from support.controls import OPERABLE, Box, Control, windows_of
from support.desktop import wait_until
from support.paths import BUILD, ROOT

# Without a compositor GTK draws a frame inside the window, which would shift every position.
FRAMELESS = "window.solid-csd { margin: 0; padding: 0; border: none; box-shadow: none; }"
SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-cursor-blink=false
gtk-decoration-layout={buttons}
gtk-enable-animations={motion}
"""
COMPLAINT = "CRITICAL|(Gtk|Adwaita|GObject)-WARNING|Sanitizer|runtime error"


class Window:
    def __init__(
        self, desktop, home, args, size=(1040, 720), dark=False, motion=True, env=None,
        buttons="menu:minimize,maximize,close", program=BUILD / "tessera-app", **options,
    ):
        self.home = home
        self.program = program
        self.screen = desktop.screen(*size)
        self.log = home.parent / f"{home.name}-app.log"
        user = home.parent / "user"
        (user / "gtk-4.0").mkdir(parents=True, exist_ok=True)
        (user / "gtk-4.0/gtk.css").write_text(FRAMELESS)
        settings = SETTINGS.format(motion=str(motion).lower(), buttons=buttons)
        (user / "gtk-4.0/settings.ini").write_text(settings)
        self.env = {
            **self.screen.env,
            **desktop.env,
            "TESSERA_HOME": str(home),
            "HOME": str(user),
            "XDG_CONFIG_HOME": str(user),
            "XDG_DATA_HOME": str(user),
            "LC_ALL": "C.UTF-8",
            "G_DEBUG": "fatal-criticals",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "ASAN_OPTIONS": "detect_leaks=0",  # GTK and Fontconfig free nothing at exit
            **(env or {}),
        }
        self.screen.xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program, *map(str, args)], env=self.env, stdout=log, stderr=log, **options
            )
        try:
            self.wait(self._is_active, "the window to open")
            self.resize(*size)
        except BaseException:
            self.kill()
            raise

    # Looking

    def windows(self):
        return windows_of(self.process.pid)

    def controls(self, within=None):
        """Everything in the topmost window or dialog, or inside a control."""
        if within:
            return list(within.descendants())
        top = self.windows()[:1]
        return top and top + list(top[0].descendants())

    def find_all(self, name=None, role=None, within=None):
        """What matches now, the operable controls first."""
        try:
            found = [each for each in self.controls(within) if each.matches(name, role)]
            return sorted(found, key=lambda control: control.role not in OPERABLE)
        except GLib.Error:
            return []

    def find(self, name=None, role=None, within=None):
        """Waits for a control."""
        return self.wait(lambda: self.find_all(name, role, within), f"{role or ''} {name!r}")[0]

    def wait_gone(self, name, role=None):
        self.wait(lambda: self.windows() and not self.find_all(name, role), f"{name!r} to go")

    def wait(self, condition, what="the condition"):
        """Polls until `condition` gives something true. A failure lists what is on the screen."""

        def check():
            assert self.process.poll() is None, f"the app ended: {self.log.read_text()}"
            try:
                return condition()
            except GLib.Error:
                return None

        return wait_until(check, lambda: f"{what}, among:\n{self.outline()}")

    def outline(self):
        named = [each for each in self.controls() if not re.match("$|Gtk|Adw", each.name)]
        return "\n".join(f"{each.role} {each.name!r} {tuple(each.box)}" for each in named)

    def focused(self):
        return ([None] + [each for each in self.controls() if "focused" in each.states])[-1]

    def announced(self):
        """What a screen reader was last told through the focused control."""
        control = self.focused()
        return control.description if control else ""

    def unnamed_controls(self):
        """The operable controls that a screen reader could not name."""
        return [
            f"{each.role} {each.name!r} {tuple(each.box)}"
            for each in self.controls()
            if each.role in OPERABLE - {"list item", "table cell"}
            and re.match("$|(Gtk|Adw|App)[A-Z]", each.name)
        ]

    def place(self, target):
        """Where a control is on the screen, once it has stopped moving."""
        control = self._control(target)
        seen = []

        def steady():
            surface = control.surface.box
            frame = next((box for box in self._frames() if box[2:] == surface[2:]), None)
            x, y, width, height = control.box
            laid_out = frame and width and height  # a new control has no size until the next frame
            seen.append(
                laid_out and Box(frame.x + x - surface.x, frame.y + y - surface.y, width, height)
            )
            return len(seen) > 1 and seen[-1] == seen[-2] and seen[-1]

        return self.wait(steady, f"{control.name!r} to come to rest")

    def grab(self, box):
        """Pixels straight from the screen, without asking the app anything."""
        corners = (box.x, box.y, box.x + box.width, box.y + box.height)
        return ImageGrab.grab(corners, xdisplay=self.screen.display)

    def picture(self, target=None):
        """The pixels of a control or of the main window, as a PIL image."""
        return self.grab(self.place(target or self.windows()[-1]))

    def still_picture(self, target=None, margin=0):
        """As `picture`, once the pixels have stopped changing, but for that part at each side."""
        box = self.place(target or self.windows()[-1])
        x, y = round(margin * box.width), round(margin * box.height)
        watched = (x, y, box.width - x, box.height - y)
        pictures = [self.grab(box)]

        def still():
            time.sleep(0.2)
            self.windows()  # answered only once the app has finished any frame it is drawing
            pictures.append(self.grab(box))
            return not ImageChops.difference(pictures.pop(0), pictures[0]).crop(watched).getbbox()

        self.wait(still, "the picture to be still")
        return pictures[0]

    def save_for_docs(self, name, target=None):
        self.screen.xdotool("mousemove", 0, 0)
        self.still_picture(target).save(ROOT / "docs/images" / f"{name}.png", optimize=True)

    # Acting

    def point(self, target, at=(0.5, 0.5)):
        """The screen position of a control, `at` fractions of its width and height."""
        box = self.place(target)
        return round(box.x + at[0] * box.width), round(box.y + at[1] * box.height)

    def hover(self, target, at=(0.5, 0.5)):
        self.screen.xdotool("mousemove", *self.point(target, at))

    def click(self, target, at=(0.5, 0.5), button=1, times=1):
        control = self._control(target)
        self.wait(lambda: "sensitive" in control.states, f"{control.name!r} to be sensitive")
        self.click_at(self.point(control, at), button, times)

    def click_at(self, point, button=1, times=1):
        """Holds the button as a hand does. GTK reads the buttons afresh after each layout, and
        drops a click whose release it sees there first, as it may when the click takes no time."""
        once = ("sleep", 0.03, "mousedown", button, "sleep", 0.05, "mouseup", button)
        self.screen.xdotool("mousemove", *point, *once * times)

    def drag(self, *points, button=1, steps=6):
        """Presses at the first screen position, moves through the rest, and lets go."""
        self.screen.xdotool("mousemove", *points[0], "sleep", 0.05, "mousedown", button)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            for step in range(1, steps + 1):
                x, y = x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps
                self.screen.xdotool("mousemove", x, y, "sleep", 0.03)
                self.windows()  # lets the app catch up
        self.screen.xdotool("mouseup", button)

    def drop(self, path, target, arrived):
        """Drags a file onto a control, until `arrived` gives something true."""
        x, y = self.point(target)
        script = ROOT / "tests/support/file_icon.py"
        icon = self.screen.start(sys.executable, script, path, env=self.env)
        found = ("search", "--all", "--onlyvisible", "--pid", icon.pid, "--name", "^File icon$")
        self.wait(lambda: self.screen.xdotool(*found), "the file's icon")
        self.screen.xdotool(*found, "windowmove", "--sync", 1200, 300)

        def dropped():
            self.drag((1250, 350), (1220, 350), (x, y), (x + 12, y))
            return arrived()

        self.wait(dropped, "the drop")
        icon.kill()

    def press(self, *keys):
        """Keys as xdotool spells them: "space", "ctrl+z", "Return"."""
        self.wait(self._is_active, "the window to have the focus")
        self.screen.xdotool("key", "--delay", 15, *keys)

    def type(self, text):
        """Types ASCII. Other text goes through `paste`."""
        self.wait(self._is_active, "the window to have the focus")
        self.screen.xdotool("type", "--delay", 8, "--", text)

    def tab_to(self, name, role=None, key="Tab"):
        for _ in range(80):
            control = self.focused()
            if control and control.matches(name, role):
                return control
            self.press(key)
        raise AssertionError(f"{key} never reaches {name!r}, among:\n{self.outline()}")

    def paste(self, text):
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        owner = self.screen.start(*command, env=self.screen.env, stdin=subprocess.PIPE)
        with owner.stdin:
            owner.stdin.write(text.encode())
        self.wait(lambda: self.clipboard() == text, "the clipboard")
        self.press("ctrl+v")

    def clipboard(self):
        command = ["xclip", "-out", "-selection", "clipboard"]
        done = subprocess.run(command, env=self.screen.env, capture_output=True, timeout=PATIENCE)
        return done.stdout.decode()

    def choose_path(self, path):
        """Answers the file dialog that is opening."""

        def focus():
            return self.screen.xdotool("getwindowfocus")

        def accepted():
            time.sleep(0.5)  # the dialog ignores its button while it is still looking the path up
            return focus() != dialog or accept.activate()

        def opened():
            title = self.screen.xdotool("getwindowfocus", "getwindowname")
            return title not in ("", "Tessera") and focus()

        dialog = self.wait(opened, "a file dialog")
        accept = self.find(re.compile("^_(Open|Save) "), "push button")
        self.screen.xdotool("key", "ctrl+l", "ctrl+a")
        self.screen.xdotool("type", "--delay", 8, path)
        self.wait(accepted, "the file dialog to close")

    def resize(self, width, height):
        """Fails if the window's content will not fit that size."""
        main = self.windows()[-1]

        def fits():
            """Asks again, as a drag does: a wide layout gives way only once the window shrinks."""
            if main.box[2:] == (width, height):
                return True
            self.screen.xdotool(
                "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name",
                "^Tessera$", "windowmove", 0, 0, "windowsize", width, height,
            )

        self.wait(fits, f"a size of {width} by {height}")

    def launch_again(self, *args):
        """A second process with the same data folder, as a double-click starts one."""
        words = [self.program, *map(str, args)]
        return subprocess.run(words, env=self.env, capture_output=True, timeout=PATIENCE)

    def close(self):
        """Quits as a user does, and checks that nothing went wrong on the way out."""
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE / 3) == 0, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def check_health(self):
        log = self.log.read_text()
        assert self.process.poll() in (None, 0, -9), log
        assert not re.search(COMPLAINT, log), log

    def _control(self, target):
        return target if isinstance(target, Control) else self.find(target)

    def _is_active(self):
        top = self.windows()[:1]
        if top and top[0].role == "dialog":  # GTK 4.8 never calls a dialog active
            shell = self.screen.xdotool("getwindowfocus", "getwindowgeometry", "--shell")
            return "WIDTH={}\nHEIGHT={}\n".format(*top[0].box[2:]) in shell
        return top and "active" in top[0].states

    def _frames(self):
        """The process's surfaces on the screen, the topmost first."""
        ids = self.screen.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid)
        asks = [word for each in ids.split() for word in ("getwindowgeometry", "--shell", each)]
        shell = self.screen.xdotool(*asks)
        found = re.findall(r"X=(-?\d+)\nY=(-?\d+)\nWIDTH=(\d+)\nHEIGHT=(\d+)", shell)
        return [Box(*map(int, numbers)) for numbers in reversed(found)]
