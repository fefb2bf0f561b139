"""Every `c` block of the docs is checked, in the way that its first line asks for.

- A comment that is a file's path, `/* view/dice/x.c */`, starts a quotation. Its other lines must
  be in that file, in that order, whatever their indent. `...` or `/* ... */` marks a gap.
- `#include` starts a whole file, which is compiled, and linked and run if it has a main().
- Anything else starts the body of a function, which is compiled after PRELUDE.
"""

import re
import subprocess

import pytest
from support.command import Command
from support.manual import PAGES, blocks, page_id
from support.paths import BUILD, ROOT

PRELUDE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tessera/tessera.h>
extern TsrError error;
extern TsrLevel *level;
"""
EXAMPLES = [
    pytest.param(block, id=f"{page_id(page)}-{number}")
    for page in PAGES
    for number, block in enumerate(blocks(page, "c"), 1)
]

pytestmark = pytest.mark.unsanitized


def compile_c(source, *flags):
    strict = ["-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{ROOT}/include"]
    done = subprocess.run(
        ["cc", *strict, "-xc", "-", *flags], input=source, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def check_quotation(path, lines):
    assert (ROOT / path).is_file(), f"there is no {path}"
    rest = (line.strip() for line in (ROOT / path).read_text().splitlines())
    for line in map(str.strip, lines):
        assert line in ("", "...", "/* ... */") or line in rest, f"{path} lacks: {line}"


def check_program(source, folder):
    library = BUILD / "src"
    compile_c(source, f"-L{library}", f"-Wl,-rpath,{library}", "-ltessera", "-o", folder / "main")
    Command(folder / "home", folder / "main").run(cwd=folder)


def check(block, folder):
    first, *others = block.splitlines()
    if quoted := re.fullmatch(r"/\* ([\w./-]+\.\w+) \*/", first):
        check_quotation(quoted[1], others)
    elif not first.startswith("#include"):
        source = f"{PRELUDE}void example(void)\n{{\n{block}}}\n"
        compile_c(source, "-Wno-unused-variable", "-fsyntax-only")
    elif re.search(r"^int main\(", block, re.MULTILINE):
        check_program(block, folder)
    else:
        compile_c(block, "-fsyntax-only")


@pytest.mark.parametrize("block", EXAMPLES)
def test_each_c_example_holds(block, tmp_path):
    check(block, tmp_path)


@pytest.mark.parametrize(
    "block, complaint",
    [
        ("tsr_no_such_function();\n", "tsr_no_such_function"),
        ("TsrDice *dice = tsr_random_new(NULL, &error);\n", "incompatible"),
        ('#include "base/error.h"\n', "base/error.h"),
        ("#include <stdio.h>\nint main(void) { return 3; }\n", "exit 3"),
        ("/* examples/game.c */\nint absent;\n", "lacks: int absent;"),
        ("/* examples/absent.c */\n", "there is no"),
    ],
)
def test_a_wrong_example_fails(block, complaint, tmp_path):
    with pytest.raises(AssertionError, match=complaint):
        check(block, tmp_path)
