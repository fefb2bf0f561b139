"""A campaign on the Series tab, in the real window."""

import csv
import re

from support import cards
from support.batches import batch, columns, report
from support.clock import Clock

CODE_MENU = "More for This Code"


def test_a_campaign_runs_on_a_server(open_page, postgresql, tmp_path):
    postgresql.run("create", "ids", "--pattern", "FAR-#####")
    page = open_page(motion=False, env={"TZ": "Europe/Berlin"})
    page.push("Series")
    page.push("Change…")
    page.answer("Use Another Ledger", postgresql.location)
    page.click("Label and Expiry")
    page.fill("Label", "<b>&")
    page.fill("Expiry", "2036-07-31")
    page.says(r"^Valid through 2036-07-31 \(CEST\), by the database server’s clock")
    page.create(3)
    page.says("as batch “<b>&”")
    assert page.find("Label", "text").text == ""
    code = page.row(r"^1  (\S+)")[1]
    assert postgresql.json("check", "ids", code)["expires"] == "2036-07-31T22:00:00Z"

    page.fill("Code", code)
    page.pick(CODE_MENU, "Reference")
    page.answer("Redeem with a Reference", "order 7")
    page.says("Reference “order 7”")
    page.pick(CODE_MENU, "Undo")
    page.find("Redemption Undone")
    page.pick(CODE_MENU, "Cancel")
    page.says("1.0 can then no longer")
    page.choose("Cancel C_?ode")
    page.find("Cancelled")
    assert columns(report(postgresql), "status") == [("cancelled",), ("issued",), ("issued",)]

    page.click("Batches")
    page.find("Actions for <b>&")
    assert page.unnamed_controls() == []
    page.pick("Actions for <b>&", "Cancel")
    page.choose("Cancel _?Batch")
    page.says("^Cancelled 20")
    assert columns(report(postgresql), "status") == [("cancelled",)] * 3
    page.push("Report…")
    page.click(page.find("Undone redemptions", "check box"))
    page.answer("Save a Report", "")
    page.choose_path(tmp_path / "undone.csv")
    page.announces("Saved a report of 1 undone redemption")
    with open(tmp_path / "undone.csv", newline="") as file:
        assert columns(csv.DictReader(file), "code", "batch", "ref") == [(code, "<b>&", "order 7")]
    page.close()


def test_a_narrow_window_finds_a_batch_shows_it_and_prints_it_by_keyboard(
    open_page, tessera, tmp_path
):
    cards.require_cards()
    tessera.run("series", "create", "ids", "--preset", "crockford")
    codes = tessera.lines("series", "issue", "ids", "--count", 2, "--batch", "Flyers")
    tessera.run("series", "issue", "ids")
    page = open_page(size=(360, 640), motion=False)
    page.push("Series")
    page.find("Batches")
    page.press("ctrl+b")
    page.says("^Batch 2$")
    assert page.find("AppBatchList").box.width == 360
    page.tab_to("Find a batch")
    page.type("fly")
    page.wait_gone("Batch 2")
    page.tab_to(re.compile("^Flyers. 2 codes"))
    page.press("Return")
    page.row(f"^2  {codes[1]}$")
    assert page.focused().name == "Back"
    page.press("space")
    page.wait(lambda: page.focused().name.startswith("Flyers"), "the focus to come back")

    page.tab_to("Actions for Flyers")
    page.press("space")
    page.find(re.compile("Save Cards"))
    page.press("Down", "Return")
    page.tab_to("Letter")
    page.press("space")
    page.tab_to("Title", key="shift+Tab")
    page.answer("Save Cards", "Spring Fair")
    page.choose_path(tmp_path / "cards.pdf")
    page.announces("Wrote 2 cards")
    assert cards.qr_codes(tmp_path / "cards.pdf") == codes
    assert "Spring Fair" in cards.text_lines(tmp_path / "cards.pdf")
    assert "letter" in cards.output_of("pdfinfo", tmp_path / "cards.pdf")
    page.close()


def test_a_batch_expires_and_a_huge_report_is_given_up_without_a_trace(
    open_page, sqlite, tmp_path
):
    sqlite.run("create", "ids")
    (code,) = batch(sqlite, "Short", 1, "--expires", "2036-07-31")
    sqlite.run("advance", "ids", "--count", 10**9)
    folder = tmp_path / "out"
    folder.mkdir()
    clock = Clock(tmp_path)
    clock.set("2036-08-01")
    page = open_page(motion=False, env=clock.env)
    page.push("Series")
    page.push("Change…")
    page.answer("Use Another Ledger", str(sqlite.location))
    page.fill("Code", code)
    page.push("Redeem")
    page.find("Expired")
    page.click("Batches")
    page.click(page.find("Batch 2", "label"))
    page.says("this batch’s report has them all")
    page.push("Back")

    def start_report():
        page.push("Report…")
        page.choose("Save…")
        page.choose_path(folder / "all.csv")
        page.says("^Saving the report: [1-9][0-9,]* of 1,000,000,000$")
        assert not (folder / "all.csv").exists()

    start_report()
    page.push("Stop")
    page.announces("Stopped, and nothing was saved")
    page.wait(lambda: not list(folder.iterdir()), "the draft to go")
    start_report()
    page.close()
    assert not list(folder.iterdir())
