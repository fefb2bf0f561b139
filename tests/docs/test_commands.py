"""Every command that the docs or a --help shows is run, so that its options and values are read.

A page's `sh` blocks are one script. The lines of a `console` block and the examples of a --help
get the wheels, series and files that they take for granted. A command in a sentence may lack
those, and its arguments, but must be refused for nothing else.
"""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from docs.helps import helps
from support.command import PATIENCE, Command
from support.level_files import level, write
from support.manual import PAGES, blocks, page_id, prose
from support.paths import BUILD
from support.service import make_certificate

# How the command refuses an unknown command or option, or an option's value.
MISUSE = re.compile(r"^tessera: (--[\w-]+ |there is no command|unknown option|unexpected ).*", re.M)
VOUCHERS = "--preset crockford --pattern 'SALE-####-####' --check-char"


class Reader:
    """Someone who types examples, in a folder and with a data folder of their own."""

    def __init__(self, folder):
        self.folder = folder
        self.tessera = Command(folder / "home")
        self.voucher = None
        write(folder / "class.csv", "Student,Merits\nAda,3\nBen,1\nCleo,2\n")
        write(folder / "friend.blevel", level("Friend"))
        write(folder / "maze.blevel", level("Maze", [" a", " .", " ..A"]))
        write(folder / "blockade/levels/old.level", level("Old"))

    def prepare(self, examples):
        """Makes what the examples use and don't make themselves."""
        text = "\n".join(examples)
        for name in ("Lunch", "'Class 5B'"):
            if name in text and f"save {name}" not in text:
                self.follow(f"wheels save {name} Ada Ben")
        for name, shape in (("ids", ""), ("spring", VOUCHERS)):
            if re.search(f"series (\\w+ )?{name}", text) and f"create {name}" not in text:
                self.follow(f"series create {name} {shape}")
                self.voucher = self.follow(f"series issue {name}").strip()
        if "postgres" in text:
            self.follow("series create kept --ledger server.sqlite")
        if "series backup" in text:
            self.follow("series create kept")
        if "load phone.tessera-backup" in text:
            self.follow("backup save phone.tessera-backup")
        if "git-merge base.json" in text:
            for side in ("base", "ours", "theirs"):
                write(self.folder / f"{side}.json", {"levels": [[f"{side}.level"]]})
        if "restore 'Tight Corner'" in text:
            self.follow("levels rename 3 'Tight Corner'")
            self.follow("levels remove 3")
            self.follow("levels remove 1")

    def words(self, example):
        """An example's words. Its server becomes a file, and its voucher one that was issued."""
        call = re.sub(r"postgres(ql)?://[^\s'\"]*", "server.sqlite", example)
        if self.voucher:
            call = call.replace("SALE-7K2M-9XQ4T", self.voucher)
        lexer = shlex.shlex(call, posix=True, punctuation_chars=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        words = []
        for word in lexer:
            if word == "#" or not word.strip("|<>&;"):
                break
            words.append(word)
        return words

    def attempt(self, example):
        words = self.words(example)
        if words[:1] == ["serve"] and "--help" not in words:
            return self.serve(words[1:])
        return self.tessera.run(*words, cwd=self.folder, status=None)

    def serve(self, words):
        """Starts a service on a free port of loopback, wherever the example has it, and ends it."""
        if "--listen" in words:
            at = words.index("--listen")
            words = words[:at] + words[at:][2:]
        if "--cert" in words and "--key" in words:
            make_certificate(*(self.folder / Path(words[words.index(option) + 1]).name
                               for option in ("--cert", "--key")))
        words = [Path(word).name if word.endswith(".pem") else word for word in words]
        words = ["serve", "--listen", "127.0.0.1:0", *words]
        with self.tessera.start(*words, cwd=self.folder, text=True) as process:
            address = process.stdout.readline()
            if address:
                process.terminate()
            errors = process.communicate(timeout=PATIENCE)[1]
        return subprocess.CompletedProcess(words, process.returncode, address, errors)

    def follow(self, example):
        """The output of an example, which must give an answer, though that may be no."""
        done = self.attempt(example)
        if "needs a terminal" in done.stderr:
            with self.tessera.on_terminal(*self.words(example), cwd=self.folder) as terminal:
                terminal.wait_for("Moves 0")
            return terminal.text
        assert done.returncode in (0, 1), f"tessera {example}\n{done.stderr}"
        return done.stdout

    def follow_all(self, examples):
        self.prepare(examples)
        for example in examples:
            self.follow(example)

    def mention(self, example):
        """Checks a command from a sentence. One with a PLACEHOLDER has only its names checked."""
        has_placeholder = re.search(r" ([A-Z]+|…|\.\.\.)( |$)", example)
        done = self.attempt(f"--help {example}" if has_placeholder else example)
        assert not MISUSE.search(done.stderr), f"tessera {example}\n{done.stderr}"


def scripts(page):
    return blocks(page, "sh")


def typed(page):
    lines = "".join(blocks(page, "console")).replace("\\\n", "")
    return re.findall(r"(?:^|^\$ |\| )tessera (.*)", lines, re.MULTILINE)


def mentioned(page):
    spans = re.findall(r"`([^`]+)`", prose(page))
    calls = {" ".join(span.replace("\\|", "|").split()) for span in spans}
    return sorted(call.removeprefix("tessera ") for call in calls if call.startswith("tessera "))


def run_script(script, tessera, folder):
    env = dict(tessera.env, PATH=f"{BUILD}:{os.environ['PATH']}")
    done = subprocess.run(
        ["bash", "-exc", script], env=env, cwd=folder, stdin=subprocess.DEVNULL,
        capture_output=True, text=True, timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert not MISUSE.search(done.stderr)  # a pipe hides the exit status


@pytest.mark.parametrize("page", filter(scripts, PAGES), ids=page_id)
def test_the_example_commands_run(page, tessera, tmp_path):
    run_script("".join(scripts(page)), tessera, tmp_path)


@pytest.mark.parametrize("page", filter(typed, PAGES), ids=page_id)
def test_the_commands_at_a_prompt_run(page, tmp_path):
    Reader(tmp_path).follow_all(typed(page))


@pytest.mark.parametrize("page", filter(mentioned, PAGES), ids=page_id)
def test_the_commands_in_sentences_are_understood(page, tmp_path):
    reader = Reader(tmp_path)
    for example in mentioned(page):
        reader.mention(example)


def test_every_help_has_examples_that_run(tessera, tmp_path):
    for words, text in helps(tessera):
        examples = re.findall(r"(?:^  |\| )tessera (.*)", text.partition("\nExamples:\n")[2], re.M)
        assert examples, words
        for example in examples:
            call = re.split(r" [|<>#]", example)[0]
            assert tessera.run("--help", *shlex.split(call)).stdout.startswith("Usage: "), example
        Reader(tmp_path / "-".join(["tessera", *words])).follow_all(examples)


@pytest.mark.parametrize(
    "wrong",
    [
        "codes --count banana", "codes --method banana", "codes --banana", "codes banana",
        "levels banana", "solve 1 --memory banana", "play 1 --store a --store b",
    ],
)
def test_a_wrong_example_fails_wherever_it_stands(wrong, tessera, tmp_path):
    reader = Reader(tmp_path)
    for check in (
        reader.follow,
        reader.mention,
        lambda example: run_script(f"tessera {example} | cat", tessera, tmp_path),
    ):
        with pytest.raises(AssertionError, match="tessera: "):
            check(wrong)
