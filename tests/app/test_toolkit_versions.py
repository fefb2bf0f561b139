"""The build holds the code to the oldest toolkits that the docs name."""

import json
import re

import pytest
from support.manual import page_named
from support.paths import BUILD


@pytest.mark.parametrize("name, prefix", [("GLib", "GLIB"), ("GTK", "GDK"), ("libadwaita", "ADW")])
def test_every_file_is_compiled_with_the_version_macros(name, prefix):
    manual = page_named("building.md").read_text()
    major, minor = re.search(rf"{name} (\d+)\.(\d+)", manual).groups()
    wanted = {
        f"-D{prefix}_VERSION_{bound}={prefix}_VERSION_{major}_{minor}"
        for bound in ("MIN_REQUIRED", "MAX_ALLOWED")
    }
    steps = json.loads((BUILD / "compile_commands.json").read_text())
    assert steps and [step["file"] for step in steps if wanted - set(step["command"].split())] == []
