import importlib.util
import tempfile
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support.command import Command  # noqa: E402
from support.desktop import Desktop  # noqa: E402
from support.paths import BUILD, SANITIZED, SHARED, require  # noqa: E402
from support.store import Store  # noqa: E402

pytest_plugins = ["support.ledger_fixtures"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "app" in item.fixturenames:
            item.add_marker("window")
    if SANITIZED:
        unfit = [item for item in items if item.get_closest_marker("unsanitized")]
        config.hook.pytest_deselected(items=unfit)
        items[:] = [item for item in items if item not in unfit]


@pytest.fixture
def tessera(tmp_path):
    return Command(tmp_path / "home")


@pytest.fixture
def store(tessera, tmp_path):
    return Store(tessera, tmp_path / "store")


@pytest.fixture
def shared():
    require(SHARED.is_dir(), f"{SHARED} (set TESSERA_SHARED)")
    return SHARED


@pytest.fixture(scope="session")
def desktop():
    require((BUILD / "tessera-app").exists(), "tessera-app")
    for module in ("pyatspi", "PIL"):
        require(importlib.util.find_spec(module), module)
    with tempfile.TemporaryDirectory(prefix="tessera-desktop-") as folder:
        running = Desktop(Path(folder))
        yield running
        running.stop()


@pytest.fixture
def app(desktop, tessera):
    """Opens a window on the data folder that `tessera` uses: `app("--page", "dice", dark=True)`."""
    from support.window import Window

    windows = []

    def open_window(*args, home=tessera.home, **options):
        windows.append(Window(desktop, home, args, **options))
        return windows[-1]

    yield open_window
    for window in windows:
        window.kill()
    for window in windows:
        window.check_health()
