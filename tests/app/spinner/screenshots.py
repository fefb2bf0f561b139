"""Makes the spinner's pictures for the docs. Run it by name."""

import re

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
