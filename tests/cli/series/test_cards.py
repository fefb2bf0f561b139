"""`tessera series cards`, read back with Poppler and zbar."""

import itertools
import os
import re
import resource
import shutil
import signal
import subprocess
import time

import pytest
from support import cards
from support.clock import Clock
from support.command import PATIENCE, Command
from support.faults import spoil, steps_of

VOUCHERS = ("--preset", "crockford", "--pattern", "SALE-####-####")
DPI = 200
PER_MM = DPI / cards.INCH


class Studio:
    """A series with one batch, and a folder with nothing but its cards."""

    def __init__(self, ledger, folder, count, *issuing, shape=VOUCHERS):
        self.ledger, self.folder = ledger, folder / "out"
        self.folder.mkdir()
        self.pdf = self.folder / "cards.pdf"
        self.words = ("cards", "spring", "--batch", "flyers", "--output", self.pdf)
        ledger.run("create", "spring", *shape)
        issue = ("issue", "spring", "--count", count, "--batch", "flyers", *issuing)
        with ledger.start(*issue) as process:
            self.codes = [process.stdout.readline().decode()[:-1] for _ in range(min(count, 30))]

    def print(self, *options, **how):
        return self.ledger.run(*self.words, *options, **how)

    def refuses(self, *options, **how):
        before = self.files()
        message = self.ledger.refuses(*self.words, *options, **how)
        assert self.files() == before
        return message

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


@pytest.fixture
def studio(sqlite, tmp_path):
    cards.require_cards()
    return lambda *args, **options: Studio(sqlite, tmp_path, *args, **options)


def ink(picture):
    """The box around all that is not white, in millimetres."""
    box = picture.point(lambda grey: 255 * (grey < 250)).getbbox()
    return box and [edge / PER_MM for edge in box]


def assert_nothing_is_near_a_cut(pdf):
    for card in cards.cut(cards.sheets(pdf, DPI)[0], DPI):
        if box := ink(card):
            width, height = card.width / PER_MM, card.height / PER_MM
            assert min(box[0], box[1], width - box[2], height - box[3]) > 3


def test_cards_show_the_batch_in_order_as_text_and_as_qr_codes(ledger, tmp_path):
    cards.require_cards()
    shop = Studio(ledger, tmp_path, 12, "--expires", "2099-03-31")
    ledger.issue("spring", 3)
    done = shop.print("--title", "One free game", "--note", "One to a guest")
    assert (done.stdout, done.stderr) == ("", "")
    assert cards.qr_codes(shop.pdf) == shop.codes
    text = " ".join(cards.text_lines(shop.pdf))
    card = r"One free game One to a guest Valid through 2099-03-31 \S+ (\S+) Batch flyers No. (\d+)"
    assert re.findall(card, text) == [(code, str(n)) for n, code in enumerate(shop.codes, 1)]
    assert "Sheet 2 of 2" in text
    assert len(cards.output_of("pdfimages", "-list", shop.pdf).splitlines()) == 2  # its heading
    assert shop.pdf.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("paper, size", [("a4", "595.276 x 841.89"), ("letter", "612 x 792")])
def test_cut_marks_line_up_with_the_cards_where_a_printer_reaches(studio, paper, size):
    shop = studio(10)
    shop.print("--paper", paper)
    about = cards.output_of("pdfinfo", shop.pdf)
    assert re.search(f"Pages: +1\n.*Page size: +{size} pts", about, re.S)
    assert cards.text_lines(shop.pdf).count("spring") == 10
    (width, height), (across, down) = cards.PAPERS[paper]
    left, top = (width - 2 * across) / 2, (height - 5 * down) / 2
    [sheet] = cards.sheets(shop.pdf, DPI)

    def marks(points):
        runs = itertools.groupby(points, lambda each: sheet.getpixel(each[1]) < 128)
        return [next(run)[0] for dark, run in runs if dark]

    for y in (top - 1.4, height - top + 1.4):
        found = marks((x / PER_MM, (x, int(y * PER_MM))) for x in range(sheet.width))
        assert found == pytest.approx([left + n * across for n in range(3)], abs=0.25)
    for x in (left - 1.4, width - left + 1.4):
        found = marks((y / PER_MM, (int(x * PER_MM), y)) for y in range(sheet.height))
        assert found == pytest.approx([top + n * down for n in range(6)], abs=0.25)
    box = ink(sheet)
    assert min(box[0], box[1], width - box[2], height - box[3]) > 6
    assert_nothing_is_near_a_cut(shop.pdf)


@pytest.mark.unsanitized  # the C library leaks LOCPATH
def test_the_paper_is_the_locales_unless_it_is_given(studio, tmp_path):
    subprocess.run(["localedef", "-i", "en_US", "-f", "ISO-8859-1", tmp_path / "en_US"], check=True)
    shop = studio(1)
    for locale, options, paper in [
        ("en_US", (), "letter"),
        ("en_US", ("--paper", "a4"), "A4"),
        ("C", (), "A4"),
        ("xx_XX", (), "A4"),
    ]:
        shop.print(*options, env={"LOCPATH": str(tmp_path), "LC_ALL": "", "LC_PAPER": locale})
        assert f"({paper})" in cards.output_of("pdfinfo", shop.pdf)


HARD = {
    "longest": (("--length", 200), "A title that runs on and on. " * 200),
    "words": (("--alphabet", "ab", "--pattern", "correct ### horse " * 5 + "#"), "W" * 100),
    "markup": (("--alphabet", "<&>", "--pattern", "<b>####</b>&amp;%s"), "<i>Tom</i> &amp; %s"),
    "accents": (("--alphabet", "éüñß", "--length", 6), "Weihnachtsgutschein\nfür\tdich"),
    "japanese": (("--alphabet", "東京大阪", "--length", 66), "春のセール" * 20),
    "arabic": (("--alphabet", "بتثج", "--length", 8), "تخفيضات الربيع"),
    "emoji": (("--alphabet", "🍎🍌🍒🍇", "--pattern", "A-####"), "Party 🎉👩‍👩‍👧"),
}


@pytest.mark.parametrize("kind", HARD)
def test_any_script_and_length_fits_and_reads_back_whole(studio, kind):
    shape, title = HARD[kind]
    shop = studio(2, "--expires", "2099-03-31 18:00", shape=shape)
    # Cairo 1.16 leaks an array for each CFF font that it embeds.
    env = {"ASAN_OPTIONS": "detect_leaks=0"} if kind == "japanese" else {}
    shop.print("--paper", "letter", "--title", title, "--note", "Not for resale. " * 9, env=env)
    assert cards.qr_codes(shop.pdf, dpi=300 if len(shop.codes[0]) > 50 else DPI) == shop.codes
    assert_nothing_is_near_a_cut(shop.pdf)
    text = re.sub(r"[\s\u202a-\u202e]", "", "".join(cards.text_lines(shop.pdf)))
    for code in shop.codes:
        assert code.replace(" ", "") in text
    assert "".join(title.split())[:19] in text


def test_an_emoji_is_sharp_and_is_stored_once(studio):
    shop = studio(12)
    shop.print("--title", "🎉")
    rows = [line.split() for line in cards.output_of("pdfimages", "-list", shop.pdf).splitlines()]
    assert len({row[10] for row in rows[2:]}) == 1
    assert min(int(row[12]) for row in rows[2:]) >= 300


def test_what_a_card_cannot_show_is_refused(studio):
    shop = studio(1)
    assert "the note is too long" in shop.refuses("--note", "Not for resale. " * 50)
    assert "title has the character U+10FFFD" in shop.refuses("--title", "a\U0010fffd")
    for name, shape, words in [
        ("long", ("--length", 201), "takes 201 bytes"),
        ("odd", ("--pattern", "\U0010fffd###"), "a code has the character U+10FFFD"),
    ]:
        shop.ledger.run("create", name, *shape)
        shop.ledger.issue(name, 1)
        assert words in shop.ledger.refuses("cards", name, "--batch", 1, "--output", shop.pdf)
    assert shop.files() == {}


def test_dead_codes_are_left_out_with_a_note(studio):
    shop = studio(5)
    for verb, index in (("redeem", 0), ("cancel", 2), ("redeem", 3)):
        shop.ledger.run(verb, "spring", shop.codes[index])
    assert shop.print().stderr == "tessera: left out 2 redeemed codes and 1 cancelled code\n"
    assert cards.qr_codes(shop.pdf) == [shop.codes[1], shop.codes[4]]
    left_out = {"redeemed": 2, "cancelled": 1}
    answer = {"file": str(shop.pdf), "cards": 2, "sheets": 1, "left-out": left_out}
    assert shop.ledger.json(*shop.words) == answer
    assert "each of those codes is redeemed or cancelled" in shop.refuses("--from", 3, "--to", 4)


def test_a_dead_batch_is_refused(studio, tmp_path):
    shop = studio(2, "--expires", "2099-03-31")
    clock = Clock(tmp_path)
    clock.set("2099-04-03")
    assert "batch 'flyers' has expired" in shop.refuses(env=clock.env)
    shop.ledger.run("cancel", "spring", "--batch", "flyers")
    assert "batch 'flyers' is cancelled" in shop.refuses()


def test_a_vast_batch_is_printed_in_parts(studio):
    shop = studio(10**9)
    assert re.search("at most 50,000 cards.* 1 to 50000 .*--from and --to", shop.refuses())
    shop.print("--from", 11, "--to", 13)
    assert cards.qr_codes(shop.pdf) == shop.codes[10:13]
    shop.print("--from", 10**9)
    [last] = cards.qr_codes(shop.pdf)
    assert int(shop.ledger.json("check", "spring", last)["serial"]) == 10**9
    assert "only the serial numbers 1 to 1000000000" in shop.refuses("--from", 10**9 + 1)
    assert "5, is after the last, 4" in shop.refuses("--from", 5, "--to", 4)


def test_a_missing_option_batch_or_folder_is_named(studio):
    shop = studio(1)
    for options, words in [
        (("--output", shop.pdf), "give --batch"),
        (("--batch", "flyers"), "give --output"),
        (("--batch", "flyers", "--output", "-"), "give --output"),
        (("--batch", "posters", "--output", shop.pdf), "posters"),
        (("--batch", "flyers", "--output", "nowhere/a.pdf"), "nowhere/a.pdf: No such file"),
    ]:
        assert words in shop.ledger.refuses("cards", "spring", *options, cwd=shop.folder)
    assert shop.files() == {}


def test_no_file_but_a_pdf_is_replaced(studio, tmp_path):
    shop = studio(1)
    location = shop.ledger.location
    (tmp_path / "link.pdf").symlink_to(location)
    (tmp_path / "notes.pdf").write_text("not a PDF")
    (tmp_path / "empty").touch()
    os.mkfifo(tmp_path / "pipe.pdf")
    ledger_before = location.read_bytes()
    for name in (location.name, "link.pdf", "notes.pdf", "empty", "pipe.pdf", "out"):
        assert "replace only a PDF" in shop.ledger.refuses(*shop.words[:-1], tmp_path / name)
    assert location.read_bytes() == ledger_before
    assert (tmp_path / "notes.pdf").read_text() == "not a PDF"

    older = tmp_path / "older.PDF"
    older.write_text("%PDF-1.4")
    older.chmod(0o644)
    shop.pdf.symlink_to(older)
    shop.print()
    assert shop.codes[0] in cards.text_lines(older)
    assert older.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_old_file(studio):
    shop = studio(12)
    shop.print()
    before = shop.files()
    for size in (1000, len(before["cards.pdf"]) - 1000):
        limit = (resource.RLIMIT_FSIZE, (size, size))
        message = shop.refuses(preexec_fn=lambda: resource.setrlimit(*limit))
        assert f"cannot write {shop.pdf}: File too large" in message


def test_the_file_is_on_the_disk_before_it_takes_its_name(studio, tmp_path):
    shop = studio(1)
    words = ("series", *shop.words, "--ledger", shop.ledger.location)
    steps = steps_of(shop.ledger.tessera, words, tmp_path)
    ours = [number for number, step in enumerate(steps, 1) if str(shop.folder) in step[1]]
    assert [steps[number - 1][0] for number in ours] == ["sync", "rename"]
    shop.pdf.unlink()
    for number in ours:
        spoil(shop.ledger.tessera, words, tmp_path, "fail", number)
        assert shop.files() == {}


def test_ctrl_c_leaves_no_file(studio):
    shop = studio(10000)
    with shop.ledger.start(*shop.words) as process:
        deadline = time.monotonic() + PATIENCE
        while not any(path.stat().st_size for path in shop.folder.iterdir()):
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
    assert shop.files() == {}


def test_only_cards_need_the_drawing_libraries(studio, tmp_path):
    shop = studio(1)
    alone = Command(tmp_path, shutil.copy(shop.ledger.tessera.program, tmp_path))
    assert not re.search("cairo|pango|qrencode", cards.output_of("ldd", alone.program))
    message = alone.refuses("series", *shop.words, "--ledger", shop.ledger.location)
    assert "draws cards" in message and "tessera/cards.so" in message
