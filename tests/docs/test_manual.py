"""The docs' links, and the man pages and completions that are made from the help."""

import os
import re
import subprocess

import pytest
from docs.helps import helps
from support.manual import PAGES, page_id, prose
from support.paths import BUILD, ROOT


def anchors(page):
    """As GitHub makes them, numbering a heading that comes again."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    names = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {*names, *(f"{name}-{n}" for name in names for n in range(1, names.count(name)))}


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"({page_id(page)})" not in readme] == []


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
        ("tessera s", ["spin", "series", "serve", "solve"]),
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
