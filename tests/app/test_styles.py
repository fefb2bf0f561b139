"""Each page's style sheet applies to the whole display, and must still reach no other page."""

import re

import pytest
from app.windowed_store import WindowedStore
from support.level_files import RING
from support.paths import ROOT

APP = ROOT / "app"


@pytest.mark.parametrize("sheet", sorted(APP.glob("*/*.css")), ids=lambda path: path.name)
def test_each_selector_starts_with_a_name_that_only_its_page_uses(sheet):
    rules = re.sub(r"/\*.*?\*/", "", sheet.read_text(), flags=re.DOTALL)
    selectors = [each for group in re.findall(r"([^{}]+){", rules) for each in group.split(",")]
    names = {re.search(r"[\w-]+", selector)[0] for selector in selectors}
    prefix = sheet.parent.name.removesuffix("s")
    assert names and all(name.startswith(prefix) for name in names), names
    for path in [*APP.rglob("*.c"), *APP.rglob("*.ui")]:
        if sheet.parent not in path.parents:
            assert not names & set(re.findall(r'"([\w-]+)"', path.read_text())), path


def test_the_editor_looks_the_same_after_a_visit_to_every_page(app, tessera, tmp_path):
    store = WindowedStore(tessera, tmp_path / "store", app)
    store.place("Ring", RING)
    window = store.edit(motion=False)
    line = window.find("Solvable in 2 moves")
    before = window.still_picture(line)
    for number, page in enumerate(["Spinner", "Dice", "Codes", "Levels"], 1):
        window.press(f"alt+{number}")
        window.find(f"App{page}Page")
    assert window.still_picture(line) == before
