"""Each limit of a level and of the store, just under and just over."""

import json
import os

import pytest
from support.command import capped
from support.level_files import file_name, lane, piece, read, room, uid, write

pytestmark = pytest.mark.unsanitized


def padded(size):
    text = json.dumps(lane(name="A", pad="@"))
    return text.replace("@", "x" * (size - len(text) + 1))


def nested(depth):
    return json.dumps(lane(name="A"))[:-1] + ', "x": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def holding(items):
    return json.dumps(lane(name="A", x="@")).replace('"@"', f"[{','.join(items)}]")


def parts(value):
    """Every key and value in a document."""
    yield value
    inside = [*value, *value.values()] if isinstance(value, dict) else value
    for each in inside if isinstance(inside, list) else []:
        yield from parts(each)


def with_objects(total):
    own = sum(isinstance(part, (dict, list)) for part in parts(json.loads(holding([]))))
    return holding(["{ }"] * (total - own))


def with_strings(total):
    return holding(['",["'] * (total - len(list(parts(json.loads(holding([])))))))


def crowded(blocks):
    return room(128, 3, [(127, 2)], [(n % 128, n // 128) for n in range(blocks)], name="A")


def spread(width, height):
    return room(width, height, [(0, 0)], [(1, 1)], name="A")


@pytest.mark.parametrize(
    "make, under, over, words",
    [
        (padded, (8 << 20) - 50, (8 << 20) + 1, "8 MiB"),
        (nested, 64, 65, "limit of 64"),
        (with_objects, 120000, 120001, "120,000 objects and lists"),
        (with_strings, 1100000, 1100001, "1,100,000 keys and values"),
        (crowded, 256, 257, "256 blocks"),
        (lambda side: spread(side, 128), 128, 129, "128 × 128"),
        (lambda side: spread(128, side), 128, 129, "128 × 128"),
    ],
)
def test_a_level_is_taken_up_to_a_limit_and_refused_past_it(
    store, tmp_path, make, under, over, words
):
    big = write(tmp_path / "big.level", make(over))
    assert words in store.refuses("import", big, preexec_fn=capped(256, 1))
    store.run("import", write(big, make(under)), preexec_fn=capped(256, 5))
    store.run("rename", "A", "B", preexec_fn=capped(256, 5))
    assert store.json("export", "B")["board"] == read(big)["board"]


def test_a_save_never_makes_a_file_that_is_too_large_to_read(store):
    compact = json.dumps(lane(name="A", uuid=uid(1), pad="@"), separators=(",", ":"))
    write(store.level_file(1), compact.replace("@", "x" * ((8 << 20) - len(compact) + 1)))
    store.run("rename", uid(1), "B")
    assert "8 MiB" in store.refuses("rename", uid(1), "BB")


def test_indentation_does_not_multiply_the_memory_that_a_level_needs(store, tmp_path):
    deep = '{"x": [' * 30 + "0," * 1000000 + "0" + "]}" * 30
    big = write(tmp_path / "big.level", json.dumps(lane(name="A", x="@")).replace('"@"', deep))
    store.run("import", big, preexec_fn=capped(256, 5))
    assert store.json("export", "A")["info"]["x"] == json.loads(deep)


@pytest.mark.parametrize("name", ["big.level", "sequence.json", "progress/a.json", "unlocked.json"])
def test_no_file_of_countless_objects_fills_the_memory(store, tmp_path, name):
    write(tmp_path / "game" / "a.json", lane())
    big = write(tmp_path / "game" / name, holding(["{}"] * 2700000))
    result = store.run("import", tmp_path / "game", status=1, preexec_fn=capped(256, 5))
    assert f"{big}: past the limit of 120,000 objects" in result.stderr
    assert "120,000 objects" in store.refuses("show", big, preexec_fn=capped(256, 1))


def test_a_stored_level_with_too_many_parts_opens_whole_and_is_not_copied(store):
    write(store.level_file(1), holding(["{}"] * 700000))
    store.run("rename", uid(1), "B", preexec_fn=capped(256, 10))
    store.run("duplicate", uid(1), preexec_fn=capped(256, 10))
    store.run("remove", uid(1))
    assert store.json("restore")["state"] == "unsolved"
    assert store.json("export", uid(1))["info"]["x"] == [{}] * 700000


def test_the_fullest_board_is_within_the_limits_on_parts(store, tmp_path):
    cells = [(x, y) for y in range(128) for x in range(128)]
    level = room(128, 128, cells, cells[:256])
    level["board"]["Tiles"] = [piece(*cell) for cell in cells]
    store.run("import", write(tmp_path / "full.level", level))


def test_an_endless_file_is_refused(store):
    assert "8 MiB" in store.refuses("import", "/dev/zero", preexec_fn=capped(256, 1))


def test_pages_go_up_to_100000(store):
    store.fill([1])
    assert store.json("place", 1, "--page", 100000)["number"] == 1599985
    assert "100000" in store.refuses("place", "L1", "--page", 100001).replace(",", "")
    write(store.sequence, {"levels": {"99999999999999999999": file_name(1)}})
    assert "number up to" in store.run("list", preexec_fn=capped(256, 1)).stderr


def test_a_store_holds_100000_levels(store, tmp_path):
    names = [file_name(n) for n in range(99999)]
    originals = [write(tmp_path / f"{n}.level", lane(name="Same")) for n in range(4)]
    folder = store.folder / "levels"
    folder.mkdir(parents=True)
    for n, name in enumerate(names):
        os.link(originals[n % 4], f"{folder}/{name}")
    write(store.sequence, {"levels": names})

    store.run("duplicate", 1, preexec_fn=capped(256, 5))
    for words in (["duplicate", 1], ["import", originals[0]]):
        assert "100,000" in store.run(*words, status=2, preexec_fn=capped(256, 2)).stderr
    store.run("rename", 99999, "Last", preexec_fn=capped(256, 5))
    listing = store.run("list", preexec_fn=capped(256, 60)).stdout.splitlines()
    assert len(listing) == 100000 and listing[-2].startswith(f"99999\t{uid(99998)}\tLast")
