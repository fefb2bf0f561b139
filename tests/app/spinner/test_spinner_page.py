"""The Spinner page, in the real window."""

import math
import re

import pytest
from PIL import ImageColor, ImageGrab

from support.spinner import DIAL, WINNER, spin_again, winner, write_settings

CLASSIC = ["yellow", "green", "red", "orange", "blue", "purple"]


@pytest.fixture
def page(app, tessera):
    """Opens the page. Without `settings` for the speed, a spin shows its result at once."""

    def open_page(settings=None, **options):
        if settings:
            write_settings(tessera, settings)
        window = app("--page", "spinner", motion="speed" in (settings or {}), **options)
        window.find("Spin")
        return window

    return open_page


def history(window):
    window.click("History")
    window.click("Copy")
    window.find("History copied")
    return window.clipboard().splitlines()


def give(window, labels):
    window.paste("\n".join(labels))
    window.find(re.compile(f"^{len(labels)} entr"))


def pixel(picture, turn, radius):
    """The colour at a part of the radius, `turn` turns clockwise from the top."""
    half = picture.width / 2
    x, y = math.sin(turn * math.tau), -math.cos(turn * math.tau)
    return picture.getpixel((int(half + x * radius * half), int(half + y * radius * half)))[:3]


def under_pointer(picture):
    """The colours just off the pointer's tip, which is on the right between two rows of pixels."""
    x, y = int(picture.width * 0.9), picture.height // 2
    return ["#%02x%02x%02x" % picture.getpixel((x, y + row))[:3] for row in (-1, 0)]


def ray(picture, turn):
    """The colours on a line from near the centre to near the rim, whatever label it crosses."""
    return [pixel(picture, turn, percent / 100) for percent in range(15, 91)]


def lit_wedges(picture, colors):
    """Those of the colours that show in their own wedge. The hexagon starts half a wedge early."""
    middle = 0 if len(colors) == 6 else 0.5
    return [
        color
        for i, color in enumerate(colors)
        if ImageColor.getrgb(f"#{color}") in ray(picture, (i + middle) / len(colors))
    ]


def classic_colors(tessera):
    tessera.run("wheels", "save", "classic", *CLASSIC)
    entries = tessera.json("wheels", "show", "classic")["entries"]
    return [ImageColor.getrgb(entry["color"]) for entry in entries]


def lit_triangles(window, colors):
    picture = window.still_picture(DIAL)
    return [label for i, label in enumerate(CLASSIC) if colors[i] in ray(picture, i / 6)]


def test_the_classic_shows_all_then_the_winner_alone_then_all_again(page, tessera):
    colors = classic_colors(tessera)
    window = page({"speed": 300})
    assert lit_triangles(window, colors) == CLASSIC
    window.click("Spin")
    announced = winner(window)
    assert lit_triangles(window, colors) == [announced]
    assert window.announced() == f"Winner: {announced}"
    window.click("Show All")
    window.wait_gone(WINNER)
    assert lit_triangles(window, colors) == CLASSIC


@pytest.mark.parametrize("look", ["Light", "Wheel"])
def test_the_pixels_at_rest_show_the_announced_winner(page, look):
    window = page({"speed": 1500}, size=(1280, 1000))
    window.click(look)
    for count in (1, 2, 6, 19, 361):
        # Each entry is named for its colour. None is grey, and neighbours are far apart.
        colors = [f"{i * 97 % 256:02x}{i // 256 * 200 + 20:02x}ff" for i in range(count)]
        give(window, [f"c{color}, 1, #{color}" for color in colors])
        color = spin_again(window)[1:]
        picture = window.still_picture(DIAL, margin=0.25)  # confetti falls behind the corners
        if look == "Wheel":
            assert f"#{color}" in under_pointer(picture)
        else:
            assert lit_wedges(picture, colors) == [color]


@pytest.mark.parametrize("look, speed", [("'light'", 30), ("'wheel'", 100)])
def test_the_same_winner_twice_animates_twice_and_extra_presses_add_no_result(page, look, speed):
    # Ben's wedge is too thin to win, but the light still passes through it.
    entries = r"Ada,999999999999\nBen,0.000000001"
    window = page({"speed": speed, "laps": 3, "look": look, "entries": entries})
    button = window.point("Spin")
    x, y, width, height = window.place(DIAL)
    for spins in (1, 2):
        frames = []

        def moved_thrice():
            frame = ImageGrab.grab((x, y, x + width, y + height), xdisplay=window.screen.display)
            if frames[-1:] != [frame.tobytes()]:
                frames.append(frame.tobytes())
            return len(frames) > 3

        window.click_at(button, times=3)
        window.screen.xdotool("key", "space")
        window.wait(moved_thrice, f"spin {spins} to move")
        assert winner(window) == "Ada"
    assert history(window) == ["Ada", "Ada"]


def test_a_spin_ends_on_its_winner_whatever_is_typed_meanwhile(page):
    colors = [f"{red:02x}14ff" for red in range(0, 256, 32)]
    entries = r"\n".join(f"c{color}, 1, #{color}" for color in colors)
    window = page({"speed": 100, "look": "'wheel'", "take-out": "true", "entries": entries})
    # In one burst, so that the typing begins during the spin however busy the machine is.
    window.press("ctrl+Return", "ctrl+e", "ctrl+Home", *"Ada", "comma", "1", "Return")
    won = winner(window)
    window.find("8 of 9 left")
    window.press(*"Ben", "comma", "1", "Return")  # and it runs on past the end of the spin
    window.find("9 of 10 left")
    assert winner(window) == won
    assert f"#{won[1:]}" in under_pointer(window.still_picture(DIAL))
    window.click("Put Back")
    window.find("10 entries")
    window.click("Show All")
    window.wait_gone(WINNER)


def test_only_a_new_list_cuts_a_spin_short_and_its_winner_stays_in_view(page):
    window = page({"speed": 1, "laps": 100, "out": "red"})  # over an hour
    window.press("space")
    window.find("Spinning")
    window.click("Wheel")
    window.click("Taken Out")
    window.find("Put Back red")
    window.click("Put All Back")
    window.wait_gone("Put Back red")
    window.find("Spinning")
    give(window, ["Ada", "Ben"])
    assert history(window) == [winner(window)]


def test_the_prompt_names_a_key_that_spins_and_escape_leaves_the_list(page):
    window = page()
    window.find("Click or press Space to spin")
    for leave_the_list in (lambda: window.press("Escape"), lambda: window.click("History")):
        window.press("ctrl+e")
        window.find("Click or press Ctrl+Enter to spin")
        leave_the_list()
        window.find("Click or press Space to spin")
    window.press("space")
    assert winner(window) in CLASSIC
    window.press("a", "ctrl+e", "ctrl+KP_Enter")
    assert len(history(window)) == 2


def test_winners_go_out_until_none_are_left_and_come_back(page):
    window = page()
    window.paste("A\n\nB\n")
    window.find("2 entries")
    window.click("Take winners out")
    assert sorted(spin_again(window) for _ in range(2)) == ["A", "B"]
    window.press("space")
    window.click(re.compile("Not Now$"))
    window.find("Everyone has had a turn")
    window.click("Taken Out")
    window.click("Put Back B")
    window.find("1 of 2 left")
    assert spin_again(window) == "B"
    window.click("Put All Back")
    window.find("2 entries")


def test_a_raffle_by_keyboard_alone_outlasts_an_edit_and_a_restart(page):
    window = page()
    window.press("ctrl+e", "ctrl+a")
    window.press(*"Ada", "Return")
    window.type("Ben, 0")
    window.press("ctrl+Return")
    assert winner(window) == "Ada"
    window.press("Delete")
    window.find("0 of 2 left")
    window.press("ctrl+e", "ctrl+End", "Return", *"Cleo")
    window.close()

    window = page()
    window.find("1 of 3 left")
    window.press("space")
    assert winner(window) == "Cleo"
    window.tab_to("Taken Out")
    window.press("Return")
    window.tab_to("Put Back Ada")
    window.press("Return")
    window.find("2 of 3 left")
    assert history(window) == ["Ada", "Cleo"]


def test_the_winner_is_legible_and_shown_as_typed(page):
    window = page()
    crowd = [f"Guest {number}, 0" for number in range(249)]
    for label in ["An eighty-character label " * 3 + "!!", "ليلى 山田 🎉", "<b>&"]:
        window.paste("\n".join(crowd + [f"{label}, 1, #000"]))
        window.wait(lambda: label in window.find("List of entries").text)
        assert spin_again(window) == label
        # The banner has white ink on the entry's black card.
        banner = window.still_picture(window.find(WINNER, "label")).convert("L")
        left, top, right, bottom = banner.point(lambda grey: 255 * (grey == 0)).getbbox()
        inside = banner.crop((left + 8, top + 4, right - 8, bottom - 4))
        ink = inside.point(lambda grey: 255 * (grey > 252)).getbbox()
        assert ink[3] - ink[1] >= 30 and 0 < ink[0] and ink[2] < inside.width
    window.click("History")
    window.find("3. <b>&")


def test_a_spreadsheet_opens_and_an_ambiguous_one_asks_for_the_column(page, tmp_path):
    window = page()
    path = tmp_path / "class.CSV"
    path.write_bytes("Class 5B;\r\nName;Lose\r\nZoë;1,5\r\nBen;0\r\n".encode("cp1252"))
    window.press("ctrl+o")
    window.choose_path(path)
    assert window.find("Class 5B", "check box").description == "Title"
    assert spin_again(window) == "Zoë"

    window.paste("Moss,Ada\nMoss,Ada\n")
    window.find(re.compile("^Choose the column that holds the labels"))
    window.tab_to("Labels")
    window.press("Return")
    window.find("Column 2 (text)")
    window.press("End", "Return")
    window.find("2 entries")
    window.press("ctrl+Return")
    assert winner(window) == "Ada"


def test_a_dropped_file_becomes_the_list(page, tmp_path):
    path = tmp_path / "guests.txt"
    path.write_text("Ada\nBen\nCleo\n")
    window = page()
    window.drop(path, "List of entries", lambda: window.find_all("3 entries"))
    window.click("Edit as Text")
    assert window.find("List of entries").text == path.read_text()


def test_a_file_that_is_no_list_changes_nothing_and_a_paste_can_be_undone(page, tmp_path):
    window = page()
    path = tmp_path / "class.xlsx"
    path.write_bytes(b"PK\3\4")
    window.click("Open a List")
    window.choose_path(path)
    window.find(re.compile("save it as plain text or CSV"))
    window.click("Close")
    window.find("6 entries")
    give(window, ["Ada", "Ben"])
    window.click("Undo")
    window.find("6 entries")
    assert window.find("List of entries").text.split() == CLASSIC


def test_undo_is_within_reach_when_a_new_list_opens_the_panel_over_the_stage(page):
    window = page(size=(360, 640))
    window.paste("Guests:\nAda\nBen\n")
    window.click("Undo")
    window.wait_gone("Undo")
    window.press("F9")
    window.find("6 entries")


def test_saved_wheels_are_shared_with_the_command(page, tessera):
    window = page()
    tessera.run("wheels", "save", "<i>Lunch", "Soup, hot")
    window.click("Saved Wheels")
    window.click("<i>Lunch")
    window.find("1 entry")
    assert spin_again(window) == "Soup, hot"

    give(window, ["Ada, 2", "Ben, 1"])
    window.press("ctrl+s")
    window.find("Name")
    window.type("<i>lunch")
    window.press("Return")
    window.click("Replace")
    window.find("Saved “<i>lunch”")
    entries = tessera.json("wheels", "show", "<i>Lunch")["entries"]
    assert [(entry["label"], entry["weight"]) for entry in entries] == [("Ada", "2"), ("Ben", "1")]

    window.click("Saved Wheels")
    window.click("Remove <i>lunch")
    window.find("Remove the Saved Wheel?")
    window.click("Remove")
    window.wait(lambda: tessera.lines("wheels", "list") == [])


def test_reduced_motion_shows_the_result_at_once(app, tessera):
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text("[spinner]\nspeed=1\nlaps=100\n")  # over an hour
    window = app("--page", "spinner", motion=False)
    window.click(DIAL)
    assert winner(window) in CLASSIC


def test_it_fits_360_pixels_with_every_control_named(page):
    window = page(size=(360, 640))
    window.press("space")
    assert winner(window) in CLASSIC
    window.press("F9")
    window.click("Columns and Titles")
    box = window.place("Skip at the top")
    assert 0 <= box.x and box.x + box.width <= 360
    assert window.unnamed_controls() == []


@pytest.mark.unsanitized
def test_a_full_wheel_spins(page):
    window = page({"speed": 400, "look": "'wheel'"})
    give(window, [f"guest {number}" for number in range(100_000)])
    window.press("space")
    assert winner(window).startswith("guest ")
