"""Writes man pages from the command's own --help: manpages.py TESSERA FOLDER PAGE..."""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Help:
    usage: str
    summary: str
    paragraphs: list[str]
    commands: list[tuple[str, str]]
    options: list[tuple[str, str]]
    examples: list[str]


def ask(program: str, words: list[str]) -> str:
    return subprocess.check_output([program, *words], encoding="utf-8")


def items(block: str) -> list[tuple[str, str]]:
    found = re.findall(r"^  (\S+(?: \S+)?)\s{2,}(.+(?:\n {4,}.+)*)", block, re.MULTILINE)
    return [(term, " ".join(text.split())) for term, text in found]


def read_help(program: str, words: list[str]) -> Help:
    usage, summary, *blocks = ask(program, [*words, "--help"]).rstrip().split("\n\n")
    lists = dict.fromkeys(["Commands:", "Options:", "Examples:"], "")
    paragraphs = []
    for block in blocks:
        heading, _, body = block.partition("\n")
        if heading in lists:
            lists[heading] = body
        else:
            paragraphs.append(block)
    return Help(
        usage.removeprefix("Usage: "),
        " ".join(summary.split()),
        paragraphs,
        items(lists["Commands:"]),
        items(lists["Options:"]),
        [line.strip() for line in lists["Examples:"].splitlines()],
    )


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + re.sub(r"[^\0-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def prose(paragraphs: list[str]) -> list[str]:
    """Indented lines keep their layout."""
    lines = []
    for paragraph in paragraphs:
        lines.append(".PP")
        for line in paragraph.splitlines():
            lines += [".nf", escape(line), ".fi"] if line.startswith(" ") else [escape(line)]
    return lines


def tagged(rows: list[tuple[str, str]]) -> list[str]:
    return [line for term, text in rows for line in (".TP", rf"\fB{escape(term)}\fR", escape(text))]


def literal(lines: list[str]) -> list[str]:
    return [".PP", ".RS 2", ".EX", *map(escape, lines), ".EE", ".RE"]


def describe_subcommand(part: Help, parent: Help) -> list[str]:
    own = [option for option in part.options if option not in parent.options]
    heading = f".SS {escape(part.usage.removesuffix(' [OPTION...]'))}"
    text = prose([part.summary, *part.paragraphs])
    return [heading, *text, *tagged(own), *literal(part.examples)]


def make_page(program: str, name: str) -> str:
    words = name.split("-")[1:]
    page = read_help(program, words)
    version = ask(program, ["--version"]).split()[-1]
    purpose = page.summary[0].lower() + page.summary[1:].rstrip(".")
    lines = [f'.TH {name.upper()} 1 "" "Tessera {version}" "User Commands"', ".nh", ".ad l"]
    lines += [".SH NAME", rf"{name} \- {escape(purpose)}", ".SH SYNOPSIS", escape(page.usage)]
    lines += [".SH DESCRIPTION", *prose([page.summary, *page.paragraphs])]
    lines += [".SH OPTIONS", *tagged(page.options)]
    if page.commands:
        lines.append(".SH COMMANDS")
    if words:
        for command, _ in page.commands:
            lines += describe_subcommand(read_help(program, [*words, command]), page)
    else:
        lines += tagged([(f"tessera-{command}(1)", text) for command, text in page.commands])
    lines += [".SH EXAMPLES", *literal(page.examples)]
    lines += [".SH SEE ALSO", ".BR tessera (1)" if words else r".BR tessera\-app (1)"]
    return "\n".join(lines) + "\n"


def main() -> None:
    program, folder, *names = sys.argv[1:]
    for name in names:
        text = make_page(str(Path(program).resolve()), name.removesuffix(".1"))
        Path(folder, name).write_text(text, encoding="ascii")


if __name__ == "__main__":
    main()
