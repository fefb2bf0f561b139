"""Makes workbooks: through openpyxl, or from bare XML for what no program writes on demand."""

import datetime
import io
import re
import zipfile

import openpyxl

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def typed(cell):
    """As a spreadsheet takes it."""
    if isinstance(cell, str) and re.fullmatch(r"[1-9]\d*(\.\d+)?|0", cell):
        return float(cell) if "." in cell else int(cell)
    return None if cell == "" else cell


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def book_of(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([typed(cell) for cell in row])
    return book


def written_by_openpyxl(sheets):
    return saved(book_of(sheets))


def links(**targets):
    each = (f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{target}"/>'
            for kind, target in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def bare(rows, strings="", method=zipfile.ZIP_DEFLATED, **other_parts):
    """`rows` and `strings` are the XML inside sheetData and sst."""
    parts = {
        "_rels/.rels": links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": links(worksheet="/xl/a.xml", sharedStrings="../xl/s.xml"),
        "xl/workbook.xml": '<x:workbook><x:sheet name="A" r:id="worksheet"/></x:workbook>',
        "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/s.xml": f"<sst>{strings}</sst>",
        **other_parts,
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def school_book():
    """fixtures/libreoffice.xlsx is this one after `soffice --convert-to xlsx`, which works out its
    formulas. fixtures/xlsxwriter.xlsx has its first two sheets, written by XlsxWriter 3.0."""
    book = book_of({
        "Raffle": [
            ["Spring fair, 2026"],
            [],
            ["No.", "Pupil", "Tickets sold", "Paid on", "Paid?"],
            [1, "Moss, Ada", 3, datetime.date(2026, 3, 1), True],
            [2, 'Zoë "Z"\nPark', 1.125, datetime.date(2026, 3, 2), False],
            [3, "山田 <&> Иван", 0.1 + 0.2],
            [None, "Total", "=SUM(C4:C6)"],
        ],
        "2026": [["Prize"], [7], [0.25], [datetime.date(2026, 12, 18)], [datetime.time(9, 30)]],
        "Words": [["=UPPER(\"ant\")"], ["bee"]],
    })
    book["2026"]["A2"].number_format = "000"
    book["2026"]["A3"].number_format = "0%"
    return book
