"""Usage: tools/layers.py ROOT [BUILD...]

Holds each layer to its direction, and refuses circles among modules. A module is a .c with its .h,
or a .ts. It uses what it includes or imports and, where a BUILD has its object file, what it calls.
"""

import graphlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# Each top folder, and those that it may use besides itself.
LAYERS: dict[str, set[str]] = {
    "include": set(),
    "src": {"include"},
    "view": {"include"},
    "print": {"include", "view"},
    "server": {"include", "view"},
    "cli": {"include", "view", "print", "server"},
    "app": {"include", "view", "print"},
    "web": {"include", "view"},
    "examples": {"include"},
}
# All that another layer sees of server/.
SERVICE = Path("server/service.h")
# The libraries that a build may lack, by how their headers begin, and the layers that have them.
CONFINED = {
    "adwaita|gdk|gio/|graphene|gsk|gtk": ["app"],
    "cairo|glib-object|gobject/|pango": ["app", "print"],
    "qrencode": ["print"],
    "microhttpd": ["server"],
}
# view/ runs in a browser too, so it has only plain C, GLib, Jansson and zlib.
PORTABLE = re.compile(
    r"(errno|float|inttypes|limits|math|std(arg|atomic|bool|def|int|io|lib)|string|time"
    r"|glib|glib/gstdio|jansson|zlib)\.h"
)
# The folders of web/ that every screen builds on, and that know of none.
WEB_BASE = {"bridge", "widgets"}

Uses = dict[Path, set[Path]]


def module(path: Path) -> Path:
    return path.with_suffix("")


def locate(root: Path, user: Path, header: str) -> Path | None:
    """The file of this tree that `user` includes by that name, wherever a build might find it."""
    for folder in (str(user.parent), user.parts[0], ".", *LAYERS):
        path = (root / folder / header).resolve()
        if path.is_file() and path.is_relative_to(root):
            return path.relative_to(root)
    return None


def check_includes(root: Path, user: Path, uses: Uses) -> Iterator[str]:
    layer = user.parts[0]
    for header in re.findall(r'^\s*#\s*include\s*[<"](.+?)[>"]', (root / user).read_text(), re.M):
        used = locate(root, user, header)
        homes = next((homes for start, homes in CONFINED.items() if re.match(start, header)), None)
        if used:
            uses[module(user)].add(module(used))
            if used.parts[0] not in {layer, *LAYERS[layer]}:
                yield f"{user}: {layer}/ may not include {used}"
            elif used.parts[0] == "server" and layer != "server" and used != SERVICE:
                yield f"{user}: {layer}/ may include {SERVICE}, but not {used}"
        elif homes and layer not in homes:
            yield f"{user}: only {'/ and '.join(homes)}/ may include {header}"
        elif layer == "view" and not PORTABLE.fullmatch(header):
            yield f"{user}: view/ may not include {header}, which is neither plain C nor GLib"


def check_imports(root: Path, user: Path, uses: Uses) -> Iterator[str]:
    uses[user] = set()
    for name in re.findall(r"\b(?:from |import[ (])'(\..+?)'", (root / user).read_text()):
        used = (root / user.parent / f"{name}.ts").resolve()
        if not used.is_file():
            continue  # a template or a style sheet
        used = used.relative_to(root)
        uses[user].add(used)
        if user.parts[1] in WEB_BASE and used.parts[1] not in WEB_BASE:
            yield f"{user}: web/{user.parts[1]}/ may not import {used}"


def check_calls(root: Path, build: Path, uses: Uses) -> Iterator[str]:
    """A call through a public header shows in no include. Of two functions with one name in a
    static library, the linker takes the first without a word."""
    commands = json.loads((build / "compile_commands.json").read_text())
    sources = {each["output"]: (build / each["file"]).resolve() for each in commands}
    modules = {
        output: module(source.relative_to(root))
        for output, source in sources.items()
        if source.is_relative_to(root) and (build / output).exists()
    }
    modules = {output: name for output, name in modules.items() if name in uses}
    is_wasm = any((build / output).read_bytes().startswith(b"\0asm") for output in [*modules][:1])
    nm = "llvm-nm-14" if is_wasm else "nm"
    listing = subprocess.check_output([nm, "-APg", *modules], cwd=build, text=True)
    symbols = [line.replace(":", "", 1).split()[:3] for line in listing.splitlines()]
    homes = {name: modules[output] for output, name, kind in symbols if kind != "U"}
    for output, name, kind in symbols:
        if kind == "U" and name in homes:
            uses[modules[output]].add(homes[name])
        if kind == "T" and name != "main" and homes[name] != modules[output]:
            yield f"{modules[output]} and {homes[name]} both define {name}()"


def check_circles(uses: Uses) -> Iterator[str]:
    others = {user: used - {user} for user, used in uses.items()}
    while True:
        try:
            graphlib.TopologicalSorter(others).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            yield "a circle: " + " uses ".join(map(str, circle))
            others[circle[0]].remove(circle[1])


def main() -> int:
    root = Path(sys.argv[1]).resolve()
    files = [p.relative_to(root) for top in LAYERS for p in sorted((root / top).rglob("*.[ch]"))]
    uses: Uses = {module(path): set() for path in files}
    faults = [fault for path in files for fault in check_includes(root, path, uses)]
    for path in sorted((root / "web").rglob("*.ts")):
        faults += check_imports(root, path.relative_to(root), uses)
    for build in sys.argv[2:]:
        faults += check_calls(root, Path(build).resolve(), uses)
    faults += check_circles(uses)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
