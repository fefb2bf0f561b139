"""`tessera uuid`, checked against RFC 9562's examples and Python's uuid module."""

import json
import signal
import time
import uuid
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from support.paths import require

EXAMPLE = "c232ab00-9414-11ec-b3c8-9f6bdeced846"


def inspect(tessera, text):
    return tessera.json("uuid", "--inspect", text)


@pytest.mark.parametrize("kind, version", dict(v4=4, v7=7, level=4, v1=1, v6=6).items())
def test_each_kind_gives_distinct_uuids_of_its_version(tessera, kind, version):
    lines = tessera.lines("uuid", "--kind", kind, "--count", 5000)
    assert len(set(lines)) == len(lines) == 5000
    assert all(str(uuid.UUID(line)) == line for line in lines)
    assert {uuid.UUID(line).version for line in lines} == {version}
    if kind in ("v6", "v7"):
        assert lines == sorted(lines)


def test_version_6_has_a_fresh_node_and_clock_sequence_each_time(tessera):
    made = [uuid.UUID(line) for line in tessera.lines("uuid", "--kind", "v6", "--count", 4096)]
    ones = [sum(each.int >> bit & 1 for each in made) for bit in range(62)]
    assert ones.pop(40) == 4096  # the mark of a node that is no MAC address
    assert all(abs(count - 2048) < 8 * 32 for count in ones)  # eight standard deviations


def test_the_default_is_one_version_4_uuid(tessera):
    assert [uuid.UUID(line).version for line in tessera.lines("uuid")] == [4]


@pytest.mark.parametrize("count", [0, 1, 1024, 1025])
def test_json_holds_as_many_as_were_asked_for(tessera, count):
    made = tessera.json("uuid", "--count", count)["uuids"]
    assert len({uuid.UUID(text) for text in made}) == len(made) == count


@pytest.mark.parametrize("kind", ["v1", "v6", "v7"])
def test_timed_kinds_hold_the_present(tessera, kind):
    before = time.time()
    (made,) = tessera.lines("uuid", "--kind", kind)
    shown = datetime.fromisoformat(inspect(tessera, made)["time"]).timestamp()
    assert before - 0.002 <= shown <= time.time()


@pytest.mark.parametrize("space", ["dns", "URL", "@oid", "x500", EXAMPLE.upper()])
@pytest.mark.parametrize("name", ["", "www.example.com", "Glücksklee 氷"])
def test_named_uuids_agree_with_python(tessera, space, name):
    known = getattr(uuid, "NAMESPACE_" + space.lstrip("@").upper(), uuid.UUID(EXAMPLE))
    call = ("uuid", "--namespace", space, "--name", name)
    assert tessera.lines(*call, "--kind", "v3") == [str(uuid.uuid3(known, name))]
    assert tessera.json(*call, env={"LC_ALL": "C"}) == {"uuids": [str(uuid.uuid5(known, name))]}


def test_the_examples_of_the_rfc_are_read_back(tessera, shared):
    vectors = json.loads((shared / "uuid-vectors.json").read_text())["vectors"]
    assert len(vectors) == 8
    for vector in vectors:
        found = inspect(tessera, vector["uuid"])
        assert found["version"] == vector["version"]
        if vector["version"] in (1, 6, 7):
            assert found["time"].startswith("2022-02-22T19:22:22.000")
        else:
            assert found["time"] is None
        node = (found["node"] or "").replace(":", "").upper()
        assert node == vector["inputs"].get("node_hex", "")


@pytest.mark.parametrize("start", ["0000000000001000", "123456789abc11b1", "ffffffffffff1fff"])
def test_times_far_from_now_agree_with_python(tessera, start):
    value = uuid.UUID(start + "-8000-00163e001122")
    when = datetime(1582, 10, 15) + timedelta(seconds=value.time // 10**7)
    assert inspect(tessera, value)["time"] == f"{when.isoformat()}.{value.time % 10**7:07}Z"


def test_the_first_and_last_times_are_shown(tessera):
    first = inspect(tessera, "00000000-0000-1000-8000-0123456789ab")
    last = inspect(tessera, "ffffffff-ffff-7000-8000-0123456789ab")
    assert first["time"] == "1582-10-15T00:00:00.0000000Z"
    assert last["time"] == "10889-08-02T05:31:50.655Z"


def test_version_1_gives_away_the_mac_address_and_version_6_does_not(tessera):
    interfaces = Path("/sys/class/net")
    require(interfaces.is_dir(), interfaces)
    addresses = {path.read_text().strip() for path in interfaces.glob("*/address")}
    addresses = {text for text in addresses if len(text) == 17} - {"00:00:00:00:00:00"}
    assert inspect(tessera, *tessera.lines("uuid", "--kind", "v1"))["mac"] in (addresses or {None})
    assert inspect(tessera, *tessera.lines("uuid", "--kind", "v6"))["mac"] is None
    shown = tessera.run("uuid", "--inspect", EXAMPLE[:24] + "00163e001122").stdout
    assert "00:16:3e:00:11:22" in shown and "the machine that made it" in shown


def test_a_level_uuid_gives_nothing_away(tessera):
    (made,) = tessera.lines("uuid", "--kind", "level")
    assert tessera.lines("uuid", "--inspect", made)[-1].split() == ["Gives", "away", "nothing"]
    found = inspect(tessera, made)
    assert (found["time"], found["node"], found["mac"]) == (None, None, None)


@pytest.mark.parametrize(
    "text, variant",
    [
        ("0" * 32, "nil"),
        ("f" * 32, "max"),
        ("7" * 32, "ncs"),
        ("c" * 32, "microsoft"),
        ("e" * 32, "reserved"),
    ],
)
def test_other_variants_have_no_version(tessera, text, variant):
    found = inspect(tessera, text)
    assert (found["variant"], found["version"]) == (variant, None)


@pytest.mark.parametrize(
    "text",
    [EXAMPLE.upper(), "{%s}" % EXAMPLE, f"URN:uuid:{EXAMPLE}", f" {EXAMPLE}\r\n"]
    + [EXAMPLE.replace("-", "")],
)
def test_every_common_spelling_is_read(tessera, text):
    assert inspect(tessera, text)["uuid"] == EXAMPLE


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--inspect", EXAMPLE[:-1]], "too short"),
        (["--inspect", EXAMPLE + "0"], "too long"),
        (["--inspect", ""], "too short"),
        (["--inspect", EXAMPLE.replace("a", "g")], "character 5 should be 0-9 or a-f"),
        (["--inspect", EXAMPLE.replace("-", "", 1)], "character 9 should be a dash"),
        (["--inspect", EXAMPLE, "--count", "2"], "--count"),
        (["--kind", "v5"], "--namespace and --name"),
        (["--kind", "v4", "--name", "x"], "v3 or v5"),
        (["--namespace", "web", "--name", "x"], "dns, url, oid, x500 or a UUID"),
        (["--namespace", "dns", "--name", "x", "--count", "2"], "exactly one"),
        (["--kind", "v2"], "v2"),
    ],
)
def test_a_refusal_names_its_cause(tessera, words, cause):
    assert cause in tessera.refuses("uuid", *words)


def test_a_closed_pipe_ends_it_quietly(tessera):
    with tessera.start("uuid", "--count", 10**15) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_ctrl_c_stops_after_a_whole_line(tessera):
    with tessera.start("uuid", "--count", 10**15) as process:
        output = process.stdout.read(100)
        process.send_signal(signal.SIGINT)
        output += process.stdout.read()
        assert process.wait() == 130
    assert output.endswith(b"\n") and len(output) % 37 == 0
