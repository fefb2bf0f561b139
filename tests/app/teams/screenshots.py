"""Makes the picture of teams for the docs. Run it by name."""

CLASS = (
    "Amara Ben Chloé Dev Elif Finn Grace Hiro Imani Jonas Keira Luis Mei Noor Oscar Priya Quentin "
    "Rosa Samir Tomasz Uma Viktor Wanjiru Xavier Yasmin Zoë Aiden Beatriz Callum Dalia"
).split()


def test_teams(app, tessera):
    tessera.run("wheels", "save", "Class 5B", *CLASS)
    tessera.run("wheels", "absent", "Class 5B", "Finn")
    entries = r"\n".join(CLASS)
    settings = f"[spinner]\nname=Class 5B\nentries={entries}\n[teams]\ncount=6\n"
    (tessera.home / "app.ini").write_text(settings)
    window = app("--page", "spinner", motion=False)
    window.find("Spin")
    window.press("t")
    window.find("Absent today: Finn")
    window.save_for_docs("teams")
