"""Usage: tools/web/bindings.py (typescript FOLDER | library FILE)

Writes the other side of the declarations that web/bridge/bridge.h describes: their types and the
constants of the headers for TypeScript, or the library that lets Emscripten link the imports.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"

# Each C type, with how web/bridge/instance.ts reads it and its type there.
TYPES = {
    "void": ("void", "void"),
    "bool": ("bool", "boolean"),
    "int": ("int", "number"),
    "unsigned": ("unsigned", "number"),
    "size_t": ("unsigned", "number"),
    "double": ("double", "number"),
    "const char *": ("text", "string | null"),
    "char *": ("taken", "string | null"),
}


@dataclass
class Function:
    header: Path
    result: str
    name: str
    parameters: list[tuple[str, str]]  # each one's type and name


def code_of(header: Path) -> str:
    return re.sub(r"/\*.*?\*/", " ", header.read_text(), flags=re.S)


def split_name(declaration: str) -> tuple[str, str]:
    name = re.split(r"\W", declaration.strip())[-1]
    return " ".join(declaration.strip().removesuffix(name).split()), name


def functions(marker: str, folders: list[str]) -> Iterator[Function]:
    for header in (path for folder in folders for path in sorted((WEB / folder).rglob("*.h"))):
        pattern = rf"^{marker}\s([^;]+)\(([^()]*)\);"
        for head, tail in re.findall(pattern, code_of(header), re.M):
            parameters = [split_name(each) for each in tail.split(",") if each.strip() != "void"]
            yield Function(header, *split_name(head), parameters)


def kind_and_type(function: Function, c_type: str) -> tuple[str, str]:
    if shape := re.fullmatch(r"WEB_JSON\((\w+)\)", c_type):
        folder = function.header.parent.relative_to(ROOT)
        return "json", f"import('../../{folder}/types').{shape[1]}"
    if c_type not in TYPES:
        sys.exit(f"{function.header}: {function.name}() can't pass a {c_type} to TypeScript")
    return TYPES[c_type]


def module_bindings(name: str, folders: list[str]) -> Iterator[str]:
    exports = list(functions("WEB_EXPORT", folders))
    yield "import type { Module } from '../../web/bridge/module';"
    yield "export interface Calls {"
    for each in exports:
        listed = ", ".join(f"{n}: {kind_and_type(each, t)[1]}" for t, n in each.parameters)
        yield f"  {each.name}: ({listed}) => {kind_and_type(each, each.result)[1]};"
    yield "}"
    yield f"export const {name}Module: Module<Calls> = {{"
    yield f"  name: '{name}',"
    yield f"  load: () => import('#loader/{name}'),"
    yield "  results: {"
    yield from (f"    {each.name}: '{kind_and_type(each, each.result)[0]}'," for each in exports)
    yield "  },\n};"


def import_bindings() -> Iterator[str]:
    yield "export interface Imports {"
    for each in functions("WEB_IMPORT", ["bridge"]):
        listed = ", ".join(f"{name}: number" for _, name in each.parameters)
        yield f"  {each.name}: ({listed}) => {'void' if each.result == 'void' else 'number'};"
    yield "}"


def constants() -> Iterator[str]:
    """C's constant expressions of whole numbers mean the same in TypeScript."""
    headers = [*(ROOT / "include").rglob("*.h"), *(ROOT / "view").rglob("*.h"), *WEB.rglob("*.h")]
    for code in map(code_of, sorted(headers)):
        for name, value in re.findall(r"^#define ((?:TSR|VIEW|WEB)_\w+) +([\d.]+)\s*$", code, re.M):
            yield f"export const {name} = {value};"
        for body in re.findall(r"\benum\s*\w*\s*\{(.*?)\}", code, re.S):
            following = "0"
            for member in filter(str.strip, body.split(",")):
                name, _, value = (part.strip() for part in member.partition("="))
                yield f"export const {name} = {value or following};"
                following = f"{name} + 1"


def write(path: Path, lines: Iterator[str] | list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(["// Written by tools/web/bindings.py.", *lines, ""]))


def write_typescript(folder: Path) -> None:
    modules = dict(line.split() for line in (WEB / "modules.txt").read_text().splitlines())
    for name, folders in modules.items():
        write(folder / f"{name}.ts", module_bindings(name, folders.split(",")))
    write(folder / "imports.ts", import_bindings())
    write(folder / "constants.ts", constants())
    listed = ", ".join(f"{name}Module" for name in modules)
    write(
        folder / "modules.ts",
        [
            "import type { Module } from '../../web/bridge/module';",
            *(f"import {{ {name}Module }} from './{name}';" for name in modules),
            f"export const modules: Module<object>[] = [{listed}];",
        ],
    )


def library() -> Iterator[str]:
    yield "mergeInto(LibraryManager.library, {"
    for each in functions("WEB_IMPORT", ["bridge"]):
        listed = ", ".join(name for _, name in each.parameters)
        call = f"Module['web']['{each.name}']({listed})"
        yield f"  {each.name}: function ({listed}) {{ return {call}; }},"
    yield "});"


def main() -> None:
    match sys.argv[1:]:
        case ["typescript", folder]:
            write_typescript(Path(folder))
        case ["library", file]:
            write(Path(file), library())
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
