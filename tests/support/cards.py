"""Reads a PDF of cards as a printer and a scanner would: with Poppler and zbar."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from support.paths import BUILD, require

INCH = 25.4
# In millimetres: each paper, and its cards. There are 2 by 5 in the middle of a sheet.
PAPERS = {"a4": ((210, 297), (85, 55)), "letter": ((215.9, 279.4), (88.9, 50.8))}


def require_cards():
    require((BUILD / "print/cards.so").exists(), "the feature 'cards'")
    for program in ("pdftoppm", "zbarimg"):
        require(shutil.which(program), program)


def output_of(*words):
    done = subprocess.run([*map(str, words)], capture_output=True, encoding="utf-8")
    assert not done.stderr, done.stderr
    return done.stdout


def sheets(pdf, dpi):
    """A grey picture of each page."""
    from PIL import Image

    with tempfile.TemporaryDirectory(prefix="tessera-cards-") as folder:
        output_of("pdftoppm", "-gray", "-r", dpi, pdf, f"{folder}/sheet")
        return [Image.open(path).copy() for path in sorted(Path(folder).iterdir())]


def cut(sheet, dpi):
    """The ten cards of a sheet's picture, in the order of reading."""
    paper, card = PAPERS["a4" if sheet.height / sheet.width > 1.35 else "letter"]
    left, top = (paper[0] - 2 * card[0]) / 2, (paper[1] - 5 * card[1]) / 2
    corners = [(left + at % 2 * card[0], top + at // 2 * card[1]) for at in range(10)]
    boxes = [(x, y, x + card[0], y + card[1]) for x, y in corners]
    return [sheet.crop([round(mm * dpi / INCH) for mm in box]) for box in boxes]


def scan(pictures):
    """What the QR codes in these pictures hold."""
    with tempfile.TemporaryDirectory(prefix="tessera-cards-") as folder:
        paths = [f"{folder}/{index}.pgm" for index in range(len(pictures))]
        for picture, path in zip(pictures, paths):
            picture.save(path)
        only_qr = ("-Sdisable", "-Sqrcode.enable")
        return output_of("zbarimg", "-q", "--raw", "--nodbus", *only_qr, *paths).split("\n")[:-1]


def qr_codes(pdf, dpi=200):
    """What each card's QR code holds, in order. The cards are cut out and scanned one by one."""
    require_cards()
    pieces = [card for sheet in sheets(pdf, dpi) for card in cut(sheet, dpi)]
    return scan([card for card in pieces if card.getextrema() != (255, 255)])


def text_lines(pdf):
    """The lines of the text that can be selected, in the order of drawing."""
    return output_of("pdftotext", "-raw", "-nopgbrk", pdf, "-").split("\n")
