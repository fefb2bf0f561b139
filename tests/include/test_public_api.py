"""The library's surface: what it exports, and headers that stand alone."""

import re
import subprocess

import pytest
from support.paths import BUILD, ROOT

HEADERS = sorted((ROOT / "include/tessera").glob("*.h"))
PROMISED = (ROOT / "tests/include/exports.txt").read_text().split()

pytestmark = pytest.mark.unsanitized


def symbols(*args):
    listing = subprocess.check_output(["nm", "--defined-only", *args], text=True)
    return sorted(re.findall(r"^[0-9a-f]+ [A-Z] (\S+)$", listing, re.MULTILINE))


def test_the_shared_library_exports_exactly_the_promised_list():
    assert symbols("--dynamic", BUILD / "src/libtessera.so") == sorted(PROMISED)


def test_the_headers_declare_exactly_the_promised_list():
    text = "".join(header.read_text() for header in HEADERS)
    assert sorted(re.findall(r"^TSR_API [^;(]*?(\w+)\(", text, re.MULTILINE)) == sorted(PROMISED)


def test_the_static_library_claims_no_name_outside_its_prefix():
    names = symbols(BUILD / "src/libtessera.a")
    assert set(PROMISED) <= set(names)
    assert [name for name in names if not name.startswith("tsr_")] == []


def test_the_library_never_prints_or_exits():
    listing = subprocess.check_output(["nm", "-Du", BUILD / "src/libtessera.so"], text=True)
    used = {line.split()[-1].split("@")[0] for line in listing.splitlines()}
    assert "g_free" in used
    assert not used & {"printf", "puts", "stdout", "stderr", "g_print", "g_printerr", "exit"}


def test_the_command_does_not_link_gtk():
    linked = subprocess.check_output(["ldd", BUILD / "tessera"], text=True)
    assert "libglib" in linked and "gtk" not in linked


@pytest.mark.parametrize("header", HEADERS, ids=lambda header: header.name)
def test_each_header_stands_alone_in_c_and_cpp_and_speaks_of_threads(header):
    for compiler in (["cc", "-xc", "-std=c11"], ["c++", "-xc++", "-std=c++11"]):
        flags = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", f"-I{ROOT}/include"]
        source = f"#include <tessera/{header.name}>\n" * 2
        subprocess.run([*compiler, *flags, "-"], input=source, text=True, check=True)
    text = header.read_text()
    assert "Threads:" in text
    assert 'extern "C"' in text or "TSR_API" not in text
    for included in re.findall(r"#include [<\"](.*)[>\"]", text):
        assert re.fullmatch(r"tessera/\w+\.h|std(bool|def|int)\.h", included)


def test_one_header_brings_in_all_the_others():
    text = (ROOT / "include/tessera/tessera.h").read_text()
    included = re.findall(r"#include <tessera/(.*)>", text)
    assert sorted(included + ["tessera.h"]) == [header.name for header in HEADERS]
