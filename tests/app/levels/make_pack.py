"""Usage: tests/app/levels/make_pack.py STORE FILE.blevels [PAGES]

Makes a pack in the real window, on a desktop of its own, for the browser's tests to play. The file
must not exist. It prints the window's note of what the pack holds.
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from app.levels.select_driver import make_pack  # noqa: E402
from support.desktop import Desktop  # noqa: E402
from support.window import Window  # noqa: E402


def main(store, file, pages=None):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tessera-desktop-")))
        desktop = Desktop(folder)
        stack.callback(desktop.stop)
        window = Window(desktop, folder / "home", ["--store", Path(store).resolve()], motion=False)
        stack.callback(window.kill)
        print(make_pack(window, Path(file).resolve(), pages))
        window.check_health()


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
