"""Lays four of the phone's screenshots side by side, as the README's picture."""

from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
NAMES = ["spinner-winner", "dice-ur", "codes-draw", "play-hint"]
WIDTH, HEIGHT, GAP, RIM = 720, 1400, 60, 14

poster = Image.new("RGBA", (len(NAMES) * (WIDTH + 2 * RIM + GAP) - GAP, HEIGHT + 2 * RIM))
corners = Image.new("L", (WIDTH, HEIGHT))
ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 30, fill=255)
for place, name in enumerate(NAMES):
    left = place * (WIDTH + 2 * RIM + GAP)
    frame = (left, 0, left + WIDTH + 2 * RIM - 1, HEIGHT + 2 * RIM - 1)
    ImageDraw.Draw(poster).rounded_rectangle(frame, 30 + RIM, fill="#3d3846")
    screen = Image.open(ROOT / "build-web/shots/360-light" / f"{name}.png")
    poster.paste(screen, (left + RIM, RIM), corners)
poster.reduce(2).save(ROOT / "docs/images/web.png", optimize=True)
