"""`tessera play`, from a script and on a terminal."""

import fcntl
import json
import os
import re
import signal
import struct
import termios

import pytest
from support.command import Command, without_escapes
from support.level_files import CORNER, PAIR, level, write
from support.store import Store

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ENTER_SCREEN, LEAVE_SCREEN, SHOW_CURSOR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h"

# Round the outside takes fewer moves, and the stairs less distance.
TWO_WAYS = ["a....", "..  .", " .. .", "  A.."]
FEWEST_MOVES = "0,0R 4,0D 4,3L"
LEAST_DISTANCE = "0,0D 0,1R 1,1D 1,2R 2,2D"
# A block that leaves the middle of the top row can never stop there again.
TRAP = [".a.", " A "]


@pytest.fixture
def store(tessera, tmp_path):
    corner = level("Corner", CORNER, creator_score={"moves": 2, "distance": 4})
    pages = [[corner, level("Two Ways", TWO_WAYS)], [], [level("Pair", PAIR)]]
    return Store(tessera, tmp_path / "store", pages, [level("Trap", TRAP)])


def play(store, name, **options):
    return store.tessera.on_terminal("play", name, *store.option, **options)


def last_frame(terminal):
    frames = re.findall(r"\x1b\[H((?:(?!\x1b\[H).)*?)\x1b\[J", terminal.output, re.DOTALL)
    return without_escapes(frames[-1]).split("\n")


def takes_lines(terminal):
    wanted = termios.ICANON | termios.ECHO
    return termios.tcgetattr(terminal.fd)[3] & wanted == wanted


def assert_restored(terminal):
    assert takes_lines(terminal)
    assert terminal.output.count(ENTER_SCREEN) >= 1
    assert terminal.output.rindex(LEAVE_SCREEN) > terminal.output.rindex(ENTER_SCREEN)
    assert terminal.output.rindex(SHOW_CURSOR) > terminal.output.rindex(ENTER_SCREEN)


def test_every_real_solution_wins_and_shows_in_the_list(tessera, shared, tmp_path):
    expected = json.loads((shared / "blockade/expected.json").read_text())
    total = 0
    for game in ("named-2017", "numbered-2016"):
        store = Store(tessera, tmp_path / game)
        store.run("levels", "import", shared / "blockade" / game)
        order = store.sequence.read_bytes()
        won = {}
        for path, answer in expected.items():
            if path.startswith(game) and "solution" in answer:
                result = tessera.json(
                    "play", shared / "blockade" / path, "--moves", answer["solution"], *store.option
                )
                assert result["won"] and result["moves"] == answer["fewest-moves"], path
                won[result["uuid"]] = {key: result[key] for key in ("moves", "distance")}
        listing = store.listing()
        entries = sum(listing["pages"], listing["unlisted"])
        assert {entry["uuid"]: entry["best"] for entry in entries if entry["best"]} == won
        assert all(entry["completed"] for entry in entries if entry["uuid"] in won)
        total += len(won)
        assert store.sequence.read_bytes() == order
    assert total == sum("solution" in answer for answer in expected.values()) > 0


@pytest.mark.parametrize("order", [1, -1])
def test_the_best_moves_and_the_best_distance_are_kept_each_on_its_own(store, order):
    solutions = [FEWEST_MOVES, LEAST_DISTANCE][::order]
    wins = [store.run("play", 2, "--moves", moves) for moves in solutions]
    assert ("Your least distance" if order == 1 else "Your fewest moves") in wins[1].stdout
    assert store.entry("Two Ways")["best"] == {"moves": 3, "distance": 5}


@pytest.mark.parametrize(
    "moves, status, words",
    [
        ("0,0R", 1, "don't win"),
        ("", 1, "don't win"),
        ("0,0R 2,0U", 1, "move 2"),
        ("1,0R", 1, "move 1"),
        ("0,0R 2,0D 2,2U", 1, "move 3"),
        ("0,0R 2,0X", 2, "2,0X"),
    ],
)
def test_moves_that_do_not_win_say_why_and_keep_nothing(store, moves, status, words):
    result = store.run("play", "Corner", "--moves", moves, status=status)
    assert words in result.stderr
    assert result.stdout == ""
    assert store.entry("Corner")["best"] is None


def test_json_tells_how_far_the_moves_got(store):
    result = store.tessera.json("play", 1, "--moves", "0,0r", *store.option, status=1)
    uuid = store.entry("Corner")["uuid"]
    assert result == dict(uuid=uuid, won=False, moves=1, distance=2, solution="0,0R", hinted=False)


def test_a_win_that_cannot_be_saved_fails_and_leaves_the_damaged_file(store):
    store.run("play", 1, "--moves", "0,0R 2,0D")
    (progress,) = store.folder.glob("save-data/progress/*.progress")
    progress.write_text('{"format": 1, "boa')
    assert progress.name in store.tessera.refuses("play", 1, "--moves", "0,0R 2,0D", *store.option)
    with play(store, 1) as terminal:
        terminal.wait_for("Moves 0")
        terminal.type("ds")
        terminal.wait_for("Won, but not saved")
        terminal.type("q")
        assert terminal.finish() == 2
    assert progress.read_text() == '{"format": 1, "boa'


def test_what_cannot_be_played_is_refused(store):
    assert "needs a terminal" in store.tessera.refuses("play", 1, *store.option)
    store.add(level("Bare", ["a.."]))
    assert "plate" in store.tessera.refuses("play", "Bare", "--moves", "0,0R", *store.option)


def test_keys_win_a_level_and_enter_goes_on_across_an_empty_page(store):
    with play(store, 2) as terminal:
        terminal.wait_for("Level 2: Two Ways")
        terminal.type(RIGHT + DOWN + "\x1bOD")
        terminal.wait_for("Won: 3 moves, distance 9")
        terminal.type("\r")
        terminal.wait_for("Level 33: Pair")
        terminal.type("D\td\r")
        terminal.wait_for("Level 1: Corner")
        terminal.type("ds\r")
        terminal.wait_for("No level comes after this one")
        terminal.type("q")
        assert terminal.finish() == 0
        assert_restored(terminal)
        assert "Level 33: Pair. Won: 2 moves" in terminal.output.split(LEAVE_SCREEN)[-1]
    assert store.entry("Two Ways")["best"] == {"moves": 3, "distance": 9}
    assert store.entry("Pair")["best"] == {"moves": 2, "distance": 4}


def game_after(store, name, keys):
    """The game as --json reports it after `keys`."""
    with store.tessera.on_terminal("play", name, "--json", *store.option) as terminal:
        terminal.wait_for("Moves 0")
        terminal.type(keys + "q")
        assert terminal.finish() == 0
        return json.loads(terminal.output.split(LEAVE_SCREEN)[-1])


@pytest.mark.parametrize(
    "name, keys, solution",
    [
        ("Two Ways", "sdsu", "0,0D 0,1R"),
        ("Two Ways", "sds\x7fzy", "0,0D 0,1R"),
        ("Two Ways", "sdr", ""),
        ("Two Ways", "sdryy", "0,0D 0,1R"),
        ("Two Ways", UP + LEFT + "uy9é", ""),
        ("Two Ways", "\x1b[15~\x1b[H\x1bOS\x1b[1;2C\x1bd", ""),
        ("Pair", "2d", "0,2R"),
        ("Pair", "\x1b[Zd", "0,2R"),
        ("Pair", "  d", "0,0R"),
    ],
)
def test_each_key_does_its_job_and_other_keys_nothing(store, name, keys, solution):
    assert game_after(store, name, keys)["solution"] == solution


def test_hints_lead_to_a_best_win_that_is_marked_as_hinted(store):
    with play(store, "Two Ways") as terminal:
        terminal.wait_for("Moves 0")
        for left, way in zip((3, 2, 1), ("right", "down", "left")):
            terminal.type("h")
            terminal.wait_for(f"slide this block {way} ({left} to go)")
            terminal.type("h")
        terminal.wait_for("Won with hints: 3 moves")
        assert "hint" in store.run("levels", "show", 2).stdout
        terminal.type("rdsa")
        terminal.wait_for("Won: 3 moves")
    assert "hint" not in store.run("levels", "show", 2).stdout


def test_a_hint_starts_from_the_position_now(store):
    with play(store, "Two Ways") as terminal:
        terminal.wait_for("Moves 0")
        terminal.type("h")
        terminal.wait_for("right (3 to go)")
        terminal.type("sdsh")
        terminal.wait_for("right (2 to go)")


def test_a_hint_says_when_the_game_is_lost(store):
    with play(store, "Trap") as terminal:
        terminal.wait_for("Moves 0")
        terminal.type("dh")
        terminal.wait_for("can't be won from here")


def test_a_key_stops_a_long_search_for_a_hint(store):
    rows = [["."] * 30 for _ in range(30)]
    for i in range(12):
        rows[2 * i + 1][(7 * i + 3) % 30] = "a"
    rows[14][14] = rows[16][9] = rows[8][20] = "A"
    store.add(level("Vast", rows))
    with play(store, "Vast") as terminal:
        terminal.wait_for("Moves 0")
        terminal.type("h")
        terminal.wait_for("Thinking")
        terminal.type("d")
        terminal.wait_for("Moves 1")


@pytest.mark.parametrize(
    "leave, status",
    [("q", 0), ("\x04", 0), ("\x03", 130), ("\x1c", 130), (signal.SIGTERM, 130)],
)
def test_every_way_out_restores_the_terminal(store, leave, status):
    with play(store, 1) as terminal:
        terminal.wait_for("Moves 0")
        assert not takes_lines(terminal)
        if isinstance(leave, str):
            terminal.type(leave)
        else:
            terminal.process.send_signal(leave)
        assert terminal.finish() == status
        assert_restored(terminal)


def test_the_game_ends_when_its_terminal_goes(store):
    with play(store, 1) as terminal:
        terminal.wait_for("Moves 0")
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), terminal.fd)
        assert terminal.process.wait(60) in (0, 2, 130, -signal.SIGHUP)


def test_ctrl_z_gives_the_shell_a_sound_terminal_and_fg_resumes(store):
    shell = Command(store.tessera.home, "/bin/sh")
    script = '"$0" play 1 --store "$1"; stty -a; echo shell$((6 * 7)); read line; fg'
    with shell.on_terminal("-mc", script, store.tessera.program, store.folder) as terminal:
        terminal.wait_for("Moves 0")
        terminal.type("d")
        terminal.wait_for("Moves 1")
        terminal.type("\x1a")
        terminal.wait_for("shell42")
        assert_restored(terminal)
        terminal.received = b""
        terminal.type("\n")
        terminal.wait_for("Moves 1")
        terminal.type("s")
        terminal.wait_for("Won: 2 moves")
        terminal.type("q")
        assert terminal.finish() == 0
        assert_restored(terminal)


def test_a_resize_redraws_the_board_to_fit(store):
    with play(store, "Two Ways") as terminal:
        terminal.wait_for("q quit")
        assert "║  ●  ║" in terminal.text
        fcntl.ioctl(terminal.fd, termios.TIOCSWINSZ, struct.pack("HHHH", 12, 24, 0, 0))
        terminal.wait_for(">●<")
        terminal.type("q")
        terminal.finish()
        frame = last_frame(terminal)
        assert len(frame) <= 12 and max(map(len, frame)) <= 24


@pytest.mark.parametrize("columns, rows", [(80, 24), (30, 9), (3, 2)])
def test_the_largest_board_scrolls_with_the_block_and_never_overflows(store, columns, rows):
    store.add(level("Field", ["a" + "." * 127] + ["." * 128] * 126 + ["." * 127 + "A"]))
    with play(store, "Field", columns=columns, rows=rows) as terminal:
        terminal.wait_for("…" if rows == 2 else "Moves 0")
        terminal.type("dq")
        assert terminal.finish() == 0
        frame = last_frame(terminal)
        assert len(frame) <= rows and max(map(len, frame)) <= columns
        assert rows == 2 or any(">●<▒▒" in line for line in frame)


def test_shift_and_arrows_look_around_a_large_board(store):
    store.add(level("Road", ["a" + "." * 60 + "A"]))
    with play(store, "Road") as terminal:
        terminal.wait_for("q quit")
        assert "(●)" not in terminal.text
        terminal.type("\x1b[1;2C" * 30)
        terminal.wait_for("(●)")
        terminal.type("\x1b[1;2D" * 10 + "q")
        terminal.finish()
        assert any(">●<" in line for line in last_frame(terminal))


def test_without_colour_every_piece_still_differs_and_names_stay_text(tessera, tmp_path):
    path = write(tmp_path / "odd.blevel", level("\x1b[31mGlücksklee 氷", ["aaoA"]))
    with tessera.on_terminal("play", path, env={"NO_COLOR": "1", "LC_ALL": "C"}) as terminal:
        terminal.wait_for("q quit")
        assert not re.search(r"\x1b\[[0-9;]*m", terminal.output)
        assert "\\x1B[31mGlücksklee 氷" in terminal.text
        assert "║  ●  ║│  ●  ││     │   ●   " in terminal.text
