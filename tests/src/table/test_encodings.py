"""--encoding, and the note that says when it may be needed."""

import pytest

LISTS = {
    "windows-1251": ["Анна", "Иван"],
    "windows-1250": ["Łukasz", "Małgorzata"],
    "gb18030": ["王伟", "李娜"],
    "shift_jis": ["山田", "佐々木"],
}
READERS = ["spin --file", "codes --elements", "codes --block", "codes --exclude"]


@pytest.mark.parametrize("encoding", LISTS)
def test_a_named_encoding_is_read_without_a_note(tessera, read, path, encoding):
    names = LISTS[encoding]
    entries = read("\r\n".join(names).encode(encoding), "--encoding", encoding)
    assert [label for label, _ in entries] == names and "encoding" not in read.notes
    shape = ["codes", "--encoding", encoding, "--length", 1, "--all", "--elements", path]
    assert sorted(tessera.lines(*shape)) == sorted(names)
    first = path.with_name("first.txt")
    first.write_bytes(names[0].encode(encoding))
    for option in ("--block", "--exclude"):
        assert tessera.lines(*shape, option, first) == names[1:]


@pytest.mark.parametrize("encoding", LISTS)
@pytest.mark.parametrize("reader", READERS)
def test_no_name_is_garbled_in_silence(tessera, path, encoding, reader):
    path.write_bytes("\r\n".join(LISTS[encoding]).encode(encoding))
    first = tessera.run(*reader.split(), path, status=None).stderr.splitlines()[0]
    assert "Windows-1252" in first and first.endswith("(--encoding)")


def test_the_note_comes_even_if_the_list_is_then_refused(tessera, path):
    path.write_bytes("Имя;Класс\nАнна;пятый\n".encode("cp1251"))
    assert "--encoding" in tessera.refuses("spin", "--file", path)


def test_windows_1252_is_still_read_unasked(tessera, path):
    path.write_bytes("café\n".encode("cp1252"))
    assert tessera.lines("codes", "--elements", path, "--length", 1) == ["café"]


def test_a_wrong_encoding_is_named(tessera, path):
    path.write_bytes(b"Zo\xeb\n")
    spin = ["spin", "--file", path, "--encoding"]
    assert "'klingon' is no encoding" in tessera.refuses(*spin, "klingon")
    assert "byte 3 is not utf-8 text" in tessera.refuses(*spin, "utf-8")
