"""Makes the spinner's pictures for the docs. Run it by name."""

import re

from support.paths import ROOT

GUESTS = "Amara Ben Chloé Dev Elif Finn Grace Hiro Imani Jonas Keira Luis Mei Noor".split()


def test_classic(app):
    window = app("--page", "spinner", motion=False)
    window.find("Click or press Space to spin")
    window.save_for_docs("spinner")


def test_wheel(app, tessera):
    tickets = {"Ben": ", 2", "Grace": ", 2", "Luis": ", 1.5"}
    entries = r"\n".join(["Name, Tickets"] + [name + tickets.get(name, ", 1") for name in GUESTS])
    tessera.home.mkdir()
    settings = f"[spinner]\nlook='wheel'\nname=Friday Raffle\nentries={entries}\n"
    (tessera.home / "app.ini").write_text(settings)
    window = app("--page", "spinner", motion=False, dark=True)
    while not window.find_all("Winner: Amara"):
        window.click("Spin")
        window.find(re.compile("^Winner: "))
    window.save_for_docs("wheel")


def test_table(app):
    window = app("--page", "spinner", motion=False)
    window.find("6 entries")
    window.press("ctrl+o")
    window.choose_path(ROOT / "tests/view/spinner/list/fixtures/gradebook.csv")
    window.click(window.find("Weights", "push button"))
    window.find("Merits")
    window.press("End", "Return")
    window.click("Dev Rao")
    window.find("9 entries")
    window.wait_gone("Entries replaced")
    window.save_for_docs("table")
