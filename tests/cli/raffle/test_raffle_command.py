"""Sealing, drawing and keeping raffles."""

import json
import re
import shutil
import signal
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.command import Command
from support.faults import SHIM
from support.verify_receipt import verify

TICKETS = "Name,Tickets\nAda,3\nBen,0.5\nAda,1\nChloé,2\nDev,0\n李明,1e-20\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "prize.json"


def seal(tessera, file, *words):
    words = words or ("--range", "1-500", "--count", 5)
    (line,) = tessera.lines("raffle", "seal", *words, "--output", file)
    assert re.fullmatch("[0-9a-f]{64}", line)
    return line


def draw(tessera, file, public="17 4 92", **options):
    return tessera.lines("raffle", "draw", file, "--public", public, **options)


@pytest.mark.parametrize("rules", [("--count", 5), ("--count", 4, "--once", "--title", "Fête")])
def test_a_receipt_holds_here_elsewhere_and_by_the_docs_alone(tessera, file, tmp_path, rules):
    (tmp_path / "tickets.csv").write_text(TICKETS)
    shown = seal(tessera, file, "--file", tmp_path / "tickets.csv", *rules)
    winners = draw(tessera, file, "«17» 4 92")
    assert set(winners) == {"Ada", "Ben", "Chloé", "李明"} and len(winners) == rules[1]
    assert verify(file.read_bytes(), shown) == winners
    guest = Command(tmp_path / "guest")
    verdict = guest.json("raffle", "verify", file, "--seal", shown)
    assert verdict["holds"] and (verdict["winners"], verdict["public"]) == (winners, "«17» 4 92")
    assert not guest.home.exists()


def test_the_winners_are_those_of_a_spin_with_the_seed(tessera, file):
    seal(tessera, file)
    winners = draw(tessera, file)
    seed = json.loads(file.read_text())["seed"]
    spin = ("spin", "--range", "1-500", "--count", 5, "--no-repeat", "--seed", seed)
    assert tessera.lines(*spin) == winners


def test_until_the_draw_the_secret_is_only_in_a_private_folder(tessera, file):
    shown = seal(tessera, file)
    sealed = file.read_text()
    assert "not drawn yet" in tessera.run("raffle", "verify", file, status=1).stderr
    draw(tessera, file)
    assert "secret" not in sealed and json.loads(file.read_text())["secret"] not in sealed
    folder = tessera.home / "raffles"
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE((folder / f"{shown}.raffle").stat().st_mode) == 0o600


def test_the_same_list_never_has_the_same_seal(tessera, tmp_path):
    assert seal(tessera, tmp_path / "a") != seal(tessera, tmp_path / "b")


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--count", 1], "give the entries"),
        (["Ada", "Ben", "--count", 3], "only 2 can win"),
        (["Ada", "Ben", "Ada", "--count", 3, "--once"], "only 2 can win, with one win"),
        (["Ada", "--count", 0], "--count"),
        (["Ada", "--title", " "], "title cannot be blank"),
    ],
)
def test_a_raffle_that_cannot_be_drawn_is_refused_up_front(tessera, file, words, cause):
    assert cause in tessera.refuses("raffle", "seal", *words, "--output", file)
    assert not file.exists() and tessera.lines("raffle", "list") == []


def test_sealing_replaces_no_file_and_follows_no_link(tessera, file, tmp_path):
    file.write_text("mine")
    (tmp_path / "link").symlink_to("nowhere")
    for taken in (file, tmp_path / "link"):
        assert "exists already" in tessera.refuses("raffle", "seal", "Ada", "--output", taken)
    assert file.read_text() == "mine" and tessera.lines("raffle", "list") == []
    assert sorted(each.name for each in tmp_path.iterdir()) == ["home", "link", "prize.json"]


@pytest.mark.parametrize("public", ["", " \t\n", "\u200b\u200d\u00a0"])
def test_a_blank_public_text_draws_nothing(tessera, file, public):
    seal(tessera, file)
    assert "cannot be blank" in tessera.refuses("raffle", "draw", file, "--public", public)
    assert len(draw(tessera, file)) == 5


def test_a_raffle_draws_once_even_from_a_copy(tessera, file, tmp_path):
    seal(tessera, file)
    copy = shutil.copy(file, tmp_path / "copy.json")
    winners = draw(tessera, file)
    for each in (file, copy):
        before = each.read_bytes()
        message = tessera.refuses("raffle", "draw", each, "--public", "174 92")
        assert "'17 4 92'" in message and ", ".join(winners) in message
        assert each.read_bytes() == before
        assert draw(tessera, each, " 17\u200d  4\n92") == winners
    assert copy.read_bytes() == file.read_bytes()


def test_draws_at_the_same_time_give_one_result(tessera, file, tmp_path):
    seal(tessera, file)
    copies = [shutil.copy(file, tmp_path / f"{n}.json") for n in range(8)]
    with ThreadPoolExecutor(len(copies)) as pool:
        results = pool.map(lambda each: draw(tessera, each, each.stem, status=None), copies)
    assert sorted(map(len, results)) == [0] * 7 + [5]


def test_a_sealed_file_that_was_edited_is_not_drawn(tessera, file):
    seal(tessera, file)
    sealed = file.read_text()
    file.write_text(sealed.replace('"500"', '"Host"'))
    assert "have been changed" in tessera.refuses("raffle", "draw", file, "--public", "1")
    file.write_text(sealed)
    assert len(draw(tessera, file, "2")) == 5


def test_only_the_host_can_draw(tessera, file, tmp_path):
    seal(tessera, file)
    guest = Command(tmp_path / "guest")
    assert "another computer" in guest.refuses("raffle", "draw", file, "--public", "1")
    winners = draw(tessera, file)
    assert draw(guest, file) == winners
    assert "draws once" in guest.refuses("raffle", "draw", file, "--public", "1")


def test_kept_raffles_are_listed_exported_and_discarded(tessera, file, tmp_path):
    other, again = tmp_path / "other.json", tmp_path / "again.json"
    first, second = seal(tessera, file), seal(tessera, other)
    sealed = shutil.copy(file, tmp_path / "sealed.json")
    winners = draw(tessera, file)
    assert tessera.lines("raffle", "list") == [second, first]
    listed = tessera.json("raffle", "list")["raffles"]
    assert [each.get("winners") for each in listed] == [None, winners]
    tessera.run("raffle", "export", first.upper(), "--output", again)
    assert again.read_bytes() == file.read_bytes()

    assert "has been drawn" in tessera.refuses("raffle", "discard", sealed)
    tessera.run("raffle", "discard", other)
    tessera.run("raffle", "discard", first)
    for each in (other, sealed):
        assert "discarded" in tessera.refuses("raffle", "draw", each, "--public", "1")
    tessera.run("raffle", "verify", file)


def test_a_damaged_raffle_is_named_and_hides_no_other(tessera, file, tmp_path):
    damaged, whole = seal(tessera, file), seal(tessera, tmp_path / "other.json")
    kept = tessera.home / "raffles" / f"{damaged}.raffle"
    kept.write_text(kept.read_text().replace('"500"', '"501"'))
    listed = tessera.run("raffle", "list", status=1)
    assert listed.stdout == whole + "\n" and kept.name in listed.stderr
    assert "seal does not match" in tessera.refuses("raffle", "draw", file, "--public", "1")


def test_a_terminal_gets_the_seal_in_groups_and_no_escapes_from_labels(tessera, file):
    with tessera.on_terminal("raffle", "seal", "\x1b[2JAda", "--output", file) as terminal:
        assert terminal.finish() == 0
    shown = re.search("([0-9a-f]{8} ){7}[0-9a-f]{8}", terminal.text)[0]
    for words in (("draw", file, "--public", "7"), ("verify", file, "--seal", shown)):
        with tessera.on_terminal("raffle", *words) as terminal:
            assert terminal.finish() == 0
        assert "\\x1B[2JAda" in terminal.text and "\x1b[2J" not in terminal.output


def spoiled_runs(tessera, kind, prepare, *words):
    """Runs a command with each of its writes, syncs and renames spoiled in turn."""
    for step in range(1, 20):
        shutil.rmtree(tessera.home, ignore_errors=True)
        prepare()
        env = {**SHIM, "FAULT_KIND": kind, "FAULT_AT": str(step)}
        result = tessera.run("raffle", *words, env=env, status=None)
        if result.returncode == 0:
            assert step > 6
            return
        assert result.stdout == ""
        assert result.returncode == -signal.SIGKILL or "No space left" in result.stderr
        yield
    raise AssertionError("it never finished")


@pytest.mark.parametrize("kind", ["fail", "kill"])
def test_a_fault_while_sealing_leaves_no_file_that_cannot_be_drawn(tessera, file, kind):
    words = ("seal", "Ada", "Ben", "--output", file)
    for _ in spoiled_runs(tessera, kind, lambda: file.unlink(missing_ok=True), *words):
        kept = tessera.lines("raffle", "list")
        assert kind == "kill" or not (kept or file.exists())
        assert not file.exists() or draw(tessera, file)


@pytest.mark.parametrize("kind", ["fail", "kill"])
def test_a_fault_while_drawing_loses_neither_the_raffle_nor_its_result(tessera, file, kind):
    def prepare():
        file.unlink(missing_ok=True)
        seal(tessera, file)

    for _ in spoiled_runs(tessera, kind, prepare, "draw", file, "--public", "17 4 92"):
        (kept,) = tessera.json("raffle", "list")["raffles"]
        if "winners" in kept:
            assert "draws once" in tessera.refuses("raffle", "draw", file, "--public", "1")
        else:
            assert "secret" not in file.read_text()
        winners = draw(tessera, file)
        assert winners == kept.get("winners", winners)
        tessera.run("raffle", "verify", file, "--seal", kept["seal"])
