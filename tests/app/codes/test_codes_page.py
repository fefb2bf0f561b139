"""The Codes page in the real window."""

import csv
import itertools
import json
import re
import resource
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.ledgers import PASSWORD


def test_the_space_is_exact_as_you_type_and_a_bad_shape_is_explained(open_page, tmp_path):
    page = open_page()
    page.says(f"^{62**11:,}$")
    page.fill("Slots", 40)
    page.says(f"^{62**40:,}$")
    page.fill("Slots", 2)
    page.fill("Elements", "aab👩‍👩‍👧e\u0301")
    page.says("from 4 elements in 2 slots\n.*'a'")
    page.fill("Elements", "a")
    page.press("Return", "a", "a")
    page.says("'a'.*'aa'")
    page.push("Create")
    page.wait(lambda: len(page.find_all(re.compile("'a'.*'aa'"))) == 2, "the run to be refused")

    words = ["<b>&", "Glück", "氷"]
    (tmp_path / "words.txt").write_text("\r\n".join(words), encoding="utf-16")
    page.push("Open a List of Elements")
    page.choose_path(tmp_path / "words.txt")
    page.says("^9$")
    page.create(10)
    page.says("Only 9 codes")
    page.create(9)
    page.row("  <b>&氷$")
    assert sorted(page.copy()) == sorted(map("".join, itertools.product(words, repeat=2)))
    page.close()
    open_page().says("from 3 elements in 2 slots")


def test_a_dropped_list_brings_the_shape_forward_and_is_remembered(open_page, tmp_path):
    (tmp_path / "words.txt").write_text("red\ngreen\nblue\n")
    page = open_page(size=(360, 640))
    page.push("Series")
    page.drop(tmp_path / "words.txt", "No Series Yet", lambda: page.find_all("Elements"))
    page.says("from 3 elements")
    page.close()
    open_page().says("from 3 elements")


def test_more_options_shape_the_codes_and_show_again_at_the_next_launch(open_page):
    page = open_page(motion=False)
    page.click("More Options")
    page.fill("Pattern", "A-##")
    page.click(page.find("Check character", "check box"))
    page.says("^3,844$")
    page.close()
    page = open_page(motion=False)
    assert page.find("Pattern", "text").text == "A-##"
    assert page.unnamed_controls() == []
    page.create(1)
    page.row(r"^1  A-\w{3}$")


def test_files_of_blocked_words_and_excluded_codes_filter_runs_and_series(
    open_page, tessera, tmp_path
):
    words, given = tmp_path / "<b>&.txt", tmp_path / "given.csv"
    words.write_text("1\n")
    given.write_text("code\n22\n23\n")
    page = open_page(size=(1040, 960), motion=False)
    page.fill("Elements", "123")
    page.fill("Slots", 2)
    page.click("More Options")
    for row, path in ("Blocked words", words), ("Excluded codes", given):
        page.push(f"{row}: Choose a File")
        page.choose_path(path)
        page.find(path.name, "label")
    page.create(3)
    page.says("Only 2 codes")
    page.press("ctrl+n")
    page.answer("New Series", "rest")
    page.says("^##$")
    page.close()

    words.unlink()
    assert sorted(tessera.lines("series", "issue", "rest", "--count", 2)) == ["32", "33"]
    page = open_page(size=(1040, 960), motion=False)
    page.says("<b>&.txt.*No such file")
    page.push("Blocked words: Stop Using the File")
    page.create(7)
    page.says("Created 7 codes")
    assert sorted(page.copy()) == ["11", "12", "13", "21", "31", "32", "33"]


def test_draw_counts_and_graphs_its_duplicates_beside_theory(open_page):
    page = open_page()
    page.fill("Slots", 2)
    page.push("Draw")
    page.create(501)
    page.says("Created 501 codes")
    counts = page.counts()
    assert (counts["unique codes"], counts["expected"]) == (501, 36)
    assert 5 < counts["duplicates"] < 80
    assert page.unnamed_controls() == []

    graph = page.still_picture("Graph of duplicates against codes found").convert("RGB")
    points = itertools.product(range(graph.width), range(graph.height // 6, graph.height))
    line = [point for point in points if graph.getpixel(point) == (0x1C, 0x71, 0xD8)]
    (left, start), (right, end) = min(line), max(line)
    assert right - left > 0.8 * graph.width and start - end > graph.height / 15
    assert len(set(page.copy())) == 501


def test_millions_scroll_and_export_as_they_are_shown(open_page, tmp_path):
    page = open_page()
    page.create(3_000_000)
    page.says("Created 3,000,000 codes")
    page.push("Copy")
    page.announces("Too many for the clipboard")
    page.click("List of codes", at=(0.5, 0.05))
    page.press("End")
    last = page.row(r"^3,000,000  (\w{11})$")[1]
    page.press("shift+Up", "shift+Tab")
    page.wait(lambda: page.focused().name == "Export", "the focus to leave the list")
    selected = page.copy()

    page.press("ctrl+s")
    page.choose_path(tmp_path / "codes.csv")
    page.announces("Exported 3,000,000 codes")
    with open(tmp_path / "codes.csv", newline="") as file:
        header, *codes = (cell for (cell,) in csv.reader(file))
    assert (header, len(set(codes)), codes[-2:], codes[-1]) == ("code", 3_000_000, selected, last)


@pytest.mark.unsanitized
def test_selecting_all_of_ten_million_codes_takes_no_memory_for_each(open_page):
    def megabytes():
        status = Path(f"/proc/{page.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    page = open_page()
    page.create("10,000,000")
    page.says("Created 10,000,000 codes")
    before = megabytes()
    for keys in ("ctrl+a", "shift+End"):
        page.click("List of codes", at=(0.5, 0.02))
        page.push("Copy")
        page.announces("Copied 1 code")
        page.click("List of codes", at=(0.5, 0.02))
        page.press(keys)
        page.push("Copy")
        page.announces("Too many for the clipboard")
    assert megabytes() - before < 80  # a pointer for each would take that


def test_an_export_that_fills_the_disk_leaves_no_half_file(open_page, tmp_path):
    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (8 << 20, 8 << 20))

    (tmp_path / "out").mkdir()
    page = open_page(preexec_fn=little_room)
    page.create(1_000_000)
    page.says("Created 1,000,000 codes")
    page.press("ctrl+s")
    page.choose_path(tmp_path / "out/codes.csv")
    page.says("Could Not Export")
    assert list((tmp_path / "out").iterdir()) == []


def test_a_long_run_counts_as_it_goes_and_stops_when_told(open_page):
    page = open_page()
    page.fill("Elements", "0123456789")
    page.fill("Slots", 7)
    page.push("Draw")
    page.create("10,000,000")
    page.says("^[1-9][0-9,]{4,8}$")
    page.press("Escape")
    made = int(page.says("Stopped after ([0-9,]+) code")[1].replace(",", ""))
    assert page.counts()["unique codes"] == made < 10_000_000
    page.push("Create")
    page.close()


def test_a_series_is_created_issued_from_and_checked(open_page, tessera):
    page = open_page()
    page.push("Series")
    page.says("No Series Yet")
    page.push("New Series…")
    page.answer("New Series", "<spring> & co")
    page.says("^#{11}$")
    page.create(5)
    page.says("Issued 5 codes from “<spring> & co”")
    assert page.unnamed_controls() == []

    codes = page.copy()
    assert tessera.json("series", "check", "<spring> & co", codes[4])["serial"] == "5"
    page.fill("Code", f" {codes[1][:5]} {codes[1][5:]}")
    page.press("Return")
    page.says("serial number 2, and has not been redeemed")
    page.click(page.find("Redeem", "push button"), times=2)
    page.says("is now redeemed")
    page.push("Check")
    page.says("was already redeemed")
    page.fill("Code", codes[1][::-1])
    page.push("Redeem")
    page.says("was not issued")

    page.press("ctrl+n")
    page.answer("New Series", "<spring> & co")
    page.says("already has a series")
    page.choose("Close")
    page.close()


def open_till(open_page, tessera):
    """The page with the focus in the field for codes, and three vouchers."""
    tessera.run("series", "create", "sale", "--pattern", "SALE-######")
    vouchers = tessera.lines("series", "issue", "sale", "--count", 3)
    page = open_page(motion=False)
    page.push("Series")
    page.click(page.find("Code", "text"))
    return page, vouchers


def test_each_scan_replaces_the_last_and_only_a_redemption_is_green(open_page, tessera):
    def is_green(words):
        picture = page.still_picture(page.find(re.compile(words), "label")).convert("RGB")
        red, green, blue = min(picture.getdata(), key=sum)
        return green > max(red, blue) + 20

    page, vouchers = open_till(open_page, tessera)
    for serial, voucher in enumerate(vouchers[:2], 1):
        page.scan(voucher)
        assert not is_green(f"serial number {serial}, and has not been redeemed")
        assert page.find("Code", "text").text == voucher
    page.find("Valid, Not Redeemed Yet")
    page.push("Redeem")
    assert is_green("is now redeemed")
    page.find("Redeemed Now")
    page.push("Check")
    page.find("Already Used")
    page.scan(vouchers[2])
    page.says("serial number 3, and has not been redeemed")


def test_a_ledger_that_others_can_read_gets_a_warning(open_page, tessera):
    page, vouchers = open_till(open_page, tessera)
    (tessera.home / "ledger.sqlite").chmod(0o644)
    page.scan(vouchers[0])
    page.says("chmod")


def test_no_scan_is_lost_while_the_ledger_is_slow(open_page, tessera):
    page, vouchers = open_till(open_page, tessera)
    with closing(sqlite3.connect(tessera.home / "ledger.sqlite")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        page.scan(vouchers[0])
        page.scan(vouchers[1])
        page.push("Redeem")
        page.scan(vouchers[2])
        page.wait(lambda: page.find("Code", "text").text == vouchers[2], "the last scan")
    page.says("serial number 3, and has not been redeemed")
    ends = [tessera.json("series", "check", "sale", each, status=None) for each in vouchers]
    assert ["redeemed" in end["status"] for end in ends] == [False, True, False]


def test_a_series_waits_for_a_sound_shape_and_a_name(open_page):
    page = open_page()
    page.fill("Elements", "a")
    page.press("Return", "a", "a")
    page.says("^No codes$")
    page.push("Series")
    page.push("New Series…")
    page.announces("Correct the shape first")
    page.fill("Elements", "ab")
    page.says("^2,048$")
    page.press("ctrl+n")
    page.says("2,048 possible codes .* “#{11}”")
    assert "sensitive" not in page.find(re.compile("Create _?Series"), "push button").states
    page.answer("New Series", "pins")
    page.says("^#{11}$")


@pytest.mark.parametrize("typed", ["~/passwords.sqlite", "passwords.sqlite"])
def test_a_ledger_in_the_home_folder_is_found_again(open_page, tessera, tmp_path, typed):
    page = open_page(cwd=tmp_path)
    ledger = f"{page.env['HOME']}/passwords.sqlite"
    tessera.run("series", "create", "doors", "--pattern", "DOOR-###", "--ledger", ledger)
    page.push("Series")
    page.push("Change…")
    page.answer("Use Another Ledger", typed)
    page.says("^DOOR-###$")
    page.close()
    page = open_page()
    page.push("Series")
    page.says("^DOOR-###$")
    page.says("^Ledger: passwords.sqlite$")


def test_the_window_answers_while_the_ledger_is_locked(open_page, tessera):
    tessera.run("series", "create", "ids")
    page = open_page()
    page.push("Series")
    page.says("^#{11}$")
    with closing(sqlite3.connect(tessera.home / "ledger.sqlite")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        page.create(7)
        page.says("Issuing 7 codes")
        page.push("Stop")
        page.says("Stopping")
        page.push("Shape")
        page.fill("Slots", 2)
        page.says("^3,844$")
    page.says("Stopped after 0 codes")
    assert tessera.json("series", "show", "ids")["issued"] == "0"


def test_a_narrow_window_works_by_keyboard_alone(open_page, tessera, tmp_path):
    tessera.run("series", "create", "pins", "--preset", "digits", "--length", 1)
    page = open_page(size=(360, 640))
    page.tab_to("Series")
    page.press("space")
    page.says("^10$")
    page.tab_to("Count")
    page.type("4")
    page.press("ctrl+Return")
    page.says("Issued 4 codes")
    assert page.find("AppRunView").box.width == 360
    page.press("ctrl+Return")
    page.says("Issued 4 codes .* as batch “2”")
    page.tab_to("Export")
    page.press("space")
    page.find(re.compile("JSON"))
    page.press("Up", "Return")
    page.choose_path(tmp_path / "pins.json")
    page.announces("Exported 4 codes")
    codes = json.loads((tmp_path / "pins.json").read_text())["codes"]
    assert tessera.json("series", "check", "pins", codes[0])["serial"] == "5"
    page.tab_to("Back", key="shift+Tab")
    page.press("space")
    page.says("^8$")
    page.tab_to("Code", "text")
    page.type(codes[0])
    page.press("Return")
    verdict, count = page.find(re.compile("serial number 5")), page.find("Count").box
    page.wait(lambda: verdict.box.y + verdict.box.height < count.y - 12, "the verdict to show")
    page.close()


def test_a_ledger_on_a_server_is_used_and_its_password_is_not_kept(open_page, postgresql, tessera):
    postgresql.run("create", "remote", "--pattern", "FAR-#####")
    page = open_page()
    page.push("Series")
    page.push("Change…")
    page.answer("Use Another Ledger", postgresql.location)
    page.says("^FAR-#####$")
    page.create(2)
    postgresql.run("redeem", "remote", page.copy()[1])
    assert PASSWORD not in page.outline()
    page.close()
    assert PASSWORD not in (tessera.home / "app.ini").read_text()
