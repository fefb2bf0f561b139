"""The lint of layers refuses what it is there to refuse."""

import json
import subprocess
import sys

import pytest
from support.paths import ROOT

pytestmark = pytest.mark.unsanitized

SOUND = {
    "include/tessera/dice.h": "",
    "src/dice/term.h": "#include <tessera/dice.h>",
    "view/dice/odds.h": "#include <glib.h>\n#include <tessera/dice.h>",
    "view/dice/odds.c": '#include "view/dice/odds.h"',
    "view/dice/json.h": "#include <jansson.h>",
    "print/sheet.h": '#include <cairo.h>\n#include <qrencode.h>\n#include "view/dice/odds.h"',
    "server/routes.h": '#include <microhttpd.h>\n#include "view/dice/json.h"',
    "server/service.h": '#include "server/routes.h"',
    "cli/main.c": '#include "print/sheet.h"\n#include "server/service.h"',
    "app/main.c": '#include <pango/pango.h>\n#include "print/sheet.h"',
    "cli/dice/roll.h": '#include "view/dice/odds.h"',
    "web/dice/table.h": '#include "view/dice/odds.h"',
    "web/bridge/engine.ts": "",
    "web/dice/table.ts": "import { Engine } from '../bridge/engine';\nimport './dice.css';",
    "app/dice/page.h": '#include <gtk/gtk.h>\n#include "view/dice/odds.h"',
}


def faults(root, files, *build):
    for name, text in {**SOUND, **files}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")
    done = subprocess.run(
        [sys.executable, ROOT / "tools/layers.py", root, *build], capture_output=True, text=True
    )
    assert done.returncode == (1 if done.stderr else 0)
    return done.stderr


def test_a_sound_tree_passes(tmp_path):
    assert faults(tmp_path, {}) == ""


@pytest.mark.parametrize(
    "name, header, fault",
    [
        ("view/a.c", "<gtk/gtk.h>", "only app/ may include gtk/gtk.h"),
        ("print/a.c", "<gtk/gtk.h>", "only app/ may include gtk/gtk.h"),
        ("view/a.h", "<cairo.h>", "only app/ and print/ may include cairo.h"),
        ("cli/a.c", "<pango/pango.h>", "only app/ and print/ may include pango/pango.h"),
        ("app/a.c", "<qrencode.h>", "only print/ may include qrencode.h"),
        ("cli/a.c", "<microhttpd.h>", "only server/ may include microhttpd.h"),
        ("cli/a.c", '"server/routes.h"', "may include server/service.h, but not server/routes.h"),
        ("app/a.c", '"server/service.h"', "app/ may not include server/service.h"),
        ("server/a.c", '"dice/term.h"', "server/ may not include src/dice/term.h"),
        ("server/a.c", '"cli/dice/roll.h"', "server/ may not include cli/dice/roll.h"),
        ("print/a.c", '"app/dice/page.h"', "print/ may not include app/dice/page.h"),
        ("view/a.c", '"print/sheet.h"', "view/ may not include print/sheet.h"),
        ("web/a.c", '"print/sheet.h"', "web/ may not include print/sheet.h"),
        ("src/a.c", "<gio/gio.h>", "only app/ may include gio/gio.h"),
        ("view/a.c", "<pthread.h>", "neither plain C nor GLib"),
        ("view/a.c", '"src/dice/term.h"', "view/ may not include src/dice/term.h"),
        ("view/a.c", '"../app/dice/page.h"', "view/ may not include app/dice/page.h"),
        ("src/a.c", '"view/dice/odds.h"', "src/ may not include view/dice/odds.h"),
        ("app/a.c", '"cli/dice/roll.h"', "app/ may not include cli/dice/roll.h"),
        ("web/a.c", '"dice/term.h"', "web/ may not include src/dice/term.h"),
        ("view/a.c", '"web/dice/table.h"', "view/ may not include web/dice/table.h"),
        ("cli/a.c", '"dice/term.h"', "cli/ may not include src/dice/term.h"),
        ("include/tessera/a.h", '"dice/term.h"', "include/ may not include src/dice/term.h"),
    ],
)
def test_an_include_against_the_direction_is_named(tmp_path, name, header, fault):
    found = faults(tmp_path, {name: f"#include {header}"})
    assert found.startswith(name) and fault in found


def test_a_circle_of_includes_is_named(tmp_path):
    files = {"view/dice/odds.c": '#include "view/a.h"', "view/a.h": '#include "view/dice/odds.h"'}
    assert "view/a uses view/dice/odds" in faults(tmp_path, files)


@pytest.mark.parametrize("line", ["import { a } from '%s';", "import '%s';", "import('%s');"])
def test_what_all_screens_share_may_import_none_of_them(tmp_path, line):
    found = faults(tmp_path, {"web/widgets/a.ts": line % "../dice/table"})
    assert found == "web/widgets/a.ts: web/widgets/ may not import web/dice/table.ts\n"


def test_a_circle_of_imports_is_named(tmp_path):
    files = {"web/dice/table.ts": "import './a';", "web/dice/a.ts": "import './table';"}
    assert "web/dice/a.ts uses web/dice/table.ts" in faults(tmp_path, files)


def test_a_circle_of_calls_is_named(tmp_path):
    files = {
        f"src/{own}.c": f"void {other}(void); void {own}(void) {{ {other}(); }}"
        for own, other in ["ab", "ba"]
    }
    assert faults(tmp_path, files) == ""
    subprocess.run(["cc", "-c", *files], cwd=tmp_path, check=True)
    commands = [{"file": f"src/{name}.c", "output": f"{name}.o"} for name in "ab"]
    (tmp_path / "compile_commands.json").write_text(json.dumps(commands))
    assert "src/a uses src/b" in faults(tmp_path, files, tmp_path)


def test_a_function_defined_twice_is_named(tmp_path):
    files = {f"view/{name}.c": "void draw(void) {}" for name in "ab"}
    assert faults(tmp_path, files) == ""
    subprocess.run(["cc", "-c", *files], cwd=tmp_path, check=True)
    commands = [{"file": f"view/{name}.c", "output": f"{name}.o"} for name in "ab"]
    (tmp_path / "compile_commands.json").write_text(json.dumps(commands))
    assert "view/a and view/b both define draw()" in faults(tmp_path, files, tmp_path)
