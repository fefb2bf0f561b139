"""The README and the pages under docs/, in whichever folder they are."""

import re

from support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def page_named(name):
    (found,) = [page for page in PAGES[1:] if page.name == name]
    return found


def page_id(page):
    return str(page.relative_to(ROOT))


def blocks(page, language):
    """The text of each fenced block in that language."""
    return [
        re.sub(f"(?m)^{indent}", "", text)
        for indent, kind, text in BLOCK.findall(page.read_text())
        if kind == language
    ]


def prose(page):
    """A page without its fenced blocks."""
    return BLOCK.sub("", page.read_text())
