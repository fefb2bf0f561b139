"""Labels on the Spinner page, measured from the pixels: white ink on navy wedges."""

import math
import re

import pytest

NAMES = ["Ravi Shankar", "Amara Okonkwo", "Mei Lin", "Bo"]
LONG = "Maximiliana Wolfeschlegelsteinhausen von Bergerdorff the Third"

# The radius of the coloured part, as a share of half the picture; where the first wedge starts, in
# turns from the right; and the radius of the hub, as a share of the first.
LOOKS = {"light": (0.92, -0.25, 0), "wheel": (0.93 * 0.935, -0.02, 0.15)}


def ink_by_wedge(app, tessera, look, labels):
    """For each wedge, how far each pixel of ink is from the nearer side, in parts of the radius.
    Also the pixels in the whole disc."""
    entries = r"\n".join(f"{label}, 1, #000080" for label in labels)
    tessera.home.mkdir()
    (tessera.home / "app.ini").write_text(f"[spinner]\nlook='{look}'\nentries={entries}\n")
    window = app("--page", "spinner", size=(1280, 1000), motion=False, dark=True)
    window.find(f"{len(labels)} entries")
    picture = window.still_picture("Wheel of entries").convert("L")
    share, start, hub = LOOKS[look]
    half = picture.width / 2
    wedges = [[] for _ in labels]
    for found in re.finditer(rb"[\xa0-\xff]", picture.tobytes()):
        down, across = (axis + 0.5 - half for axis in divmod(found.start(), picture.width))
        out = math.hypot(across, down) / (half * share)
        wedge, part = divmod((math.atan2(down, across) / math.tau - start) % 1 * len(labels), 1)
        if hub < out < (0.91 if hub else 1):  # the pointer is white too
            wedges[int(wedge)].append(out * math.sin(min(part, 1 - part) / len(labels) * math.tau))
    return wedges, math.pi * (half * share) ** 2


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("count", [4, 28, 60])
def test_each_label_fills_its_wedge_and_stays_in_it(app, tessera, look, count):
    labels = ([*NAMES, LONG] * count)[:count]
    wedges, area = ink_by_wedge(app, tessera, look, labels)
    for label, ink in zip(labels, wedges):
        assert min(ink) > min(0.02, 0.25 / count), f"{label} touches the side of its wedge"
        assert label == LONG or len(ink) > 0.035 * area / count, f"{label} is small"
