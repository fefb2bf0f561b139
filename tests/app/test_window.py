"""The frame round the pages."""

import subprocess

import pytest
from support.paths import BUILD

PAGES = ["spinner", "dice", "codes", "levels"]


def shows(window, page):
    window.wait(lambda: "selected" in window.find(page.title(), "page tab").states, page)
    window.find(f"App{page.title()}Page")


def brightness(window):
    picture = window.still_picture().convert("L")
    return picture.getpixel((picture.width // 8, 20))


@pytest.mark.parametrize("page", PAGES)
def test_each_page_opens_directly_names_its_controls_and_fits_360_pixels(app, page):
    window = app("--page", page)
    shows(window, page)
    for title_button in ("Minimize", "Maximize", "Close"):
        window.find(title_button)
    assert window.unnamed_controls() == []
    window.resize(360, 640)
    window.still_picture()
    assert window.find(f"App{page.title()}Page").box.width == 360
    assert window.unnamed_controls() == []
    window.close()


@pytest.mark.parametrize("buttons", ["close,minimize,maximize:", "icon:minimize,maximize,close"])
def test_360_pixels_are_enough_wherever_the_title_buttons_are(app, buttons):
    window = app(size=(360, 640), buttons=buttons, motion=False)
    for name in ("Minimize", "Maximize", "Close", "Full Screen", "Main Menu"):
        box = window.place(name)
        assert 0 <= box.x and box.x + box.width <= 360


@pytest.mark.parametrize("page", PAGES)
def test_tab_reaches_every_button_and_field(app, page):
    window = app("--page", page, motion=False)
    shows(window, page)
    window.still_picture()
    roles = ("push button", "check box", "text", "entry", "spin button")
    controls = window.controls(window.find(f"App{page.title()}Page"))
    usable = {"focusable", "sensitive"}
    wanted = {each.name for each in controls if each.role in roles and usable <= each.states}
    assert wanted
    for _ in range(70):
        window.press("Tab")
        wanted -= {control.name for control in window.controls() if "focused" in control.states}
        if not wanted:
            break
    assert wanted == set()


def test_each_page_fills_a_4k_screen(app):
    window = app(size=(3840, 2160), motion=False)
    for number, page in enumerate(PAGES, 1):
        window.press(f"alt+{number}")
        shows(window, page)
        assert window.find(f"App{page.title()}Page").box.width == 3840
    assert window.find("Dice", "label").box.height > 25


def test_pages_switch_by_pointer_and_by_keyboard_and_the_last_is_remembered(app):
    window = app()
    shows(window, "spinner")
    window.click(window.find("Levels", "page tab"))
    shows(window, "levels")
    window.press("alt+2")
    shows(window, "dice")
    window.close()
    shows(app(), "dice")


def test_a_second_launch_steers_the_running_window(app):
    window = app()
    assert window.launch_again("--page", "codes").returncode == 0
    shows(window, "codes")
    assert len(window.windows()) == 1


def test_full_screen_comes_and_goes(app):
    window = app()
    window.press("F11")
    window.find("Leave Full Screen")
    window.wait(lambda: window.windows()[0].box[2:] == (1600, 1000), "full screen")
    window.press("Escape")
    window.wait(lambda: window.windows()[0].box[2:] == (1040, 720), "the old size")


def test_the_dark_style_is_chosen_from_the_menu_and_remembered(app):
    window = app()
    assert brightness(window) > 200
    window.press("F10")
    window.click("Dark Style")
    window.wait(lambda: brightness(window) < 80, "a dark window")
    window.close()
    assert brightness(app()) < 80


def test_the_desktops_dark_style_is_followed(app):
    assert brightness(app(dark=True)) < 80


def test_the_shortcuts_window_lists_the_keys_of_the_current_page_first_in_360_pixels(app):
    def keys():
        """In one pass, since the list is long."""
        wanted = ("Spin", "Throw", "Full screen")
        names = [each.name for each in window.find_all(role="label")]
        return "Full screen" in names and [name for name in names if name in wanted]

    window = app("--page", "dice", size=(360, 640))
    window.press("ctrl+question")
    assert window.wait(keys, "the keys") == ["Throw", "Full screen", "Spin"]
    assert window.windows()[0].box.width == 360
    window.press("Escape")
    window.wait(lambda: len(window.windows()) == 1, "the list to close")


def test_damaged_settings_are_kept_and_the_app_still_opens(app, tessera):
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text("not a key file")
    shows(app(), "spinner")
    assert (tessera.home / "app.ini.damaged").read_text() == "not a key file"


@pytest.mark.parametrize(
    "args, words", [(["--page", "cards"], "not 'cards'"), ([], "there is no display")]
)
def test_a_launch_that_cannot_work_says_why(desktop, tessera, args, words):
    env = {"TESSERA_HOME": str(tessera.home), "ASAN_OPTIONS": "detect_leaks=0"}
    done = subprocess.run([BUILD / "tessera-app", *args], env=env, capture_output=True, text=True)
    assert done.returncode == 2
    assert words in done.stderr
