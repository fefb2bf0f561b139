"""Works the level select in the real window, as a user does."""

import re


def card(window, name):
    """The card of the level with this name."""
    return window.find(re.compile(rf"^(Level \d+: )?{re.escape(name)}, "), "table cell")


def cards(window):
    """What a screen reader says of each level that is showing."""
    names = [each.name for each in window.find_all(role="table cell")]
    return [name for name in names if re.search(", [A-Z]", name)]


def wait_for_levels(window, names):
    """Waits until exactly these levels show, in this order."""

    def showing():
        return [re.sub(r"^Level \d+: |, [^,]*$", "", name) for name in cards(window)]

    window.wait(lambda: showing() == list(names), f"the levels {names}")


def wait_for_focus(window, name):
    """Waits until the level with this name has the focus."""
    window.wait(lambda: "focused" in card(window, name).states, f"the focus on {name!r}")


def choose(window, name):
    window.click(card(window, name))
    wait_for_focus(window, name)


def from_menu(window, menu, item):
    window.click(menu)
    window.click(item)


def rename(window, name):
    window.press("F2")
    field = window.find("Name", "text")
    window.paste(name)
    window.wait(lambda: field.text == name, "the pasted name")
    window.press("Return")
    window.wait_gone("Rename Level")


def move_to(window, page, place):
    window.press("ctrl+m")
    window.find("Move Level")
    window.type(f"{page}\t{place}")
    window.press("Return")
    window.wait_gone("Move Level")


def make_pack(window, path, pages=None):
    """`pages` is typed in place of those that the dialog suggests."""
    from_menu(window, "Open and Import", "Make a Pack…")
    field = window.find("Pages", "text")
    if pages:
        window.type(pages)
        window.wait(lambda: field.text == pages, "the typed pages")
    window.press("Return")
    window.find("Save the Pack")
    window.choose_path(path)
    return window.find(re.compile("^Packed "), "label").name
