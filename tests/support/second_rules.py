"""The puzzle's rules, written a second time."""

from support.level_files import piece, read

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def read_board(path):
    """Tiles, plates and blocks, each a dict from cell to (class, colour), moved to 0,0."""
    level = read(path)
    layers = [
        level["board"][key] if "board" in level else [piece(*cell) for cell in level[key.lower()]]
        for key in ("Tiles", "Plates", "Blocks")
    ]
    left, top = map(min, zip(*(tile["position"] for tile in layers[0])))

    def entry(item):
        x, y = item["position"]
        return (x - left, y - top), (item["class"], item.get("attributes", {}).get("color", 0))

    return [dict(map(entry, layer)) for layer in layers]


def replay(path, solution):
    """Asserts that the moves win, and gives their count and distance."""
    tiles, plates, blocks = read_board(path)
    distance = 0
    for move in solution.split():
        x, y = map(int, move[:-1].split(","))
        dx, dy = STEPS[move[-1]]
        block = blocks.pop((x, y))
        before = distance
        while (x + dx, y + dy) in tiles and (x + dx, y + dy) not in blocks:
            x, y, distance = x + dx, y + dy, distance + 1
        assert distance > before
        blocks[x, y] = block
    for cell, (_, wanted) in plates.items():
        kind, color = blocks[cell]
        assert kind == "Standard" and (color == wanted or -1 in (color, wanted))
    return len(solution.split()), distance
