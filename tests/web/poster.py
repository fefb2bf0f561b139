"""Lays four of the phone's screenshots side by side, for the README and for the Door's page."""

from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parents[2]
POSTERS = {
    "web": ["spinner-winner", "dice-ur", "codes-draw", "play-hint"],
    "door": ["door-welcome", "door-already-used", "door-cancelled", "door-no-connection"],
}
WIDTH, HEIGHT, GAP, RIM = 720, 1400, 60, 14


def lay_out(names: list[str]) -> Image.Image:
    poster = Image.new("RGBA", (len(names) * (WIDTH + 2 * RIM + GAP) - GAP, HEIGHT + 2 * RIM))
    corners = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 30, fill=255)
    for place, name in enumerate(names):
        left = place * (WIDTH + 2 * RIM + GAP)
        frame = (left, 0, left + WIDTH + 2 * RIM - 1, HEIGHT + 2 * RIM - 1)
        ImageDraw.Draw(poster).rounded_rectangle(frame, 30 + RIM, fill="#3d3846")
        screen = Image.open(ROOT / "build-web/shots/360-light" / f"{name}.png")
        poster.paste(screen, (left + RIM, RIM), corners)
    return poster.reduce(2)


if __name__ == "__main__":
    for title, shots in POSTERS.items():
        lay_out(shots).save(ROOT / f"docs/images/{title}.png", optimize=True)
