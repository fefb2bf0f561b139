"""Packs that are damaged, past a limit, or zipped again by hand."""

import json
import shutil
import struct
import warnings
import zipfile

import pytest
from support.backups import zip_of
from support.command import capped
from support.level_files import BEND, STEP, drawn, level, uuid_of, write
from support.packs import MARKER, messages, pack_members, titled, write_pack
from support.store import snapshot

PAGES = {"Frühling": ["A", "B"], "Two": ["C"]}
GOOD = pack_members(PAGES)
A, B, C = (f"{uuid_of(name)}.level" for name in "ABC")


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "in" / "given.blevels"


@pytest.fixture(autouse=True)
def folder_for_pack(pack):
    pack.parent.mkdir()


def changed(**members):
    names = {"marker": MARKER, "order": "sequence.json"}
    result = {**GOOD, **{names[key]: json.dumps(value) for key, value in members.items()}}
    return {name: content for name, content in result.items() if content != "null"}


REFUSED = {
    "no marker": (changed(marker=None), "not a Tessera pack"),
    "newer": (changed(marker={"format": 2, "made": 1}), "format 2"),
    "no time": (changed(marker={"format": 1}), '"made"'),
    "no order": (changed(order=None), "sequence.json"),
    "broken order": ({**GOOD, "sequence.json": "[["}, "sequence.json"),
    "no levels": (changed(order=[]), "no levels"),
    "order leads up": (changed(order=[[A, f"../{B}"]]), "<uuid>.level"),
    "order leads up by backslash": (changed(order=[[A, f"..\\{B}"]]), "<uuid>.level"),
    "order names a file": (changed(order=[[A, "../../escaped.level"]]), "<uuid>.level"),
    "placed twice": (changed(order=[[A], [B, A]]), "placed twice"),
    "17 on a page": (pack_members({"": [f"N{n}" for n in range(17)]}), "a page holds 16"),
    "long title": (pack_members({"é" * 500 + "!": ["A"]}), "1,000 bytes"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_pack_changes_nothing_and_says_why(store, pack, case):
    members, cause = REFUSED[case]
    (line,) = store.fill([1]).refuses("import", zip_of(pack, members)).splitlines()
    assert line.startswith(f"tessera: {pack}: ") and cause in line


def test_a_pack_that_is_cut_short_changes_nothing(store, pack):
    whole = zip_of(pack, GOOD).read_bytes()
    for size in (0, 1, 30, len(whole) // 2, len(whole) - 23, len(whole) - 1):
        assert "pack" in store.refuses("import", write(pack, whole[:size])).split(".blevels")[1]


def test_damage_to_its_last_level_keeps_out_the_first(store, pack):
    with zipfile.ZipFile(pack, "w") as archive:
        for name, content in GOOD.items():
            archive.writestr(name, content)
    write(pack, pack.read_bytes().replace(b'"name": "C"', b'"name": "D"'))
    assert "damaged" in store.refuses("import", pack)


def test_no_members_name_becomes_a_path(store, pack, tmp_path):
    stray = json.dumps(level("Stray"))
    names = [
        "../escaped.level", "levels/../../escaped.level", "..\\other.level",
        str(tmp_path / "escaped.level"), f"levels/../{A}", f"levels/{uuid_of('Stray')}.level",
        f"save-data/progress/{uuid_of('A')}.progress",
    ]
    zip_of(pack, {**dict.fromkeys(names, stray), **GOOD})
    (note,) = messages(store.json("import", pack, cwd=pack.parent), "note")
    assert "'../escaped.level' and 6 more" in note and titled(store) == list(PAGES.items())
    levels = [f"store/levels/{name}" for name in (A, B, C)]
    assert set(snapshot(tmp_path)) == {"in/given.blevels", "store/sequence.json", *levels}


def test_a_levels_own_uuid_is_no_path_either(store, pack, tmp_path):
    content = level("A")
    content["info"]["uuid"] = "../../escaped"
    store.run("import", zip_of(pack, {**GOOD, f"levels/{A}": json.dumps(content)}), status=None)
    assert not list(tmp_path.rglob("escaped*")) and store.order()[-1] == ["C"]


def test_a_link_is_neither_made_nor_followed(store, pack, tmp_path):
    target = write(tmp_path / "private.level", level("A", BEND))
    zip_of(pack, {name: content for name, content in GOOD.items() if A not in name})
    with zipfile.ZipFile(pack, "a") as archive:
        link = zipfile.ZipInfo(f"levels/{A}")
        link.create_system, link.external_attr = 3, 0o120777 << 16
        archive.writestr(link, str(target))
    (problem,) = messages(store.json("import", pack, status=1), "problem")
    assert A in problem and store.order() == [["B"], ["C"]]
    assert not any(path.is_symlink() for path in store.folder.rglob("*"))


def test_a_member_that_is_there_twice_is_refused(store, pack):
    zip_of(pack, GOOD)
    with zipfile.ZipFile(pack, "a") as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        archive.writestr(f"levels/{A}", json.dumps(level("A", BEND)))
    assert "twice" in store.refuses("import", pack)


BAD_LEVELS = {
    "missing": (None, "missing from the pack"),
    "broken": ("{", B),
    "newer": ('{"format": 2}', "format 2"),
    "long name": (json.dumps(drawn(STEP, uuid=uuid_of("B"), name="n" * 1001)), "1,000 bytes"),
    "huge": (json.dumps(level("B")) + " " * (8 << 20), "8 MiB"),
}


@pytest.mark.parametrize("case", BAD_LEVELS)
def test_one_bad_level_is_named_and_the_players_copy_keeps_its_place(store, pack, case):
    content, cause = BAD_LEVELS[case]
    store.run("import", write_pack(pack, PAGES))
    members = {**pack_members({**PAGES, "Two": ["C", "D"]}, made=2), f"levels/{B}": content}
    zip_of(pack, {name: content for name, content in members.items() if content})
    (problem,) = messages(store.json("import", pack, status=1), "problem")
    assert cause in problem and B in problem and store.order() == [["A", "B"], ["C", "D"]]


def claiming(pack, size):
    """The last member says that it unpacks to `size` bytes."""
    data = bytearray(zip_of(pack, GOOD).read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
    struct.pack_into("<I", data, data.rindex(b"PK\3\4") + 22, size)
    return write(pack, bytes(data))


@pytest.mark.unsanitized
def test_a_pack_past_256_mib_is_refused_before_it_is_unpacked(store, pack):
    claiming(pack, 256 << 20)
    assert "256 MiB" in store.refuses("import", pack, preexec_fn=capped(200, 1))
    with open(pack, "r+b") as file:
        file.truncate(1 << 30)
    assert "limit of 320 MiB" in store.refuses("import", pack, preexec_fn=capped(200, 1))


def test_a_member_that_is_larger_than_it_says_is_damage(store, pack):
    assert "damaged" in store.refuses("import", claiming(pack, 10))


def as_on_windows(text):
    text = json.dumps(json.loads(text), indent=2, ensure_ascii=False)
    return "\ufeff" + text.replace("\n", "\r\n")


REZIPPED = {
    "in a folder": {f"My Pack/{name}": content for name, content in GOOD.items()},
    "by Finder": {
        "pack/": "", "pack/.DS_Store": "\0", "pack/levels/": "",
        f"__MACOSX/pack/._{MARKER}": "\0", f"__MACOSX/pack/levels/._{A}": "\0",
        **{f"pack/{name}": content for name, content in reversed(GOOD.items())},
    },
    "with ./": {f"./{name}": content for name, content in GOOD.items()},
    "by PowerShell 5": {f"pack/{name}".replace("/", "\\"): text for name, text in GOOD.items()},
    "after Notepad": {name: as_on_windows(content) for name, content in GOOD.items()},
}


@pytest.mark.parametrize("case", REZIPPED)
def test_a_pack_that_was_zipped_again_is_the_same_pack(store, pack, case):
    store.run("import", zip_of(pack, GOOD))
    clean = snapshot(store.folder)
    shutil.rmtree(store.folder)
    report = store.json("import", zip_of(pack, REZIPPED[case]))
    assert snapshot(store.folder) == clean and not messages(report, "note")


@pytest.mark.parametrize("name", ["PACK.BLEVELS", "pack.blevels.zip"])
def test_a_pack_is_known_by_either_ending_in_any_case(store, pack, name):
    store.run("import", zip_of(pack.with_name(name), GOOD))
    assert titled(store) == list(PAGES.items())


def test_a_pack_that_was_unzipped_imports_as_a_folder(store, pack, tmp_path):
    shutil.unpack_archive(zip_of(pack, GOOD), tmp_path / "unzipped", "zip")
    report = store.json("import", tmp_path / "unzipped")
    assert titled(store) == list(PAGES.items()) and not messages(report, "note")
