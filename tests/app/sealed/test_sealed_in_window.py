"""A sealed raffle in the window, from its seal to its receipt."""

import json
import re

from support.paths import ROOT
from support.verify_receipt import verify

GUESTS = ["Amara", "Ben", "Chloé", "Dev", "Elif", "<b>Finn</b>", "Ben"]
SEAL = re.compile(r"^([0-9a-f]{4}\s?){16}$")
FROM_BROWSER = ROOT / "tests/web/spinner/fixtures/browser-receipt.json"


def open_guests(app, tessera, **options):
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text("[spinner]\nentries=" + r"\n".join(GUESTS) + "\n")
    window = app("--page", "spinner", motion=False, **options)
    window.press("s")
    window.find("Seal the Entries")
    return window


def seal_on_show(window):
    return "".join(window.find(SEAL).name.split())


def test_a_raffle_is_sealed_drawn_and_checked_by_keyboard_across_crashes(app, tessera, tmp_path):
    window = open_guests(app, tessera)
    window.press("7", "ctrl+Return")
    window.find("Choose from 1 to 6 winners.")
    window.press("ctrl+a", "3", "ctrl+Return")
    seal = seal_on_show(window)
    assert window.unnamed_controls() == []
    window.press("ctrl+c")
    window.wait(lambda: window.clipboard().replace(" ", "") == seal, "the seal to be copied")
    window.kill()

    window = app(motion=False)
    assert seal_on_show(window) == seal
    window.press("Return")
    window.find("Draw and Spin")
    window.type("17 4")
    window.press("Return", "a", "space", "9", "2", "ctrl+Return")
    window.find("Next Winner")
    (kept,) = tessera.json("raffle", "list")["raffles"]
    window.find(f"1. {kept['winners'][0]}")
    assert window.announced() == f"Winner 1 of 3: {kept['winners'][0]}"
    assert not window.find_all(re.compile(r"^2\. "))
    window.kill()

    window = app(motion=False)
    window.find("Next Winner")
    window.press("space")
    window.find(f"2. {kept['winners'][1]}")
    window.press("F11")
    window.wait_gone("The Room’s Numbers")
    window.press("a", "Escape")
    window.find("The Raffle Is Drawn")
    window.press("Return")
    receipt = tmp_path / "receipt.json"
    window.choose_path(receipt)
    window.find("Receipt saved")
    tessera.run("raffle", "verify", receipt, "--seal", seal, "--public", "17 4 a 92")
    assert verify(receipt.read_bytes(), seal) == kept["winners"] and kept["once"]

    window.tab_to("New Raffle")
    window.press("Return")
    window.tab_to(re.compile(re.escape(kept["winners"][0])), "list item")
    window.press("Return")
    window.find("This Receipt Holds")
    window.press("Escape")
    window.find("Seal the Entries")
    window.close()


def test_a_seal_is_discarded_or_drawn_only_once_in_a_narrow_window(app, tessera, tmp_path):
    window = open_guests(app, tessera, size=(360, 640))
    window.press("ctrl+Return")
    window.click("Discard…")
    window.click("Discard")
    window.click("Seal the Entries")
    seal = seal_on_show(window)
    assert tessera.lines("raffle", "list") == [seal]
    window.press("ctrl+Return")
    window.find("Draw and Spin")
    tessera.run("raffle", "export", "--output", tmp_path / "copy.json")
    tessera.run("raffle", "draw", tmp_path / "copy.json", "--public", "the first")
    window.press("2", "ctrl+Return")
    window.find("These Numbers Were Not Used")
    window.press("Escape")
    window.find("the first")
    window.resize(1040, 720)
    assert window.find("the first").box.x > 600


def test_a_receipt_from_the_browser_is_replayed_and_a_changed_one_is_not(app, tmp_path):
    receipt = json.loads(FROM_BROWSER.read_text())
    window = app(FROM_BROWSER)
    window.find("This Receipt Holds")
    window.find("Show All")
    for place, winner in enumerate(receipt["winners"], 1):
        window.find(f"{place}. {winner}")
    window.press("a")
    window.wait_gone("Show All")
    assert window.unnamed_controls() == []

    window.tab_to("The seal that you were shown")
    window.paste(receipt["seal"].upper())
    window.find("The seals match.")
    window.press("BackSpace", "x")
    window.find("This Is Not the Same Seal")
    assert not window.find_all(f"1. {receipt['winners'][0]}")

    receipt["winners"][0] = "Mallory"
    forged = tmp_path / "forged.json"
    forged.write_text(json.dumps(receipt, sort_keys=True), encoding="utf-16")
    window.drop(forged, "Seal", lambda: window.find_all("This Receipt Does Not Hold"))
    window.find(re.compile("inner 1 has been changed"))
    assert not window.find_all(re.compile("Mallory"))


def test_what_the_command_sealed_is_drawn_by_opening_its_file(app, tessera, tmp_path):
    first, second = tmp_path / "first.json", tmp_path / "second.json"
    seals = [tessera.lines("raffle", "seal", *GUESTS, "--output", f)[0] for f in (first, second)]
    window = app(first, motion=False)
    assert seal_on_show(window) == seals[0]
    window.press("ctrl+Return")
    window.find("Draw and Spin")
    window.launch_again(second)
    window.find(re.compile("finish or discard any other raffle"))
    window.launch_again(first)
    window.find("Draw and Spin")
    window.press("7", "ctrl+Return")
    window.find("The Raffle Is Drawn")

    window.launch_again(second)
    window.find("Take a Photo of This Seal")
    assert seal_on_show(window) == seals[1]
    window.press("ctrl+Return")
    window.find("Draw and Spin")
    window.press("8", "ctrl+Return")
    window.find("The Raffle Is Drawn")
    kept = {each["seal"]: each["public"] for each in tessera.json("raffle", "list")["raffles"]}
    assert kept == {seals[0]: "7", seals[1]: "8"}
