"""Makes the sealed raffle's picture for the docs. Run it by name."""


def test_seal(app, tessera):
    tickets = r"\n".join(f"Ticket {number}" for number in range(1, 121))
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text(f"[spinner]\nname=Spring Fair\nentries={tickets}\n")
    window = app("--page", "spinner", motion=False)
    window.press("s")
    window.find("Seal the Entries")
    window.press("3", "ctrl+Return")
    window.find("Next")
    window.save_for_docs("sealed")
