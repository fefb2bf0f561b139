"""Prints, as JSON, the bytes of the lists and workbooks that tests/src/table/ reads."""

import base64
import csv
import datetime
import io
import json
import sys
from pathlib import Path

TABLE = Path(__file__).resolve().parents[2] / "src/table"
sys.path.insert(0, str(TABLE))

import layouts  # noqa: E402
import workbooks  # noqa: E402


def samples() -> list[bytes]:
    files = sorted([*TABLE.glob("fixtures/*"), *TABLE.glob("lists/*")])
    texts = [layout[0] for layout in layouts.LAYOUTS.values()]
    far_dates = [[datetime.datetime(year, 2, 28, 23, 59, 59)] for year in (1901, 2039, 9999)]
    return [
        *(path.read_bytes() for path in files),
        *(text.encode() for text in texts),
        *(workbooks.written_by_openpyxl({"A": csv.reader(io.StringIO(text))}) for text in texts),
        workbooks.saved(workbooks.school_book()),
        workbooks.written_by_openpyxl({"A": far_dates}),
    ]


json.dump([base64.b64encode(sample).decode() for sample in samples()], sys.stdout)
