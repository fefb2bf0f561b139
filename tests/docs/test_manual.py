"""The docs, the help and what is made from it stay true."""

import os
import re
import shlex
import subprocess

import pytest
from support.command import PATIENCE
from support.paths import BUILD, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def scripts(page):
    return re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def helps(tessera, words=()):
    """Every command's words with its --help."""
    text = tessera.run(*words, "--help").stdout
    yield words, text
    commands = re.search(r"^Commands:\n(.*?)\n\n", text, re.MULTILINE | re.DOTALL)
    for name in re.findall(r"^  (\S+)", commands[1], re.MULTILINE) if commands else []:
        yield from helps(tessera, (*words, name))


@pytest.mark.parametrize("page", filter(scripts, PAGES), ids=lambda page: page.name)
def test_the_example_commands_run(page, tessera, tmp_path):
    env = dict(tessera.env, PATH=f"{BUILD}:{os.environ['PATH']}")
    done = subprocess.run(
        ["bash", "-exc", "".join(scripts(page))], env=env, cwd=tmp_path, stdin=subprocess.DEVNULL,
        capture_output=True, text=True, timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr[-2000:]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_help_has_examples_that_the_command_understands(tessera):
    for words, text in helps(tessera):
        examples = re.findall(r"(?:^  |\| )tessera (.*)", text.partition("\nExamples:\n")[2], re.M)
        assert examples, words
        for example in examples:
            call = re.split(r" [|<>#]", example)[0]
            assert tessera.run("--help", *shlex.split(call)).stdout.startswith("Usage: "), example


def test_every_command_and_option_is_in_a_man_page(tessera):
    for words, text in helps(tessera):
        page = BUILD / "data" / ("-".join(["tessera", *words[:1]]) + ".1")
        env = dict(os.environ, MANWIDTH="200", LC_ALL="C.UTF-8")
        done = subprocess.run(
            ["man", "--warnings", "-l", page], env=env, capture_output=True, text=True, check=True
        )
        assert done.stderr == ""
        for term in [" ".join(["tessera", *words]), *re.findall(r"^  (--\S+)", text, re.MULTILINE)]:
            assert term in done.stdout, page


@pytest.mark.parametrize(
    "line, expected",
    [
        ("tessera s", ["spin", "series", "solve"]),
        ("tessera levels un", ["unplace"]),
        ("tessera levels list --pa", ["--page"]),
        ("tessera codes --method ''", ["permute", "shuffle", "draw"]),
        ("tessera codes --count ''", []),
    ],
)
def test_bash_completes_commands_options_and_choices(line, expected):
    script = f"""source data/tessera.bash; COMP_WORDS=({line})
        COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
        _tessera '{BUILD}/tessera'; echo ${{COMPREPLY[*]}}"""
    assert subprocess.check_output(["bash", "-c", script], cwd=ROOT, text=True).split() == expected
