"""Makes the spinner's pictures for the docs. Run it by name."""

import re

from support.paths import ROOT


from support.clock import Clock
from support.spinner import open_dialog, start_at_wheel, winner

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


def test_class_and_register(app, tessera, tmp_path):
    clock = Clock(tmp_path)
    start_at_wheel(tessera, "Class 5B", GUESTS, {"look": "'wheel'"})
    for day, hour in (("01", "09:05"), ("01", "09:31"), ("02", "11:12"), ("03", "14:20")):
        clock.set(f"2027-03-{day}", hour)
        tessera.run("wheels", "absent", "Class 5B", "Ben", "Elif", env=clock.env)
        tessera.run("spin", "--wheel", "Class 5B", "--remember", env=clock.env)
    clock.set("2027-03-03", "14:26")
    window = app("--page", "spinner", motion=False, env=clock.env)
    window.click("History")
    window.press("space")
    winner(window)
    window.save_for_docs("class")
    open_dialog(window, "r")
    window.save_for_docs("register", window.windows()[0])


def test_show(app, tessera):
    start_at_wheel(tessera, "Friday Raffle", GUESTS, {"look": "'wheel'"})
    window = app("--page", "spinner", motion=False, dark=True)
    window.press("F11", *["space"] * 4)
    window.find("Friday Raffle: 10 of 14 left")
    window.wait(lambda: len(window.picture("Leave Full Screen").getcolors(9999)) == 1)
    window.save_for_docs("show")
